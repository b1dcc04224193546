/* A model on paper, as one PDF: its diagram, loops, rules, sliders, charts, notes and questions.
 * A handout copies what it needs, so that once it is filled in another thread may print it. */
#pragma once

#include "draw/chart/scene.h"

typedef enum {
    OX_PAPER_A4,
    OX_PAPER_LETTER,
} OxPaper;

/* Its maker feeds the scenes with runs and fits them, and may change the rest. */
typedef struct {
    OxModel *model;
    OxLoopList *loops;
    char *title;
    char *family; /* of the type; or NULL */
    OxPaper paper;
    GPtrArray *scenes;     /* OxChartScene: the predictions, then the charts that those leave */
    double *slider_values; /* for each of the model's sliders; at first the saved numbers */
} OxHandout;

/* `name` stands in for the title of a model that has none. */
OxHandout *ox_handout_new(const OxModel *model, const OxLoopList *loops, const char *name);
void ox_handout_free(OxHandout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxHandout, ox_handout_free)

/* The caller owns the bytes. */
GBytes *ox_handout_print(const OxHandout *self, GError **error);
