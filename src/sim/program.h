/* A model compiled for running, and the numbers that one run of it takes.
 *
 * A program never changes and holds nothing of the model, so threads share it by reference. */
#pragma once

#include "model/problem.h"
#include "results/columns.h"

typedef struct OxProgram OxProgram;

/* Compiles a ready model. If it cannot, it adds an error to `problems` and returns NULL. */
OxProgram *ox_program_compile(const OxModel *model, GPtrArray *problems);

/* The same, but the target of each link in `held` (OxId; or NULL) reads the source's first value
 * for the whole run. The columns and the parameters are as they would be otherwise. */
OxProgram *ox_program_compile_holding(const OxModel *model, const GArray *held,
                                      GPtrArray *problems);
OxProgram *ox_program_ref(OxProgram *program);
void ox_program_unref(OxProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxProgram, ox_program_unref)

/* Lent: a column for each element, in the order of the file; for an array, one for each cell,
 * named `name[a,b]`. */
OxColumns *ox_program_columns(const OxProgram *program);

/* Its columns are then the parts' variables; see network.h. */
gboolean ox_program_is_network(const OxProgram *program);

/* Whether formulas ask for NAN or INF, so that a sound run may hold them. */
gboolean ox_program_has_gaps(const OxProgram *program);

/* A number of an element that may differ from run to run. */
typedef struct {
    OxId element;
    const char *key;  /* of ox_element_get_number(); interned */
    guint coordinate; /* if there is no key: which of x0, y0, x1… in the element's table */
    guint cell; /* from 1, if it is for one cell of an array; it is then NAN unless a run sets it */
} OxParameter;

guint ox_program_n_parameters(const OxProgram *program);
const OxParameter *ox_program_parameter(const OxProgram *program, guint index);

/* The parameter's index, or -1 if the program does not read such a number. A stock's "initial" is
 * always there: it is NAN while the stock starts from a formula or an element, and a number
 * overrides those. A key such as "value[a,b]", spelled as the column is, gives the number of one
 * cell; a cell whose formula is a plain number has a "value". */
int ox_program_find_parameter(const OxProgram *program, OxId element, const char *key);

/* Plain data, which its owner may change at will: that is how sliders override the model. */
typedef struct {
    double start, stop, dt;
    OxMethod method;
    double seed;
    guint run;         /* which of several runs from one seed; each has draws of its own */
    double save_every; /* NAN: every step */
    double dt_share;   /* of the step that an element asks for, if one does; normally 1 */
    guint n_parameters;
    double *parameters; /* by the program's index */

    /* For a network's solver, as in OxSettings. */
    gboolean fixed_step, cold_start;
    double step, rtol, atol;
} OxRunInputs;

/* The numbers as the model has them now. Since the program was compiled, the model may have had any
 * edit but one of OX_CHANGE_STRUCTURE. */
OxRunInputs *ox_run_inputs_new(const OxProgram *program, const OxModel *model);

/* Brings the times that elements decide up to date, after parameters were changed. A run does not
 * need this, but those who ask the inputs how long it is do. */
void ox_run_inputs_settle(OxRunInputs *inputs, const OxProgram *program);
OxRunInputs *ox_run_inputs_copy(const OxRunInputs *inputs);
void ox_run_inputs_free(OxRunInputs *inputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxRunInputs, ox_run_inputs_free)
