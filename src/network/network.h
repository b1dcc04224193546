/* A network compiled for solving. It never changes and holds nothing of the model, so threads share
 * it by reference. */
#pragma once

#include "model/problem.h"
#include "results/columns.h"

typedef struct OxNetwork OxNetwork;

/* The network must have passed ox_network_diagnose(). If it cannot be compiled, as when an
 * expression is at fault, this adds errors to `problems` and returns NULL. */
OxNetwork *ox_network_compile(const OxModel *model, GPtrArray *problems);
OxNetwork *ox_network_ref(OxNetwork *network);
void ox_network_unref(OxNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxNetwork, ox_network_unref)

/* Lent: each part's variables side by side, in the order of the file, named by
 * ox_part_dup_variable_name(). */
OxColumns *ox_network_columns(const OxNetwork *network);

/* The numbers that a run takes: every number of every part, in the order of the file and of the
 * component. NAN stands for the number's expression or, if it has none, for its absence. */
guint ox_network_n_numbers(const OxNetwork *network);
OxId ox_network_number(const OxNetwork *network, guint index, const char **key);

/* A new array with what each of those comes to, given the `numbers`. */
double *ox_network_evaluate_numbers(const OxNetwork *network, const double *numbers);

/* Plain data; the members are those of OxSettings. */
typedef struct {
    double start, stop;
    OxMethod method;
    gboolean fixed_step, cold_start;
    double step, rtol, atol;
} OxSolverSettings;

/* The operating point at the start time, as a value for each column: with capacitive parts open and
 * inductive ones shorted, or `with_starts`, with the values imposed that the parts ask for. FALSE
 * after adding an error to `problems`. */
gboolean ox_network_solve_steady(OxNetwork *network, const OxSolverSettings *settings,
                                 const double *numbers, gboolean with_starts, double *row,
                                 GPtrArray *problems);
