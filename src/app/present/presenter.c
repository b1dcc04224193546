#include "app/present/presenter.h"

#include "app/panels/parts.h"
#include "app/present/bare-results.h"
#include "app/present/scaling.h"
#include "app/present/stage-view.h"
#include "app/style.h"
#include "model/edit.h"
#include "model/slides/slides.h"
#include "run/scenarios/keeping.h"

#include <glib/gi18n.h>

#define RESULTS_SHARE 0.44
#define SKETCHING_SHARE 0.52

struct _OxPresenter {
    AdwBin parent;
    OxDocument *document;
    GPtrArray *slides;
    guint place;
    OxId scenario; /* of the step on show */
    GtkWidget *caption, *back, *counter, *on, *charts_button, *stage, *blank;
};

G_DEFINE_FINAL_TYPE(OxPresenter, ox_presenter, ADW_TYPE_BIN)

static guint finished_signal;

/* Sliders that were moved by hand stay, until a step has another scenario. */
static void show_step(OxPresenter *self, guint place)
{
    const OxSlide *slide = self->slides->pdata[place];
    /* Translators: a step of a story, and how many there are. */
    g_autofree char *count = g_strdup_printf(_("%u / %u"), place + 1, self->slides->len);
    self->place = place;
    ox_caption_show(self->caption, place);
    ox_stage_view_show(OX_STAGE_VIEW(self->stage), self->slides, place);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->stage), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   slide->caption ? slide->caption : "", -1);
    gtk_label_set_text(GTK_LABEL(self->counter), count);
    gtk_widget_set_sensitive(self->back, place > 0);
    gtk_widget_set_sensitive(self->on, place + 1 < self->slides->len);
    if (slide->scenario == self->scenario)
        return;
    OxSession *session = ox_document_get_session(self->document);
    self->scenario = slide->scenario;
    if (ox_session_in_playback(session)) {
        ox_session_reset(session);
        ox_session_set_cursor(session, ox_session_get_span(session).high);
    }
    ox_scenario_load(ox_document_get_model(self->document), slide->scenario, session);
}

void ox_presenter_advance(OxPresenter *self, int n_steps)
{
    guint place = (guint)CLAMP((gint64)self->place + n_steps, 0, (gint64)self->slides->len - 1);
    if (gtk_widget_get_visible(self->blank))
        ox_presenter_toggle_blank(self);
    else if (place != self->place)
        show_step(self, place);
}

void ox_presenter_toggle_blank(OxPresenter *self)
{
    gtk_widget_set_visible(self->blank, !gtk_widget_get_visible(self->blank));
}

void ox_presenter_toggle_charts(OxPresenter *self)
{
    GtkToggleButton *button = GTK_TOGGLE_BUTTON(self->charts_button);
    gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
}

void ox_presenter_toggle_play(OxPresenter *self)
{
    OxSession *session = ox_document_get_session(self->document);
    if (ox_session_get_results(session))
        (ox_session_is_playing(session) ? ox_session_pause : ox_session_play)(session);
}

void ox_presenter_finish(OxPresenter *self)
{
    g_signal_emit(self, finished_signal, 0);
}

GtkWidget *ox_presenter_get_stage(OxPresenter *self)
{
    return self->stage;
}

static void go_back(OxPresenter *self)
{
    ox_presenter_advance(self, -1);
}

static void go_on(OxPresenter *self)
{
    ox_presenter_advance(self, 1);
}

static GtkWidget *add_button(GtkWidget *row, const char *icon, const char *title)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    ox_style_name_control(button, title);
    return ox_box_add(row, button);
}

static GtkWidget *buttons_new(OxPresenter *self)
{
    GtkWidget *rows = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
    GtkWidget *tools = ox_box_add_row(rows), *steps = ox_box_add_row(rows);
    gtk_widget_set_halign(tools, GTK_ALIGN_END);
    self->charts_button =
        ox_box_add(tools, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Charts"), "tooltip-text",
                                       _("Show the charts and sliders (C)"), "has-frame", FALSE,
                                       "focus-on-click", FALSE, NULL));
    g_signal_connect_swapped(
        add_button(tools, "window-close-symbolic", _("Stop Presenting (Escape)")), "clicked",
        G_CALLBACK(ox_presenter_finish), self);

    g_object_set(steps, "visible", self->slides->len > 1, "spacing", 0, NULL);
    self->back = add_button(steps, "go-previous-symbolic", _("Previous Step"));
    self->counter =
        ox_box_add(steps, g_object_new(GTK_TYPE_LABEL, "name", "step count", "width-chars",
                                       self->slides->len > 9 ? 7 : 5, NULL));
    self->on = add_button(steps, "go-next-symbolic", _("Next Step (Space)"));
    g_signal_connect_swapped(self->back, "clicked", G_CALLBACK(go_back), self);
    g_signal_connect_swapped(self->on, "clicked", G_CALLBACK(go_on), self);
    return rows;
}

