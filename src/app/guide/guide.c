#include "app/guide/guide.h"

#include "app/canvas/advice.h"
#include "app/canvas/canvas-pane.h"
#include "app/canvas/text-editor.h"
#include "app/guide/card.h"
#include "app/guide/spot.h"
#include "app/panels/parts.h"
#include "app/style.h"
#include "app/window-private.h"
#include "model/edit.h"

#include <glib/gi18n.h>

#define GUIDED_STYLE "guided"
#define MARK_STYLE "guide-mark"

#define OX_TYPE_TUTOR (ox_tutor_get_type())
G_DECLARE_FINAL_TYPE(OxTutor, ox_tutor, OX, TUTOR, AdwBin)

/* It holds the card, and lives in the window for as long as the guide goes on. */
struct _OxTutor {
    AdwBin parent;
    OxWindow *window;
    OxDocument *document;
    OxCanvas *canvas;
    OxGuideCard *card;
    GtkWidget *spot;   /* over the canvas; weak */
    GtkWidget *marked; /* the control to use next; weak */
    OxBathDeeds deeds;
    OxBathtub bathtub;
    char *told; /* what a screen reader was last given */
    gboolean naming;
    guint update_source;
};

G_DEFINE_FINAL_TYPE(OxTutor, ox_tutor, ADW_TYPE_BIN)

static const char *label_of_loop(OxTutor *self)
{
    OX_FOR_EACH(OxLoop, loop, ox_document_get_loops(self->document)->loops) {
        if (loop->length == 2 && loop->steps[0].element == self->bathtub.cast[OX_CAST_TUB] &&
            loop->steps[1].element == self->bathtub.cast[OX_CAST_DRAIN])
            return loop->label;
    }
    return NULL;
}

static void draw_spot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    OxTutor *self = data;
    gboolean is_reached = self->marked && ox_bath_prompt(self->bathtub.cue)->aim == OX_AIM_ITEM;
    if (!self->naming && !is_reached)
        ox_guide_paint_spot(cr, self->canvas, &self->bathtub, label_of_loop(self));
}

static gboolean is_called(GtkWidget *widget, gconstpointer name)
{
    return gtk_widget_is_visible(widget) &&
           (g_str_equal(gtk_widget_get_name(widget), name) ||
            g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0);
}

/* The inspector has like controls for every element, and only those of one are meant. */
static GtkWidget *control_to_use(OxTutor *self)
{
    const OxBathPrompt *prompt = ox_bath_prompt(self->bathtub.cue);
    if (!prompt->control || self->naming)
        return NULL;
    if (prompt->aim != OX_AIM_ITEM)
        return ox_widget_search(GTK_WIDGET(self->window), is_called, prompt->control);
    if (!ox_document_is_selected(self->document, self->bathtub.cast[prompt->to]))
        return NULL;
    return ox_widget_search(self->window->sidebar, is_called, prompt->control);
}

static void mark(OxTutor *self, GtkWidget *control)
{
    if (self->marked && self->marked != control)
        gtk_widget_remove_css_class(self->marked, MARK_STYLE);
    g_set_weak_pointer(&self->marked, control);
    if (control)
        gtk_widget_add_css_class(control, MARK_STYLE);
}

/* A play counts only once it is asked for, so that its step is not passed unseen. */
static void note_deeds(OxTutor *self)
{
    OxSession *session = ox_document_get_session(self->document);
    self->deeds.moved_slider |= ox_session_has_overrides(session);
    self->deeds.played |= self->bathtub.cue == OX_CUE_PLAY && ox_session_is_playing(session);
}

static void tell(OxTutor *self, const char *advice)
{
    const char *meaning = ox_term_meaning(ox_bath_prompt(self->bathtub.cue)->term);
    g_autofree char *keys =
        ox_bathtub_dup_keys(&self->bathtub, ox_document_get_model(self->document));
    g_autofree char *words = g_strconcat(ox_bath_step_title(self->bathtub.step), ". ", advice, " ",
                                         meaning ? meaning : "", " ", keys, NULL);
    if (g_strcmp0(words, self->told) == 0)
        return;
    g_free(self->told);
    self->told = g_steal_pointer(&words);
    ox_canvas_advise(self->canvas, self->told);
}

/* A step is not over while its element is being named, or its drag goes on. */
static gboolean update(gpointer data)
{
    OxTutor *self = data;
    const OxModel *model = ox_document_get_model(self->document);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self->window));
    self->update_source = 0;
    self->naming = focus && OX_IS_TEXT_EDITOR(focus);
    if (!self->naming && !ox_model_in_transaction(model)) {
        note_deeds(self);
        self->bathtub = ox_bathtub_judge(model, self->deeds);
        g_autofree char *advice = ox_bathtub_dup_advice(&self->bathtub, model, label_of_loop(self));
        ox_guide_card_show(self->card, &self->bathtub, advice);
        tell(self, advice);
    }
    mark(self, control_to_use(self));
    gtk_widget_queue_draw(self->spot);
    return G_SOURCE_REMOVE;
}

