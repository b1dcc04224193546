/* What holds flows back, and when: for one flow, for all that a stock holds back, or with nothing
 * selected for the whole model. A run changes no section's shape, so the rows are built once and
 * show themselves as they are needed. */
#include "app/panels/sections.h"
#include "app/style.h"
#include "model/predictions/veil.h"
#include "run/held.h"

#include <glib/gi18n.h>

#define N_ROWS 5
#define STRIP_HEIGHT 12

static OxSession *session_of(const OxSubject *subject)
{
    return ox_document_get_session(subject->document);
}

static gboolean is_flow(const OxSubject *subject)
{
    const OxElement *element = ox_subject_element(subject);
    return element && element->kind == OX_FLOW;
}

/* A flow that is barred is nearer to the bottleneck than one that is starved. */
static int compare_weight(gconstpointer first, gconstpointer second)
{
    const OxHold *a = first, *b = second;
    int starved = (a->reason == OX_HOLD_FLOOR) - (b->reason == OX_HOLD_FLOOR);
    return starved ? starved : (a->duration < b->duration) - (a->duration > b->duration);
}

static GArray *dup_holds(const OxSubject *subject)
{
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(subject->model);
    if (is_flow(subject) && !ox_hidden_has(hidden, subject->id))
        return ox_session_dup_holds_of(session_of(subject), subject->id);
    const GArray *all = ox_session_get_holds(session_of(subject));
    GArray *holds = g_array_new(FALSE, FALSE, sizeof(OxHold));
    for (guint i = 0; i < all->len; i++) {
        const OxHold *hold = &g_array_index(all, OxHold, i);
        if ((subject->id == OX_SETTINGS_ID || hold->by == subject->id) &&
            ox_model_element(subject->model, hold->flow) && !ox_hidden_has(hidden, hold->flow) &&
            !ox_hidden_has(hidden, hold->by))
            g_array_append_vals(holds, hold, 1);
    }
    g_array_sort(holds, compare_weight);
    return holds;
}

typedef struct {
    GtkWidget *button, *cause, *strip, *times, *advice;
    OxHold hold;
    double cursor; /* as a share of the run's span */
} Row;

typedef struct {
    Row rows[N_ROWS];
    GtkWidget *now, *remainder;
} List;

static void draw_strip(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Row *row = data;
    const OxTheme *theme = ox_style_theme();
    ox_set_source(cr, theme->muted, theme->high_contrast ? 0.35 : 0.18);
    cairo_rectangle(cr, 0, 2, width, height - 4);
    cairo_fill(cr);
    for (guint part = 0; part < OX_HOLD_PARTS; part++) {
        if (ox_hold_is_in_part(&row->hold, part))
            cairo_rectangle(cr, (double)width * part / OX_HOLD_PARTS, 2,
                            (double)width / OX_HOLD_PARTS, height - 4);
    }
    ox_set_source(
        cr, row->hold.reason == OX_HOLD_FLOOR ? theme->line : theme->named[OX_COLOUR_ORANGE], 1);
    cairo_fill(cr);
    ox_set_source(cr, theme->accent, 1);
    cairo_rectangle(cr, round(row->cursor * (width - 2)), 0, 2, height);
    cairo_fill(cr);
}

static double cursor_share(const OxSubject *subject)
{
    const OxSettings *settings = ox_model_settings(subject->model);
    double share = (ox_session_get_cursor(session_of(subject)) - settings->start) /
                   (settings->stop - settings->start);
    return isfinite(share) ? CLAMP(share, 0, 1) : 0;
}

static void show_row(const OxSubject *subject, Row *row, const OxHold *hold)
{
    g_autofree char *cause = ox_hold_dup_cause(hold, subject->model);
    g_autofree char *times = ox_hold_dup_times(hold, session_of(subject));
    g_autofree char *title =
        is_flow(subject)
            ? g_strdup_printf(_("When %s"), cause)
            : g_strdup_printf(_("“%s”, when %s"),
                              ox_model_element(subject->model, hold->flow)->name, cause);
    row->hold = *hold;
    row->cursor = cursor_share(subject);
    ox_words_set(row->cause, title);
    ox_words_set(row->times, times);
    ox_words_set(row->advice, subject->id == OX_SETTINGS_ID ? NULL : ox_hold_advice(hold));
    ox_widget_set_label(row->button, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   times, -1);
    gtk_widget_queue_draw(row->strip);
}

