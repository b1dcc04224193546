#include "formats/decode.h"
#include "formats/links.h"
#include "formats/links/cells.h"
#include "formats/links/header.h"
#include "formats/sketch.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

typedef struct {
    OxSketch *sketch;
    OxLinksHeader header;
    GPtrArray *headings; /* char * */
    GHashTable *unread;  /* the places of the other columns, once they are reported */
    gboolean failed;
} Reader;

#define WARN(reader, ...) ox_sketch_remark((reader)->sketch, OX_SEVERITY_WARNING, __VA_ARGS__)
#define NOTE(reader, ...) ox_sketch_remark((reader)->sketch, OX_SEVERITY_NOTE, __VA_ARGS__)
#define FAIL(reader, ...)                                                                          \
    ox_problems_add_at((reader)->sketch->problems, OX_SEVERITY_ERROR, (reader)->sketch->line,      \
                       __VA_ARGS__)

static const char *cell(const Reader *reader, const OxRow *row, OxLinksColumn column)
{
    return ox_row_cell(row, reader->header.places[column]);
}

/* Excel's hint at the separator, or the fence round a list that was copied from a chat. */
static gboolean is_markup(const OxRow *row)
{
    const char *first = ox_row_cell(row, 0);
    return (row->line == 1 && g_ascii_strncasecmp(first, "sep=", 4) == 0) ||
           (row->cells->len == 1 && g_str_has_prefix(first, "```"));
}

static gboolean read_headings(Reader *reader, const OxRow *row)
{
    const int *twins = reader->header.twins;
    if (twins[1])
        return FAIL(reader, _("The columns “%s” and “%s” mean the same. Rename or remove one."),
                    ox_row_cell(row, twins[0]), ox_row_cell(row, twins[1]));
    for (guint place = 0; place < row->cells->len; place++)
        g_ptr_array_add(reader->headings, g_strdup(row->cells->pdata[place]));
    return TRUE;
}

/* As where two lists were put one under the other. */
static gboolean repeats_header(const Reader *reader, const OxRow *row)
{
    for (guint place = 0; place < reader->headings->len; place++)
        if (g_ascii_strcasecmp(ox_row_cell(row, (int)place), reader->headings->pdata[place]) != 0)
            return FALSE;
    return TRUE;
}

static gboolean is_read(const Reader *reader, int place)
{
    for (int column = 0; column < OX_N_LINKS_COLUMNS; column++)
        if (reader->header.places[column] == place)
            return TRUE;
    return FALSE;
}

static gboolean check_other_cells(Reader *reader, const OxRow *row)
{
    for (int place = 0; place < (int)row->cells->len; place++) {
        if (!*ox_row_cell(row, place) || is_read(reader, place))
            continue;
        if (place >= (int)reader->headings->len)
            return FAIL(reader,
                        _("This row has more cells than the header: “%s” is left over. Put quotes "
                          "round a name or number that contains the separator."),
                        ox_row_cell(row, place));
        const char *heading = reader->headings->pdata[place];
        if (!g_hash_table_add(reader->unread, GINT_TO_POINTER(place)))
            continue;
        if (*heading)
            NOTE(reader, _("The column “%s” was left out."), heading);
        else
            NOTE(reader, _("Column %d has no heading, so it was left out."), place + 1);
    }
    return TRUE;
}

static void read_delay(Reader *reader, const char *text, OxLink *link)
{
    gboolean is_length;
    if (!ox_links_read_delay(text, &link->delay, &is_length)) {
        WARN(reader,
             _("“%s” does not say whether there is a delay, so none is marked. Write yes or no."),
             text);
    } else if (is_length) {
        g_autofree char *length = g_strdup_printf("Delay: %s", text);
        ox_comment_append(&link->comment, length);
    }
}

