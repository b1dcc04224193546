#include "app/data/data-page.h"

#include "app/data/marks.h"
#include "app/data/preview-dialog.h"
#include "app/data/series-card.h"
#include "app/panels/parts.h"
#include "app/window-private.h"
#include "model/observations/observations.h"

#include <glib/gi18n.h>

#define OX_TYPE_DATA_PAGE (ox_data_page_get_type())
G_DECLARE_FINAL_TYPE(OxDataPage, ox_data_page, OX, DATA_PAGE, GtkBox)

struct _OxDataPage {
    GtkBox parent;
    OxDocument *document;
    GtkWidget *open, *empty, *naming, *cards, *more;
    guint most_cards;
};

G_DEFINE_FINAL_TYPE(OxDataPage, ox_data_page, GTK_TYPE_BOX)

static void drop_stale_cards(OxDataPage *self, const OxModel *model)
{
    for (GtkWidget *card = gtk_widget_get_first_child(self->cards), *next; card; card = next) {
        next = gtk_widget_get_next_sibling(card);
        if (ox_model_observation(model, ox_series_card_get_id(card)))
            continue;
        if (gtk_widget_get_focus_child(self->cards) == card)
            gtk_widget_grab_focus(self->open);
        gtk_box_remove(GTK_BOX(self->cards), card);
    }
}

static const char *naming_advice(const OxModel *model)
{
    if (ox_model_settings(model)->network)
        return _("A column named like a part’s variable, such as C1.v, is drawn on its chart. "
                 "Give the values in SI units without a prefix.");
    return _("A column named like an element is drawn on that element’s chart. "
             "Any column can drive a flow or a variable.");
}

/* Cards stay as long as their series, so that the focus does. */
static void refresh(OxDataPage *self)
{
    const OxModel *model = ox_document_get_model(self->document);
    const GPtrArray *all = ox_model_items(model, OX_ITEM_OBSERVATION);
    drop_stale_cards(self, model);
    GtkWidget *card = NULL;
    guint count = 0;
    for (; count < all->len; count++) {
        OxId id = ((const OxItem *)all->pdata[count])->id;
        GtkWidget *next =
            card ? gtk_widget_get_next_sibling(card) : gtk_widget_get_first_child(self->cards);
        if (!next && count >= self->most_cards)
            break;
        if (!next || ox_series_card_get_id(next) != id)
            gtk_box_insert_child_after(GTK_BOX(self->cards),
                                       next = ox_series_card_new(self->document, id), card);
        ox_series_card_refresh(card = next);
    }
    ox_words_set(self->naming, naming_advice(model));
    gtk_widget_set_visible(self->empty, all->len == 0);
    gtk_widget_set_visible(self->more, count < all->len);
}

static void on_changed(OxDataPage *self, OxChange change)
{
    if (change != OX_CHANGE_LAYOUT && gtk_widget_get_mapped(GTK_WIDGET(self)))
        refresh(self);
}

static void show_more(OxDataPage *self)
{
    self->most_cards += OX_MOST_LISTED;
    refresh(self);
}

static void on_file_chosen(OxWindow *window, GFile *file)
{
    if (file)
        ox_preview_dialog_show_file(GTK_WINDOW(window), ox_window_get_document(window),
                                    g_file_peek_path(file));
}

static void choose_file(GtkWidget *page, const char *action, GVariant *parameter)
{
    static const char *const suffixes[] = {"csv", "tsv", "tab", "txt", "dat"};
    GtkRoot *window = gtk_widget_get_root(page);
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Open a Table of Data"), GTK_WINDOW(window), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) tables = gtk_file_filter_new(), all = gtk_file_filter_new();
    gtk_file_filter_set_name(tables, _("Tables as text (CSV, TSV)"));
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
        gtk_file_filter_add_suffix(tables, suffixes[i]);
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), tables);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), all);
    ox_window_run_chooser(OX_WINDOW(window), chooser, on_file_chosen);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(OxDataPage) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (text && *text)
        ox_preview_dialog_show_text(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                    self->document, text);
    else
        ox_document_message(self->document,
                            _("There is no text to paste. Copy the cells of a table first."));
}

static void paste(GtkWidget *page, const char *action, GVariant *parameter)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, on_clipboard_read,
                                  g_object_ref(page));
}

static gboolean on_drop(OxDataPage *self, const GValue *value)
{
    const GSList *files = g_value_get_boxed(value);
    if (files && !files->next && g_file_peek_path(files->data))
        on_file_chosen(OX_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), files->data);
    else
        ox_document_message(self->document,
                            _("Drop one table at a time, from a folder on this computer."));
    return TRUE;
}

static void ox_data_page_finalize(GObject *object)
{
    g_object_unref(OX_DATA_PAGE(object)->document);
    G_OBJECT_CLASS(ox_data_page_parent_class)->finalize(object);
}

static void ox_data_page_class_init(OxDataPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_data_page_finalize;
    gtk_widget_class_install_action(widget_class, "data.open", NULL, choose_file);
    gtk_widget_class_install_action(widget_class, "data.paste", NULL, paste);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "data.paste",
                                        NULL);
}

static GtkWidget *new_command(const char *label, const char *action, const char *tooltip)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "tooltip-text",
                        tooltip, "hexpand", TRUE, NULL);
}

static void ox_data_page_init(OxDataPage *self)
{
    GtkWidget *page = GTK_WIDGET(self), *row = ox_box_add_row(page);
    self->most_cards = OX_MOST_LISTED;
    self->open = ox_box_add(row, new_command(_("Open Table…"), "data.open",
                                             _("Read a CSV or TSV file of observations")));
    ox_box_add(row,
               new_command(_("Paste"), "data.paste", _("Read cells copied from a spreadsheet")));

    self->empty = ox_box_add_card(page);
    ox_box_add(self->empty, ox_words_new(_("Hold the model up to what was measured"), "heading"));
    ox_box_add(
        self->empty,
        ox_words_new(_("Open a table, paste cells from a spreadsheet, or drop a file here. It "
                       "needs a column of times or dates, and a column for each thing that "
                       "was measured."),
                     "loop-words"));
    self->naming = ox_box_add(self->empty, ox_words_new(NULL, "loop-words"));
    self->cards = ox_box_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    self->more = ox_box_add(page, gtk_button_new_with_label(_("Show More")));
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(show_more), self);

    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(page, GTK_EVENT_CONTROLLER(drop));
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *ox_data_page_new(OxDocument *document)
{
    OxDataPage *self = g_object_new(OX_TYPE_DATA_PAGE, "name", "data page", "orientation",
                                    GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    ox_data_marks_follow(document);
    return GTK_WIDGET(self);
}
