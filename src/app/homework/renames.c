#include "app/homework/renames.h"

#include "app/panels/parts.h"
#include "run/checks/lines.h"

#include <glib/gi18n.h>

#define WATCH_KEY "ox-rename-watch"

typedef struct {
    OxDocument *document;
    GtkWidget *notice;
    OxModel *before; /* as it was when the checks last agreed with its names; NULL without checks */
    gboolean has_author;
    guint idle;
} Watch;

static void put_all(OxModel *model, GPtrArray *drafts, void (*commit)(OxModel *model))
{
    ox_model_begin(model, _("Update Checks"));
    while (drafts->len > 0)
        ox_model_put(model, g_ptr_array_steal_index_fast(drafts, 0));
    commit(model);
}

static gboolean look(gpointer data)
{
    Watch *watch = data;
    OxModel *model = ox_document_get_model(watch->document);
    watch->idle = 0;
    if (ox_model_in_transaction(model))
        return G_SOURCE_REMOVE;
    g_autoptr(GPtrArray) drafts =
        ox_checks_after_renames(model, watch->before ? watch->before : model);
    gboolean is_news = drafts->len > 0 && !gtk_widget_get_visible(watch->notice);
    /* After an undo, the last step is not the rename. */
    if (is_news && watch->has_author && ox_model_undo_label(model) && !ox_model_redo_label(model))
        put_all(model, drafts, ox_model_commit_amending);
    else if (is_news)
        ox_document_message(watch->document, _("The checks still ask for the old name."));
    gtk_widget_set_visible(watch->notice, drafts->len > 0);
    if (drafts->len == 0) {
        ox_model_free(watch->before);
        watch->before = ox_model_items(model, OX_ITEM_CHECK)->len ? ox_model_copy(model) : NULL;
    }
    return G_SOURCE_REMOVE;
}

/* Not at once, as other listeners have yet to hear of the rename; but before any event. */
static void on_changed(GtkWidget *notice, OxChange change)
{
    Watch *watch = g_object_get_data(G_OBJECT(notice), WATCH_KEY);
    gboolean has_checks =
        ox_model_items(ox_document_get_model(watch->document), OX_ITEM_CHECK)->len > 0;
    if (change != OX_CHANGE_LAYOUT && (has_checks || watch->before) && !watch->idle)
        watch->idle = g_idle_add_full(G_PRIORITY_HIGH, look, watch, NULL);
}

static void on_update(Watch *watch)
{
    OxModel *model = ox_document_get_model(watch->document);
    g_autoptr(GPtrArray) drafts = ox_checks_after_renames(model, watch->before);
    put_all(model, drafts, ox_model_commit);
}

static void watch_free(gpointer data)
{
    Watch *watch = data;
    g_clear_handle_id(&watch->idle, g_source_remove);
    ox_model_free(watch->before);
    g_object_unref(watch->document);
    g_free(watch);
}

GtkWidget *ox_rename_notice_new(OxDocument *document)
{
    GtkWidget *notice = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, "visible", FALSE, NULL);
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){g_object_ref(document), notice};
    g_object_set_data_full(G_OBJECT(notice), WATCH_KEY, watch, watch_free);
    gtk_widget_add_css_class(notice, "check-notice");
    ox_box_add(notice, ox_words_new(_("An element was renamed, and the checks still ask for its "
                                      "old name. If a teacher set them, give it that name again."),
                                    NULL));
    GtkWidget *update = ox_box_add(notice, ox_chip_new(_("Update Checks")));
    gtk_widget_set_halign(update, GTK_ALIGN_START);
    g_signal_connect_swapped(update, "clicked", G_CALLBACK(on_update), watch);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), notice, G_CONNECT_SWAPPED);
    look(watch);
    return notice;
}

void ox_rename_notice_meet_author(GtkWidget *notice)
{
    ((Watch *)g_object_get_data(G_OBJECT(notice), WATCH_KEY))->has_author = TRUE;
}
