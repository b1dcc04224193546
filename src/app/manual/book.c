#include "app/manual/book.h"

#include "model/model.h"

#include <glib/gi18n.h>

struct OxBook {
    GPtrArray *pages;
};

static int compare_files(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const OxManualPage *const *)a)->file, (*(const OxManualPage *const *)b)->file);
}

OxBook *ox_book_new(void)
{
    OxBook *book = g_new(OxBook, 1);
    book->pages = g_ptr_array_new_with_free_func((GDestroyNotify)ox_manual_page_free);
    g_auto(GStrv) files = g_resources_enumerate_children(OX_BOOK_RESOURCES, 0, NULL);
    for (char **file = files; *file; file++) {
        if (!g_str_has_suffix(*file, ".md"))
            continue;
        g_autofree char *path = g_strconcat(OX_BOOK_RESOURCES, *file, NULL);
        g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
        g_ptr_array_add(book->pages, ox_manual_page_parse(*file, g_bytes_get_data(text, NULL),
                                                          g_bytes_get_size(text)));
    }
    g_ptr_array_sort(book->pages, compare_files);
    return book;
}

void ox_book_free(OxBook *book)
{
    g_ptr_array_unref(book->pages);
    g_free(book);
}

const GPtrArray *ox_book_pages(const OxBook *book)
{
    return book->pages;
}

static const OxManualPage *find_page(const OxBook *book, const char *file)
{
    OX_FOR_EACH(OxManualPage, page, book->pages) {
        if (g_str_equal(page->file, file))
            return page;
    }
    return NULL;
}

OxBookPlace ox_book_resolve(const OxBook *book, const OxManualPage *from, const char *target)
{
    const char *hash = strchr(target, '#');
    g_autofree char *file = g_strndup(target, strcspn(target, "#"));
    const OxManualPage *page = *file ? find_page(book, file) : from;
    int passage = page && hash ? ox_manual_page_find_anchor(page, hash + 1) : 0;
    return passage < 0 ? (OxBookPlace){0} : (OxBookPlace){page, (guint)passage};
}

static const OxPassage *passage_at(const OxManualPage *page, guint place)
{
    return page->passages->pdata[place];
}

static void list_once(GArray *entries, const OxManualPage *page, const char *group)
{
    for (guint i = 0; i < entries->len; i++) {
        if (g_array_index(entries, OxBookEntry, i).place.page == page)
            return;
    }
    OxBookEntry entry = {{page}, page->title, group};
    g_array_append_val(entries, entry);
}

static const char *heading_above(const OxManualPage *page, guint place)
{
    while (place-- > 0) {
        if (passage_at(page, place)->level > 1)
            return passage_at(page, place)->text->str;
    }
    return NULL;
}

GArray *ox_book_contents(const OxBook *book)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(OxBookEntry));
    const OxManualPage *front = find_page(book, OX_BOOK_FRONT);
    list_once(entries, front, NULL);
    for (guint i = 0; i < front->links->len; i++) {
        const OxManualPageLink *link = &g_array_index(front->links, OxManualPageLink, i);
        const OxPassage *passage = passage_at(front, link->passage);
        const OxManualPage *page = ox_book_resolve(book, front, link->target).page;
        if (page && (passage->depth > 0 || passage->kind == OX_PASSAGE_CELL))
            list_once(entries, page, heading_above(front, link->passage));
    }
    OX_FOR_EACH(OxManualPage, page, book->pages)
        list_once(entries, page, _("Other Pages"));
    return entries;
}

GPtrArray *ox_book_words(const char *query)
{
    GPtrArray *words = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
    g_auto(GStrv) pieces = g_strsplit(query, " ", -1);
    for (char **piece = pieces; *piece; piece++) {
        /* From the start of a word, or "dt" would find every "width". */
        g_autofree char *literal = g_regex_escape_string(*piece, -1);
        g_autofree char *pattern = g_strconcat("(?<!\\pL)", literal, NULL);
        GRegex *word = **piece ? g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL) : NULL;
        if (word)
            g_ptr_array_add(words, word);
    }
    return words;
}

static guint count_words_in(const GPtrArray *words, const char *text)
{
    guint count = 0;
    OX_FOR_EACH(GRegex, word, words)
        count += g_regex_match(word, text, 0, NULL) ? 1 : 0;
    return count;
}

/* A heading and what follows it, up to the next. */
typedef struct {
    const OxManualPage *page;
    guint start, end;
} Section;

typedef struct {
    OxBookEntry entry;
    guint score;
} Find;

/* A page's title counts as part of each of its sections. */
static gboolean has_all(Section section, const GPtrArray *words)
{
    g_autoptr(GString) text = g_string_new(section.page->title);
    for (guint i = section.start; i < section.end; i++)
        g_string_append_printf(text, "\n%s", passage_at(section.page, i)->text->str);
    return count_words_in(words, text->str) == words->len;
}

static void search_section(Section section, const GPtrArray *words, GArray *finds)
{
    const OxManualPage *page = section.page;
    guint best = section.start, most = 0, mentions = 0;
    if (!has_all(section, words))
        return;
    for (guint i = section.start; i < section.end; i++) {
        guint count = count_words_in(words, passage_at(page, i)->text->str);
        mentions += count;
        best = count > most ? i : best;
        most = MAX(most, count);
    }
    if (mentions == 0)
        return;
    const char *title = passage_at(page, section.start)->text->str;
    Find find = {{{page, best},
                  title,
                  section.start > 0 ? page->title : NULL,
                  best > section.start ? passage_at(page, best)->text->str : NULL},
                 1000 * count_words_in(words, title) + 100 * count_words_in(words, page->title) +
                     50 * most + MIN(mentions, 49)};
    g_array_append_val(finds, find);
}

static int compare_scores(gconstpointer a, gconstpointer b)
{
    return (int)((const Find *)b)->score - (int)((const Find *)a)->score;
}

GArray *ox_book_search(const OxBook *book, const GPtrArray *words)
{
    g_autoptr(GArray) finds = g_array_new(FALSE, FALSE, sizeof(Find));
    OX_FOR_EACH(OxManualPage, page, book->pages) {
        for (guint start = 0, end = 1; end <= page->passages->len; end++) {
            if (end < page->passages->len && passage_at(page, end)->kind != OX_PASSAGE_HEADING)
                continue;
            search_section((Section){page, start, end}, words, finds);
            start = end;
        }
    }
    g_array_sort(finds, compare_scores);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(OxBookEntry));
    for (guint i = 0; i < finds->len; i++)
        g_array_append_val(entries, g_array_index(finds, Find, i).entry);
    return entries;
}
