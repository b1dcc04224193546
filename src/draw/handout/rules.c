#include "draw/handout/rules.h"

#include "draw/handout/rule-words.h"
#include "model/edit.h"
#include "model/macros.h"
#include "model/network/components.h"
#include "model/network/quantities/quantity.h"
#include "model/time-unit.h"
#include "model/units.h"

#include <glib/gi18n.h>

/* Of each kind. It comes to some hundred pages. */
#define MOST_RULES 2000U
#define MOST_RULE_CHARS 10000
#define MOST_MEMBERS 500

typedef enum {
    STOCKS,
    FLOWS,
    CONVERTERS,
    CONSTANTS,
    PARTS,
    COMMENTED,
    N_GROUPS, /* not listed */
} Group;

static const char *const group_titles[N_GROUPS] = {
    [STOCKS] = N_("Stocks"),
    [FLOWS] = N_("Flows"),
    [CONVERTERS] = N_("Converters"),
    [CONSTANTS] = N_("Constants"),
};

static Group group_of(const OxModel *model, const OxElement *element)
{
    const OxComponent *component = ox_part_component(element);
    if (component)
        return component->role == OX_ROLE_JUNCTION ? N_GROUPS : PARTS;
    if (!ox_model_wants_to_run(model))
        return element->comment ? COMMENTED : N_GROUPS;
    if (element->kind != OX_CONVERTER)
        return element->kind == OX_STOCK ? STOCKS : FLOWS;
    return element->rule.kind == ox_rule_kind_find("constant") ? CONSTANTS : CONVERTERS;
}

/* A damaged file's formula can be megabytes long, and an import keeps it as a comment. */
static void add_shortened(OxBlocks *blocks, const char *text, OxParagraph how)
{
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_RULE_CHARS));
    g_autofree char *shown = g_strconcat(start, text[strlen(start)] ? " …" : "", NULL);
    ox_blocks_add_text(blocks, shown, how);
}

static void add_entry(OxBlocks *blocks, const char *name, const char *text, const char *units)
{
    gsize n_bold = g_str_has_prefix(text, name) ? strlen(name) : 0;
    add_shortened(blocks, text, (OxParagraph){OX_PROSE_ENTRY, n_bold, .aside = units});
}

/* Other programs' comments come broken into lines, of which all but the first are indented. */
static void add_detail(OxBlocks *blocks, const char *text)
{
    if (!text)
        return;
    g_auto(GStrv) lines = g_regex_split_simple("\\s*\\n[ \\t]+", text, 0, 0);
    g_autofree char *flowing = g_strjoinv(" ", lines);
    add_shortened(blocks, flowing, (OxParagraph){OX_PROSE_DETAIL});
}

static void add_element(OxBlocks *blocks, const OxModel *model, const OxElement *element,
                        Group group)
{
    g_autofree char *text =
        group == COMMENTED ? g_strdup(element->name) : ox_element_dup_definition(model, element);
    g_autofree char *more = group == COMMENTED ? NULL : ox_element_dup_particulars(model, element);
    add_entry(blocks, element->name, text,
              group == PARTS ? NULL : ox_element_units(model, element->item.id));
    add_detail(blocks, more);
    add_detail(blocks, element->comment);
}

static void add_group(OxBlocks *blocks, const OxModel *model, Group group)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (group_of(model, element) == group)
            g_ptr_array_add(members, (gpointer)element);
    }
    g_ptr_array_sort(members, ox_element_compare_keys);
    if (members->len > 0 && group == COMMENTED)
        ox_blocks_add_text(blocks, _("Variables"), (OxParagraph){OX_PROSE_HEADING});
    else if (members->len > 0 && group_titles[group])
        ox_blocks_add_text(blocks, _(group_titles[group]), (OxParagraph){OX_PROSE_SUBHEADING});
    for (guint i = 0; i < MIN(members->len, MOST_RULES); i++)
        add_element(blocks, model, members->pdata[i], group);
    guint more = MAX(members->len, MOST_RULES) - MOST_RULES;
    g_autofree char *rest =
        g_strdup_printf(ngettext("%u more is not listed.", "%u more are not listed.", more), more);
    ox_blocks_add_text(blocks, more > 0 ? rest : NULL, (OxParagraph){OX_PROSE_BODY});
}