static void read_link(Reader *reader, const OxRow *row, OxId from, OxId to)
{
    OxLink *link = ox_item_new(OX_ITEM_LINK);
    link->from = from;
    link->to = to;
    const char *sign = cell(reader, row, OX_LINKS_SIGN);
    if (!ox_links_read_sign(sign, &link->sign))
        WARN(reader, _("“%s” is not a sign, so this link’s sign is unknown. Write + or -."), sign);
    ox_comment_append(&link->comment, cell(reader, row, OX_LINKS_COMMENT));
    read_delay(reader, cell(reader, row, OX_LINKS_DELAY), link);
    ox_sketch_add_link(reader->sketch, link);
}

static void read_lone_variable(Reader *reader, const OxRow *row, OxId id, gboolean is_source)
{
    OxElement *draft = ox_item_copy(ox_model_element(reader->sketch->model, id));
    if (!is_source || *cell(reader, row, OX_LINKS_TO) || *cell(reader, row, OX_LINKS_SIGN) ||
        *cell(reader, row, OX_LINKS_DELAY))
        WARN(reader, _("This row names only one end of a link, so “%s” was added without it."),
             draft->name);
    else if (row->cells->len == 1 && strpbrk(ox_row_cell(row, 0), ",;\t|"))
        WARN(reader,
             _("“%s” was read as one name. If it is a link, separate its cells as in the header."),
             draft->name);
    ox_comment_append(&draft->comment, cell(reader, row, OX_LINKS_COMMENT));
    ox_model_put(reader->sketch->model, draft);
}

static gboolean read_entry(Reader *reader, const OxRow *row)
{
    if (!check_other_cells(reader, row))
        return FALSE;
    if (repeats_header(reader, row)) {
        NOTE(reader, _("This row repeats the header, so it was left out."));
        return TRUE;
    }
    OxId from = ox_sketch_variable(reader->sketch, cell(reader, row, OX_LINKS_FROM));
    OxId to = ox_sketch_variable(reader->sketch, cell(reader, row, OX_LINKS_TO));
    if (from && to)
        read_link(reader, row, from, to);
    else if (from || to)
        read_lone_variable(reader, row, from ? from : to, from != 0);
    else
        WARN(reader, _("This row names no variable, so it was left out."));
    return TRUE;
}

static gboolean read_row(const OxRow *row, gpointer data)
{
    Reader *reader = data;
    reader->sketch->line = row->line;
    if (is_markup(row))
        return TRUE;
    if (row->line < reader->header.line)
        NOTE(reader, _("This line is above the header, so it was left out."));
    else if (row->line == reader->header.line)
        reader->failed = !read_headings(reader, row);
    else
        reader->failed = !read_entry(reader, row);
    return !reader->failed;
}

static gboolean is_too_long(const char *text)
{
    guint n_lines = 0;
    for (; *text; text++)
        n_lines += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return n_lines > OX_MAX_VALUES;
}

static gboolean read_rows(Reader *reader, const char *text)
{
    reader->sketch->line = 1;
    if (!ox_links_find_header(text, &reader->header))
        return FAIL(reader, _("This is not a list of links: it needs a header row with the columns "
                              "“From” and “To”."));
    if (is_too_long(text))
        return FAIL(reader, _("The list has more rows than the limit of %d."), OX_MAX_VALUES);
    reader->sketch->line = ox_table_read(text, reader->header.separator, read_row, reader);
    if (reader->sketch->line)
        return FAIL(reader, _("A cell in this row starts with a quote but does not end with one. "
                              "Put the whole cell in quotes, and double those inside it."));
    return !reader->failed;
}

static OxModel *read_list(const char *text, OxLines *lines, GPtrArray *problems)
{
    g_auto(OxSketch) sketch = ox_sketch_begin(lines, problems);
    g_autoptr(GPtrArray) headings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) unread = g_hash_table_new(NULL, NULL);
    Reader reader = {&sketch, .headings = headings, .unread = unread};
    return read_rows(&reader, text) ? ox_sketch_finish(&sketch) : NULL;
}

OxModel *ox_links_read(GBytes *bytes, OxLines *lines, GPtrArray *problems)
{
    g_autofree char *text = ox_decode_text(bytes, problems);
    return text ? read_list(text, lines, problems) : NULL;
}

OxModel *ox_links_read_text(const char *text, GPtrArray *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return ox_links_read(bytes, NULL, problems);
}
