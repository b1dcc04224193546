/* A table whose times run across the top is turned, so that the other steps see them run down. */
#include "formats/data/reader.h"
#include "model/observations/headings.h"

static gboolean is_year(const OxDatum *cell)
{
    return cell->kind == OX_DATUM_NUMBER && cell->point >= 1500 && cell->point <= 2200 &&
           strlen(cell->text) == 4;
}

static gboolean holds_times(const OxGrid *grid, guint row)
{
    gboolean all_fit = TRUE, rises = TRUE, falls = TRUE;
    double last = NAN;
    for (guint i = 0; i < grid->width; i++) {
        const OxDatum *cell = ox_grid_cell(grid, row, i);
        if (cell->kind == OX_DATUM_TEXT && ox_heading_timeliness(cell->text) >= OX_TIMELY_LETTER)
            return TRUE;
        if (cell->kind != OX_DATUM_NUMBER)
            continue;
        all_fit &= is_year(cell);
        rises &= !(cell->point <= last);
        falls &= !(cell->point >= last);
        last = cell->point;
    }
    return all_fit && (rises || falls);
}

/* Above its values there are no headings, and the next row has a name where it has none. */
static gboolean runs_across(const OxGrid *grid, guint row)
{
    guint next = row + 1;
    while (next < grid->rows->len && ox_grid_count_values(grid, next) == 0)
        next++;
    if (next >= grid->rows->len || !holds_times(grid, row))
        return FALSE;
    guint n_above = 0, n_names = 0;
    gboolean has_begun = FALSE;
    for (guint i = 0; i < grid->width; i++) {
        const OxDatum *cell = ox_grid_cell(grid, row, i), *below = ox_grid_cell(grid, next, i);
        if (ox_datum_is_value(cell)) {
            has_begun = TRUE;
            if (below->kind == OX_DATUM_DATE)
                return FALSE;
            n_above += row > 0 && ox_grid_cell(grid, row - 1, i)->kind == OX_DATUM_TEXT;
        } else if (ox_datum_is_value(below) &&
                   ((!has_begun && n_names == 0) || ox_heading_timeliness(cell->text))) {
            return FALSE;
        } else {
            n_names += below->kind == OX_DATUM_TEXT;
        }
    }
    return n_names > 0 && n_above < 2;
}

/* How many different names a column has for the rows of values. */
static guint count_names(const OxGrid *grid, guint top, guint column)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = top + 1; row < grid->rows->len; row++) {
        const OxDatum *cell = ox_grid_cell(grid, row, column);
        if (cell->kind == OX_DATUM_TEXT)
            g_hash_table_add(names, (gpointer)cell->text);
    }
    return g_hash_table_size(names);
}

static int find_names(const OxGrid *grid, guint top)
{
    int best = -1;
    for (guint column = 0, most = 0; column < grid->width; column++) {
        guint count =
            ox_datum_is_value(ox_grid_cell(grid, top, column)) ? 0 : count_names(grid, top, column);
        if (count > most) {
            most = count;
            best = (int)column;
        }
    }
    return best;
}

/* "Total cases" is a series like any other, and so is "Total" if the model has one. */
static gboolean is_total(const OxDataReader *reader, const char *name)
{
    return ox_word_means_total(name) && !strchr(name, ' ') &&
           !(reader->model && ox_model_match_heading(reader->model, name, NULL).element);
}

/* The rows (guint) that become columns: the times, and all that have values. */
static GArray *choose_rows(OxDataReader *reader, guint top, int names)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint row = 0; row < reader->grid.rows->len; row++) {
        if (row < top)
            ox_reader_leave_out_row(reader, row, OX_SEVERITY_NOTE, _("it is above the table"));
        else if (ox_grid_count_values(&reader->grid, row) == 0)
            ox_reader_leave_out_row(reader, row, OX_SEVERITY_NOTE, _("it has no numbers"));
        else
            g_array_append_val(rows, row);
    }
    guint last = g_array_index(rows, guint, rows->len - 1);
    if (rows->len > 3 && names >= 0 &&
        is_total(reader, ox_grid_cell(&reader->grid, last, names)->text)) {
        ox_reader_leave_out_row(reader, last, OX_SEVERITY_NOTE, _("it sums up the others"));
        g_array_set_size(rows, rows->len - 1);
    }
    return rows;
}

static void add_column(OxGrid *turned, const OxGrid *grid, const GArray *rows, guint column)
{
    for (guint i = 0; i < rows->len; i++) {
        guint row = g_array_index(rows, guint, i);
        OxDatum cell = *ox_grid_cell(grid, row, column);
        cell.line = ox_grid_line(grid, row);
        g_array_append_val(turned->cells, cell);
    }
    ox_grid_end_row(turned, FALSE);
}

static void turn(OxDataReader *reader, guint top)
{
    const OxGrid *grid = &reader->grid;
    int names = find_names(grid, top);
    g_autoptr(GArray) rows = choose_rows(reader, top, names);
    OxGrid turned = ox_grid_new();
    if (names >= 0) {
        add_column(&turned, grid, rows, names);
        OxDatum *corner = &g_array_index(turned.cells, OxDatum, 0);
        if (ox_heading_timeliness(corner->text) < OX_TIMELY_LETTER)
            *corner = (OxDatum){"Time", .line = corner->line, .kind = OX_DATUM_TEXT};
    }
    for (guint column = 0; column < grid->width; column++) {
        guint n_values = 0, n_texts = 0;
        for (guint i = 0; i < rows->len; i++) {
            const OxDatum *cell = ox_grid_cell(grid, g_array_index(rows, guint, i), column);
            n_values += ox_datum_is_value(cell);
            n_texts += cell->kind == OX_DATUM_TEXT;
        }
        if ((int)column != names && n_values > 0)
            add_column(&turned, grid, rows, column);
        else if ((int)column != names && n_texts > 0)
            OX_READER_TELL(reader, NOTE, 0, _("Column %u is left out: it holds only words."),
                           column + 1);
    }
    OX_READER_TELL(reader, NOTE, ox_grid_line(grid, top),
                   _("The times run across, so each row is a series."));
    ox_grid_clear(&reader->grid);
    reader->grid = turned;
}

gboolean ox_reader_turn(OxDataReader *reader)
{
    const OxGrid *grid = &reader->grid;
    guint top = 0;
    while (top < grid->rows->len && ox_grid_count_values(grid, top) < 2)
        top++;
    OxDataLayout layout = reader->choices->layout;
    if (!layout)
        layout = runs_across(grid, top) ? OX_DATA_ACROSS : OX_DATA_DOWN;
    reader->table->taken.layout = layout;
    if (layout == OX_DATA_DOWN)
        return TRUE;
    if (top == grid->rows->len)
        return OX_READER_TELL(reader, ERROR, 0, _("No line has times that run across."));
    turn(reader, top);
    return TRUE;
}
