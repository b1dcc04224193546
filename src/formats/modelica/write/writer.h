/* What the files of the Modelica writer share. Returned strings are the caller's. */
#pragma once

#include "formats/modelica/library.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

/* The diagram's units to one of Modelica's. */
#define OX_MODELICA_SCALE (OX_COMPONENT_REACH / 10.0)

/* How a part is written. */
typedef struct {
    const OxModelicaClass *class; /* NULL for a parameter, an output, a junction or an own class */
    const OxComponent *component; /* that it stands as: a source with a block follows an input */
    const OxModelicaClass *block; /* which gives the source its course; or NULL */
    char *name, *block_name;      /* as identifiers */
} OxWritten;

typedef struct {
    const OxModel *model;
    GPtrArray *problems;
    OxWritten *parts; /* by id */
    GString *classes, *declarations, *initial_equations, *equations;
    GHashTable *class_names; /* the body of each own class, to its name */
    char *hydraulic_port;    /* the connector, once it is written */
    GPtrArray *lacking;      /* the names of the parts that have an own class */
    guint depth;             /* of start values being spelled out within one another */
} OxModelicaWriter;

/* expression.c */
char *ox_modelica_identifier(const char *name);
char *ox_modelica_string(const char *text);

/* A name that no part has, and that Modelica takes. */
char *ox_modelica_unused_name(const OxModelicaWriter *writer, const char *base, const char *suffix);

/* An expression of `part`. In a law, bare names are the part's own. A fault is reported. */
char *ox_modelica_expression(OxModelicaWriter *writer, const OxElement *part, const char *text,
                             gboolean is_law);

/* declarations.c */
OxWritten ox_modelica_choose(const OxModelicaWriter *writer, const OxElement *part);
void ox_modelica_declare(OxModelicaWriter *writer, const OxElement *part);

/* What a part's number is called from outside: "R1.R". */
char *ox_modelica_number_name(OxModelicaWriter *writer, const OxElement *part, const char *key);

/* own-classes.c. Adds the class unless it is there, and lends its name. */
const char *ox_modelica_own_class(OxModelicaWriter *writer, const OxElement *part);

/* What such a class calls a number, which may share its key with a port. */
char *ox_modelica_own_number(const OxComponent *component, const char *key);

/* connections.c */
gboolean ox_modelica_is_wired(const OxModelicaWriter *writer, const OxElement *part,
                              const char *port);
void ox_modelica_connect(OxModelicaWriter *writer);
void ox_modelica_append_point(GString *text, OxPoint point);
