/* Events that a value sets off as it crosses a threshold. Only those that stop the run count. */
#include "expr/number.h"
#include "formats/xmile/equation.h"
#include "model/edit.h"
#include "model/scope.h"

#include <glib/gi18n.h>

/* Which crossing stops the run, from 1; or 0. Each crossing sets off the next event. */
static guint find_stop(xmlNode *threshold)
{
    guint count = 0;
    OX_XML_FOR_EACH(event, threshold)
    {
        count += ox_xml_is(event, "event");
        if (ox_xml_attribute_is(event, "sim_action", "stop"))
            return count;
    }
    return 0;
}

static void append_crossing(GString *condition, const char *name, const xmlNode *threshold)
{
    char number[OX_NUMBER_SIZE];
    gboolean falls = ox_xml_attribute_is(threshold, "direction", "decreasing");
    ox_number_write(number, ox_xml_number(threshold, "value"));
    g_string_append_printf(condition, "%s%s %s %s AND PREVIOUS(%s %s %s, 0)",
                           condition->len ? " OR\n" : "", name, falls ? "<" : ">", number, name,
                           falls ? ">=" : "<=", number);
}

static void read_poster(OxXmileReader *reader, xmlNode *poster, const OxElement *element,
                        GString *condition)
{
    g_autofree char *name = ox_scope_spell(reader->model, 0, element);
    gboolean has_others = FALSE;
    OX_XML_FOR_EACH(threshold, poster)
    {
        guint stop = find_stop(threshold);
        if (stop == 0)
            has_others = TRUE;
        else if (stop == 1 && !element->dimensions && isfinite(ox_xml_number(threshold, "value")))
            append_crossing(condition, name, threshold);
        else
            ox_xmile_mark(reader, OX_SEVERITY_WARNING, threshold, element,
                          _("Its event that stops the run is left out, so the run may be longer."));
    }
    if (has_others)
        ox_xmile_mark(reader, OX_SEVERITY_NOTE, poster, element,
                      _("Its messages and pauses are left out. They change no result."));
}

void ox_xmile_read_events(OxXmileReader *reader)
{
    OxModel *model = reader->model;
    g_autoptr(GString) condition = g_string_new(NULL);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        xmlNode *poster = ox_xml_child(ox_xmile_node_of(reader, element->item.id), "event_poster");
        if (poster)
            read_poster(reader, poster, element, condition);
    }
    if (condition->len == 0)
        return;

    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    draft->kind = OX_CONVERTER;
    draft->name = ox_model_unused_name(model, "stop event");
    ox_xmile_set_rule(draft, condition->str);
    OxId id = ox_model_put(model, draft);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop_when, id);
}
