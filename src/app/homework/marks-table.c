#include "app/homework/marks-table.h"

#include "app/homework/check-card.h"
#include "app/panels/parts.h"
#include "run/checks/lines.h"
#include "run/checks/words.h"

#include <glib/gi18n.h>

#define MARK_KEY "ox-mark"
#define PLACE_KEY "ox-place"
#define MOST_HEADING_LETTERS 10

/* More checks than this are only in the details and the file. */
#define MOST_COLUMNS 50U

struct _OxMarksTable {
    AdwBin parent;
    GPtrArray *checks;
    GListStore *store;
    GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE(OxMarksTable, ox_marks_table, ADW_TYPE_BIN)

static const OxFileMark *mark_of(gconstpointer row)
{
    return row ? g_object_get_data(G_OBJECT(row), MARK_KEY) : NULL;
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer data)
{
    g_autofree char *key_a = g_utf8_collate_key_for_filename(mark_of(a)->name, -1);
    g_autofree char *key_b = g_utf8_collate_key_for_filename(mark_of(b)->name, -1);
    return gtk_ordering_from_cmpfunc(strcmp(key_a, key_b));
}

/* By one check, counted from 1, or with 0 by all. An unreadable file is below any other. */
static int score_of(const OxFileMark *mark, guint check)
{
    if (mark->fault)
        return -1;
    return check ? ((const OxVerdict *)mark->verdicts->pdata[check - 1])->passed
                 : (int)mark->n_passed;
}

static int compare_scores(gconstpointer a, gconstpointer b, gpointer check)
{
    return gtk_ordering_from_cmpfunc(score_of(mark_of(a), GPOINTER_TO_UINT(check)) -
                                     score_of(mark_of(b), GPOINTER_TO_UINT(check)));
}

static GtkWidget *label_in(GtkListItem *cell)
{
    if (!gtk_list_item_get_child(cell))
        gtk_list_item_set_child(cell, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
    return gtk_list_item_get_child(cell);
}

static void show_name(GObject *factory, GtkListItem *cell, OxMarksTable *self)
{
    const char *name = mark_of(gtk_list_item_get_item(cell))->name;
    g_object_set(label_in(cell), "label", name, "tooltip-text", name, "ellipsize",
                 PANGO_ELLIPSIZE_MIDDLE, "width-chars", 14, "max-width-chars", 24, NULL);
}

static void show_score(GObject *factory, GtkListItem *cell, OxMarksTable *self)
{
    const OxFileMark *mark = mark_of(gtk_list_item_get_item(cell));
    /* Translators: how many checks were passed, such as "2 of 3". */
    g_autofree char *score = g_strdup_printf(_("%u of %u"), mark->n_passed, self->checks->len);
    const char *text = mark->fault                       ? _("Unreadable")
                       : mark->status == OX_MARK_TEACHER ? _("Your file")
                                                         : score;
    g_object_set(label_in(cell), "label", text, "tooltip-text", mark->fault, NULL);
    ox_widget_set_style(label_in(cell), "error", mark->fault != NULL);
    ox_widget_set_style(label_in(cell), "heading", mark->status == OX_MARK_PASSED);
}

static void show_verdict(GObject *factory, GtkListItem *cell, OxMarksTable *self)
{
    const OxFileMark *mark = mark_of(gtk_list_item_get_item(cell));
    guint place = GPOINTER_TO_UINT(g_object_get_data(factory, PLACE_KEY)) - 1;
    if (mark->fault) {
        gtk_list_item_set_child(cell, NULL);
        return;
    }
    const OxVerdict *verdict = mark->verdicts->pdata[place];
    g_autofree char *heading = ox_check_heading(self->checks->pdata[place]);
    g_autofree char *tooltip = g_strjoin("\n", heading, verdict->reason, NULL);
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "halign", GTK_ALIGN_START, "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", tooltip, NULL);
    ox_image_show_verdict(image, verdict);
    gtk_list_item_set_child(cell, image);
}

/* Lends the column. `check` is as for score_of(). */
static GtkColumnViewColumn *add_column(OxMarksTable *self, GtkColumnView *view, const char *title,
                                       GCallback show, GCompareDataFunc compare, guint check)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), PLACE_KEY, GUINT_TO_POINTER(check));
    g_signal_connect_object(factory, "bind", show, self, 0);
    GtkColumnViewColumn *column = gtk_column_view_column_new(title, factory);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(compare, GUINT_TO_POINTER(check), NULL));
    g_object_set(column, "sorter", sorter, "resizable", TRUE, NULL);
    gtk_column_view_append_column(view, column);
    g_object_unref(column);
    return column;
}