/* The line is always there, so that nothing below it jumps in play. */
static void show_now(const OxSubject *subject, GtkWidget *label)
{
    g_autofree char *now =
        ox_session_describe_hold_now(session_of(subject), subject->model, subject->id);
    ox_words_set(label, now ? now : _("At the cursor’s time nothing holds it back."));
}

static void show_list(const OxControl *control)
{
    const OxSubject *subject = &control->subject;
    List *list = g_object_get_data(G_OBJECT(control->widget), "list");
    g_autoptr(GArray) holds = dup_holds(subject);
    gtk_widget_set_visible(gtk_widget_get_parent(control->widget), holds->len > 0);
    for (guint i = 0; i < N_ROWS; i++) {
        gtk_widget_set_visible(list->rows[i].button, i < holds->len);
        if (i < holds->len)
            show_row(subject, &list->rows[i], &g_array_index(holds, OxHold, i));
    }
    guint rest = MAX(holds->len, N_ROWS) - N_ROWS;
    g_autofree char *more = g_strdup_printf(ngettext("and %u more", "and %u more", rest), rest);
    ox_words_set(list->remainder, rest ? more : NULL);
    if (holds->len > 0 && is_flow(subject))
        show_now(subject, list->now);
}

/* From a flow to what holds it, and from anywhere else to the flow. */
static void follow_row(const OxControl *control)
{
    const Row *row = g_object_get_data(G_OBJECT(control->widget), "row");
    OxId other = is_flow(&control->subject) ? row->hold.by : row->hold.flow;
    if (!ox_model_element(control->subject.model, other))
        return;
    ox_document_select(control->subject.document, other);
    ox_document_reveal(control->subject.document, other);
}

static void add_row(const OxSubject *subject, GtkWidget *box, Row *row, guint place)
{
    static const OxBehaviour follow = {.signal = "clicked", .edit = follow_row};
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    row->cause = ox_box_add(lines, ox_words_new(NULL, NULL));
    row->strip =
        ox_box_add(lines, g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", STRIP_HEIGHT,
                                       "name", "hold strip", "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(row->strip), draw_strip, row, NULL);
    ox_style_follow(row->strip);
    row->times = ox_box_add(lines, ox_words_new(NULL, "hint"));
    row->advice = ox_box_add(lines, ox_words_new(NULL, "hint"));
    row->button = g_object_new(
        GTK_TYPE_BUTTON, "child", lines, "tooltip-text",
        is_flow(subject) ? _("Select what holds it back") : _("Select this flow"), NULL);
    gtk_widget_set_focus_on_click(row->button, FALSE);
    gtk_widget_add_css_class(row->button, "choice");
    ox_widget_name(row->button, "hold %u", place + 1);
    ox_widget_set_label(row->button, _("Held back"));
    g_object_set_data(G_OBJECT(row->button), "row", row);
    ox_box_add(box, ox_control_bind(row->button, subject, &follow, NULL, 0));
}

static void build_holds(const OxSubject *subject, GtkWidget *section)
{
    static const OxBehaviour behaviour = {show_list, TRUE};
    GtkWidget *box = ox_box_add(section, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    List *list = g_new0(List, 1);
    g_object_set_data_full(G_OBJECT(box), "list", list, g_free);
    gtk_widget_set_name(box, "holds");
    ox_box_add_heading(box, is_flow(subject)                ? _("Held back")
                            : subject->id == OX_SETTINGS_ID ? _("Flows that are held back")
                                                            : _("It holds back"));
    for (guint i = 0; i < N_ROWS; i++)
        add_row(subject, box, &list->rows[i], i);
    list->remainder = ox_box_add(box, ox_words_new(NULL, "hint"));
    if (is_flow(subject))
        list->now = ox_box_add(box, ox_words_new(NULL, "hint"));
    ox_control_bind(box, subject, &behaviour, NULL, 0);
}

const OxSection ox_section_holds = {ox_subject_has_numbers, NULL, build_holds};
