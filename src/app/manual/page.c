#include "app/manual/page.h"

#include <md4c.h>
#include <pango/pango.h>

#define CODE_OPENING "<span font_family='monospace' size='92%' insert_hyphens='false'>"

typedef struct {
    OxManualPage *page;
    OxPassage *open; /* the passage that text goes into */
    GArray *lists;   /* guint: the next number of each open list; 0 if it has bullets */
    char *bullet;    /* waiting for its item's first passage */
    guint quotes, row, column;
    guint open_keys; /* <kbd> tags */
} Reader;

static void free_passage(gpointer data)
{
    OxPassage *passage = data;
    g_string_free(passage->markup, TRUE);
    g_string_free(passage->text, TRUE);
    g_free(passage->anchor);
    g_free(passage->file);
    g_free(passage->bullet);
    g_free(passage);
}

static void clear_link(gpointer link)
{
    g_free(((OxManualPageLink *)link)->target);
}

static OxPassage *open_passage(Reader *reader, OxPassageKind kind)
{
    OxPassage *passage = g_new(OxPassage, 1);
    *passage = (OxPassage){kind,
                           g_string_new(NULL),
                           g_string_new(NULL),
                           .bullet = g_steal_pointer(&reader->bullet),
                           .depth = reader->lists->len,
                           .quoted = reader->quotes > 0};
    g_ptr_array_add(reader->page->passages, passage);
    reader->open = passage;
    return passage;
}

/* The items of a tight list have text but no paragraph. */
static OxPassage *present_passage(Reader *reader)
{
    return reader->open ? reader->open : open_passage(reader, OX_PASSAGE_PARAGRAPH);
}

static void add_markup(Reader *reader, const char *markup)
{
    g_string_append(present_passage(reader)->markup, markup);
}

static void add_text(Reader *reader, const char *text, gssize length)
{
    g_autofree char *escaped = g_markup_escape_text(text, length);
    add_markup(reader, escaped);
    g_string_append_len(reader->open->text, text, length);
}

static void begin_item(Reader *reader)
{
    guint *number = &g_array_index(reader->lists, guint, reader->lists->len - 1);
    g_free(reader->bullet);
    reader->bullet = *number ? g_strdup_printf("%u.", (*number)++) : g_strdup("•");
}

static void begin_cell(Reader *reader, const MD_BLOCK_TD_DETAIL *detail)
{
    OxPassage *cell = open_passage(reader, OX_PASSAGE_CELL);
    cell->row = reader->row;
    cell->column = reader->column++;
    cell->at_end = detail->align == MD_ALIGN_RIGHT;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    reader->open = NULL;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        guint first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
        g_array_append_val(reader->lists, first);
    } else if (type == MD_BLOCK_LI) {
        begin_item(reader);
    } else if (type == MD_BLOCK_QUOTE) {
        reader->quotes++;
    } else if (type == MD_BLOCK_H) {
        open_passage(reader, OX_PASSAGE_HEADING)->level = ((MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (type == MD_BLOCK_CODE || type == MD_BLOCK_HR) {
        open_passage(reader, type == MD_BLOCK_HR ? OX_PASSAGE_RULE : OX_PASSAGE_CODE);
    } else if (type == MD_BLOCK_TABLE) {
        reader->row = 0;
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        begin_cell(reader, detail);
    }
    return 0;
}

/* Lower case, hyphens for spaces, no other punctuation, and a number if it is taken. */
static char *make_anchor(const OxManualPage *page, const char *heading)
{
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter) || letter == '-' || letter == '_' || letter == ' ')
            g_string_append_unichar(stem, letter == ' ' ? '-' : g_unichar_tolower(letter));
    }
    char *anchor = g_strdup(stem->str);
    for (guint number = 1; ox_manual_page_find_anchor(page, anchor) >= 0; number++) {
        g_free(anchor);
        anchor = g_strdup_printf("%s-%u", stem->str, number);
    }
    return anchor;
}

static void end_heading(OxManualPage *page, OxPassage *heading)
{
    heading->anchor = make_anchor(page, heading->text->str);
    if (page->title == page->file)
        page->title = heading->text->str;
}

static void drop_last_newline(GString *text)
{
    if (g_str_has_suffix(text->str, "\n"))
        g_string_truncate(text, text->len - 1);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    for (; reader->open_keys > 0; reader->open_keys--)
        add_markup(reader, "</b>");
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        g_array_set_size(reader->lists, reader->lists->len - 1);
    } else if (type == MD_BLOCK_QUOTE) {
        reader->quotes--;
    } else if (type == MD_BLOCK_H && reader->open) {
        end_heading(reader->page, reader->open);
    } else if (type == MD_BLOCK_CODE) {
        drop_last_newline(reader->open->markup);
        drop_last_newline(reader->open->text);
    } else if (type == MD_BLOCK_TR) {
        reader->row++;
        reader->column = 0;
    }
    reader->open = NULL;
    return 0;
}

