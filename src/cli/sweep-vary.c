#include "cli/sweep-vary.h"

#include "cli/options.h"
#include "cli/overrides.h"
#include "model/cell-numbers.h"
#include "model/discrete.h"
#include "model/rules.h"
#include "model/scenarios/number-names.h"

#include <glib/gi18n.h>

typedef struct {
    char *name; /* as it was typed */
    OxUncertainty *uncertainty;
    GArray *cells;
} Variation;

#define AT(member) offsetof(OxUncertainty, member)

/* The numbers after a distribution's name. Without a name they are those of the first row. */
static const struct {
    const char *name;
    OxSpread kind;
    guint n_numbers;
    gsize members[4];
} forms[] = {
    {"uniform", OX_SPREAD_UNIFORM, 2, {AT(low), AT(high)}},
    {"log-uniform", OX_SPREAD_LOG_UNIFORM, 2, {AT(low), AT(high)}},
    {"triangular", OX_SPREAD_TRIANGULAR, 3, {AT(low), AT(centre), AT(high)}},
    {"normal", OX_SPREAD_NORMAL, 2, {AT(centre), AT(sd)}},
    {"normal", OX_SPREAD_NORMAL, 4, {AT(centre), AT(sd), AT(low), AT(high)}},
};

static void clear_variation(gpointer data)
{
    Variation *variation = data;
    g_free(variation->name);
    ox_item_unref(variation->uncertainty);
    g_clear_pointer(&variation->cells, g_array_unref);
}

static gboolean read_numbers(const OxElement *element, guint form, char **texts,
                             OxUncertainty *draft)
{
    draft->distribution = forms[form].kind;
    for (guint i = 0; texts[i]; i++)
        if (!ox_cli_read_value("--vary", element, draft->number, texts[i],
                               G_STRUCT_MEMBER_P(draft, forms[form].members[i])))
            return FALSE;
    return TRUE;
}

static gboolean read_distribution(const OxElement *element, const char *text, OxUncertainty *draft)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", -1);
    gboolean is_named = g_ascii_isalpha(*text);
    const char *name = is_named ? g_strdelimit(parts[0], "_", '-') : forms[0].name;
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++)
        if (g_ascii_strcasecmp(name, forms[i].name) == 0 &&
            g_strv_length(parts + is_named) == forms[i].n_numbers)
            return read_numbers(element, i, parts + is_named, draft);
    return ox_usage_error(
        _("--vary: “%s” is none of LOW:HIGH, log-uniform:LOW:HIGH, "
          "triangular:LOW:PEAK:HIGH, normal:MEAN:SD and normal:MEAN:SD:LOW:HIGH."),
        text);
}

/* A floor that a stock lacks, say, is compiled only once it is there. */
static void give_number(OxModel *model, const OxUncertainty *uncertainty)
{
    const char *key = ox_uncertainty_key(model, uncertainty);
    OxElement *draft = ox_item_copy(ox_model_element(model, uncertainty->element));
    double value = isnan(uncertainty->centre) ? uncertainty->high : uncertainty->centre;
    if (isnan(ox_element_get_number(draft, key)) && ox_element_set_number(draft, key, value))
        ox_model_put(model, draft);
    else
        ox_item_unref(draft);
}

static gboolean read_variation(OxModel *model, Variation *variation)
{
    OxUncertainty *draft = variation->uncertainty;
    char *equals = strrchr(variation->name, '=');
    if (!equals)
        return ox_usage_error(_("--vary needs NAME=LOW:HIGH, not “%s”."), variation->name);
    *equals = '\0';
    const OxElement *element =
        ox_cli_find_number("--vary", model, variation->name, &draft->number, &variation->cells);
    if (!element || !read_distribution(element, equals + 1, draft))
        return FALSE;
    draft->element = element->item.id;
    if (!variation->cells)
        give_number(model, draft);
    return TRUE;
}

GArray *ox_variations_read(OxModel *model, char **texts)
{
    g_autoptr(GArray) variations = g_array_new(FALSE, FALSE, sizeof(Variation));
    g_array_set_clear_func(variations, clear_variation);
    for (guint i = 0; texts && texts[i]; i++) {
        Variation variation = {g_utf8_make_valid(texts[i], -1), ox_item_new(OX_ITEM_UNCERTAINTY)};
        g_array_append_val(variations, variation);
        if (!read_variation(model, &g_array_index(variations, Variation, i)))
            return NULL;
    }
    return g_steal_pointer(&variations);
}

static void warn_if_set(const OxModel *model, const OxModel *unchanged,
                        const OxUncertainty *uncertainty, const char *name, GPtrArray *problems)
{
    const char *key = ox_uncertainty_key(model, uncertainty);
    double before = ox_model_get_number(unchanged, uncertainty->element, key);
    if (!isnan(before) && before != ox_model_get_number(model, uncertainty->element, key))
        ox_problems_add(problems, OX_SEVERITY_WARNING, uncertainty->element,
                        _("“%s” is varied, so the value that it was set to is not used."), name);
}

/* As --set takes it, if the number is still there. */
static char *dup_name(const OxModel *model, const OxUncertainty *uncertainty)
{
    const char *key = ox_uncertainty_key(model, uncertainty);
    char *name = ox_number_name(model, uncertainty->element, key);
    return name ? name
                : g_strconcat(ox_model_element(model, uncertainty->element)->name, ".", key, NULL);
}

static void vary_saved(const OxModel *model, const OxModel *unchanged, OxSweep *sweep,
                       GPtrArray *problems)
{
    OX_FOR_EACH(OxUncertainty, uncertainty, ox_model_items(model, OX_ITEM_UNCERTAINTY)) {
        if (uncertainty->fixed)
            continue;
        g_autofree char *name = dup_name(model, uncertainty);
        g_autoptr(GError) error = NULL;
        if (ox_sweep_vary(sweep, model, uncertainty, NULL, name, &error))
            warn_if_set(model, unchanged, uncertainty, name, problems);
        else
            ox_problems_add(problems, OX_SEVERITY_ERROR, uncertainty->element,
                            _("“%s” cannot be varied. %s"), name, error->message);
    }
}

gboolean ox_variations_apply(const GArray *variations, const OxInput *input,
                             const OxModel *unchanged, OxSweep *sweep)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    for (guint i = 0; i < variations->len; i++) {
        const Variation *variation = &g_array_index(variations, Variation, i);
        g_autoptr(GError) error = NULL;
        if (!ox_sweep_vary(sweep, input->model, variation->uncertainty, variation->cells,
                           variation->name, &error))
            return ox_usage_error(_("--vary: “%s” cannot be varied. %s"), variation->name,
                                  error->message);
        warn_if_set(input->model, unchanged, variation->uncertainty, variation->name, problems);
    }
    if (variations->len == 0)
        vary_saved(input->model, unchanged, sweep, problems);
    if (sweep->varied->len == 0 && problems->len == 0 && !ox_model_is_stochastic(input->model))
        ox_problems_add(
            problems, OX_SEVERITY_WARNING, 0,
            _("Nothing is varied or left to chance, so all runs are alike. Use --vary."));
    return ox_input_report_all(input, problems);
}