/* Without a story the document's name heads every page. */
static GtkWidget *caption_new(OxPresenter *self, gboolean has_story)
{
    g_autofree char *name = ox_document_dup_name(self->document);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    OX_FOR_EACH(OxSlide, slide, self->slides)
        g_ptr_array_add(texts, has_story ? g_strdup(slide->caption)
                                         : g_strjoin("\n", name, slide->caption, NULL));
    return ox_caption_new(texts);
}

static void share_height(OxPresenter *self, GParamSpec *spec, GtkPaned *paned)
{
    const OxModel *model = ox_document_get_model(self->document);
    double share =
        ox_model_items(model, OX_ITEM_PREDICTION)->len > 0 ? SKETCHING_SHARE : RESULTS_SHARE;
    g_signal_handlers_disconnect_by_func(paned, share_height, self);
    gtk_paned_set_position(paned, (int)(gtk_widget_get_height(GTK_WIDGET(paned)) * (1 - share)));
}

static GtkWidget *body_new(OxPresenter *self)
{
    gboolean runs = ox_model_wants_to_run(ox_document_get_model(self->document));
    self->stage = ox_stage_view_new(self->document);
    GtkWidget *paned =
        g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", TRUE,
                     "start-child", self->stage, "shrink-start-child", FALSE, NULL);
    g_object_set(self->charts_button, "visible", runs, "active", TRUE, NULL);
    if (!runs)
        return paned;
    GtkWidget *results = ox_bare_results_new(self->document);
    g_object_set(paned, "end-child", results, "shrink-end-child", FALSE, NULL);
    g_object_bind_property(self->charts_button, "active", results, "visible", G_BINDING_DEFAULT);
    g_signal_connect_swapped(paned, "notify::max-position", G_CALLBACK(share_height), self);
    return paned;
}

static GtkWidget *blank_new(OxPresenter *self)
{
    GtkWidget *blank = g_object_new(ADW_TYPE_BIN, "name", "blank", "visible", FALSE, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(ox_presenter_toggle_blank), self);
    gtk_widget_add_controller(blank, GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_cursor_from_name(blank, "none");
    return blank;
}

static void build(OxPresenter *self, gboolean has_story)
{
    GtkWidget *screen = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *bar = ox_box_add_row(screen);
    gtk_widget_add_css_class(bar, "caption-bar");
    self->caption = ox_box_add(bar, caption_new(self, has_story));
    ox_box_add(bar, buttons_new(self));
    ox_box_add(screen, body_new(self));

    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", ox_magnifier_new(screen), NULL);
    self->blank = blank_new(self);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->blank);
    adw_bin_set_child(ADW_BIN(self), overlay);
}

static void ox_presenter_finalize(GObject *object)
{
    g_ptr_array_unref(OX_PRESENTER(object)->slides);
    g_object_unref(OX_PRESENTER(object)->document);
    G_OBJECT_CLASS(ox_presenter_parent_class)->finalize(object);
}

static void ox_presenter_class_init(OxPresenterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_presenter_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "presenter");
    finished_signal = g_signal_new("finished", OX_TYPE_PRESENTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void ox_presenter_init(OxPresenter *self)
{
    g_object_set(self, "name", "presenter", "vexpand", TRUE, NULL);
}

static guint place_of_page(const GPtrArray *slides, OxId page)
{
    for (guint place = 0; place < slides->len; place++) {
        if (((const OxSlide *)slides->pdata[place])->view == page)
            return place;
    }
    return 0;
}

GtkWidget *ox_presenter_new(OxDocument *document, guint step, OxId page)
{
    OxPresenter *self = g_object_new(OX_TYPE_PRESENTER, NULL);
    const OxModel *model = ox_document_get_model(document);
    gboolean has_story = ox_model_n_slides(model) > 0;
    self->document = g_object_ref(document);
    self->slides = ox_model_slides_to_present(model);
    /* A story starts from its own numbers, wherever rehearsing has left the sliders. */
    self->scenario = has_story ? G_MAXUINT32 : 0;
    build(self, has_story);
    show_step(self,
              has_story ? MIN(step, self->slides->len - 1) : place_of_page(self->slides, page));
    return GTK_WIDGET(self);
}
