#include "app/homework/marks-details.h"

#include "app/homework/check-card.h"
#include "app/panels/parts.h"

/* The number ties it to its column. The hint is for learners. */
static void add_verdict(GtkWidget *box, const OxCheck *check, const OxVerdict *verdict, guint place)
{
    OxCheck without_hint = *check;
    without_hint.hint = NULL;
    g_autofree char *number = g_strdup_printf("%u", place + 1);
    GtkWidget *card = ox_box_add(box, ox_check_card_new());
    gtk_widget_add_css_class(card, "sheet");
    gtk_box_prepend(GTK_BOX(card),
                    g_object_new(GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, NULL));
    ox_check_card_show(card, &without_hint, verdict, FALSE);
}

void ox_box_show_mark(GtkWidget *box, const GPtrArray *checks, const OxFileMark *mark)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
    if (!mark)
        return;
    ox_box_add(box, ox_words_new(mark->name, "page-title"));
    if (mark->fault)
        ox_box_add(ox_box_add_card(box), ox_words_new(mark->fault, NULL));
    for (guint i = 0; i < mark->verdicts->len; i++)
        add_verdict(box, checks->pdata[i], mark->verdicts->pdata[i], i);
}
