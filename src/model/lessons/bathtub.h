/* The lesson of the first model: how far a learner has come with a bathtub, and what to say next.
 * It is judged afresh from the model each time, so names, order, undo and deletion need no care. */
#pragma once

#include "model/lessons/terms.h"
#include "model/model.h"

typedef enum {
    OX_BATH_STEP_STOCK,
    OX_BATH_STEP_TAP,
    OX_BATH_STEP_DRAIN,
    OX_BATH_STEP_LINK,
    OX_BATH_STEP_LOOP,
    OX_BATH_STEP_SETTING,
    OX_BATH_STEP_CHART,
    OX_BATH_STEP_SLIDER,
    OX_BATH_STEP_PLAY,
    OX_BATH_STEP_DONE, /* also the number of steps to be taken */
} OxBathStep;

/* What there is to say: each step's tasks, and its wrong turns. */
typedef enum {
    OX_CUE_ADD_STOCK,
    OX_CUE_NOT_A_STOCK,
    OX_CUE_NOT_PLAIN,
    OX_CUE_ADD_TAP,
    OX_CUE_TAP_LOOSE,
    OX_CUE_TAP_BACKWARDS,
    OX_CUE_ADD_DRAIN,
    OX_CUE_DRAIN_LOOSE,
    OX_CUE_DRAIN_BACKWARDS,
    OX_CUE_LINK_DRAIN,
    OX_CUE_LINK_BACKWARDS,
    OX_CUE_LINK_TO_TAP,
    OX_CUE_LINK_MINUS,
    OX_CUE_LINK_UNSIGNED,
    OX_CUE_DRAIN_RULE,
    OX_CUE_DRAIN_FACTOR,
    OX_CUE_NAME_LOOP,
    OX_CUE_ADD_SETTING,
    OX_CUE_LINK_SETTING,
    OX_CUE_SETTING_BACKWARDS,
    OX_CUE_SETTING_TO_DRAIN,
    OX_CUE_SETTING_SIGN,
    OX_CUE_TAP_RULE,
    OX_CUE_OPEN_TAP,
    OX_CUE_CHART_FLOW,
    OX_CUE_ADD_SLIDER,
    OX_CUE_MOVE_SLIDER,
    OX_CUE_PLAY,
    OX_CUE_SKETCH,
    OX_CUE_CANNOT_RUN,
    OX_CUE_DONE,
    OX_N_CUES,
} OxBathCue;

/* What the model's items stand for. */
typedef enum {
    OX_CAST_NONE,
    OX_CAST_TUB,
    OX_CAST_TAP,
    OX_CAST_DRAIN,
    OX_CAST_SETTING, /* the converter that opens the tap */
    OX_CAST_STRAY,   /* the element or link of a wrong turn */
    OX_CAST_SIZE,
} OxBathRole;

/* What a learner has done that leaves no trace in the model. */
typedef struct {
    gboolean moved_slider, played;
} OxBathDeeds;

typedef struct {
    OxBathStep step; /* the first that is not done */
    OxBathCue cue;
    OxId cast[OX_CAST_SIZE]; /* 0 for a role that nothing plays yet */
} OxBathtub;

OxBathtub ox_bathtub_judge(const OxModel *model, OxBathDeeds deeds);

/* Where on the diagram a cue points. */
typedef enum {
    OX_AIM_NONE,
    OX_AIM_FOR_TUB,     /* free room */
    OX_AIM_FOR_SETTING, /* free room by `to` */
    OX_AIM_INTO,        /* a drag from free room to `to` */
    OX_AIM_OUT_OF,      /* a drag from `to` into free room */
    OX_AIM_LINK,        /* a drag from `from` to `to` */
    OX_AIM_ITEM,        /* `to` itself */
    OX_AIM_BADGE,       /* that of the drain's loop */
} OxBathAim;

/* Static. Its text is for ox_bathtub_dup_advice(). */
typedef struct {
    const char *text;
    OxTerm term;
    gboolean wrong_turn;
    /* The name of the widget to use. With OX_AIM_ITEM it is in that item's inspector. */
    const char *control;
    OxBathAim aim;
    OxBathRole to, from;
} OxBathPrompt;

const OxBathPrompt *ox_bath_prompt(OxBathCue cue);
const char *ox_bath_step_title(OxBathStep step);

/* The cue in plain text with the learner's own names, for the caller to free. `loop` is the label
 * of the loop through the drain, once there is one. */
char *ox_bathtub_dup_advice(const OxBathtub *bathtub, const OxModel *model, const char *loop);

/* Likewise how to do it without a pointer, or NULL if there is nothing to add. */
char *ox_bathtub_dup_keys(const OxBathtub *bathtub, const OxModel *model);