/* Later than the panes, whose controls it looks for. */
static void queue_update(OxTutor *self)
{
    if (!self->update_source && self->spot)
        self->update_source = g_idle_add_full(GDK_PRIORITY_REDRAW - 1, update, self, NULL);
}

static void on_selection_changed(OxTutor *self)
{
    const OxBathPrompt *prompt = ox_bath_prompt(self->bathtub.cue);
    if (prompt->aim == OX_AIM_ITEM && prompt->control &&
        ox_document_is_selected(self->document, self->bathtub.cast[prompt->to]))
        ox_window_show_sidebar_page(self->window, "inspector");
    queue_update(self);
}

static void close_guide(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OxTutor *self = OX_TUTOR(widget);
    OxWindow *window = self->window;
    gboolean to_examples = g_str_equal(action, "guide.examples");
    ox_canvas_advise(self->canvas, NULL);
    gtk_widget_grab_focus(window->canvas_pane);
    gtk_widget_remove_css_class(GTK_WIDGET(window), GUIDED_STYLE);
    GtkWidget *spot = self->spot;
    g_clear_weak_pointer(&self->spot);
    gtk_overlay_remove_overlay(GTK_OVERLAY(gtk_widget_get_parent(spot)), spot);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(widget)), widget);
    if (to_examples)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.gallery", NULL);
}

/* Out of its window it has nothing to follow, whoever still holds it. */
static void ox_tutor_unroot(GtkWidget *widget)
{
    OxTutor *self = OX_TUTOR(widget);
    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_weak_pointer(&self->spot);
    mark(self, NULL);
    g_signal_handlers_disconnect_by_data(self->document, self);
    GTK_WIDGET_CLASS(ox_tutor_parent_class)->unroot(widget);
}

static void ox_tutor_finalize(GObject *object)
{
    g_object_unref(OX_TUTOR(object)->document);
    g_free(OX_TUTOR(object)->told);
    G_OBJECT_CLASS(ox_tutor_parent_class)->finalize(object);
}

static void ox_tutor_class_init(OxTutorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_tutor_finalize;
    widget->unroot = ox_tutor_unroot;
    gtk_widget_class_install_action(widget, "guide.close", NULL, close_guide);
    gtk_widget_class_install_action(widget, "guide.examples", NULL, close_guide);
}

static void ox_tutor_init(OxTutor *self)
{
    self->card = ox_guide_card_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->card));
}

/* Under the tools and all else that floats over the canvas. */
static void add_spot(OxTutor *self)
{
    GtkWidget *overlay = gtk_widget_get_parent(GTK_WIDGET(self->canvas));
    GtkWidget *spot = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "guide spot", "can-target", FALSE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(spot), draw_spot, self, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), spot);
    gtk_widget_insert_after(spot, overlay, GTK_WIDGET(self->canvas));
    ox_style_follow(spot);
    g_signal_connect_object(self->canvas, "status-changed", G_CALLBACK(gtk_widget_queue_draw), spot,
                            G_CONNECT_SWAPPED);
    g_set_weak_pointer(&self->spot, spot);
}

static void follow(OxTutor *self, gpointer source, const char *signal)
{
    g_signal_connect_object(source, signal, G_CALLBACK(queue_update), self, G_CONNECT_SWAPPED);
}

void ox_window_start_guide(OxWindow *window)
{
    OxModel *model = ox_model_new();
    ox_model_set_text(model, OX_SETTINGS_ID, "title", _("My first model"));
    OxTutor *self = g_object_new(OX_TYPE_TUTOR, NULL);
    self->document = ox_document_new(model, NULL, NULL);
    self->window = ox_window_show_document(window, self->document);
    self->canvas = ox_canvas_pane_get_canvas(OX_CANVAS_PANE(self->window->canvas_pane));

    GtkWidget *panes = GTK_WIDGET(self->window->toasts);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(panes)), GTK_WIDGET(self),
                               gtk_widget_get_prev_sibling(panes));
    gtk_widget_add_css_class(GTK_WIDGET(self->window), GUIDED_STYLE);
    add_spot(self);
    follow(self, self->document, "changed");
    follow(self, self->document, "file-changed");
    follow(self, ox_document_get_session(self->document), "sliders-changed");
    follow(self, ox_document_get_session(self->document), "state-changed");
    follow(self, self->window, "notify::focus-widget");
    g_signal_connect_swapped(self->document, "selection-changed", G_CALLBACK(on_selection_changed),
                             self);
    update(self);
}

gboolean ox_window_is_guided(OxWindow *window)
{
    return gtk_widget_has_css_class(GTK_WIDGET(window), GUIDED_STYLE);
}
