#include "draw/handout/rule-words.h"

#include "expr/number.h"
#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/network/editing/searching.h"
#include "model/network/numbers.h"
#include "model/network/quantities/part-numbers.h"
#include "model/sentence.h"
#include "model/tables.h"

#include <glib/gi18n.h>

#define MOST_POINTS 40

char *ox_points_dup_words(const GArray *points)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; points && i < points->len; i++) {
        char x[OX_NUMBER_SIZE], y[OX_NUMBER_SIZE];
        OxPoint point = g_array_index(points, OxPoint, i);
        if (i < MOST_POINTS || i + 1 == points->len)
            g_string_append_printf(text, "%s%s\u00a0→\u2060\u00a0%s", i ? ";  " : "",
                                   ox_number_show(x, point.x, 0), ox_number_show(y, point.y, 0));
        else if (i == MOST_POINTS)
            g_string_append(text, ";  …");
    }
    return g_string_free(text, FALSE);
}

static char *dup_number(double value)
{
    char text[OX_NUMBER_SIZE];
    return isfinite(value) ? g_strdup(ox_number_show(text, value, 0)) : NULL;
}

static char *dup_start(const OxModel *model, const OxElement *element)
{
    const OxElement *source = ox_model_element(model, element->initial_from);
    if (element->initial_formula || source)
        return g_strdup(element->initial_formula ? element->initial_formula : source->name);
    return dup_number(isnan(element->initial) && ox_element_is_machine(element) ? 0
                                                                                : element->initial);
}

static char *define_part(const OxElement *part)
{
    const OxComponent *component = ox_part_component(part);
    gboolean is_value = component->role == OX_ROLE_PARAMETER || component->role == OX_ROLE_OUTPUT;
    g_autofree char *kind = ox_component_dup_title(component);
    GString *text = g_string_new(part->name);
    g_string_append_printf(text, ": %s", kind);
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++) {
        const OxRuleNumber *number = &component->rule.numbers[i];
        g_autofree char *value = ox_part_dup_number_text(part, number->key);
        if (value)
            g_string_append_printf(text, "; %s%s%s", is_value ? "" : _(number->title),
                                   is_value ? "" : " ", value);
    }
    return g_string_free(text, FALSE);
}

static char *define(const OxModel *model, const OxElement *element)
{
    if (ox_part_component(element))
        return define_part(element);
    if (ox_flow_is_imposed(model, element))
        /* Translators: a flow, and the conveyor or oven that it leaves. */
        return g_strdup_printf(_("%s is what %s lets out."), element->name,
                               ox_model_element(model, element->from)->name);
    g_autofree char *start = element->kind == OX_STOCK ? dup_start(model, element) : NULL;
    /* Translators: a stock, and a number or a formula. Keep the stock first. */
    return start ? g_strdup_printf(_("%s starts at %s"), element->name, start)
                 : ox_element_describe(model, element);
}

char *ox_element_dup_definition(const OxModel *model, const OxElement *element)
{
    g_autofree char *plain = define(model, element);
    GString *text = g_string_new(plain);
    g_autofree char *cells =
        element->dimensions ? g_strconcat("[", element->dimensions, "]", NULL) : NULL;
    if (cells && g_str_has_prefix(plain, element->name))
        g_string_insert(text, (gssize)strlen(element->name), cells);
    return g_string_free(text, FALSE);
}

/* Takes over `value`, and says nothing without one. A translated sentence has one %s. */
static void say(GString *text, const char *sentence, char *value)
{
    g_autofree char *owned = value;
    if (!value)
        return;
    g_autoptr(GString) filled = g_string_new(sentence);
    g_string_replace(filled, "%s", owned, 1);
    g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", filled->str);
}

static char *dup_flows(const OxModel *model, const OxElement *stock, gboolean inward)
{
    g_autoptr(GPtrArray) others = ox_model_referrers(model, stock->item.id, OX_ITEM_ELEMENT);
    GString *names = g_string_new(NULL);
    OX_FOR_EACH(OxElement, flow, others) {
        if ((inward ? flow->to : flow->from) == stock->item.id)
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", flow->name);
    }
    return g_string_free(names, names->len == 0);
}

static char *dup_machine_number(const OxModel *model, const OxElement *machine, const char *key)
{
    const OxElement *source = ox_model_element(model, ox_machine_source(machine, key));
    return source ? g_strdup(source->name) : dup_number(ox_element_get_number(machine, key));
}

static void tell_stock(GString *text, const OxModel *model, const OxElement *stock)
{
    if (ox_element_is_machine(stock)) {
        if (stock->form == OX_FORM_CONVEYOR)
            say(text, _("It is a conveyor with a transit time of %s."),
                dup_machine_number(model, stock, "transit"));
        else
            say(text, _("It is an oven with a cooking time of %s."),
                dup_machine_number(model, stock, "cook"));
        say(text, _("Its capacity is %s."), dup_machine_number(model, stock, "capacity"));
        say(text, _("It takes things in at no more than %s."),
            dup_machine_number(model, stock, "inflow_limit"));
        say(text, _("It stays open for at most %s."), dup_number(stock->fill));
    }
    /* Translators: %s is a list of flows. */
    say(text, _("It is filled by %s."), dup_flows(model, stock, TRUE));
    /* Translators: %s is a list of flows. */
    say(text, _("It is drained by %s."), dup_flows(model, stock, FALSE));
    say(text, _("It never goes below %s."), dup_number(stock->min));
    say(text, _("It never goes above %s."), dup_number(stock->max));
}

static void tell_rule(GString *text, const OxModel *model, const OxElement *element)
{
    const OxTable *table = ox_model_table(model, element->rule.table);
    if (element->form == OX_FORM_STORE)
        say(text, _("It starts at %s."), dup_start(model, element));
    if (table)
        say(text, _("It reads the table “%s”."), g_strdup(table->name));
    else if (element->rule.points)
        /* Translators: %s is a list of points, as in "0 → 1;  5 → 0.4". */
        say(text, _("Its table: %s."), ox_points_dup_words(element->rule.points));
    if (element->rule.outcomes)
        /* Translators: %s is a list, as in "1 → 0.5;  2 → 0.5". */
        say(text, _("Its values and their weights: %s."),
            ox_points_dup_words(element->rule.outcomes));
    if (ox_flow_is_leak(model, element))
        say(text, _("It is the fraction that leaks from %s."),
            g_strdup(ox_model_element(model, element->from)->name));
    if (element->one_way)
        say(text, "%s", g_strdup(_("It never runs backwards.")));
    if (element->per_step)
        say(text, "%s", g_strdup(_("It is an amount for each step.")));
}

char *ox_element_dup_particulars(const OxModel *model, const OxElement *element)
{
    GString *text = g_string_new(NULL);
    if (ox_part_component(element)) {
        say(text, _("Its own law: %s."), ox_part_dup_expression(element, OX_LAW_KEY));
        say(text, _("At the start: %s."),
            element->starts ? g_strdelimit(g_strdup(element->starts), "\n", ';') : NULL);
    } else if (element->kind == OX_STOCK) {
        tell_stock(text, model, element);
    } else {
        tell_rule(text, model, element);
    }
    return g_string_free(text, text->len == 0);
}
