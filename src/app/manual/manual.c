#include "app/manual/manual.h"

#include "app/guide/guide.h"
#include "app/manual/reader.h"
#include "app/panels/parts.h"
#include "app/window-private.h"

/* The first that is on show decides. Most are tabs of the sidebar, by their names. */
static const struct {
    const char *shown, *page;
} topics[] = {
    {"guide", "first-model.md"},   {"results", "charts.md"},
    {"scenarios", "scenarios.md"}, {"sweep", "many-runs.md"},
    {"data", "data.md"},           {"fit", "fitting.md"},
    {"about", "teaching.md"},      {"story", "presenting.md"},
    {"predict", "predicting.md"},  {"checks", "homework.md"},
    {"network", "networks.md"},    {"loops", "loops.md"},
    {"trace", "reading.md"},       {"problems", "map-to-model.md"},
    {"link", "notation.md"},       {"rule", "rules.md"},
};

const char *ox_manual_topic_page(guint place)
{
    return place < G_N_ELEMENTS(topics) ? topics[place].page : NULL;
}

static gboolean shows_tab(GtkWidget *widget, gconstpointer name)
{
    return GTK_IS_STACK(widget) && gtk_widget_get_mapped(widget) &&
           g_strcmp0(gtk_stack_get_visible_child_name(GTK_STACK(widget)), name) == 0;
}

static gboolean is_on_show(OxWindow *window, const char *topic)
{
    const OxModel *model = ox_document_get_model(window->document);
    const GArray *selection = ox_document_get_selection(window->document);
    OxId selected = selection->len == 1 ? g_array_index(selection, OxId, 0) : 0;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    if (g_str_equal(topic, "guide"))
        return ox_window_is_guided(window);
    if (g_str_equal(topic, "results"))
        return focus && gtk_widget_is_ancestor(focus, window->results_pane);
    if (g_str_equal(topic, "network"))
        return ox_window_shows_network(window);
    if (g_str_equal(topic, "link"))
        return ox_model_link(model, selected) != NULL;
    if (g_str_equal(topic, "rule"))
        return ox_model_element(model, selected) && !ox_model_settings(model)->sketch;
    return ox_widget_search(window->sidebar, shows_tab, topic) != NULL;
}

static const char *fitting_page(OxWindow *window)
{
    for (guint i = 0; i < G_N_ELEMENTS(topics) && window->document; i++) {
        if (is_on_show(window, topics[i].shown))
            return topics[i].page;
    }
    return NULL;
}

static void close_with_last_window(GtkWindow *reader, GtkWindow *gone, GtkApplication *application)
{
    if (!gtk_application_get_windows(application))
        gtk_window_destroy(reader);
}

static OxManualReader *find_reader(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *node = windows; node; node = node->next) {
        if (OX_IS_MANUAL_READER(node->data))
            return node->data;
    }
    return NULL;
}

void ox_window_show_manual(OxWindow *window)
{
    OxManualReader *reader = find_reader();
    const char *page = fitting_page(window);
    if (!reader) {
        reader = ox_manual_reader_new();
        g_signal_connect_object(gtk_window_get_application(GTK_WINDOW(window)), "window-removed",
                                G_CALLBACK(close_with_last_window), reader,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
    /* Whoever comes back to the page that they were reading keeps their place. */
    const OxManualPage *open = ox_manual_reader_get_place(reader).page;
    if (!open || (page && !g_str_equal(page, open->file)))
        ox_manual_reader_open(reader, page ? page : OX_BOOK_FRONT);
    gtk_window_present(GTK_WINDOW(reader));
}
