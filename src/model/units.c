#include "model/units.h"

#include "expr/calendar.h"
#include "model/edit.h"
#include "model/model-private.h"
#include "model/rules-numbers.h"
#include "model/time-unit.h"

#include <glib/gi18n.h>

static GStrv list_synonyms(const OxModel *model)
{
    const char *text = ox_model_settings(model)->unit_synonyms;
    GStrv lines = g_strsplit_set(text ? text : "", "\r\n;", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    return lines;
}

void ox_model_adopt_synonyms(OxModel *model, const OxModel *source)
{
    g_auto(GStrv) ours = list_synonyms(model), theirs = list_synonyms(source);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **line = ours; *line; line++)
        g_hash_table_add(known, *line);
    g_autoptr(GString) text = g_string_new(ox_model_settings(model)->unit_synonyms);
    gsize length = text->len;
    for (char **line = theirs; *line; line++) {
        if (**line && g_hash_table_add(known, *line))
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", *line);
    }
    if (text->len > length)
        ox_model_set_text(model, OX_SETTINGS_ID, "unit_synonyms", text->str);
}

static void declare_synonyms(OxUnits *units, const OxModel *model)
{
    g_auto(GStrv) lines = list_synonyms(model);
    for (char **line = lines; *line; line++) {
        g_autoptr(GError) error = NULL;
        if (!**line || ox_lexicon_declare(units->lexicon, *line, &error))
            continue;
        ox_problems_add(units->problems, OX_SEVERITY_WARNING, 0,
                        _("The synonym “%s” is not used. %s"), *line, error->message);
        if (error->code == OX_ERROR_LIMIT)
            return;
    }
}

static gboolean is_blank(const char *text)
{
    return !text || !text[strspn(text, " \t\r\n")];
}

/* From each text that can be read to its OxUnit. A large model repeats a few texts. */
static GHashTable *read_units(OxUnits *units, const GPtrArray *elements)
{
    GHashTable *read = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    OX_FOR_EACH(OxElement, element, elements) {
        g_autoptr(GError) error = NULL;
        OxUnit unit;
        if (is_blank(element->units) || g_hash_table_contains(read, element->units))
            continue;
        if (ox_lexicon_parse(units->lexicon, element->units, &unit, &error))
            g_hash_table_insert(read, element->units, g_memdup2(&unit, sizeof unit));
        else
            ox_problems_add(units->problems, OX_SEVERITY_WARNING, element->item.id,
                            _("The units of “%s” cannot be read. %s"), element->name,
                            error->message);
    }
    return read;
}

static const OxUnit *stated_unit(GHashTable *read, const OxElement *element)
{
    return element->units ? g_hash_table_lookup(read, element->units) : NULL;
}

/* How surely a term of an element's units is the unit of time; 0 for not at all. */
static guint likeness_to_time(const OxElement *element, OxUnitTerm term)
{
    gboolean is_rate = element->kind == OX_FLOW && term.power < 0;
    return (term.base < OX_CALENDAR_SIZE ? 1 : 0) + (is_rate ? 2 : 0);
}

/* A model that names no unit of time is taken to run in the one that its flows are per. */
static OxUnit guess_time(GHashTable *read, const GPtrArray *elements, OxUnit unnamed)
{
    OxUnit time = unnamed;
    guint best = 0;
    OX_FOR_EACH(OxElement, element, elements) {
        const OxUnit *unit = stated_unit(read, element);
        for (guint i = unit ? unit->n_terms : 0; i-- > 0;) {
            OxUnitTerm term = unit->terms[i];
            if (likeness_to_time(element, term) > best &&
                ox_unit_power_of(unnamed, term.base) == 0) {
                best = likeness_to_time(element, term);
                time = ox_unit_of_base(term.base);
            }
        }
    }
    return time;
}

/* The word "time", as in "people/time", stands for the model's unit of time. */
static OxUnit name_time(OxUnit unit, OxUnit unnamed, OxUnit time)
{
    double power = ox_unit_power_of(unit, unnamed.terms[0].base);
    return ox_unit_times(unit, ox_unit_times(time, unnamed, -1), power);
}

/* Gives time and each element an unknown. FALSE if the model states no unit at all. */
static gboolean state_units(OxUnits *units, const OxModel *model, const GPtrArray *elements)
{
    g_autoptr(GHashTable) read = read_units(units, elements);
    OxUnit time, unnamed = ox_lexicon_look_up(units->lexicon, "time", TRUE);
    const char *name = ox_time_unit_words(ox_model_settings(model), 1);
    if (!name || !ox_lexicon_parse(units->lexicon, name, &time, NULL))
        time = guess_time(read, elements, unnamed);
    units->time = ox_unit_solver_add_known(units->solver, time, FALSE);
    OX_FOR_EACH(OxElement, element, elements) {
        const OxUnit *unit = stated_unit(read, element);
        units->elements[element->item.id].value =
            unit ? ox_unit_solver_add_known(units->solver, name_time(*unit, unnamed, time), TRUE)
                 : ox_unit_solver_add_unknown(units->solver);
    }
    return name || g_hash_table_size(read) > 0;
}

