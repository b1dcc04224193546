/* Calls, said with the functions that XMILE has. */
#include "formats/xmile/write-rewritings.h"
#include "formats/xmile/write-terms.h"

#include <glib/gi18n.h>

/* An argument that is needed twice goes into a helper if it is longer than this. A short one stays
 * where it is, as it may be guarded by an IF. */
#define LONGEST_REPEATED 300
#define MOST_ARGUMENTS 7
#define ASSIGNMENT " = "

static OxXmileTerm term_of_text(const OxXmileContext *context, const char *text)
{
    g_autoptr(OxExpr) tree = ox_expr_parse(text, NULL, NULL);
    return ox_xmile_term_of(context, tree);
}

static void free_term(gpointer term)
{
    ox_xmile_term_clear(term);
    g_free(term);
}

static void bind(GHashTable *terms, char *key, OxXmileTerm term)
{
    g_hash_table_insert(terms, key, g_memdup2(&term, sizeof term));
}

static gboolean is_word_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static guint count_uses(const char *formula, char letter)
{
    guint count = 0;
    for (const char *at = formula; *at; at++)
        count += *at == letter && (at == formula || !is_word_character(at[-1])) &&
                 !is_word_character(at[1]);
    return count;
}

static OxXmileTerm term_of_helper(const OxWriterSite *site, const OxXmileTerm *term, xmlNode **node)
{
    g_autofree char *equation = ox_xmile_term_for_helper(site, term);
    char *identifier;
    *node = ox_xmile_declare_helper(site, "aux", "part", &identifier);
    ox_xml_add_text(*node, "eqn", equation);
    OxXmileTerm helper = ox_xmile_term_new(identifier);
    helper.varies = term->varies;
    return helper;
}

OxXmileTerm ox_xmile_term_share(const OxWriterSite *site, const OxXmileTerm *term)
{
    xmlNode *node;
    return term_of_helper(site, term, &node);
}

static void bind_arguments(const OxXmileContext *context, const char *formula,
                           const OxXmileTerm *args, guint n_args)
{
    for (guint i = 0; i < MOST_ARGUMENTS; i++) {
        char letter = (char)('a' + i);
        guint n_uses = count_uses(formula, letter);
        if (n_uses == 0)
            continue;
        gboolean is_shared =
            i < n_args && n_uses > 1 && (args[i].draws || args[i].text->len > LONGEST_REPEATED);
        bind(context->terms, g_strndup(&letter, 1),
             i >= n_args ? term_of_text(context, "0")
             : is_shared ? ox_xmile_term_share(context->site, &args[i])
                         : ox_xmile_term_copy(&args[i]));
    }
    /* PREVIOUS is held through the stages of a step, as TIME is not. */
    gboolean has_stages =
        ox_model_settings(context->site->writer->model)->method != OX_METHOD_EULER;
    OxXmileTerm now =
        ox_xmile_term_new(g_strdup(has_stages ? "PREVIOUS(TIME + DT, STARTTIME)" : "TIME"));
    now.varies = TRUE;
    bind(context->terms, g_strdup("now"), now);
}

/* All are declared first, as they may read each other. */
static void add_lines(const OxXmileContext *context, char *const *lines, guint n_lines)
{
    g_autofree xmlNode **nodes = g_new(xmlNode *, n_lines);
    for (guint i = 0; i < n_lines; i++) {
        const char *sign = strstr(lines[i], ASSIGNMENT);
        char *identifier;
        nodes[i] = ox_xmile_declare_helper(context->site, strstr(sign, "INTEG(") ? "stock" : "aux",
                                           "part", &identifier);
        OxXmileTerm term = ox_xmile_term_new(identifier);
        term.varies = TRUE;
        bind(context->terms, g_strndup(lines[i], sign - lines[i]), term);
    }
    for (guint i = 0; i < n_lines; i++) {
        g_autoptr(OxExpr) tree =
            ox_expr_parse(strstr(lines[i], ASSIGNMENT) + strlen(ASSIGNMENT), NULL, NULL);
        ox_xmile_define(context, tree, nodes[i]);
    }
}

