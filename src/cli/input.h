/* A model file named on the command line, and the printing of its problems. */
#pragma once

#include "formats/lines.h"
#include "run/trust.h"
#include "sim/sim.h"

#include <stdio.h>

typedef struct {
    const char *path; /* lent */
    OxModel *model;
    OxLines *lines;
    GPtrArray *reported; /* OxProblem: all that were printed */
    guint run;           /* which of a sweep's runs it draws at random like */
} OxInput;

/* Prints whatever the reader has to say. Clear the input even if this fails. */
gboolean ox_input_open(OxInput *input, const char *path);
void ox_input_clear(OxInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxInput, ox_input_clear)

/* A copy without control characters, as a name from a file must not steer the terminal. */
char *ox_input_one_line(const char *text);

/* Prints to standard error, as FILE:LINE: message. The list's form gives FALSE if it has an error.
 */
void ox_input_report(const OxInput *input, const OxProblem *problem);
gboolean ox_input_report_all(const OxInput *input, const GPtrArray *problems);

/* Prints an error about the model as a whole. */
void ox_input_refuse(const OxInput *input, const char *message);

/* Whether it can have feedback loops. Of a network, it prints why not. */
gboolean ox_input_check_is_causal(const OxInput *input);

/* Checks and compiles the model, printing its problems. NULL if it cannot run. */
OxProgram *ox_input_compile(const OxInput *input);

/* Called with each row; FALSE ends the run early. */
typedef gboolean (*OxSimFunc)(const OxSim *sim, gpointer data);

/* A run before its first row, for the caller to free. */
OxSim *ox_input_new_sim(const OxInput *input, OxProgram *program);

/* Takes it to its end with progress on a terminal, and prints any failure. It needs the model only
 * if that has a `stop_when`. */
void ox_input_simulate(const OxInput *input, OxProgram *program, OxSim *sim, OxSimFunc use,
                       gpointer data);

/* The summary, and then those of the findings that were not printed as problems. */
void ox_input_write_trust(const OxInput *input, const OxTrust *trust, FILE *stream);
