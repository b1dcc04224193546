/* What the edits of dimensions share. `before` is a copy of the model from before the edit. */
#pragma once

#include "model/cell-formulas.h"
#include "model/dimensions.h"

/* dimension-names.c. A new name for a dimension, or for a member in each of `holders`
 * (OxDimension). It is written wherever the old one is used, but not in the dimensions' own names
 * and lists of members. */
typedef struct {
    const char *old_key, *new_name;
    const GPtrArray *holders;
} OxLabelChange;

void ox_model_relabel(OxModel *model, const OxModel *before, const OxLabelChange *change);

/* Spells out the subscripts that give a member of these dimensions by its number. */
void ox_model_name_positions(OxModel *model, const OxModel *before, const GPtrArray *dimensions);

/* dimension-mappings.c. Keeps what answers to what, when members have been moved or removed. */
void ox_model_follow_mappings(OxModel *model, const OxModel *before);
void ox_model_relabel_mappings(OxModel *model, const OxModel *before, const OxLabelChange *change);
void ox_model_drop_mappings_to(OxModel *model, const OxDimension *gone);

/* The dimensions that one maps to. The caller frees the array. */
GPtrArray *ox_dimension_mapped(const OxModel *model, const OxDimension *dimension);

/* cells-follow.c. After members have been added, moved or removed. */
void ox_model_follow_members(OxModel *model, const OxModel *before);

/* After members have been renamed. */
void ox_model_rekey_numbers(OxModel *model, const OxModel *before);

/* Replaces the formula and nothing else: links keep their signs. */
void ox_model_put_formula_text(OxModel *model, OxId element, const char *text);

/* Puts `text` in the place of `span`. */
void ox_splice(GString *formula, OxSpan span, const char *text);

/* The place of a name in a list of them, or -1. */
int ox_labels_find(const char *const *names, const char *name);
