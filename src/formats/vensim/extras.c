/* What changes no result: sliders, Reality Checks, string variables and the comments of groups. */
#include "formats/sliders.h"
#include "formats/vensim/reader.h"
#include "model/rules.h"

#include <glib/gi18n.h>

#define NOTE_WIDTH 640.0
#define NOTE_LINE_HEIGHT 20.0
#define NOTE_LINE_LETTERS 70
#define NOTE_GAP 30.0

/* The element, if it is one number that its author did not fix with ==. */
static const OxElement *find_adjustable(const OxMdlReader *reader, const OxMdlVariable *variable)
{
    const OxElement *element = ox_model_element(reader->model, variable->id);
    return element->rule.kind == ox_rule_kind_find("constant") && !element->dimensions &&
                   ox_mdl_equation_at(variable, 0)->form == OX_MDL_FORMULA
               ? element
               : NULL;
}

/* A range that is open at one end still bounds the slider at the other. */
static void keep_in_range(OxModel *model, const OxElement *element, const OxMdlEntry *entry)
{
    OxSlider *draft = ox_item_copy(ox_model_find_slider(model, element->item.id, "value"));
    double value = ox_element_get_number(element, "value");
    if (entry->low > draft->low && entry->low <= value && entry->low < draft->high)
        draft->low = entry->low;
    if (entry->high < draft->high && entry->high >= value && entry->high > draft->low)
        draft->high = entry->high;
    ox_model_put(model, draft);
}

void ox_mdl_add_sliders(OxMdlReader *reader)
{
    OxModel *model = reader->model;
    OX_FOR_EACH(OxMdlVariable, variable, reader->scope.variables) {
        const OxElement *element = find_adjustable(reader, variable);
        if (element)
            ox_reading_add_ranged_slider(model, element, variable->last->low, variable->last->high);
    }
    OX_FOR_EACH(OxMdlVariable, variable, reader->scope.variables) {
        const OxElement *element = find_adjustable(reader, variable);
        if (!element || ox_model_find_slider(model, variable->id, "value"))
            continue;
        ox_reading_guess_slider(model, element);
        if (ox_model_find_slider(model, variable->id, "value"))
            keep_in_range(model, element, variable->last);
    }
}

/* One line for the equation, then its comment. */
static char *aside_text(const OxMdlEntry *entry)
{
    GString *text = g_string_new(NULL);
    for (const char *at = entry->source; *at; at++)
        if (!g_ascii_isspace(*at) || !g_ascii_isspace(at[1]))
            g_string_append_c(text, g_ascii_isspace(*at) ? ' ' : *at);
    if (*entry->comment)
        g_string_append_printf(text, "\n%s", entry->comment);
    return g_string_free(text, FALSE);
}

static double estimate_height(const char *text)
{
    guint lines = 1, letters = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (*at == '\n' || ++letters > NOTE_LINE_LETTERS) {
            lines++;
            letters = 0;
        }
    }
    return lines * NOTE_LINE_HEIGHT;
}

/* A column of notes on a page of their own. */
static void add_page(OxMdlReader *reader, OxMdlForm form, const char *title, const char *remark)
{
    OxId page = 0;
    double top = NOTE_GAP;
    for (guint i = 0; i < reader->asides->len; i++) {
        const OxMdlEquation *aside = &g_array_index(reader->asides, OxMdlEquation, i);
        if (aside->form != form)
            continue;
        if (!page) {
            OxView *view = ox_item_new(OX_ITEM_VIEW);
            ox_text_set(&view->name, title);
            page = ox_model_put(reader->model, view);
            if (remark)
                ox_problems_add_at(reader->problems, OX_SEVERITY_NOTE, aside->entry->line, "%s",
                                   remark);
        }
        OxNote *note = ox_item_new(OX_ITEM_NOTE);
        note->text = aside_text(aside->entry);
        double height = estimate_height(note->text);
        note->view = page;
        note->at = (OxPoint){NOTE_GAP + NOTE_WIDTH / 2, top + height / 2};
        note->size = (OxPoint){NOTE_WIDTH, height};
        ox_model_put(reader->model, note);
        top += height + NOTE_GAP;
    }
}

void ox_mdl_add_asides(OxMdlReader *reader)
{
    add_page(reader, OX_MDL_REALITY_CHECK, "Reality Check equations",
             _("Reality Check equations are kept as notes on a page of their own, and are not "
               "tested."));
    add_page(reader, OX_MDL_TEXT, "String variables",
             _("String variables are kept as notes on a page of their own."));
    add_page(reader, OX_MDL_GROUP, "Comments on groups", NULL);
}