static OxXmileTerm expand(const OxWriterSite *site, const OxXmileRewriting *row,
                          const OxXmileTerm *args, guint n_args)
{
    g_autoptr(GHashTable) terms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_term);
    g_auto(GStrv) lines = g_strsplit(row->formula, "\n", -1);
    const OxXmileContext context = {site, terms, row};
    guint last = g_strv_length(lines) - 1;
    bind_arguments(&context, row->formula, args, n_args);
    add_lines(&context, lines, last);
    return term_of_text(&context, lines[last]);
}

OxXmileTerm ox_xmile_term_expand(const OxXmileContext *context, const char *formula,
                                 const OxXmileTerm *args, guint n_args)
{
    return expand(context->site, &(OxXmileRewriting){.formula = formula}, args, n_args);
}

/* Other programs let the time vary, and each has its own way with a part of a step. */
OxXmileTerm ox_xmile_term_of_steps(const OxXmileContext *context, const OxXmileTerm *time)
{
    double steps = time->number / ox_model_settings(context->site->writer->model)->dt;
    if (steps >= 1 && fabs(steps - round(steps)) < 1e-9)
        return ox_xmile_term_copy(time);
    return ox_xmile_term_expand(context, "INIT(DT * MAX(1, INT(a / DT + 0.500000001)))", time, 1);
}

void ox_xmile_warn_of_function(const OxWriterSite *site, const char *name)
{
    g_autofree char *message = g_strdup_printf(
        _("XMILE has nothing like %s, so other programs may not be able to run it."), name);
    ox_xmile_warn(site, message);
}

/* Whatever is written in Stella's way also puts its namespace in the header. */
static void warn_of_extension(const OxWriterSite *site, const char *message)
{
    site->writer->uses_stella = TRUE;
    ox_xmile_warn(site, message);
}

static void warn_of_stellas(const OxWriterSite *site, const char *name)
{
    g_autofree char *message = g_strdup_printf(
        _("%s is written as Stella writes it. Other programs may not be able to run it."), name);
    warn_of_extension(site, message);
}

static void warn_of_traits(const OxWriterSite *site, OxXmileTrait traits, const OxXmileTerm *args,
                           guint n_args)
{
    gboolean varies = FALSE;
    for (guint i = 0; i < n_args; i++)
        varies |= args[i].varies;
    if (traits & OX_XMILE_DRAWS)
        ox_xmile_warn(site, _("Other programs draw other random numbers."));
    if (traits & OX_XMILE_CLIPS)
        ox_xmile_warn(site,
                      _("A draw beyond its limits is moved to the limit, and not made again."));
    if (traits & OX_XMILE_FIXED_TIME && n_args > 1 && args[1].varies)
        ox_xmile_warn(site, _("If its delay time changes during a run, other programs will give "
                              "other numbers."));
    if (ox_model_settings(site->writer->model)->method != OX_METHOD_EULER &&
        (traits & OX_XMILE_BY_EULER || (traits & OX_XMILE_HELD && varies)))
        ox_xmile_warn(site,
                      _("Other programs give it the same numbers only under Euler’s method."));
}

static OxXmileTerm term_as_it_stands(const OxWriterSite *site, const OxFunction *function,
                                     const OxXmileRewriting *row, const OxXmileTerm *args,
                                     guint n_args)
{
    g_autofree char *name = g_ascii_strup(row && row->name ? row->name : function->name, -1);
    if (!row)
        ox_xmile_warn_of_function(site, name);
    else if (row->traits & OX_XMILE_STELLAS)
        warn_of_stellas(site, name);
    return ox_xmile_term_call(name, args, n_args);
}

/* XMILE's take two. Halving keeps the brackets shallow. */
static OxXmileTerm term_of_extreme(const char *name, const OxXmileTerm *args, guint n_args)
{
    if (n_args == 1)
        return ox_xmile_term_copy(args);
    g_auto(OxXmileTerm) first = term_of_extreme(name, args, n_args / 2);
    g_auto(OxXmileTerm) second = term_of_extreme(name, args + n_args / 2, n_args - n_args / 2);
    return ox_xmile_term_call(name, (OxXmileTerm[]){first, second}, 2);
}

