/* The whole manual, as it is built into the program: its pages, contents and search.
 * The book owns its pages. Arrays that it returns are the caller's, and borrow from the book. */
#pragma once

#include "app/application.h"
#include "app/manual/page.h"

#define OX_BOOK_RESOURCES OX_RESOURCES "/manual/"
#define OX_BOOK_FRONT "README.md"

typedef struct OxBook OxBook;

/* Somewhere in the manual; nowhere if it has no page. */
typedef struct {
    const OxManualPage *page;
    guint passage;
} OxBookPlace;

OxBook *ox_book_new(void);
void ox_book_free(OxBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxBook, ox_book_free)

/* OxManualPage, by file name. Lent. */
const GPtrArray *ox_book_pages(const OxBook *book);

/* Where a link such as "loops.md#names" leads. One to "#names" needs the page that it is on. */
OxBookPlace ox_book_resolve(const OxBook *book, const OxManualPage *from, const char *target);

typedef struct {
    OxBookPlace place;
    const char *title;
    const char *group;  /* the heading that it is listed under, or NULL */
    const char *sample; /* of a search: the text that was found, or NULL */
} OxBookEntry;

/* OxBookEntry: every page once, as the lists and tables of the front page have them. */
GArray *ox_book_contents(const OxBook *book);

/* The words of a search, each a GRegex that ignores case. */
GPtrArray *ox_book_words(const char *query);

/* OxBookEntry: the sections that have all the words, those named after them first. */
GArray *ox_book_search(const OxBook *book, const GPtrArray *words);
