#include "app/gallery/greeting.h"

#include "app/panels/parts.h"
#include "app/panels/sidebar.h"
#include "app/window-private.h"

static void yield(GtkWidget *page, OxDocument *document)
{
    if (gtk_widget_get_mapped(page) && ox_document_get_selection(document)->len > 0)
        ox_sidebar_show(OX_WINDOW(gtk_widget_get_root(page))->sidebar, "inspector");
}

void ox_page_yield_to_inspector(GtkWidget *page, OxDocument *document)
{
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(yield), page,
                            G_CONNECT_SWAPPED);
}

static void stop_yielding(GtkWidget *page, OxDocument *document)
{
    g_signal_handlers_disconnect_by_func(document, yield, page);
}

static gboolean has_tab(GtkWidget *widget, gconstpointer tab)
{
    return GTK_IS_STACK(widget) && gtk_stack_get_child_by_name(GTK_STACK(widget), tab);
}

/* Only this once: whoever comes back to the checks wants to watch them while working. */
static void show_checks(OxWindow *window)
{
    ox_sidebar_turn(window->sidebar, "lesson", "checks");
    GtkWidget *tabs = ox_widget_search(window->sidebar, has_tab, "checks");
    GtkWidget *page = gtk_stack_get_visible_child(GTK_STACK(tabs));
    ox_page_yield_to_inspector(page, window->document);
    g_signal_connect_object(page, "unmap", G_CALLBACK(stop_yielding), window->document, 0);
}

void ox_window_show_lesson_of_document(OxWindow *window)
{
    const OxModel *model = ox_document_get_model(window->document);
    if (ox_model_items(model, OX_ITEM_CHECK)->len > 0)
        show_checks(window);
    else if (ox_model_settings(model)->explanation)
        ox_sidebar_turn(window->sidebar, "lesson", "about");
}
