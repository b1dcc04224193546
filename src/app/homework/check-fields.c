/* The form's widgets, and how they stand for the members of a check. */
#include "app/homework/check-card.h"
#include "app/homework/check-form-private.h"
#include "app/panels/parts.h"
#include "app/panels/wrap-box.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title, *tooltip;
} Choice;

static const Choice kinds[] = {
    [OX_CHECK_VALUE] = {N_("Value"), N_("A value at a time")},
    [OX_CHECK_SHAPE] = {N_("Shape"), N_("The shape of a curve over the whole run")},
    [OX_CHECK_LOOP] = {N_("Loop"), N_("A feedback loop through an element")},
    [OX_CHECK_CONSERVED] = {N_("Total"), N_("A sum that stays the same throughout the run")},
    {NULL},
};

static const Choice relations[] = {
    [OX_RELATION_ABOUT] = {N_("is about")},
    [OX_RELATION_AT_LEAST] = {N_("is at least")},
    [OX_RELATION_AT_MOST] = {N_("is at most")},
    {NULL},
};

static const Choice shapes[] = {
    [OX_CURVE_GROWS] = {N_("grows"), N_("It rises, and never turns back")},
    [OX_CURVE_FALLS] = {N_("falls"), N_("It drops, and never turns back")},
    [OX_CURVE_SETTLES] = {N_("settles"),
                          N_("It moves, but is at rest in the last quarter of the run")},
    [OX_CURVE_OSCILLATES] = {N_("oscillates"), N_("It turns round at least three times")},
    [OX_CURVE_OVERSHOOTS] = {N_("overshoots"), N_("It goes too far once, and comes back")},
    {NULL},
};

static const Choice polarities[] = {
    [OX_SOUGHT_ANY] = {N_("any loop")},
    [OX_SOUGHT_REINFORCING] = {N_("reinforcing")},
    [OX_SOUGHT_BALANCING] = {N_("balancing")},
    {NULL},
};

static void on_chip_toggled(OxCheckForm *self, GtkToggleButton *chip)
{
    if (gtk_toggle_button_get_active(chip))
        ox_check_form_edited(self);
}

static GtkWidget *add_chips(OxCheckForm *self, GtkWidget *box, const Choice *choices, guint chosen)
{
    GtkWidget *chips = ox_box_add(box, ox_wrap_box_new());
    for (guint i = 0; choices[i].title; i++) {
        GtkWidget *chip =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(choices[i].title), "group",
                         gtk_widget_get_first_child(chips), "active", i == chosen, "tooltip-text",
                         choices[i].tooltip ? _(choices[i].tooltip) : NULL, NULL);
        gtk_widget_add_css_class(chip, "chip");
        g_signal_connect_object(chip, "toggled", G_CALLBACK(on_chip_toggled), self,
                                G_CONNECT_SWAPPED);
        ox_wrap_box_append(chips, chip);
    }
    return chips;
}

static guint chosen_chip(GtkWidget *chips)
{
    guint place = 0;
    for (GtkWidget *chip = gtk_widget_get_first_child(chips); chip;
         chip = gtk_widget_get_next_sibling(chip), place++) {
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(chip)))
            return place;
    }
    return 0;
}

static OxNumberEntry *add_number(OxCheckForm *self, GtkWidget *box, const char *title,
                                 const char *placeholder, double value, GCallback typed)
{
    GtkWidget *row = ox_box_add_row(box);
    gtk_widget_set_hexpand(ox_box_add(row, ox_words_new(title, NULL)), TRUE);
    OxNumberEntry *entry = OX_NUMBER_ENTRY(ox_box_add(row, ox_number_entry_new(title)));
    ox_number_entry_set_optional(entry, placeholder);
    ox_number_entry_set_value(entry, value);
    g_signal_connect_object(entry, "committed", typed, self, G_CONNECT_SWAPPED);
    return entry;
}

static GtkWidget *add_link(GtkWidget *box, const char *text, GCallback command, gpointer data)
{
    GtkWidget *button = ox_box_add(box, ox_chip_new(text));
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "check-link");
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    g_signal_connect_object(button, "clicked", command, data, G_CONNECT_SWAPPED);
    return button;
}

static OxNameRows *add_rows(OxCheckForm *self, GtkWidget *box, const char *text,
                            gboolean with_values)
{
    OxNameRows *rows = OX_NAME_ROWS(
        ox_box_add(box, ox_name_rows_new(ox_document_get_model(self->document), with_values)));
    ox_name_rows_set_text(rows, text);
    g_signal_connect_object(rows, "edited", G_CALLBACK(ox_check_form_edited), self,
                            G_CONNECT_SWAPPED);
    return rows;
}

static GtkWidget *add_text(OxCheckForm *self, const char *name, const char *title, const char *text)
{
    GtkWidget *entry = ox_box_add(
        GTK_WIDGET(self), g_object_new(GTK_TYPE_ENTRY, "name", name, "text", text ? text : "",
                                       "placeholder-text", title, "width-chars", 4, NULL));
    ox_widget_set_label(entry, title);
    g_signal_connect_object(entry, "changed", G_CALLBACK(ox_check_form_edited), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(ox_check_form_save), self,
                            G_CONNECT_SWAPPED);
    return entry;
}