/* The standard has no way to say it, and it matters only if something reads it at the start. */
static OxXmileTerm term_of_active(const OxWriterSite *site, const OxXmileTerm *args)
{
    if (site->element && !site->writer->variables[site->owner].is_read_at_start)
        return ox_xmile_term_copy(args);
    xmlNode *node;
    OxXmileTerm helper = term_of_helper(site, args, &node);
    g_autofree char *initial = ox_xmile_term_for_helper(site, &args[1]);
    ox_xml_add_text(node, "init_eqn", initial);
    warn_of_extension(site,
                      _("It has a separate value to start from, which is written as Stella "
                        "writes it. Other programs may start from another value, or not run."));
    helper.varies = TRUE;
    return helper;
}

static OxXmileTerm term_of_save_interval(const OxXmileContext *context)
{
    const OxSettings *settings = ox_model_settings(context->site->model);
    OxId source = context->site->element && settings->save_from == context->site->element->item.id
                      ? 0
                      : settings->save_from;
    g_autoptr(OxExpr) tree = source ? ox_expr_new_element(source)
                             : isnan(settings->save_every)
                                 ? ox_expr_new_call("dt", NULL)
                                 : ox_expr_new_number(settings->save_every);
    return ox_xmile_term_of(context, tree);
}

/* The function that is a smooth or a delay of this order; or NULL. */
static const OxFunction *find_fixed_order(OxFunctionId id, double order)
{
    if (id == OX_FN_DELAYN && order == 0)
        return ox_function_get(OX_FN_DELAY);
    if (order == 1)
        return ox_function_get(id == OX_FN_DELAYN ? OX_FN_DELAY1 : OX_FN_SMTH1);
    return order == 3 ? ox_function_get(id == OX_FN_DELAYN ? OX_FN_DELAY3 : OX_FN_SMTH3) : NULL;
}

static OxXmileTerm term_by_row(const OxXmileContext *context, const OxFunction *function,
                               const OxXmileTerm *args, guint n_args)
{
    const OxXmileRewriting *row = ox_xmile_rewriting_find(ox_function_id(function), n_args);
    OxXmileTrait traits = row ? row->traits : 0;
    OxXmileTerm term = row && row->formula && row != context->rewriting
                           ? expand(context->site, row, args, n_args)
                           : term_as_it_stands(context->site, function, row, args, n_args);
    warn_of_traits(context->site, traits, args, n_args);
    term.draws |= (traits & OX_XMILE_DRAWS) != 0;
    term.varies |= term.draws || !row || traits & OX_XMILE_VARIES;
    term.varies &= ox_function_id(function) != OX_FN_INIT;
    return term;
}

OxXmileTerm ox_xmile_term_rewrite(const OxXmileContext *context, const OxFunction *function,
                                  const OxXmileTerm *args, guint n_args)
{
    OxFunctionId id = ox_function_id(function);
    const OxFunction *fixed = id == OX_FN_DELAYN || id == OX_FN_SMTHN
                                  ? find_fixed_order(id, ox_xmile_term_literal(&args[2]))
                                  : NULL;
    if (fixed)
        return term_by_row(context, fixed, (OxXmileTerm[]){args[0], args[1], args[n_args - 1]},
                           n_args - 1);
    if (id == OX_FN_MAX || id == OX_FN_MIN)
        return term_of_extreme(id == OX_FN_MAX ? "MAX" : "MIN", args, n_args);
    if (id == OX_FN_SELF)
        return (OxXmileTerm){g_string_new(OX_XMILE_SELF), OX_BINDS_CALL, NAN, .varies = TRUE};
    if (id == OX_FN_ACTIVE_INITIAL)
        return term_of_active(context->site, args);
    return id == OX_FN_SAVEPER ? term_of_save_interval(context)
                               : term_by_row(context, function, args, n_args);
}