static char *dup_members(const OxDimension *dimension)
{
    g_auto(GStrv) members =
        g_strsplit(dimension->members ? dimension->members : "", "\n", MOST_MEMBERS + 1);
    if (g_strv_length(members) > MOST_MEMBERS)
        ox_text_set(&members[MOST_MEMBERS], "…");
    return g_strjoinv(", ", members);
}

static void add_definition(OxBlocks *blocks, const OxItem *item)
{
    g_autofree char *name = NULL, *body = NULL;
    const char *comment = NULL;
    if (item->type == OX_ITEM_TABLE) {
        name = g_strdup(((const OxTable *)item)->name);
        body = ox_points_dup_words(((const OxTable *)item)->points);
    } else if (item->type == OX_ITEM_MACRO) {
        name = ox_macro_signature((const OxMacro *)item);
        body = g_strdup(((const OxMacro *)item)->body);
        comment = ((const OxMacro *)item)->comment;
    } else {
        const OxDimension *dimension = (const OxDimension *)item;
        name = g_strdup(dimension->name);
        body = dup_members(dimension);
        comment = dimension->comment;
    }
    g_autofree char *text = g_strconcat(name, ": ", body, NULL);
    add_entry(blocks, name, text, NULL);
    add_detail(blocks, comment);
}

static void add_definitions(OxBlocks *blocks, const OxModel *model, OxItemType type,
                            const char *title)
{
    const GPtrArray *items = ox_model_items(model, type);
    ox_blocks_add_text(blocks, items->len > 0 ? title : NULL, (OxParagraph){OX_PROSE_SUBHEADING});
    OX_FOR_EACH(OxItem, item, items)
        add_definition(blocks, item);
}

static char *dup_time(const OxModel *model, double time, OxId source, gboolean with_unit)
{
    const OxSettings *settings = ox_model_settings(model);
    char text[OX_QUANTITY_SIZE];
    if (ox_model_element(model, source))
        return g_strdup(ox_model_element(model, source)->name);
    if (settings->network)
        return g_strdup(ox_quantity_show(text, time, "s", 0));
    return g_strjoin(" ", ox_number_show(text, time, 0),
                     with_unit ? ox_time_unit_words(settings, time) : NULL, NULL);
}

static void add_span(OxBlocks *blocks, const OxModel *model)
{
    const OxSettings *settings = ox_model_settings(model);
    g_autofree char *start = dup_time(model, settings->start, settings->start_from, FALSE);
    g_autofree char *stop = dup_time(model, settings->stop, settings->stop_from, TRUE);
    g_autofree char *dt = dup_time(model, settings->dt, settings->dt_from, TRUE);
    g_autofree char *text =
        settings->network
            /* Translators: two times, as in "from 0 s to 10 ms". */
            ? g_strdup_printf(_("A run goes from %s to %s."), start, stop)
            /* Translators: three times, as in "from 0 to 60 days, in steps of 0.25 days". */
            : g_strdup_printf(_("A run goes from %s to %s, in steps of %s."), start, stop, dt);
    ox_blocks_add_text(blocks, text, (OxParagraph){OX_PROSE_ENTRY});
}

void ox_blocks_add_rules(OxBlocks *blocks, const OxModel *model)
{
    if (!ox_model_wants_to_run(model)) {
        add_group(blocks, model, COMMENTED);
        return;
    }
    ox_blocks_add_text(blocks, ox_model_settings(model)->network ? _("Parts") : _("Rules"),
                       (OxParagraph){OX_PROSE_HEADING});
    add_span(blocks, model);
    for (Group group = STOCKS; group <= PARTS; group++)
        add_group(blocks, model, group);
    add_definitions(blocks, model, OX_ITEM_TABLE, _("Tables"));
    add_definitions(blocks, model, OX_ITEM_DIMENSION, _("Dimensions"));
    add_definitions(blocks, model, OX_ITEM_MACRO, _("Macros"));
}
