/* A popover with a searchable list of a model's elements, each with a check mark. An array opens
 * into a list of its cells. For a network it lists the parts' variables, or with `numbers_only`
 * their numbers, whose places are then the cells. */
#pragma once

#include "model/chart-series.h"

#include <gtk/gtk.h>

/* As the cell of an OxSeries: the element as a whole. */
#define OX_WHOLE G_MAXUINT

typedef struct {
    /* Whether the element can be chosen as a whole. */
    gboolean (*offers)(const OxElement *element, gpointer data);
    gboolean numbers_only; /* of the cells, only those that have a number are offered */
    /* The OxSeries that have a check mark, for the picker to free. */
    GArray *(*list_chosen)(gpointer data);
    void (*choose)(OxSeries series, gboolean chosen, gpointer data);
} OxPickerSource;

#define OX_TYPE_ELEMENT_PICKER (ox_element_picker_get_type())
G_DECLARE_FINAL_TYPE(OxElementPicker, ox_element_picker, OX, ELEMENT_PICKER, GtkPopover)

/* The list is made each time that it opens. All three are borrowed, and must outlive it. */
void ox_element_picker_set_source(OxElementPicker *self, const OxModel *model,
                                  const OxPickerSource *source, gpointer data);
