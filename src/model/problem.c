#include "model/problem.h"

/* A message quotes names and formulas of any length, and a window takes seconds to lay out a long
 * one. Its ends say what is at fault and why, and so many bytes of each are kept. */
#define KEPT_BYTES 500

static void free_fix(gpointer data)
{
    OxFix *fix = data;
    g_free(fix->label);
    g_free(fix);
}

static void clear_problem(gpointer data)
{
    OxProblem *problem = data;
    g_free(problem->message);
    g_clear_pointer(&problem->members, g_array_unref);
    g_ptr_array_unref(problem->fixes);
}

static void release_problem(gpointer problem)
{
    g_atomic_rc_box_release_full(problem, clear_problem);
}

GPtrArray *ox_problems_new(void)
{
    return g_ptr_array_new_with_free_func(release_problem);
}

static char *shorten(char *message)
{
    gsize length = strlen(message);
    if (length <= 2 * (gsize)KEPT_BYTES)
        return message;
    g_autofree char *whole = message;
    const char *head_end = g_utf8_find_prev_char(whole, whole + KEPT_BYTES);
    return g_strdup_printf("%.*s…%s", head_end ? (int)(head_end - whole) : 0, whole,
                           g_utf8_find_next_char(whole + length - KEPT_BYTES, NULL));
}

OxProblem *ox_problems_add(GPtrArray *problems, OxSeverity severity, OxId element,
                           const char *format, ...)
{
    OxProblem *problem = g_atomic_rc_box_new0(OxProblem);
    va_list args;
    va_start(args, format);
    problem->message = shorten(g_strdup_vprintf(format, args));
    va_end(args);
    problem->severity = severity;
    problem->element = element;
    problem->time = NAN;
    problem->fixes = g_ptr_array_new_with_free_func(free_fix);
    g_ptr_array_add(problems, problem);
    return problem;
}

void ox_problems_share(GPtrArray *problems, const OxProblem *problem)
{
    g_ptr_array_add(problems, g_atomic_rc_box_acquire((gpointer)problem));
}

static int compare_severity(gconstpointer a, gconstpointer b)
{
    return (int)(*(const OxProblem *const *)a)->severity -
           (int)(*(const OxProblem *const *)b)->severity;
}

void ox_problems_sort(GPtrArray *problems)
{
    g_ptr_array_sort(problems, compare_severity);
}

static guint turn_of(const OxProblem *problem)
{
    return problem->stage || problem->severity == OX_SEVERITY_ERROR ? problem->stage : OX_N_STAGES;
}

GArray *ox_problems_by_stage(const GPtrArray *problems)
{
    GArray *places = g_array_sized_new(FALSE, FALSE, sizeof(guint), problems->len);
    for (guint turn = 0; turn <= OX_N_STAGES; turn++) {
        for (guint i = 0; i < problems->len; i++) {
            if (turn_of(problems->pdata[i]) == turn)
                g_array_append_val(places, i);
        }
    }
    return places;
}

void ox_problem_add_fix(OxProblem *problem, OxFix fix, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    fix.label = g_strdup_vprintf(format, args);
    va_end(args);
    g_ptr_array_add(problem->fixes, g_memdup2(&fix, sizeof fix));
}

const OxProblem *ox_problems_first_error(const GPtrArray *problems)
{
    OX_FOR_EACH(OxProblem, problem, problems) {
        if (problem->severity == OX_SEVERITY_ERROR)
            return problem;
    }
    return NULL;
}

void ox_fix_apply(const OxFix *fix, OxModel *model)
{
    ox_model_begin(model, fix->label);
    fix->apply(model, fix);
    ox_model_commit(model);
}
