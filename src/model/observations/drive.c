#include "model/observations/drive.h"

#include "model/edit.h"
#include "model/forms.h"
#include "model/lookups.h"
#include "model/observations/headings.h"
#include "model/observations/observations.h"
#include "model/rules.h"
#include "model/table-edit.h"

#include <glib/gi18n.h>

#define MOST_NAMED_LINKS 6

gboolean ox_element_can_be_driven(const OxModel *model, const OxElement *element)
{
    if (ox_model_settings(model)->network || ox_element_has_initial(element) ||
        element->dimensions || ox_element_is_lookup(element))
        return FALSE;
    return element->kind != OX_FLOW ||
           !(ox_flow_is_imposed(model, element) || ox_flow_is_leak(model, element));
}

/* Several points at one time would be a jump in a table, but in data they are repeated readings. */
static GArray *average_repeats(const GArray *points)
{
    GArray *means = ox_points_new();
    for (guint i = 0, count = 0; points && i < points->len; i++) {
        OxPoint point = g_array_index(points, OxPoint, i);
        OxPoint *last = means->len ? &g_array_index(means, OxPoint, means->len - 1) : NULL;
        if (last && last->x == point.x) {
            count++;
            last->y += point.y / count - last->y / count;
        } else {
            count = 1;
            g_array_append_val(means, point);
        }
    }
    return means;
}

gboolean ox_observation_drives(const OxModel *model, const OxObservation *observation,
                               const OxElement *element)
{
    const GArray *own = element->rule.points, *points = observation->points;
    if (!ox_rule_kind_is_table(element->rule.kind) || !own || !points || !own->len ||
        own->len > points->len)
        return FALSE;
    g_autoptr(GPtrArray) links = ox_model_links_into(model, element->item.id);
    g_autoptr(GArray) means = links->len ? NULL : average_repeats(points);
    return means && ox_points_equal(means, own);
}

static void describe_links(GString *text, const OxModel *model, const OxElement *element)
{
    g_autoptr(GPtrArray) links = ox_model_links_into(model, element->item.id);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(links->len, MOST_NAMED_LINKS); i++) {
        const OxLink *link = links->pdata[i];
        g_string_append(names, i ? ", " : "");
        g_string_append_printf(names, _("“%s”"), ox_model_element(model, link->from)->name);
    }
    g_string_append(names, links->len > MOST_NAMED_LINKS ? ", …" : "");
    g_string_append_c(text, ' ');
    if (links->len == 0)
        g_string_append(text, _("No link leads into it, so none is removed."));
    else
        g_string_append_printf(
            text,
            ngettext("The link into it from %s is removed, and with it any loop through that link.",
                     "The links into it from %s are removed, and with them any loop through it.",
                     links->len),
            names->str);
}

char *ox_drive_describe(const OxModel *model, const OxObservation *observation,
                        const OxElement *element)
{
    g_autoptr(GArray) means = average_repeats(observation->points);
    GString *text = g_string_new(NULL);
    if (element) {
        g_string_printf(text,
                        ngettext("The rule of “%s” becomes a table over time with %u point.",
                                 "The rule of “%s” becomes a table over time with %u points.",
                                 means->len),
                        element->name, means->len);
        describe_links(text, model, element);
    } else {
        g_string_printf(
            text,
            ngettext("Its rule is a table over time with %u point. Link it to what it acts on.",
                     "Its rule is a table over time with %u points. Link it to what it acts on.",
                     means->len),
            means->len);
    }
    if (means->len == 0)
        return g_string_free(text, FALSE);
    if (means->len < observation->points->len)
        g_string_append_printf(text, " %s", _("Values that share a time are averaged."));
    const OxSettings *settings = ox_model_settings(model);
    if (ox_points_beyond(means, settings->start) || ox_points_beyond(means, settings->stop))
        g_string_append_printf(text, " %s",
                               _("Where the run goes beyond the data, the nearest value is held."));
    return g_string_free(text, FALSE);
}

static OxId add_variable(OxModel *model, const OxObservation *observation)
{
    g_autofree char *units = NULL;
    g_autofree char *name = ox_heading_split(observation->name ? observation->name : "", &units);
    g_autofree char *unused = ox_model_unused_name(model, name);
    gboolean is_fit = ox_model_check_name(model, 0, unused, NULL);
    return ox_model_add_element(model, OX_CONVERTER, is_fit ? name : NULL, 0, OX_NOWHERE);
}

OxId ox_model_drive(OxModel *model, OxId observation, OxId element)
{
    g_autoptr(GArray) means = average_repeats(ox_model_observation(model, observation)->points);
    if (!element)
        element = add_variable(model, ox_model_observation(model, observation));

    OxElement *draft = ox_item_copy(ox_model_element(model, element));
    ox_rule_change_kind(&draft->rule, ox_rule_kind_find("table"));
    draft->rule.table = 0;
    draft->rule.between = OX_BETWEEN_CONTINUOUS;
    ox_model_put(model, draft);
    ox_model_set_points(model, element, means);

    g_autoptr(GPtrArray) links = ox_model_links_into(model, element);
    OX_FOR_EACH(OxLink, link, links)
        ox_model_remove(model, link->item.id);
    if (!ox_model_observation(model, observation)->element)
        ox_model_tie_observation(model, observation, (OxSeries){element, 0});
    return element;
}
