#include "app/homework/check-card.h"

#include "app/panels/parts.h"
#include "run/checks/words.h"

#include <glib/gi18n.h>

struct _OxCheckCard {
    GtkBox parent;
    GtkWidget *mark, *heading, *sentence, *reason, *hint;
};

G_DEFINE_FINAL_TYPE(OxCheckCard, ox_check_card, GTK_TYPE_BOX)

void ox_image_show_verdict(GtkWidget *image, const OxVerdict *verdict)
{
    static const struct {
        const char *icon, *style, *title;
    } looks[] = {
        {"content-loading-symbolic", "waiting", N_("Being checked")},
        {"window-close-symbolic", "failed", N_("Not passed")},
        {"object-select-symbolic", "passed", N_("Passed")},
    };
    guint look = verdict ? 1 + (verdict->passed != FALSE) : 0;
    if (gtk_widget_has_css_class(image, looks[look].style))
        return;
    gtk_widget_set_css_classes(image, (const char *[]){"verdict", looks[look].style, NULL});
    gtk_image_set_from_icon_name(GTK_IMAGE(image), looks[look].icon);
    ox_widget_set_label(image, _(looks[look].title));
}

void ox_check_card_show(GtkWidget *card, const OxCheck *check, const OxVerdict *verdict,
                        gboolean veiled)
{
    OxCheckCard *self = OX_CHECK_CARD(card);
    gboolean failed = verdict && !verdict->passed;
    g_autofree char *sentence = ox_check_sentence(check);
    g_autofree char *hint =
        failed && check->hint ? g_strdup_printf(_("Hint: %s"), check->hint) : NULL;
    const char *reason = failed ? verdict->reason : NULL;
    if (failed && veiled && verdict->tells_of_run)
        reason = _("The reason stays hidden until the run is revealed.");
    ox_image_show_verdict(self->mark, verdict);
    ox_words_set(self->heading, check->title);
    ox_words_set(self->sentence, sentence);
    ox_words_set(self->reason, reason);
    ox_words_set(self->hint, hint);
}

static void ox_check_card_class_init(OxCheckCardClass *class)
{
}

static void ox_check_card_init(OxCheckCard *self)
{
    GtkWidget *card = GTK_WIDGET(self);
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_widget_add_css_class(card, "check-card");
    self->mark = ox_box_add(card, g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
    GtkWidget *lines = ox_box_add(card, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_widget_set_hexpand(lines, TRUE);
    self->heading = ox_box_add(lines, ox_words_new(NULL, "check-title"));
    self->sentence = ox_box_add(lines, ox_words_new(NULL, NULL));
    self->reason = ox_box_add(lines, ox_words_new(NULL, "check-reason"));
    self->hint = ox_box_add(lines, ox_words_new(NULL, "check-hint"));
}

GtkWidget *ox_check_card_new(void)
{
    return g_object_new(OX_TYPE_CHECK_CARD, NULL);
}
