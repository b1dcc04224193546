#include "app/manual/passages.h"

#include "app/manual/book.h"
#include "app/panels/parts.h"
#include "model/model.h"

#define INDENT 24
/* A column is as wide as its longest word up to this; beyond it, words are broken. */
#define LONGEST_WHOLE_WORD 16
#define MOST_ROOMY_COLUMNS 4

static GtkWidget *left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    return widget;
}

static GtkWidget *new_text(const OxPassage *passage, const char *style)
{
    GtkWidget *label = ox_words_new(NULL, style);
    gtk_label_set_markup(GTK_LABEL(label), passage->markup->str);
    gtk_label_set_yalign(GTK_LABEL(label), 0);
    gtk_widget_set_hexpand(label, TRUE);
    return left_to_right(label);
}

static GtkWidget *add_heading(GtkWidget *box, const OxPassage *passage)
{
    static const char *const styles[] = {"title-1", "title-3", "title-4"};
    return ox_box_add(box,
                      new_text(passage, styles[MIN(passage->level, G_N_ELEMENTS(styles)) - 1]));
}

static GtkWidget *add_code(GtkWidget *box, const OxPassage *passage)
{
    GtkWidget *label = new_text(passage, "monospace");
    g_object_set(label, "wrap", FALSE, "selectable", TRUE, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                       GTK_POLICY_NEVER, "hexpand", TRUE, "child", label, NULL);
    gtk_widget_add_css_class(ox_box_add(box, left_to_right(scroller)), "code");
    return label;
}

/* As wide as the page, but never enlarged. */
static GtkWidget *add_picture(GtkWidget *box, const OxPassage *passage)
{
    g_autofree char *path = g_strconcat(OX_BOOK_RESOURCES, passage->file, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, NULL) : NULL;
    if (!texture)
        return ox_box_add(box, new_text(passage, "dim-label"));
    GtkWidget *picture = gtk_picture_new_for_paintable(GDK_PAINTABLE(texture));
    gtk_picture_set_alternative_text(GTK_PICTURE(picture), passage->text->str);
    int width = gdk_texture_get_width(texture);
    ox_box_add(box, g_object_new(ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold",
                                 width, "hexpand", TRUE, "child", picture, NULL));
    return picture;
}

static int longest_word(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    glong longest = 0;
    for (char **word = words; *word; word++)
        longest = MAX(longest, g_utf8_strlen(*word, -1));
    return (int)longest;
}

static guint count_columns(const OxManualPage *page, guint first_cell)
{
    guint count = 0;
    for (guint i = first_cell; i < page->passages->len; i++) {
        const OxPassage *cell = page->passages->pdata[i];
        if (cell->kind != OX_PASSAGE_CELL || cell->row > 0 || cell->column != count)
            break;
        count++;
    }
    return count;
}

typedef struct {
    GtkWidget *grid;
    guint n_columns;
} Table;

static Table add_table(GtkWidget *box, guint n_columns)
{
    GtkWidget *grid = ox_box_add(box, left_to_right(gtk_grid_new()));
    gtk_widget_add_css_class(grid, "table");
    ox_widget_set_style(grid, "dense", n_columns > MOST_ROOMY_COLUMNS);
    return (Table){grid, n_columns};
}

static GtkWidget *add_cell(Table table, const OxPassage *cell)
{
    GtkWidget *label = new_text(cell, cell->row == 0 ? "head" : NULL);
    int share = LONGEST_WHOLE_WORD * 3 / (int)MAX(table.n_columns, 3);
    gtk_label_set_width_chars(GTK_LABEL(label), MIN(longest_word(cell->text->str), share));
    gtk_label_set_xalign(GTK_LABEL(label), cell->at_end ? 1 : 0);
    gtk_grid_attach(GTK_GRID(table.grid), label, (int)cell->column, (int)cell->row, 1, 1);
    return label;
}

/* The box for a passage of a list or a quotation, which is set in from the margin. */
static GtkWidget *add_setting(GtkWidget *column, const OxPassage *passage)
{
    if (passage->depth == 0 && !passage->quoted)
        return column;
    GtkWidget *row = ox_box_add(column, left_to_right(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)));
    gtk_widget_add_css_class(row, passage->quoted ? "quotation" : "item");
    if (passage->depth == 0)
        return row;
    gtk_widget_set_margin_start(row, (int)(passage->depth - 1) * INDENT);
    ox_box_add(row,
               left_to_right(g_object_new(GTK_TYPE_LABEL, "label", passage->bullet, "width-request",
                                          INDENT, "xalign", 0.2, "yalign", 0.0, NULL)));
    return row;
}

static GtkWidget *add_passage(GtkWidget *box, const OxPassage *passage)
{
    switch (passage->kind) {
    case OX_PASSAGE_HEADING:
        return add_heading(box, passage);
    case OX_PASSAGE_CODE:
        return add_code(box, passage);
    case OX_PASSAGE_PICTURE:
        return add_picture(box, passage);
    case OX_PASSAGE_RULE:
        return ox_box_add(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    default:
        return ox_box_add(box, new_text(passage, NULL));
    }
}

GPtrArray *ox_passages_lay_out(const OxManualPage *page, GtkWidget *column)
{
    GPtrArray *widgets = g_ptr_array_new();
    Table table = {0};
    OX_FOR_EACH(OxPassage, passage, page->passages) {
        gboolean is_cell = passage->kind == OX_PASSAGE_CELL;
        if (is_cell && passage->row == 0 && passage->column == 0)
            table = add_table(add_setting(column, passage), count_columns(page, widgets->len));
        g_ptr_array_add(widgets, is_cell ? add_cell(table, passage)
                                         : add_passage(add_setting(column, passage), passage));
    }
    return widgets;
}

static void add_mark(PangoAttrList *marks, PangoAttribute *mark, int start, int end)
{
    mark->start_index = (guint)start;
    mark->end_index = (guint)end;
    pango_attr_list_insert(marks, mark);
}

/* Black on yellow in either style. */
void ox_passage_mark_words(GtkLabel *label, const GPtrArray *words)
{
    g_autoptr(PangoAttrList) marks = pango_attr_list_new();
    OX_FOR_EACH(GRegex, word, words) {
        g_autoptr(GMatchInfo) match = NULL;
        int start, end;
        for (g_regex_match(word, gtk_label_get_text(label), 0, &match);
             g_match_info_matches(match) && g_match_info_fetch_pos(match, 0, &start, &end);
             g_match_info_next(match, NULL)) {
            add_mark(marks, pango_attr_background_new(0xf9f9, 0xf0f0, 0x6b6b), start, end);
            add_mark(marks, pango_attr_foreground_new(0, 0, 0), start, end);
        }
    }
    gtk_label_set_attributes(label, marks);
}