static void add_numbers(OxCheckForm *self, GtkWidget *card)
{
    const OxCheck *check = self->check;
    GCallback edited = G_CALLBACK(ox_check_form_edited);
    self->time = add_number(self, card, _("At time"), _("the end"), check->time, edited);
    gtk_widget_set_name(GTK_WIDGET(self->time), "check time");
    self->value = add_number(self, card, _("Wanted value"), "…", check->value,
                             G_CALLBACK(ox_check_form_value_typed));
    self->use_run = add_link(card, "", G_CALLBACK(ox_check_form_use_run), self);
    gtk_widget_set_name(self->use_run, "use run");
    gtk_widget_hide(self->use_run);
    self->tolerance =
        add_number(self, card, _("Give or take"), _("automatic"), check->tolerance, edited);
    gtk_widget_set_name(GTK_WIDGET(self->tolerance), "check tolerance");
    ox_number_entry_delegate(self->tolerance, ox_check_form_store_tolerance, self);
    if (ox_model_settings(ox_document_get_model(self->document))->network) {
        ox_number_entry_set_unit(self->time, "s");
        ox_number_entry_set_unit(self->value, "");
        ox_number_entry_set_unit(self->tolerance, "");
    }
}

static void add_buttons(OxCheckForm *self)
{
    GtkWidget *row = ox_box_add_row(GTK_WIDGET(self));
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    GtkWidget *cancel = ox_box_add(row, gtk_button_new_with_label(_("Cancel")));
    self->save = ox_box_add(row, g_object_new(GTK_TYPE_BUTTON, "name", "save check", "label",
                                              self->check->item.id ? _("Apply") : _("Add"), NULL));
    gtk_widget_add_css_class(self->save, "suggested-action");
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(ox_check_form_cancel), self);
    g_signal_connect_swapped(self->save, "clicked", G_CALLBACK(ox_check_form_save), self);
}

void ox_check_form_build(OxCheckForm *self)
{
    const OxCheck *check = self->check;
    GtkWidget *form = GTK_WIDGET(self);
    self->kinds = add_chips(self, form, kinds, check->kind);
    GtkWidget *card = ox_box_add_card(form);
    gtk_box_set_spacing(GTK_BOX(card), 5);
    self->names = add_rows(self, card, check->names, FALSE);
    self->add_name =
        add_link(card, _("Add to the Total"), G_CALLBACK(ox_name_rows_add), self->names);
    self->relations = add_chips(self, card, relations, check->relation);
    self->shapes = add_chips(self, card, shapes, check->shape);
    self->polarities = add_chips(self, card, polarities, check->polarity);
    add_numbers(self, card);
    self->settings = add_rows(self, card, check->settings, TRUE);
    add_link(card, _("With a Changed Setting"), G_CALLBACK(ox_name_rows_add), self->settings);
    self->preview = ox_box_add(form, ox_check_card_new());
    gtk_widget_set_name(self->preview, "check preview");
    self->title = add_text(self, "check title", _("Title (optional)"), check->title);
    self->hint = add_text(self, "check hint", _("Hint for learners (optional)"), check->hint);
    add_buttons(self);
}

static void show_number(OxNumberEntry *entry, gboolean shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(entry)), shown);
}

void ox_check_form_show_fields(OxCheckForm *self)
{
    OxCheckKind kind = self->check->kind;
    gtk_widget_set_visible(self->add_name, kind == OX_CHECK_CONSERVED);
    gtk_widget_set_visible(self->relations, kind == OX_CHECK_VALUE);
    gtk_widget_set_visible(self->shapes, kind == OX_CHECK_SHAPE);
    gtk_widget_set_visible(self->polarities, kind == OX_CHECK_LOOP);
    show_number(self->value, kind == OX_CHECK_VALUE);
    show_number(self->time, kind == OX_CHECK_VALUE);
    show_number(self->tolerance, kind == OX_CHECK_VALUE || kind == OX_CHECK_CONSERVED);
    gtk_widget_set_sensitive(
        self->save, self->check->names && (kind != OX_CHECK_VALUE || !isnan(self->check->value)));
}

static void take_text(char **member, char *text)
{
    ox_text_set(member, g_strstrip(text));
    g_free(text);
}

OxCheck *ox_check_form_read(OxCheckForm *self)
{
    OxCheck *draft = ox_item_copy(self->check);
    draft->kind = chosen_chip(self->kinds);
    gboolean is_value = draft->kind == OX_CHECK_VALUE;
    take_text(&draft->names, ox_name_rows_dup_text(self->names));
    take_text(&draft->settings, ox_name_rows_dup_text(self->settings));
    take_text(&draft->title, ox_typing_dup_text(self->title));
    take_text(&draft->hint, ox_typing_dup_text(self->hint));
    draft->relation = is_value ? chosen_chip(self->relations) : 0;
    draft->shape = draft->kind == OX_CHECK_SHAPE ? chosen_chip(self->shapes) : 0;
    draft->polarity = draft->kind == OX_CHECK_LOOP ? chosen_chip(self->polarities) : 0;
    draft->value = is_value ? ox_number_entry_get_value(self->value) : (double)NAN;
    draft->time = is_value ? ox_number_entry_get_value(self->time) : (double)NAN;
    draft->tolerance = is_value || draft->kind == OX_CHECK_CONSERVED
                           ? fabs(ox_number_entry_get_value(self->tolerance))
                           : (double)NAN;
    return draft;
}