/* Its number, and the start of its title or of the name that it is about; under that its kind. */
static char *column_title(const OxCheck *check, guint number)
{
    static const char *const kinds[] = {[OX_CHECK_VALUE] = N_("Value"),
                                        [OX_CHECK_SHAPE] = N_("Shape"),
                                        [OX_CHECK_LOOP] = N_("Loop"),
                                        [OX_CHECK_CONSERVED] = N_("Total")};
    g_auto(GStrv) lines = ox_check_lines(check->title ? check->title : check->names);
    const char *words = *lines ? *lines : "";
    glong length = g_utf8_strlen(words, -1);
    g_autofree char *start = g_utf8_substring(words, 0, MIN(length, MOST_HEADING_LETTERS));
    return g_strdup_printf("%u %s%s\n%s", number, g_strchomp(start),
                           length > MOST_HEADING_LETTERS ? "…" : "", _(kinds[check->kind]));
}

static void on_selected(OxMarksTable *self)
{
    g_signal_emit_by_name(self, "selected");
}

static void on_activated(OxMarksTable *self, guint place)
{
    gtk_single_selection_set_selected(self->selection, place);
    g_signal_emit_by_name(self, "chosen");
}

void ox_marks_table_add(OxMarksTable *self, OxFileMark *mark)
{
    g_autoptr(GObject) row = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data_full(row, MARK_KEY, mark, (GDestroyNotify)ox_file_mark_free);
    g_list_store_append(self->store, row);
}

const OxFileMark *ox_marks_table_get_selected(OxMarksTable *self)
{
    return mark_of(gtk_single_selection_get_selected_item(self->selection));
}

static void ox_marks_table_dispose(GObject *object)
{
    OxMarksTable *self = OX_MARKS_TABLE(object);
    if (self->selection)
        g_signal_handlers_disconnect_by_data(self->selection, self);
    G_OBJECT_CLASS(ox_marks_table_parent_class)->dispose(object);
    g_clear_object(&self->selection);
    g_clear_object(&self->store);
    g_clear_pointer(&self->checks, g_ptr_array_unref);
}

static void ox_marks_table_class_init(OxMarksTableClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ox_marks_table_dispose;
    g_signal_new("selected", OX_TYPE_MARKS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("chosen", OX_TYPE_MARKS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ox_marks_table_init(OxMarksTable *self)
{
    self->store = g_list_store_new(G_TYPE_OBJECT);
}

static void add_columns(OxMarksTable *self, GtkColumnView *view)
{
    gtk_column_view_column_set_expand(
        add_column(self, view, _("File"), G_CALLBACK(show_name), compare_names, 0), TRUE);
    add_column(self, view, _("Passed"), G_CALLBACK(show_score), compare_scores, 0);
    for (guint number = 1; number <= MIN(self->checks->len, MOST_COLUMNS); number++) {
        g_autofree char *title = column_title(self->checks->pdata[number - 1], number);
        add_column(self, view, title, G_CALLBACK(show_verdict), compare_scores, number);
    }
}

GtkWidget *ox_marks_table_new(GPtrArray *checks)
{
    OxMarksTable *self =
        g_object_new(OX_TYPE_MARKS_TABLE, "name", "marks-table", "hexpand", TRUE, NULL);
    GtkColumnView *view =
        g_object_new(GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, "show-row-separators", TRUE, NULL);
    self->checks = g_ptr_array_ref(checks);
    add_columns(self, view);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(gtk_sort_list_model_new(
        G_LIST_MODEL(g_object_ref(self->store)), g_object_ref(gtk_column_view_get_sorter(view)))));
    gtk_column_view_set_model(view, GTK_SELECTION_MODEL(self->selection));
    ox_widget_set_label(GTK_WIDGET(view), _("Marks"));
    g_signal_connect_swapped(self->selection, "notify::selected-item", G_CALLBACK(on_selected),
                             self);
    g_signal_connect_swapped(view, "activate", G_CALLBACK(on_activated), self);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
    return GTK_WIDGET(self);
}
