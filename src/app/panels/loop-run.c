#include "app/panels/loop-run.h"

#include "app/panels/parts.h"
#include "app/tooltip.h"
#include "draw/story.h"
#include "model/charts.h"
#include "model/edit.h"

#include <glib/gi18n.h>

void ox_loop_show_share(GtkWidget *label, OxDocument *document, const OxLoop *loop)
{
    const OxStory *story = ox_document_get_story(document);
    int place = ox_story_is_told(story) ? ox_story_find(story, loop->label) : -1;
    if (place < 0) {
        ox_words_set(label, NULL);
        return;
    }
    gsize row = ox_story_row(story, ox_session_get_cursor(ox_document_get_session(document)));
    const OxLoopStanding *standing = ox_story_standing(story, place);
    g_autofree char *text = ox_story_dup_share(story, place, row);
    ox_words_set(label, text);
    ox_widget_set_style(label, "leads", ox_story_leader(story, standing->part, row) == place);
}

void ox_loop_show_cut(GtkWidget *button, OxDocument *document, const OxLoop *loop)
{
    gboolean cut = ox_cuts_has_loop(ox_document_get_cuts(document), loop);
    gtk_widget_set_visible(button, cut || ox_document_can_cut(document, loop));
    gtk_button_set_label(GTK_BUTTON(button), cut ? _("Restore") : C_("a loop", "Cut"));
    ox_widget_update_tooltip(button, cut ? _("Let this loop feed back again")
                                         : _("Show the run without this feedback"));
}

static void show_toggle(GtkToggleButton *toggle, guint change, OxDocument *document)
{
    const OxModel *model = ox_document_get_model(document);
    if (!(change & ~OX_CHANGE_LAYOUT))
        return;
    gtk_widget_set_visible(GTK_WIDGET(toggle), ox_model_wants_to_run(model) &&
                                                   ox_document_get_loops(document)->loops->len > 0);
    gtk_toggle_button_set_active(toggle, ox_model_find_chart(model, OX_CHART_DOMINANCE) >= 0);
}

static void on_toggled(GtkToggleButton *toggle, OxDocument *document)
{
    OxModel *model = ox_document_get_model(document);
    gboolean wanted = gtk_toggle_button_get_active(toggle);
    if (wanted == (ox_model_find_chart(model, OX_CHART_DOMINANCE) >= 0))
        return;
    ox_model_begin(model, wanted ? _("Add Chart") : _("Remove Chart"));
    for (int place; !wanted && (place = ox_model_find_chart(model, OX_CHART_DOMINANCE)) >= 0;)
        ox_model_remove_chart(model, place);
    if (wanted)
        ox_model_add_chart(model, OX_CHART_DOMINANCE);
    ox_model_commit(model);
}

GtkWidget *ox_shares_toggle_new(OxDocument *document)
{
    GtkWidget *toggle = gtk_toggle_button_new_with_label(_("Show Which Loop Leads"));
    gtk_widget_add_css_class(toggle, "chip");
    gtk_widget_add_css_class(toggle, "page-bar");
    show_toggle(GTK_TOGGLE_BUTTON(toggle), OX_CHANGE_ALL, document);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_toggle), toggle,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(toggle, "toggled", G_CALLBACK(on_toggled), document, 0);
    return toggle;
}
