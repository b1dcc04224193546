#include "app/present/step-form.h"

#include "app/panels/parts.h"
#include "app/panels/typing.h"
#include "app/present/present.h"
#include "app/present/preview.h"
#include "app/present/step-choices.h"
#include "loops/slides/lit-loop.h"
#include "model/slides/slides.h"

#include <glib/gi18n.h>

struct _OxStepForm {
    GtkBox parent;
    OxDocument *document;
    OxModel *model;
    guint place;
    gboolean updating;
    GtkWidget *caption, *add, *take, *everything, *loop, *scenario, *fitted, *exact, *up, *down;
};

G_DEFINE_FINAL_TYPE(OxStepForm, ox_step_form, GTK_TYPE_BOX)

static guint moved_signal;

void ox_step_form_show(OxStepForm *self, guint place)
{
    const OxSlide *slide = ox_model_slide(self->model, place);
    gboolean has_selection = ox_document_get_selection(self->document)->len > 0;
    gboolean is_exact = ox_point_is_set(slide->at) && ox_point_is_set(slide->size);
    self->place = place;
    self->updating = TRUE;
    ox_typing_show(self->caption, slide->caption);
    gtk_widget_set_sensitive(self->add, has_selection);
    gtk_widget_set_sensitive(self->take, has_selection);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->everything), slide->everything);
    ox_step_choice_show_loop(self->loop, self->document, slide);
    ox_step_choice_show_scenario(self->scenario, self->model, slide);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->fitted), !is_exact);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->exact), is_exact);
    gtk_widget_set_sensitive(self->up, place > 0);
    gtk_widget_set_sensitive(self->down, place + 1 < ox_model_n_slides(self->model));
    self->updating = FALSE;
}

void ox_step_form_start_caption(OxStepForm *self)
{
    gtk_widget_grab_focus(self->caption);
    g_signal_emit_by_name(self->caption, "select-all", TRUE);
}

static OxSlide *begin(OxStepForm *self, const char *label)
{
    ox_model_begin(self->model, label);
    return ox_item_copy(ox_model_slide(self->model, self->place));
}

static void commit(OxStepForm *self, OxSlide *draft)
{
    ox_model_put(self->model, draft);
    ox_model_commit(self->model);
}

/* A caption may still be typed when its step goes by undo. */
static gboolean store_caption(const char *text, gpointer data, GError **error)
{
    OxStepForm *self = data;
    if (!ox_model_slide(self->model, self->place))
        return TRUE;
    OxSlide *draft = begin(self, _("Change Caption"));
    ox_text_set(&draft->caption, text);
    commit(self, draft);
    return TRUE;
}

static void on_add(OxStepForm *self)
{
    OxSlide *draft = begin(self, _("Add to Step"));
    ox_slide_reveal(draft, self->model, ox_document_get_selection(self->document));
    commit(self, draft);
}

static void on_take(OxStepForm *self)
{
    OxSlide *draft = begin(self, _("Take from Step"));
    ox_slide_withhold(draft, self->model, ox_document_get_selection(self->document));
    commit(self, draft);
}

static void on_everything(OxStepForm *self, GtkCheckButton *button)
{
    if (self->updating)
        return;
    OxSlide *draft = begin(self, _("Change Step"));
    draft->everything = gtk_check_button_get_active(button);
    commit(self, draft);
}

static void on_loop(OxStepForm *self)
{
    if (self->updating)
        return;
    const OxLoop *loop =
        ox_step_choice_get(self->loop, ox_document_get_loops(self->document)->loops);
    OxSlide *draft = begin(self, _("Change Step"));
    ox_slide_light_loop(draft, loop);
    if (loop && !draft->caption)
        draft->caption = ox_loop_dup_caption(loop, self->model);
    commit(self, draft);
}

static void on_scenario(OxStepForm *self)
{
    if (self->updating)
        return;
    const OxItem *scenario =
        ox_step_choice_get(self->scenario, ox_model_items(self->model, OX_ITEM_SCENARIO));
    OxSlide *draft = begin(self, _("Change Step"));
    draft->scenario = scenario ? scenario->id : 0;
    commit(self, draft);
}

static void on_view(OxStepForm *self, GtkWidget *button)
{
    OxSlide *draft = begin(self, _("Change Step"));
    ox_preview_take_view(button, draft, button == self->exact);
    commit(self, draft);
    ox_step_form_show(self, self->place);
}

static void on_move(OxStepForm *self, GtkWidget *button)
{
    guint to = button == self->up ? self->place - 1 : self->place + 1;
    ox_model_begin(self->model, _("Move Step"));
    ox_model_move_slide(self->model, self->place, to);
    g_signal_emit(self, moved_signal, 0, to);
    ox_model_commit(self->model);
    if (!gtk_widget_get_sensitive(button))
        gtk_widget_grab_focus(button == self->up ? self->down : self->up);
}

static void on_delete(OxStepForm *self)
{
    ox_model_begin(self->model, _("Delete Step"));
    ox_model_remove(self->model, ox_model_slide(self->model, self->place)->item.id);
    ox_model_commit(self->model);
}

/* The page's own button may be scrolled out of sight. */
static void on_add_step(OxStepForm *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "story.add", NULL);
}