/* By key, so that the order in which elements were made changes no answer. */
static GPtrArray *sorted_elements(const OxModel *model)
{
    GPtrArray *elements =
        g_ptr_array_copy((GPtrArray *)ox_model_items(model, OX_ITEM_ELEMENT), NULL, NULL);
    g_ptr_array_sort(elements, ox_element_compare_keys);
    return elements;
}

static OxUnits *infer(const OxModel *model)
{
    OxUnits *units = g_new(OxUnits, 1);
    *units = (OxUnits){
        .lexicon = ox_lexicon_new(),
        .solver = ox_unit_solver_new(),
        .elements = g_new0(OxElementUnknowns, ox_model_id_limit(model)),
        .numbers = g_array_new(FALSE, FALSE, sizeof(OxNumberUnknown)),
        .problems = ox_problems_new(),
        .texts = g_hash_table_new_full(NULL, NULL, NULL, g_free),
    };
    declare_synonyms(units, model);
    g_autoptr(GPtrArray) elements = sorted_elements(model);
    /* A part's units are those of its component. */
    if (!ox_model_settings(model)->network && state_units(units, model, elements)) {
        g_autoptr(GArray) mismatches = ox_units_solve(units, model, elements);
        ox_units_add_mismatches(units, model, mismatches);
    }
    return units;
}

void ox_units_free(OxUnits *units)
{
    ox_lexicon_free(units->lexicon);
    ox_unit_solver_free(units->solver);
    g_free(units->elements);
    g_array_unref(units->numbers);
    g_ptr_array_unref(units->problems);
    g_hash_table_unref(units->texts);
    g_free(units);
}

static OxUnits *units_of(const OxModel *model)
{
    if (!model->units)
        ((OxModel *)model)->units = infer(model);
    return model->units;
}

static const char *text_of(OxUnits *units, OxUnknown unknown, gboolean even_plain)
{
    OxUnit unit;
    if (!ox_unit_solver_get(units->solver, unknown, &unit) ||
        (!even_plain && ox_unit_is_plain(unit)))
        return NULL;
    if (!g_hash_table_contains(units->texts, GUINT_TO_POINTER(unknown)))
        g_hash_table_insert(units->texts, GUINT_TO_POINTER(unknown),
                            ox_lexicon_print(units->lexicon, unit));
    return g_hash_table_lookup(units->texts, GUINT_TO_POINTER(unknown));
}

const char *ox_element_units(const OxModel *model, OxId element)
{
    const char *typed = ox_model_element(model, element)->units;
    if (!is_blank(typed))
        return typed;
    OxUnits *units = units_of(model);
    return text_of(units, units->elements[element].value, FALSE);
}

const char *ox_element_inferred_units(const OxModel *model, OxId element)
{
    OxUnits *units = units_of(model);
    return text_of(units, units->elements[element].value, TRUE);
}

const char *ox_number_units(const OxModel *model, OxId element, const char *key)
{
    if (ox_model_settings(model)->network) {
        const OxElement *part = ox_model_element(model, element);
        const OxRuleNumber *number = ox_element_rule_number(part, key);
        return number && number->unit ? number->unit : part->units;
    }
    OxUnits *units = units_of(model);
    const OxElementUnknowns *own = &units->elements[element];
    for (guint i = own->first_number; i < own->first_number + own->n_numbers; i++) {
        const OxNumberUnknown *number = &g_array_index(units->numbers, OxNumberUnknown, i);
        if (g_strcmp0(number->key, key) == 0)
            return text_of(units, number->unknown, FALSE);
    }
    return NULL;
}

GPtrArray *ox_model_unit_problems(const OxModel *model)
{
    return units_of(model)->problems;
}

static gboolean bears_on(const OxModel *model, const OxProblem *problem, OxId element)
{
    for (guint i = 0; problem->members && i < problem->members->len; i++) {
        if (g_array_index(problem->members, OxId, i) == element)
            return TRUE;
    }
    return problem->members && ox_model_find_link(model, element, problem->element);
}

/* The element's own, or else a mismatch that it has a part in. */
static const OxProblem *problem_about(const OxModel *model, OxId element)
{
    const OxProblem *found = NULL;
    const GPtrArray *problems = ox_model_unit_problems(model);
    OX_FOR_EACH(OxProblem, problem, problems) {
        if (problem->element == element)
            return problem;
        if (!found && bears_on(model, problem, element))
            found = problem;
    }
    return found;
}

char *ox_element_try_units(const OxModel *model, OxId element, const char *units)
{
    g_autoptr(OxModel) copy = NULL;
    if (g_strcmp0(*units ? units : NULL, ox_model_element(model, element)->units) != 0) {
        OxElement *draft = ox_item_copy(ox_model_element(model, element));
        ox_text_set(&draft->units, units);
        copy = ox_model_copy(model);
        ox_model_put(copy, draft);
    }
    const OxProblem *problem = problem_about(copy ? copy : model, element);
    return problem ? g_strdup(problem->message) : NULL;
}
