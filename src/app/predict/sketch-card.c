#include "app/predict/sketch-card.h"

#include "app/export/output.h"
#include "app/panels/parts.h"
#include "app/predict/predict-commands.h"
#include "app/style.h"
#include "draw/predictions/verdict.h"
#include "model/predictions/sketch.h"

#include <glib/gi18n.h>

struct _OxSketchCard {
    GtkBox parent;
    OxSketchPad *pad;
    GtkWidget *question, *words, *clear, *toggle;
};

G_DEFINE_FINAL_TYPE(OxSketchCard, ox_sketch_card, GTK_TYPE_BOX)

static OxDocument *document_of(OxSketchCard *self)
{
    return ox_sketch_pad_get_document(self->pad);
}

OxId ox_sketch_card_get_prediction(OxSketchCard *self)
{
    return ox_sketch_pad_get_scene(self->pad)->prediction->item.id;
}

static char *dup_words(OxSketchCard *self, const OxChartScene *scene)
{
    if (scene->prediction->revealed)
        return ox_sketch_scene_dup_verdict(scene);
    if (gtk_widget_is_focus(GTK_WIDGET(self->pad)))
        return g_strdup(_("The right arrow key draws on. Up and Down raise and lower the pen."));
    return g_strdup(ox_sketch_is_drawn(scene->prediction->sketch)
                        ? _("Draw over any part to change it.")
                        : _("Draw the curve that you expect, starting from the dot."));
}

static void refresh(OxSketchCard *self)
{
    const OxChartScene *scene = ox_sketch_pad_get_scene(self->pad);
    const OxPrediction *prediction = scene->prediction;
    g_autofree char *question = ox_sketch_scene_dup_question(scene);
    g_autofree char *words = dup_words(self, scene);
    ox_words_set(self->question, question);
    ox_words_set(self->words, words);
    ox_widget_set_style(self->words, "dim-label", !prediction->revealed);
    gtk_widget_set_visible(self->clear, !prediction->revealed);
    gtk_widget_set_sensitive(self->clear, prediction->sketch != NULL);
    gtk_button_set_label(GTK_BUTTON(self->toggle),
                         prediction->revealed ? _("Try Again") : _("Reveal"));
    ox_widget_set_style(self->toggle, "suggested-action",
                        !prediction->revealed && ox_sketch_is_drawn(prediction->sketch));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->toggle),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "sketch.remove",
                                  ox_predict_may_author(document_of(self)));
}

void ox_sketch_card_update(OxSketchCard *self)
{
    ox_sketch_pad_update(self->pad);
}

static void on_toggle(OxSketchCard *self)
{
    ox_predict_toggle(document_of(self), ox_sketch_card_get_prediction(self));
}

static void on_clear(OxSketchCard *self)
{
    if (gtk_widget_is_focus(self->clear))
        gtk_widget_grab_focus(GTK_WIDGET(self->pad));
    ox_predict_clear(document_of(self), ox_sketch_card_get_prediction(self));
}

static void on_copy(GtkWidget *widget, const char *action, GVariant *nothing)
{
    OxSketchCard *self = OX_SKETCH_CARD(widget);
    g_autoptr(OxFigure) figure = ox_figure_new_chart(ox_sketch_pad_get_scene(self->pad), 0, 0,
                                                     ox_export_font_family(widget));
    ox_figure_copy_to_clipboard(figure, widget);
    ox_document_message(document_of(self), _("The chart was copied."));
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *nothing)
{
    g_autoptr(OxSketchCard) self = g_object_ref(OX_SKETCH_CARD(widget));
    ox_predict_remove(document_of(self), ox_sketch_card_get_prediction(self));
}

static void ox_sketch_card_class_init(OxSketchCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "sketch.copy", NULL, on_copy);
    gtk_widget_class_install_action(widget_class, "sketch.remove", NULL, on_remove);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "sketch.copy",
                                        NULL);
}

static void ox_sketch_card_init(OxSketchCard *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "panel-card");
    gtk_widget_add_css_class(GTK_WIDGET(self), "sketch-card");
}

static GtkWidget *new_menu_button(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_Copy as Picture"), "sketch.copy");
    g_menu_append(menu, _("_Question and Axis…"), "win.lesson::predict");
    g_menu_append(menu, _("_Remove Prediction"), "sketch.remove");
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                     "direction", GTK_ARROW_UP, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "small");
    ox_style_name_control(button, _("Prediction Menu"));
    return button;
}

/* A click leaves the focus alone, so that a presenter's Space does not press the button again. */
static GtkWidget *add_button(OxSketchCard *self, GtkWidget *row, const char *label,
                             GCallback command)
{
    GtkWidget *button = ox_box_add(row, g_object_new(GTK_TYPE_BUTTON, "label", label, "hexpand",
                                                     TRUE, "focus-on-click", FALSE, NULL));
    g_signal_connect_swapped(button, "clicked", command, self);
    return button;
}

static GtkWidget *new_side(OxSketchCard *self)
{
    GtkWidget *side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   6, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(side, "side");
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->question = ox_box_add(texts, ox_words_new(NULL, "question"));
    self->words = ox_box_add(texts, ox_words_new(NULL, "words"));
    gtk_widget_set_name(self->words, "verdict");
    ox_box_add(side, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", texts, "vexpand", TRUE,
                                  "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                                  NULL));
    GtkWidget *row = ox_box_add_row(side);
    self->clear = add_button(self, row, C_("sketch", "Clear"), G_CALLBACK(on_clear));
    self->toggle = add_button(self, row, _("Reveal"), G_CALLBACK(on_toggle));
    ox_box_add(row, new_menu_button());
    return side;
}

GtkWidget *ox_sketch_card_new(OxDocument *document, OxId prediction)
{
    OxSketchCard *self = g_object_new(OX_TYPE_SKETCH_CARD, "name", "sketch card", NULL);
    self->pad = ox_sketch_pad_new(document, prediction);
    ox_box_add(GTK_WIDGET(self), GTK_WIDGET(self->pad));
    ox_box_add(GTK_WIDGET(self), new_side(self));
    g_signal_connect_object(self->pad, "refreshed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->pad, "notify::has-focus", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