static void on_present(OxStepForm *self)
{
    ox_window_present_step(OX_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->place);
}

static GtkWidget *wire(OxStepForm *self, GtkWidget *button, const char *tooltip, GCallback handler)
{
    gtk_widget_set_tooltip_text(button, tooltip);
    g_signal_connect_swapped(button, "clicked", handler, self);
    return button;
}

static void add_picking(OxStepForm *self)
{
    GtkWidget *row = ox_box_add_row(GTK_WIDGET(self));
    self->add = wire(self, ox_box_add(row, ox_chip_new(_("Add Selection"))),
                     _("What is selected on the canvas appears in this step"), G_CALLBACK(on_add));
    self->take = wire(self, ox_box_add(row, ox_chip_new(_("Take Selection Out"))),
                      _("What is selected on the canvas no longer appears in this step"),
                      G_CALLBACK(on_take));
    self->everything = ox_box_add(GTK_WIDGET(self),
                                  g_object_new(GTK_TYPE_CHECK_BUTTON, "child",
                                               ox_words_new(_("Reveal all the rest"), NULL), NULL));
    ox_widget_set_label(self->everything, _("Reveal all the rest"));
    g_signal_connect_swapped(self->everything, "toggled", G_CALLBACK(on_everything), self);
}

static GtkWidget *add_view_chip(OxStepForm *self, GtkWidget *row, const char *title,
                                const char *tooltip)
{
    GtkWidget *chip =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", ox_words_new(title, NULL), NULL);
    gtk_widget_add_css_class(chip, "chip");
    ox_widget_set_label(chip, title);
    return wire(self, ox_box_add(row, chip), tooltip, G_CALLBACK(on_view));
}

static void add_choices(OxStepForm *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 8, NULL);
    ox_box_add(GTK_WIDGET(self), GTK_WIDGET(grid));
    self->loop = ox_step_choice_add(grid, 0, _("Lit loop"));
    self->scenario = ox_step_choice_add(grid, 1, _("Scenario"));
    gtk_widget_set_name(self->loop, "step loop");
    gtk_widget_set_name(self->scenario, "step scenario");
    g_signal_connect_swapped(self->loop, "notify::selected", G_CALLBACK(on_loop), self);
    g_signal_connect_swapped(self->scenario, "notify::selected", G_CALLBACK(on_scenario), self);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    /* Translators: which part of the diagram a step of a story shows. */
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", _("In sight"), "xalign", 0.0, NULL),
                    0, 2, 1, 1);
    gtk_grid_attach(grid, row, 1, 2, 1, 1);
    self->fitted = add_view_chip(self, row, _("Fitted"),
                                 _("Fill the screen with what has appeared on this page"));
    self->exact = add_view_chip(self, row, _("As Now"), _("Show what the canvas shows now"));
}

static GtkWidget *add_tool(OxStepForm *self, GtkWidget *row, const char *icon, const char *title,
                           GCallback handler)
{
    GtkWidget *button = ox_box_add(row, gtk_button_new_from_icon_name(icon));
    gtk_widget_add_css_class(button, "tiny");
    ox_widget_set_label(button, title);
    return wire(self, button, title, handler);
}

static void add_tools(OxStepForm *self)
{
    GtkWidget *row = ox_box_add_row(GTK_WIDGET(self));
    GtkWidget *present = ox_box_add(row, ox_chip_new(_("Present from Here")));
    g_object_set(wire(self, present, NULL, G_CALLBACK(on_present)), "hexpand", TRUE, "halign",
                 GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
    add_tool(self, row, "list-add-symbolic", _("Add a Step After This"), G_CALLBACK(on_add_step));
    self->up = add_tool(self, row, "go-up-symbolic", _("Move Earlier"), G_CALLBACK(on_move));
    self->down = add_tool(self, row, "go-down-symbolic", _("Move Later"), G_CALLBACK(on_move));
    add_tool(self, row, "user-trash-symbolic", _("Delete Step"), G_CALLBACK(on_delete));
}

static void ox_step_form_finalize(GObject *object)
{
    g_object_unref(OX_STEP_FORM(object)->document);
    G_OBJECT_CLASS(ox_step_form_parent_class)->finalize(object);
}

static void ox_step_form_class_init(OxStepFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_step_form_finalize;
    moved_signal = g_signal_new("moved", OX_TYPE_STEP_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void ox_step_form_init(OxStepForm *self)
{
    GtkWidget *form = GTK_WIDGET(self);
    g_object_set(self, "name", "step form", "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                 "css-classes", (const char *[]){"sheet", "step-form", NULL}, NULL);
    self->caption = ox_box_add(form, ox_text_area_new());
    g_object_set(self->caption, "name", "step caption", "tooltip-text",
                 _("The caption. Shift+Enter starts a new line, and makes the first a heading."),
                 NULL);
    ox_widget_set_label(self->caption, _("Caption"));
    ox_typing_attach(self->caption, store_caption, self);
    add_picking(self);
    add_choices(self);
    add_tools(self);
}

GtkWidget *ox_step_form_new(OxDocument *document)
{
    OxStepForm *self = g_object_new(OX_TYPE_STEP_FORM, NULL);
    self->document = g_object_ref(document);
    self->model = ox_document_get_model(document);
    return GTK_WIDGET(self);
}
