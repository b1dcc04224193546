/* The diagram in words: its tooltips and its own accessible name. */
#include "app/canvas/advice.h"
#include "app/canvas/canvas-private.h"
#include "app/canvas/circuit/words.h"
#include "app/guide/term-button.h"
#include "model/combine.h"
#include "model/views.h"
#include "run/held.h"

#include <glib/gi18n.h>

#define MOST_NAMED 8
#define LONGEST_COMMENT 600

static char *describe_problems(OxCanvas *self, OxId element)
{
    const GPtrArray *problems = ox_document_get_problems(self->document);
    GString *text = g_string_new(NULL);

    OX_FOR_EACH(OxProblem, problem, problems) {
        if (problem->element == element)
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", problem->message);
    }
    return g_string_free(text, FALSE);
}

static char *describe_off_view(OxCanvas *self, OxId element)
{
    g_autoptr(GArray) others = ox_model_neighbours_off_view(self->model, element, self->view);
    GString *text = g_string_new(_("Linked on other views:"));

    for (guint i = 0; i < MIN(others->len, MOST_NAMED); i++) {
        const OxElement *other = ox_model_element(self->model, g_array_index(others, OxId, i));
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("%s, in “%s”"), other->name,
                               ox_model_view_name(self->model, other->view));
    }
    if (others->len > MOST_NAMED)
        g_string_append(text, "\n…");
    return g_string_free(text, FALSE);
}

static char *describe_comment(OxCanvas *self, OxId item)
{
    const OxElement *element = ox_model_pictured(self->model, item);
    const OxLink *link = ox_model_link(self->model, item);
    const char *comment = element ? element->comment : link ? link->comment : NULL;

    if (!comment || g_utf8_strlen(comment, -1) <= LONGEST_COMMENT)
        return g_strdup(comment);
    g_autofree char *start = g_utf8_substring(comment, 0, LONGEST_COMMENT);
    return g_strconcat(start, "…", NULL);
}

static char *describe_badge(OxCanvas *self, const char *label)
{
    const OxLoop *loop = ox_loop_list_find(ox_document_get_loops(self->document), label);

    if (!loop)
        return NULL;
    const OxLoopNote *note = ox_loop_get_note(loop, self->model);
    g_autofree char *story = ox_loop_describe(loop, self->model);
    const char *more = note && note->name ? note->note : _("Double-click to name this loop");
    return g_strjoin("\n\n", story, ox_term_meaning(ox_term_of_loop(loop)), more, NULL);
}

static char *describe_sign(const OxLink *link)
{
    if (!link || !ox_link_is_disputed(link))
        return g_strjoin("\n\n", ox_term_meaning(OX_TERM_POLARITY), _("Click to flip the sign"),
                         NULL);
    g_autofree char *plus = ox_link_dup_backers(link, OX_SIGN_PLUS);
    g_autofree char *minus = ox_link_dup_backers(link, OX_SIGN_MINUS);
    return g_strdup_printf(_("Disputed: + according to %s, and − according to %s"), plus, minus);
}

static char *describe_module(const OxModule *module)
{
    const char *advice = _("Double-click to open this module");

    return module->comment ? g_strjoin("\n\n", module->comment, advice, NULL) : g_strdup(advice);
}

/* The links that an arrow at a module stands for; NULL for any other arrow. */
static char *describe_crossing(OxCanvas *self, OxId arrow)
{
    g_autoptr(GPtrArray) links =
        ox_scene_crossing_links(ox_canvas_get_scene(self), self->model, arrow);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(links->len, MOST_NAMED); i++) {
        const OxLink *link = links->pdata[i];
        g_string_append_printf(text, "%s%s → %s", i ? "\n" : "",
                               ox_model_element(self->model, link->from)->name,
                               ox_model_element(self->model, link->to)->name);
    }
    if (links->len > MOST_NAMED)
        g_string_append(text, "\n…");
    return g_string_free(text, links->len == 0);
}

static char *describe_hit(OxCanvas *self, OxHit hit)
{
    const OxModule *module = ox_model_get(self->model, OX_ITEM_MODULE, hit.item);
    char *crossing = hit.part == OX_PART_LINK ? describe_crossing(self, hit.item) : NULL;

    if (module || crossing)
        return crossing ? crossing : describe_module(module);
    if (hit.part == OX_PART_BADGE)
        return describe_badge(self, hit.loop);
    if (hit.part == OX_PART_LINK_HANDLE)
        return g_strdup(_("Drag to draw a link"));
    if (hit.part == OX_PART_SIGN)
        return describe_sign(ox_model_link(self->model, hit.item));
    if (hit.part == OX_PART_OFF_VIEW)
        return describe_off_view(self, hit.element);
    char *comment = hit.part == OX_PART_PROBLEM ? NULL : describe_comment(self, hit.item);
    if (!comment && g_hash_table_contains(self->problems, GUINT_TO_POINTER(hit.element)))
        return describe_problems(self, hit.element);
    return comment;
}

/* Its name and its values come first. */
static char *describe_in_network(OxCanvas *self)
{
    OxHit hit = self->hover;

    if (hit.part == OX_PART_PORT)
        return ox_circuit_tell_port(self->model, hit.pin);
    g_autofree char *name = ox_circuit_name_item(self->model, hit.item);
    g_autofree char *values = ox_circuit_tell_values(self->document, hit.item);
    g_autofree char *head = name ? g_strjoin("\n", name, values, NULL) : NULL;
    g_autofree char *more = hit.element ? describe_hit(self, hit) : NULL;

    return head ? g_strjoin("\n\n", head, more, NULL) : NULL;
}

/* What the run says of an element comes first. */
static char *describe_hover(OxCanvas *self)
{
    OxHit hit = self->hover;
    g_autofree char *text = describe_hit(self, hit);
    gboolean is_mark = hit.part >= OX_PART_LINK_HANDLE;
    g_autofree char *inside =
        is_mark || !hit.element
            ? NULL
            : ox_session_describe_inside(ox_document_get_session(self->document), self->model,
                                         hit.element);

    return inside ? g_strjoin("\n\n", inside, text, NULL) : g_steal_pointer(&text);
}

static gboolean on_query_tooltip(OxCanvas *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    if (self->drag || self->editing || self->part_in_hand)
        return FALSE;
    g_autofree char *text = self->is_network ? describe_in_network(self) : describe_hover(self);
    gtk_tooltip_set_text(tooltip, text);
    /* Without an area of its own, the tooltip would be placed under the whole canvas. */
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 12, y - 12, 24, 24});
    return text != NULL;
}

static void describe_canvas(OxCanvas *self, const char *advice)
{
    const char *keys = _("Tab selects the next item. Control+question mark lists all keys.");
    g_autofree char *advised = advice ? g_strjoin(" ", advice, keys, NULL) : NULL;

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Diagram"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   advised ? advised : keys, -1);
}

void ox_canvas_advise(OxCanvas *self, const char *advice)
{
    describe_canvas(self, advice);
    ox_canvas_say_with_selection(self, advice);
}

void ox_canvas_setup_descriptions(OxCanvas *self)
{
    describe_canvas(self, NULL);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}
