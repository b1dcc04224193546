/* From text to rows of cells, with the separator that makes most sense of it. */
#include "formats/data/reader.h"
#include "formats/table.h"

#define SAMPLE_BYTES 100000

OxGrid ox_grid_new(void)
{
    return (OxGrid){g_array_new(FALSE, FALSE, sizeof(OxDatum)),
                    g_array_new(FALSE, FALSE, sizeof(OxGridRow))};
}

void ox_grid_clear(OxGrid *grid)
{
    g_clear_pointer(&grid->cells, g_array_unref);
    g_clear_pointer(&grid->rows, g_array_unref);
}

const OxGridRow *ox_grid_row(const OxGrid *grid, guint row)
{
    return &g_array_index(grid->rows, OxGridRow, row);
}

const OxDatum *ox_grid_cell(const OxGrid *grid, guint row, guint column)
{
    static const OxDatum empty = {"", NULL, NAN, NAN};
    const OxGridRow *span = ox_grid_row(grid, row);
    return column < span->length ? &g_array_index(grid->cells, OxDatum, span->first + column)
                                 : &empty;
}

guint ox_grid_line(const OxGrid *grid, guint row)
{
    return ox_grid_cell(grid, row, 0)->line;
}

guint ox_grid_count_values(const OxGrid *grid, guint row)
{
    guint count = 0;
    for (guint i = 0; i < ox_grid_row(grid, row)->length; i++)
        count += ox_datum_is_value(ox_grid_cell(grid, row, i));
    return count;
}

void ox_grid_end_row(OxGrid *grid, gboolean is_comment)
{
    const OxGridRow *last = grid->rows->len ? ox_grid_row(grid, grid->rows->len - 1) : NULL;
    guint first = last ? last->first + last->length : 0;
    OxGridRow row = {first, grid->cells->len - first, is_comment};
    g_array_append_val(grid->rows, row);
    grid->width = MAX(grid->width, row.length);
}

typedef struct {
    OxGrid grid;
    char separator;
    guint first_line;
    GStringChunk *texts;
} Filling;

static gboolean is_too_large(const OxGrid *grid)
{
    return (guint64)grid->rows->len * grid->width > OX_DATA_MOST_CELLS;
}

static gboolean take_row(const OxRow *row, gpointer data)
{
    Filling *filling = data;
    if (row->line < filling->first_line)
        return TRUE;
    for (guint i = 0; i < row->cells->len; i++) {
        const char *text = ox_row_cell(row, (int)i);
        OxDatum cell = {*text ? g_string_chunk_insert(filling->texts, text) : "",
                        .line = row->line};
        if (*text || filling->separator != ' ')
            g_array_append_val(filling->grid.cells, cell);
    }
    const char *first = ox_row_cell(row, 0);
    ox_grid_end_row(&filling->grid, *first == '#' && first[1] && !ox_word_means_missing(first));
    return !is_too_large(&filling->grid);
}

/* A comment may give the headings, but no data. */
static void classify(const OxDataReader *reader, const OxGrid *grid, GStringChunk *texts)
{
    for (guint i = 0; i < grid->rows->len && !ox_reader_is_cancelled(reader); i++) {
        const OxGridRow *row = ox_grid_row(grid, i);
        for (guint k = row->first; k < row->first + row->length; k++) {
            OxDatum *cell = &g_array_index(grid->cells, OxDatum, k);
            ox_datum_classify(cell, texts);
            if (row->is_comment && ox_datum_is_value(cell))
                cell->kind = OX_DATUM_TEXT;
        }
    }
}

typedef struct {
    guint n_clean; /* full rows in which nothing looks like the remains of a number */
    guint n_full;  /* rows with two values or more */
    guint n_split; /* rows with two cells or more, of which one is a value */
    guint n_wide;  /* rows with two cells or more */
} Merit;

