/* The sketch of a .mdl file as it is written: views of shapes and arrows, in the file's pixels. */
#pragma once

#include "formats/lines.h"

typedef enum {
    OX_MDL_WORD = 10,
    OX_MDL_VALVE = 11,
    OX_MDL_COMMENT = 12, /* also a cloud, a loop label, a slider or a graph */
    OX_MDL_BITMAP = 30,
    OX_MDL_METAFILE = 31,
} OxMdlShapeType;

typedef enum {
    OX_MDL_NO_CONTROL,
    OX_MDL_SLIDER,
    OX_MDL_CUSTOM_GRAPH,
    OX_MDL_TOOL, /* a variable in one of Vensim's analysis tools */
} OxMdlControl;

typedef struct OxMdlShape OxMdlShape;

struct OxMdlShape {
    OxMdlShapeType type;
    guint line;
    guint index;      /* among its view's shapes */
    const char *text; /* never NULL */
    const char *key;  /* of a word */
    OxPoint at, half;
    OxColour colour;
    OxMdlControl control;
    gboolean boxed, loop, cloud, shadow, hidden, strong;
    OxMdlShape *partner; /* a valve's word, and that word's valve */

    /* Filled in as the sketch is read. */
    OxId element, picture;
};

typedef struct {
    guint line;
    OxMdlShape *from, *to;
    GArray *points; /* OxPoint */
    OxSign sign;
    OxColour colour;
    gboolean pipe, headless, straight, hidden, delay, strong, lettered;
} OxMdlArrow;

typedef struct {
    const char *name;
    guint line;
    double font_height; /* in the file's pixels */
    GPtrArray *shapes, *arrows;

    /* Filled in as the sketch is read. */
    OxId id;
    double scale;
} OxMdlView;

typedef struct {
    GStringChunk *strings; /* owns all the texts */
    GPtrArray *views;      /* OxMdlView */
    GPtrArray *problems;   /* about records that make no sense, and were passed over */
    char **sequel;         /* the trimmed lines after the sketch */
    guint sequel_line;
} OxMdlDrawing;

/* `text` runs from the first \\\---/// to the end of the file, and begins on line `line`; or it is
 * empty. Its lines end in \n alone. */
OxMdlDrawing *ox_mdl_drawing_read(const char *text, guint line);
void ox_mdl_drawing_free(OxMdlDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxMdlDrawing, ox_mdl_drawing_free)
