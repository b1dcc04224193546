/* What the parts' laws are written with. A law makes forms, which are sums of terms, and says which
 * of them flow through its ports, which are nil, and which are its variables. The same form goes
 * into the balance of a node and into a column, so what is reported is what was balanced. */
#pragma once

#include "network/system.h"

#define OX_MAX_FORM_TERMS 8

typedef struct {
    guint n;
    OxTerm terms[OX_MAX_FORM_TERMS];
} OxSum;

typedef struct {
    OxSystem *system;
    const OxPart *part;
    guint part_index;
    const char *complaint; /* a sentence with "%s" for the part, if its numbers make no sense */
    GArray *stamps;
    OxSum variables[OX_MAX_OWN_VARIABLES], inflows[OX_MAX_TERMINALS];
} OxBuilder;

gboolean ox_build_system(OxSystem *system, GPtrArray *problems);

/* Writes the law of the builder's part. */
void ox_build_part(OxBuilder *builder);
void ox_build_mechanical_part(OxBuilder *builder);

OxSum ox_sum_constant(double value);
OxSum ox_sum_scaled(OxSum form, double factor);
OxSum ox_sum_plus(OxSum a, OxSum b);
OxSum ox_sum_minus(OxSum a, OxSum b);

/* Where names are asked for, they are alternatives for different domains, with spaces between. */
double ox_build_number(const OxBuilder *builder, const char *keys);
double ox_build_first_number(const OxBuilder *builder);
gboolean ox_build_is_wired(const OxBuilder *builder, guint port);

/* A port's potential, temperature, pressure, velocity or signal; and its position. */
OxSum ox_build_across(const OxBuilder *builder, guint port);
OxSum ox_build_position(const OxBuilder *builder, guint port);
OxSum ox_build_drop(const OxBuilder *builder, guint from, guint to);

/* Of a form that has only unknowns and constants. */
OxSum ox_build_rate(OxBuilder *builder, OxSum form);

/* A source's course, or the signal at its last port. */
OxSum ox_build_course(OxBuilder *builder);

/* A new unknown, whose equation is that `nil` is nil. */
OxSum ox_build_unknown(OxBuilder *builder);
void ox_build_equation(OxBuilder *builder, OxSum unknown, OxSum nil);
OxSum ox_build_named(OxBuilder *builder, OxSum form);
OxSum ox_build_bend(OxBuilder *builder, OxBend bend, OxSum a, OxSum b);
OxSum ox_build_times(OxBuilder *builder, OxSum a, OxSum b);
OxSum ox_build_law(OxBuilder *builder, OxSum across);

void ox_build_inflow(OxBuilder *builder, guint port, OxSum flow);
void ox_build_flow(OxBuilder *builder, guint in, guint out, OxSum flow);
void ox_build_placing(OxBuilder *builder, OxSum nil);

/* These do nothing if the part has no such variable. */
void ox_build_report(OxBuilder *builder, const char *names, OxSum form);
void ox_build_report_product(OxBuilder *builder, const char *names, const char *a, const char *b);
void ox_build_store(OxBuilder *builder, const char *names, double guess, OxRank rank,
                    OxStoreFlags flags);

/* Reports the part's first variable, and gives it out at its last port. */
void ox_build_signal(OxBuilder *builder, OxSum value);
