#include "app/charts/transport-bar.h"

#include "app/charts/run-options.h"
#include "app/charts/time-button.h"
#include "app/charts/trust-button.h"
#include "app/charts/wording.h"
#include "app/direction.h"
#include "app/homework/locked-look.h"
#include "app/panels/network/time-form.h"
#include "app/style.h"
#include "app/tooltip.h"
#include "draw/chart/axis.h"
#include "model/network/quantities/quantity.h"
#include "model/time-unit.h"

#include <glib/gi18n.h>

/* A run that ends sooner than this shows no progress, which would only flash. */
#define PATIENCE_MS 400

static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 4};

struct _OxTransportBar {
    GtkBox parent;
    GtkWidget *controls, *play, *speed, *scrubber, *clock, *note, *busy, *progress;
    OxDocument *document;
    OxSession *session;
    guint patience_timer;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(OxTransportBar, ox_transport_bar, GTK_TYPE_BOX)

static char *clock_text(const OxSettings *settings, double time, double end)
{
    char now[OX_NUMBER_SIZE], stop[OX_NUMBER_SIZE];
    OxMultiple second = ox_quantity_multiple(end, settings->network ? "s" : NULL);
    ox_number_show(now, time / second.factor, 10);
    ox_number_show(stop, end / second.factor, 10);
    if (settings->network)
        return g_strdup_printf(_("%s of %s %s"), now, stop, second.symbol);
    const char *one = ox_time_unit_words(settings, 1);
    if (one && settings->start != 0)
        /* Translators: a unit, the cursor's time and the run's last time: "year 1950 of 2100". */
        return g_strdup_printf(_("%s %s of %s"), one, now, stop);
    const char *unit = ox_time_unit_words(settings, end);
    /* Translators: the cursor's time, the run's last time, and their unit: "150 of 300 days". */
    return unit ? g_strdup_printf(_("%s of %s %s"), now, stop, unit)
                : g_strdup_printf(_("%s of %s"), now, stop);
}

/* The time of the row that the charts are reading, to a hundred-thousandth of the run. */
static double shown_time(OxTransportBar *self, OxRange run)
{
    const OxResults *results = ox_session_get_results(self->session);
    if (!results || ox_results_n_rows(results) == 0)
        return run.low;
    double time =
        ox_results_time(results, ox_results_row_at(results, ox_session_get_cursor(self->session)));
    double span = run.high - run.low;
    return time < run.high && span > 0 ? ox_round_to_power(time, (int)floor(log10(span)) - 4)
                                       : time;
}

static void update_cursor(OxTransportBar *self)
{
    const OxSettings *settings = ox_model_settings(ox_document_get_model(self->document));
    OxRange run = ox_session_get_span(self->session);
    double span = fmax(0, run.high - run.low);
    double cursor =
        ox_session_get_results(self->session) ? ox_session_get_cursor(self->session) : run.low;
    self->updating = TRUE;
    gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self->scrubber)), cursor, run.low,
                             run.low + span, fmax(settings->dt, span / 100), span / 10, 0);
    self->updating = FALSE;

    /* The label keeps one width, or the scrubber would shift under the pointer. */
    g_autofree char *longest = clock_text(settings, run.high, run.high);
    g_autofree char *text = clock_text(settings, shown_time(self, run), run.high);
    int width = (int)MIN(g_utf8_strlen(longest, -1) + 4, 28);
    gtk_label_set_width_chars(GTK_LABEL(self->clock), width);
    gtk_label_set_max_width_chars(GTK_LABEL(self->clock), width);
    gtk_label_set_text(GTK_LABEL(self->clock), text);
}

static void on_patience_spent(gpointer data)
{
    OxTransportBar *self = data;
    self->patience_timer = 0;
    gtk_widget_set_visible(self->busy, TRUE);
}

static void update_progress(OxTransportBar *self)
{
    if (!ox_session_is_busy(self->session)) {
        g_clear_handle_id(&self->patience_timer, g_source_remove);
        gtk_widget_set_visible(self->busy, FALSE);
        return;
    }
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  ox_session_get_progress(self->session));
    if (!self->patience_timer && !gtk_widget_get_visible(self->busy))
        self->patience_timer = g_timeout_add_once(PATIENCE_MS, on_patience_spent, self);
}

static void update_note(OxTransportBar *self, const OxResults *results)
{
    guint64 stride = results ? ox_results_stride(results) : 1;
    gboolean stopped = ox_session_was_stopped(self->session);
    gtk_widget_set_visible(self->note, stride > 1 || stopped);
    ox_widget_update_tooltip(
        self->note, stopped
                        ? _("Press Play to go on with the run.")
                        : _("Every step is computed, but the run is too long to keep them all."));
    g_autofree char *text = g_strdup_printf(
        ngettext("Showing 1 step in %lu", "Showing 1 step in %lu", (gulong)stride), (gulong)stride);
    gtk_label_set_text(GTK_LABEL(self->note), stopped ? _("Stopped before the end") : text);
}

