/* The feedback loops of a model: elementary cycles of its signed graph, shortest first.
 * A list owns its loops and keeps no pointer into the model. */
#pragma once

#include "model/model.h"

#define OX_LOOPS_DEFAULT_MAX 200

typedef enum {
    OX_POLARITY_REINFORCING,
    OX_POLARITY_BALANCING,
    OX_POLARITY_UNKNOWN,
} OxPolarity;

/* From `element` to the next step's element. */
typedef struct {
    OxId element;
    OxId link; /* 0 where a flow fills or drains a stock */
    OxSign sign;
} OxLoopStep;

typedef struct {
    char label[16]; /* "R1"; unique in its list */
    OxPolarity polarity;
    gboolean simulated; /* every link in it is read */
    guint length;
    OxLoopStep steps[]; /* from its first stock, if it has one */
} OxLoop;

typedef struct {
    GPtrArray *loops;
    gboolean complete;
} OxLoopList;

/* Empty and complete. */
OxLoopList *ox_loop_list_new(void);

/* The `max` shortest loops, through one element if `through` is not 0, labelled in order. */
OxLoopList *ox_loops_find(const OxModel *model, guint max, OxId through);
void ox_loop_list_free(OxLoopList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxLoopList, ox_loop_list_free)

/* For the caller to g_free(). */
static inline OxLoop *ox_loop_copy(const OxLoop *loop)
{
    return g_memdup2(loop, sizeof *loop + loop->length * sizeof *loop->steps);
}

OxLoopList *ox_loop_list_copy(const OxLoopList *list);

/* The loop in the list that goes the same way round as `loop`, whatever its label; or NULL. */
OxLoop *ox_loop_list_find_twin(const OxLoopList *list, const OxLoop *loop);
const OxLoop *ox_loop_list_find(const OxLoopList *list, const char *label);

/* Remembers the labels given so far, so that a loop keeps its own across edits and undo. */
typedef struct OxLoopLabels OxLoopLabels;

OxLoopLabels *ox_loop_labels_new(void);
void ox_loop_labels_free(OxLoopLabels *labels);
void ox_loop_labels_apply(OxLoopLabels *labels, OxLoopList *list);

/* Orders loops of equal length as R1, B1, R2, B2, so that kept labels are not listed jumbled. */
void ox_loop_list_sort_by_label(OxLoopList *list);

/* "More Prey → more predation → a drop in Prey", as plain text for the caller to free. */
char *ox_loop_describe(const OxLoop *loop, const OxModel *model);

/* "reinforcing", translated. */
const char *ox_polarity_title(OxPolarity polarity);

/* What the user added to the loop, or NULL. */
const OxLoopNote *ox_loop_get_note(const OxLoop *loop, const OxModel *model);

/* "B1 Saturation", or just the label, for the caller to free. */
char *ox_loop_dup_title(const OxLoop *loop, const OxModel *model);

/* A draft of that note, or of a new one for this loop, for ox_model_put(). */
OxLoopNote *ox_loop_draft_note(const OxLoop *loop, const OxModel *model);