static Merit try_separator(const OxDataReader *reader, const char *sample, char separator,
                           guint first_line)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    Filling filling = {ox_grid_new(), separator, first_line, texts};
    const OxGrid *grid = &filling.grid;
    ox_table_read(sample, separator, take_row, &filling);
    classify(reader, grid, texts);
    Merit merit = {0};
    for (guint row = 0; row < grid->rows->len; row++) {
        guint n_values = ox_grid_count_values(grid, row);
        gboolean is_clean = n_values >= 2;
        for (guint i = 0; i < ox_grid_row(grid, row)->length; i++) {
            const OxDatum *cell = ox_grid_cell(grid, row, i);
            is_clean &= cell->kind != OX_DATUM_TEXT ||
                        !(g_ascii_isdigit(*cell->text) || strpbrk(cell->text, "\t;|"));
        }
        merit.n_wide += ox_grid_row(grid, row)->length >= 2;
        merit.n_clean += is_clean;
        merit.n_full += n_values >= 2;
        merit.n_split += n_values >= 1 && ox_grid_row(grid, row)->length >= 2;
    }
    ox_grid_clear(&filling.grid);
    return merit;
}

/* `a` is of the less trusted separator, which may just be cutting up what `b` finds whole. */
static gboolean is_better(Merit a, Merit b)
{
    if (b.n_clean > 0 && b.n_split >= a.n_full)
        return FALSE;
    if (a.n_clean != b.n_clean)
        return a.n_clean > b.n_clean;
    if (a.n_full != b.n_full)
        return a.n_full > b.n_full;
    return a.n_split != b.n_split ? a.n_split > b.n_split : a.n_wide > b.n_wide;
}

/* Commas and spaces come last, as they also occur within numbers and dates. */
static char find_separator(const OxDataReader *reader, const char *text, guint first_line)
{
    gsize length = strnlen(text, SAMPLE_BYTES);
    g_autofree char *sample = g_utf8_make_valid(text, (gssize)length);
    char best = '\t';
    Merit most = {0};
    for (const char *separator = "\t;|,"; *separator; separator++) {
        Merit merit = try_separator(reader, sample, *separator, first_line);
        if (is_better(merit, most)) {
            most = merit;
            best = *separator;
        }
    }
    if (most.n_clean > 0)
        return best;
    Merit spaced = try_separator(reader, sample, ' ', first_line);
    return spaced.n_clean > 0 && spaced.n_clean >= most.n_full ? ' ' : best;
}

/* Excel's hint in a first line, "sep=;"; or 0. */
static char find_hint(const char *text)
{
    text += *text == '"';
    if (g_ascii_strncasecmp(text, "sep=", 4) != 0 || !text[4] || !strchr("\t;|, ", text[4]))
        return '\0';
    return text[4];
}

static gboolean refuse_size(OxDataReader *reader)
{
    return OX_READER_TELL(reader, ERROR, 0,
                          _("The table has more than the limit of %u cells. Save just the rows and "
                            "columns that you need."),
                          OX_DATA_MOST_CELLS);
}

/* Counted beforehand, as even one row may be too long to take apart. */
static gboolean has_too_many(const char *text, char separator)
{
    guint count = 0;
    for (const char *at = text; count <= 2 * OX_DATA_MOST_CELLS && (at = strchr(at, separator));
         at++)
        count += separator != ' ' || at[1] != ' ';
    return count > 2 * OX_DATA_MOST_CELLS;
}

gboolean ox_reader_split(OxDataReader *reader, const char *text)
{
    const OxDataChoices *choices = reader->choices;
    char hint = find_hint(text);
    guint first_line = MAX(choices->first_line, hint ? 2U : 1U);
    char separator = choices->separator ? choices->separator
                     : hint             ? hint
                                        : find_separator(reader, text, first_line);
    reader->table->taken.separator = separator;
    if (has_too_many(text, separator))
        return refuse_size(reader);

    Filling filling = {ox_grid_new(), separator, first_line, reader->table->texts};
    guint broken = ox_table_read(text, separator, take_row, &filling);
    reader->grid = filling.grid;
    if (is_too_large(&reader->grid))
        return refuse_size(reader);
    if (broken)
        return OX_READER_ASK(reader, SEPARATOR, broken,
                             _("A quote is not closed, or no separator follows it."));
    if (reader->grid.rows->len == 0)
        return OX_READER_TELL(reader, ERROR, 0, _("The table is empty."));
    if (choices->first_line > 1)
        OX_READER_TELL(reader, NOTE, 0, _("All above line %u is left out."), first_line);
    classify(reader, &reader->grid, reader->table->texts);
    return TRUE;
}
