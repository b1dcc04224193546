/* A page of the manual, read from Markdown into a flat list of blocks. It owns them all. */
#pragma once

#include <glib.h>

typedef enum {
    OX_PASSAGE_PARAGRAPH,
    OX_PASSAGE_HEADING,
    OX_PASSAGE_CODE,
    OX_PASSAGE_CELL,
    OX_PASSAGE_PICTURE,
    OX_PASSAGE_RULE,
} OxPassageKind;

typedef struct {
    OxPassageKind kind;
    GString *markup; /* for a GtkLabel */
    GString *text;   /* the same without markup; a picture's description */
    char *anchor;    /* a heading's, as GitHub makes it */
    char *file;      /* a picture's */
    char *bullet;    /* before the first passage of a list's item */
    guint level;     /* of a heading, from 1 */
    guint depth;     /* in lists */
    gboolean quoted;
    guint row, column; /* of a cell; a table begins at 0, 0 with its head */
    gboolean at_end;   /* a cell is set against the far side of its column */
} OxPassage;

typedef struct {
    char *target; /* as it was written */
    guint passage;
} OxManualPageLink;

typedef struct {
    char *file;          /* "loops.md" */
    const char *title;   /* its first heading, or else its file */
    GPtrArray *passages; /* OxPassage */
    GArray *links;       /* OxManualPageLink */
} OxManualPage;

OxManualPage *ox_manual_page_parse(const char *file, const char *markdown, gsize length);
void ox_manual_page_free(OxManualPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxManualPage, ox_manual_page_free)

/* The place of the heading with this anchor, or -1. */
int ox_manual_page_find_anchor(const OxManualPage *page, const char *anchor);

/* Whether a link leads to a file of the source tree, which the manual does not have. */
gboolean ox_link_leaves_manual(const char *target);
