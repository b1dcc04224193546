#include "app/fit/fit-list.h"

#include "app/fit/fit-rows.h"
#include "app/panels/parts.h"

#include <glib/gi18n.h>

/* A list of more than this is searched, and shows no more than this beside those that are ticked.
 */
#define SHORT_LIST 12U

#define OX_TYPE_FIT_LIST (ox_fit_list_get_type())
G_DECLARE_FINAL_TYPE(OxFitList, ox_fit_list, OX, FIT_LIST, GtkBox)

typedef struct {
    GtkWidget *box, *check, *title, *figure, *detail;
    OxId item;
} Row;

struct _OxFitList {
    GtkBox parent;
    OxFitter *fitter;
    OxItemType type;
    GtkWidget *search, *lines, *remainder;
    GArray *rows; /* Row; they are used again, so that the focus stays where it is */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(OxFitList, ox_fit_list, GTK_TYPE_BOX)

static void on_toggled(OxFitList *self, GtkCheckButton *check)
{
    for (guint i = 0; i < self->rows->len && !self->updating; i++) {
        Row row = g_array_index(self->rows, Row, i);
        if (row.check == GTK_WIDGET(check))
            ox_fitter_tick(self->fitter, row.item, gtk_check_button_get_active(check));
    }
}

static Row *row_at(OxFitList *self, guint place)
{
    if (place == self->rows->len) {
        Row row = {ox_box_add(self->lines, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))};
        GtkWidget *line = ox_box_add_row(row.box);
        row.title = ox_words_new(NULL, NULL);
        row.check = ox_box_add(
            line, g_object_new(GTK_TYPE_CHECK_BUTTON, "child", row.title, "hexpand", TRUE, NULL));
        row.figure = ox_box_add(line, gtk_label_new(NULL));
        gtk_widget_add_css_class(row.figure, "figure");
        row.detail = ox_box_add(row.box, ox_words_new(NULL, "hint"));
        g_signal_connect_object(row.check, "toggled", G_CALLBACK(on_toggled), self,
                                G_CONNECT_SWAPPED);
        g_array_append_val(self->rows, row);
    }
    return &g_array_index(self->rows, Row, place);
}

static void show_row(OxFitList *self, Row *row, const OxItem *item)
{
    OxFitRow words = ox_fit_row_describe(self->fitter, item);
    g_autofree char *title = ox_fit_row_dup_title(ox_fitter_get_model(self->fitter), item);
    g_autofree char *description =
        g_strjoin(". ", words.figure ? words.figure : "", words.detail, NULL);
    row->item = item->id;
    ox_words_set(row->title, title);
    ox_words_set(row->figure, words.figure);
    ox_words_set(row->detail, words.detail);
    ox_widget_set_style(row->detail, "mismatch", words.is_doubtful);
    ox_widget_name(row->box, "fit %s", title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->check), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->check),
                                ox_fitter_is_ticked(self->fitter, item));
    gtk_widget_show(row->box);
    g_free(words.figure);
    g_free(words.detail);
}

static gboolean is_sought(OxFitList *self, const OxItem *item, const char *words)
{
    g_autofree char *title =
        *words ? ox_fit_row_dup_title(ox_fitter_get_model(self->fitter), item) : NULL;
    return !title || g_str_match_string(words, title, TRUE);
}

static void show_remainder(OxFitList *self, guint n_shown, guint n_more)
{
    g_autofree char *more = g_strdup_printf(
        ngettext("%u more; search to find it.", "%u more; search to find them.", n_more), n_more);
    ox_words_set(self->remainder, n_more ? more : n_shown ? NULL : _("Nothing has that name."));
}

static void update(OxFitList *self)
{
    g_autoptr(GPtrArray) items = ox_fitter_dup_candidates(self->fitter, self->type);
    gboolean is_long = items->len > SHORT_LIST;
    const char *words = is_long ? gtk_editable_get_text(GTK_EDITABLE(self->search)) : "";
    guint n_shown = 0, n_sought = 0, n_more = 0;
    self->updating = TRUE;
    OX_FOR_EACH(OxItem, item, items) {
        if (!is_sought(self, item, words))
            continue;
        if (n_sought++ < SHORT_LIST ||
            (n_shown < OX_MOST_LISTED && ox_fitter_is_ticked(self->fitter, item)))
            show_row(self, row_at(self, n_shown++), item);
        else
            n_more++;
    }
    self->updating = FALSE;
    for (guint i = n_shown; i < self->rows->len; i++)
        gtk_widget_hide(row_at(self, i)->box);
    gtk_widget_set_visible(self->search, is_long);
    gtk_widget_set_visible(GTK_WIDGET(self), items->len > 0);
    show_remainder(self, n_shown, n_more);
}

static void ox_fit_list_finalize(GObject *object)
{
    g_object_unref(OX_FIT_LIST(object)->fitter);
    g_array_unref(OX_FIT_LIST(object)->rows);
    G_OBJECT_CLASS(ox_fit_list_parent_class)->finalize(object);
}

static void ox_fit_list_class_init(OxFitListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_fit_list_finalize;
}

static void ox_fit_list_init(OxFitList *self)
{
    GtkWidget *card = GTK_WIDGET(self);
    gtk_widget_add_css_class(card, "sheet");
    gtk_widget_add_css_class(card, "fit-list");
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    self->search = ox_box_add(card, gtk_search_entry_new());
    self->lines = ox_box_add(card, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->remainder = ox_box_add(card, ox_words_new(NULL, "hint"));
    g_signal_connect_object(self->search, "search-changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *ox_fit_list_new(OxFitter *fitter, OxItemType type)
{
    OxFitList *self =
        g_object_new(OX_TYPE_FIT_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    const char *purpose = type == OX_ITEM_SLIDER ? _("Find a slider") : _("Find data");
    self->fitter = g_object_ref(fitter);
    self->type = type;
    g_object_set(self->search, "placeholder-text", purpose, NULL);
    ox_widget_set_label(self->search, purpose);
    ox_widget_name(self->search, "find %s", ox_item_class(type)->key);
    g_signal_connect_object(fitter, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