static void note_ending(OxTransportBar *self)
{
    g_autofree char *text = ox_wording_ending(ox_document_get_model(self->document), self->session);
    if (text)
        g_object_set(self->note, "label", text, "tooltip-text", text, "visible", TRUE, NULL);
}

static void update_speed(OxTransportBar *self)
{
    char number[OX_NUMBER_SIZE];
    g_autofree char *label =
        g_strdup_printf(_("%s×"), ox_number_show(number, ox_session_get_speed(self->session), 3));
    if (g_strcmp0(label, gtk_menu_button_get_label(GTK_MENU_BUTTON(self->speed))) != 0)
        gtk_menu_button_set_label(GTK_MENU_BUTTON(self->speed), label);
}

static void update(OxTransportBar *self)
{
    const OxResults *results = ox_session_get_results(self->session);
    gboolean playing = ox_session_is_playing(self->session);
    const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->play))) != 0) {
        gtk_button_set_icon_name(GTK_BUTTON(self->play), icon);
        ox_style_name_control(self->play, playing ? _("Pause") : _("Play"));
    }
    gtk_widget_set_sensitive(self->controls, results != NULL);
    update_speed(self);
    update_cursor(self);
    update_progress(self);
    update_note(self, results);
    note_ending(self);
}

static void on_play(OxTransportBar *self)
{
    (ox_session_is_playing(self->session) ? ox_session_pause : ox_session_play)(self->session);
}

static void on_step(OxTransportBar *self)
{
    ox_session_step(self->session);
}

static void on_reset(OxTransportBar *self)
{
    ox_session_reset(self->session);
}

static void on_stop(OxTransportBar *self)
{
    ox_session_stop(self->session);
}

static void on_scrubbed(OxTransportBar *self)
{
    if (!self->updating)
        ox_session_set_cursor(self->session, gtk_range_get_value(GTK_RANGE(self->scrubber)));
}

static void on_speed_chosen(GSimpleAction *action, GVariant *speed, gpointer session)
{
    g_simple_action_set_state(action, speed);
    ox_session_set_speed(session, g_variant_get_double(speed));
}

static void offer_speeds(OxTransportBar *self)
{
    static const GActionEntry entry = {"speed", NULL, "d", "1.0", on_speed_chosen};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &entry, 1, self->session);
    gtk_widget_insert_action_group(self->speed, "transport", G_ACTION_GROUP(actions));

    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(speeds); i++) {
        char number[OX_NUMBER_SIZE];
        g_autofree char *label = g_strdup_printf(_("%s×"), ox_number_show(number, speeds[i], 3));
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "transport.speed", "d", speeds[i]);
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->speed), G_MENU_MODEL(menu));
}

static void ox_transport_bar_dispose(GObject *object)
{
    OxTransportBar *self = OX_TRANSPORT_BAR(object);
    g_clear_handle_id(&self->patience_timer, g_source_remove);
    G_OBJECT_CLASS(ox_transport_bar_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void ox_transport_bar_class_init(OxTransportBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ox_transport_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-transport.ui");
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, controls);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, play);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, speed);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, scrubber);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, clock);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, note);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, busy);
    gtk_widget_class_bind_template_child(widget_class, OxTransportBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
    gtk_widget_class_bind_template_callback(widget_class, on_step);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
}

static void ox_transport_bar_init(OxTransportBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ox_widget_keep_left_to_right(GTK_WIDGET(self->scrubber));
}

GtkWidget *ox_transport_bar_new(OxDocument *document)
{
    OxTransportBar *self = g_object_new(OX_TYPE_TRANSPORT_BAR, NULL);
    self->document = g_object_ref(document);
    self->session = ox_document_get_session(document);
    offer_speeds(self);
    gtk_box_insert_child_after(GTK_BOX(self->controls), ox_another_draw_button_new(document),
                               gtk_widget_get_prev_sibling(self->speed));
    GtkWidget *times = ox_model_settings(ox_document_get_model(document))->network
                           ? ox_time_form_button_new(document)
                           : ox_time_button_new(document);
    gtk_box_append(GTK_BOX(self), ox_off_while_locked(times, document));
    /* A run in progress has nothing to be checked yet, and needs the room. */
    GtkWidget *trust = ox_trust_button_new(document);
    gtk_box_append(GTK_BOX(self), trust);
    g_object_bind_property(self->busy, "visible", trust, "visible", G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object(document, "changed", G_CALLBACK(update_cursor), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "state-changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "results-changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "cursor-changed", G_CALLBACK(update_cursor), self,
                            G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}
