#include "app/guide/card.h"

#include "app/panels/parts.h"

#include <glib/gi18n.h>

struct _OxGuideCard {
    AdwBin parent;
    GtkWidget *title, *warning, *advice, *term_box, *term, *meaning;
    GtkWidget *count, *dots, *skip, *examples;
};

G_DEFINE_FINAL_TYPE(OxGuideCard, ox_guide_card, ADW_TYPE_BIN)

static GtkWidget *add_column(GtkWidget *row, const char *style)
{
    GtkWidget *column = ox_box_add(row, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_widget_add_css_class(column, style);
    return column;
}

static GtkWidget *add_text(GtkWidget *column, const char *name, const char *style)
{
    GtkWidget *label = ox_box_add(column, ox_words_new(NULL, style));
    g_object_set(label, "name", name, "hexpand", TRUE, NULL);
    return label;
}

static void build_task(OxGuideCard *self, GtkWidget *column)
{
    GtkWidget *head = ox_box_add_row(column);
    self->warning = ox_box_add(head, gtk_image_new_from_icon_name("dialog-warning-symbolic"));
    gtk_widget_add_css_class(self->warning, "warning");
    self->title = add_text(head, "guide title", "heading");
    self->advice = add_text(column, "guide advice", NULL);
}

static void build_term(OxGuideCard *self, GtkWidget *column)
{
    self->term_box = column;
    self->term = add_text(column, "guide term", "heading");
    self->meaning = add_text(column, "guide meaning", NULL);
}

static GtkWidget *add_button(GtkWidget *box, const char *action)
{
    return ox_box_add(
        box, g_object_new(GTK_TYPE_BUTTON, "action-name", action, "use-underline", TRUE, NULL));
}

static void build_progress(OxGuideCard *self, GtkWidget *column)
{
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    gtk_box_set_spacing(GTK_BOX(column), 5);
    self->count = ox_box_add(column, gtk_label_new(NULL));
    gtk_widget_add_css_class(self->count, "caption");
    self->dots = ox_box_add(column, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_widget_set_halign(self->dots, GTK_ALIGN_CENTER);
    for (guint i = 0; i < OX_BATH_STEP_DONE; i++)
        gtk_widget_add_css_class(ox_box_add(self->dots, adw_bin_new()), "dot");
    self->examples = add_button(column, "guide.examples");
    gtk_button_set_label(GTK_BUTTON(self->examples), _("See the _Examples"));
    gtk_widget_add_css_class(self->examples, "suggested-action");
    self->skip = add_button(column, "guide.close");
}

static void ox_guide_card_class_init(OxGuideCardClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void ox_guide_card_init(OxGuideCard *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 16);
    adw_bin_set_child(ADW_BIN(self), row);
    gtk_widget_add_css_class(GTK_WIDGET(self), "guide-card");
    ox_widget_set_label(GTK_WIDGET(self), _("Guide"));
    GtkWidget *texts = ox_box_add(row, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 16));
    gtk_box_set_homogeneous(GTK_BOX(texts), TRUE);
    build_task(self, add_column(texts, "task"));
    build_term(self, add_column(texts, "meaning"));
    build_progress(self, add_column(row, "progress"));
}

OxGuideCard *ox_guide_card_new(void)
{
    return g_object_new(OX_TYPE_GUIDE_CARD, "name", "guide", NULL);
}

static void show_progress(OxGuideCard *self, OxBathStep step)
{
    gboolean done = step == OX_BATH_STEP_DONE;
    g_autofree char *count = g_strdup_printf(_("Step %u of %u"), step + 1, OX_BATH_STEP_DONE);
    ox_words_set(self->count, done ? NULL : count);
    gtk_widget_set_visible(self->dots, !done);
    gtk_widget_set_visible(self->examples, done);
    gtk_button_set_label(GTK_BUTTON(self->skip),
                         done ? _("Close the _Guide") : _("Skip the _Guide"));
    OxBathStep place = OX_BATH_STEP_STOCK;
    for (GtkWidget *dot = gtk_widget_get_first_child(self->dots); dot;
         dot = gtk_widget_get_next_sibling(dot), place++) {
        ox_widget_set_style(dot, "done", place < step);
        ox_widget_set_style(dot, "current", place == step);
    }
}

void ox_guide_card_show(OxGuideCard *self, const OxBathtub *bathtub, const char *advice)
{
    const OxBathPrompt *prompt = ox_bath_prompt(bathtub->cue);
    ox_words_set(self->title, ox_bath_step_title(bathtub->step));
    ox_words_set(self->advice, advice);
    gtk_widget_set_visible(self->warning, prompt->wrong_turn);
    ox_widget_set_style(GTK_WIDGET(self), "wrong-turn", prompt->wrong_turn);
    gtk_widget_set_visible(self->term_box, prompt->term != OX_TERM_NONE);
    ox_words_set(self->term, ox_term_title(prompt->term));
    ox_words_set(self->meaning, ox_term_meaning(prompt->term));
    show_progress(self, bathtub->step);
    /* The button is the card's stop for the keyboard, so it is what a screen reader reads. */
    g_autofree char *told = g_strjoin(" ", advice, ox_term_meaning(prompt->term), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->skip), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   told, -1);
}
