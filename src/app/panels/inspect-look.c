/* The inspector's sections for how things are drawn: colour, emphasis, delay marks and notation. */
#include "app/panels/sections.h"
#include "app/panels/wrap-box.h"
#include "app/style.h"
#include "model/notation.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 22

static int option_of(const OxSubject *subject, const char *key)
{
    return ox_model_get_option(subject->model, ox_document_get_selection(subject->document), key);
}

static void set_option(const OxSubject *subject, const char *key, int value)
{
    ox_model_set_option(subject->model, ox_document_get_selection(subject->document), key, value);
}

GtkWidget *ox_box_add_command(GtkWidget *box, const char *title, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", title, "action-name", action, "name",
                                     action, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "chip");
    ox_wrap_box_append(box, button);
    return button;
}

/* A disc of the colour, or a struck ring for none. The chosen one is ringed again. */
static void paint_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    OxColour colour = GPOINTER_TO_UINT(data);
    const OxTheme *theme = ox_style_theme();
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_set_line_width(cr, 1.4);
    ox_set_source(cr, colour ? theme->named[colour] : theme->muted, 1);
    cairo_arc(cr, 0, 0, colour ? 8 : 7.3, 0, 2 * G_PI);
    if (colour) {
        cairo_fill(cr);
        return;
    }
    cairo_move_to(cr, -5, 5);
    cairo_line_to(cr, 5, -5);
    cairo_stroke(cr);
}

static void show_colour(const OxControl *control)
{
    ox_control_set_active(control, option_of(&control->subject, "colour") == (int)control->index);
}

static void choose_colour(const OxControl *control)
{
    set_option(&control->subject, "colour", (int)control->index);
}

static void add_swatch(const OxSubject *subject, GtkWidget *row, OxColour colour)
{
    static const OxBehaviour choice = {show_colour, FALSE, "toggled", N_("Change colour"),
                                       choose_colour};
    GtkWidget *disc = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                   "content-height", SWATCH_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(disc), paint_swatch, GUINT_TO_POINTER(colour),
                                   NULL);
    ox_style_follow(disc);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", disc, "hexpand", TRUE,
                                     "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "swatch");
    ox_style_name_control(button, ox_colour_title(colour));
    ox_box_add(row, ox_control_bind(button, subject, &choice, NULL, colour));
}

static void show_flag(const OxControl *control)
{
    int value = option_of(&control->subject, control->detail);
    gtk_widget_set_visible(control->widget, value != OX_OPTION_ABSENT);
    gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(control->widget), value == OX_OPTION_MIXED);
    ox_control_set_active(control, value == TRUE);
}

static void store_flag(const OxControl *control)
{
    set_option(&control->subject, control->detail,
               gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget)));
}

static void add_flag(const OxSubject *subject, GtkWidget *row, const char *key, const char *title)
{
    static const OxBehaviour flag = {show_flag, FALSE, "toggled", N_("Change Option"), store_flag};
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", key, "label", title, NULL);
    ox_wrap_box_append(row, ox_control_bind(check, subject, &flag, key, 0));
}

static void build_look(const OxSubject *subject, GtkWidget *box)
{
    ox_box_add_heading(box, _("Appearance"));
    GtkWidget *card = ox_box_add_card(box);
    GtkWidget *swatches = ox_box_add(card, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    for (OxColour colour = 0; colour < OX_N_COLOURS; colour++)
        add_swatch(subject, swatches, colour);
    GtkWidget *flags = ox_box_add(card, ox_wrap_box_new());
    add_flag(subject, flags, "emphasis", _("Emphasis"));
    add_flag(subject, flags, "faint", _("Faint"));
    add_flag(subject, flags, "delay", _("Delay mark"));
}

const OxSection ox_section_look = {.build = build_look};

static gboolean has_links(const OxSubject *subject)
{
    return option_of(subject, "delay") != OX_OPTION_ABSENT;
}

static void build_link_commands(const OxSubject *subject, GtkWidget *box)
{
    GtkWidget *row = ox_box_add(box, ox_wrap_box_new());
    ox_box_add_command(row, _("Reverse"), "canvas.reverse-link");
    ox_box_add_command(row, _("Straighten"), "canvas.straighten");
    ox_box_add_command(row, _("Automatic Bend"), "canvas.bend-automatic");
}

const OxSection ox_section_link_commands = {has_links, NULL, build_link_commands};

static void show_notation(const OxControl *control)
{
    ox_control_set_active(control,
                          ox_model_settings(control->subject.model)->notation == control->index);
}

static void choose_notation(const OxControl *control)
{
    OX_MODEL_SET(control->subject.model, OxSettings, OX_SETTINGS_ID, notation, control->index);
}

static void build_notation(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour choice = {show_notation, FALSE, "toggled", N_("Change notation"),
                                       choose_notation};
    static const char *const summaries[] = {[OX_NOTATION_SIGNS] = N_("Plus and minus"),
                                            [OX_NOTATION_LETTERS] = N_("Same and opposite")};
    ox_box_add_heading(box, _("Signs on links"));
    GtkWidget *row = ox_box_add_row(box);
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    for (OxNotation i = 0; i < G_N_ELEMENTS(summaries); i++) {
        g_autofree char *title = g_strdup_printf("%s / %s", ox_sign_symbol(OX_SIGN_PLUS, i),
                                                 ox_sign_symbol(OX_SIGN_MINUS, i));
        GtkWidget *button = ox_box_add(row, ox_choice_new(title, _(summaries[i])));
        ox_widget_set_label(button, _(summaries[i]));
        ox_control_bind(button, subject, &choice, NULL, i);
    }
    GtkWidget *commands = ox_box_add(box, ox_wrap_box_new());
    GtkWidget *reset =
        ox_box_add_command(commands, _("Put Loop Badges Back"), "canvas.reset-badges");
    g_object_bind_property(reset, "sensitive", commands, "visible", G_BINDING_SYNC_CREATE);
}

const OxSection ox_section_notation = {.build = build_notation};

const OxSection ox_section_names_only = {
    ox_subject_has_numbers,
    .properties = (const OxProperty[]){{"names_only", N_("Converters as names"),
                                        N_("Draw converters as their names, without circles.")},
                                       {0}},
};