gboolean ox_link_leaves_manual(const char *target)
{
    return g_str_has_prefix(target, "../");
}

static void mark_link(Reader *reader, const MD_SPAN_A_DETAIL *detail, gboolean opening)
{
    g_autofree char *target =
        g_strndup(detail->href.text ? detail->href.text : "", detail->href.size);
    g_autofree char *tag = g_markup_printf_escaped("<a href=\"%s\">", target);
    add_markup(reader, ox_link_leaves_manual(target) ? "" : opening ? tag : "</a>");
    if (opening) {
        OxManualPageLink link = {g_steal_pointer(&target), reader->page->passages->len - 1};
        g_array_append_val(reader->page->links, link);
    }
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_SPAN_IMG) {
        const MD_ATTRIBUTE *source = &((MD_SPAN_IMG_DETAIL *)detail)->src;
        open_passage(reader, OX_PASSAGE_PICTURE)->file =
            g_strndup(source->text ? source->text : "", source->size);
    } else if (type == MD_SPAN_A) {
        mark_link(reader, detail, TRUE);
    } else {
        add_markup(reader, type == MD_SPAN_CODE ? CODE_OPENING
                           : type == MD_SPAN_EM ? "<i>"
                                                : "<b>");
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_SPAN_IMG)
        reader->open = NULL;
    else if (type == MD_SPAN_A)
        mark_link(reader, detail, FALSE);
    else
        add_markup(reader, type == MD_SPAN_CODE ? "</span>" : type == MD_SPAN_EM ? "</i>" : "</b>");
    return 0;
}

/* The manual uses tags for keys and line breaks. Any other is shown as it was written. */
static void add_tag(Reader *reader, const char *tag)
{
    if (g_str_equal(tag, "<kbd>")) {
        reader->open_keys++;
        add_markup(reader, "<b>");
    } else if (g_str_equal(tag, "</kbd>") && reader->open_keys > 0) {
        reader->open_keys--;
        add_markup(reader, "</b>");
    } else {
        add_text(reader, g_str_equal(tag, "<br>") ? "\n" : tag, -1);
    }
}

static void add_entity(Reader *reader, const char *entity)
{
    g_autofree char *letter = NULL;
    pango_parse_markup(entity, -1, 0, NULL, &letter, NULL, NULL);
    add_text(reader, letter ? letter : entity, -1);
}

/* A table's bars are escaped even in code. */
static void add_code_in_cell(Reader *reader, const char *text)
{
    g_autoptr(GString) code = g_string_new(text);
    g_string_replace(code, "\\|", "|", 0);
    add_text(reader, code->str, -1);
}

static int read_text(MD_TEXTTYPE type, const MD_CHAR *start, MD_SIZE size, void *data)
{
    g_autofree char *text = g_strndup(start, size);
    const OxPassage *open = ((const Reader *)data)->open;
    if (type == MD_TEXT_CODE && open->kind == OX_PASSAGE_CELL)
        add_code_in_cell(data, text);
    else if (type == MD_TEXT_HTML)
        add_tag(data, text);
    else if (type == MD_TEXT_ENTITY)
        add_entity(data, text);
    else
        add_text(data, type == MD_TEXT_SOFTBR ? " " : text, -1);
    return 0;
}

OxManualPage *ox_manual_page_parse(const char *file, const char *markdown, gsize length)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLBLOCKS,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = enter_span,
                                     .leave_span = leave_span,
                                     .text = read_text};
    OxManualPage *page = g_new(OxManualPage, 1);
    page->title = page->file = g_strdup(file);
    page->passages = g_ptr_array_new_with_free_func(free_passage);
    page->links = g_array_new(FALSE, FALSE, sizeof(OxManualPageLink));
    g_array_set_clear_func(page->links, clear_link);
    Reader reader = {page, .lists = g_array_new(FALSE, FALSE, sizeof(guint))};
    md_parse(markdown, (MD_SIZE)length, &parser, &reader);
    g_array_unref(reader.lists);
    g_free(reader.bullet);
    return page;
}

void ox_manual_page_free(OxManualPage *page)
{
    g_ptr_array_unref(page->passages);
    g_array_unref(page->links);
    g_free(page->file);
    g_free(page);
}

int ox_manual_page_find_anchor(const OxManualPage *page, const char *anchor)
{
    for (guint i = 0; i < page->passages->len; i++) {
        if (g_strcmp0(((const OxPassage *)page->passages->pdata[i])->anchor, anchor) == 0)
            return (int)i;
    }
    return -1;
}
