/* A chart of the wire or part that was last selected alone. It is no item of the model, so looking
 * costs no undo step; a button keeps its series among the model's charts. It shows only once there
 * is something to chart, and so never outside a network. */
#pragma once

#include "app/charts/chart-view.h"

#define OX_TYPE_PROBE_CARD (ox_probe_card_get_type())
G_DECLARE_FINAL_TYPE(OxProbeCard, ox_probe_card, OX, PROBE_CARD, GtkBox)

GtkWidget *ox_probe_card_new(OxDocument *document);

/* As ox_chart_view_hold(). */
void ox_probe_card_hold(OxProbeCard *self, gboolean held);
