/* The diagram of a presentation. It follows the run, can be panned and zoomed, and lights the loop
 * that is pointed at. Unlike the canvas it has no way to edit. */
#pragma once

#include "app/present/shot.h"

#include <gtk/gtk.h>

#define OX_TYPE_STAGE_VIEW (ox_stage_view_get_type())
G_DECLARE_FINAL_TYPE(OxStageView, ox_stage_view, OX, STAGE_VIEW, GtkWidget)

GtkWidget *ox_stage_view_new(OxDocument *document);

/* Fades and moves over to a step of these (OxSlide), or with animations off jumps to it. */
void ox_stage_view_show(OxStageView *self, const GPtrArray *slides, guint place);
gboolean ox_stage_view_is_moving(OxStageView *self);

/* Lent until the next step is shown. */
const OxShot *ox_stage_view_get_shot(OxStageView *self);
OxViewport ox_stage_view_get_viewport(OxStageView *self);

/* The user's own moves, which last until the next step or reframing. Points are in the widget. */
void ox_stage_view_pan(OxStageView *self, OxPoint distance);
void ox_stage_view_zoom(OxStageView *self, double factor);
void ox_stage_view_reframe(OxStageView *self);

/* OX_NOWHERE is outside. */
void ox_stage_view_point_at(OxStageView *self, OxPoint point);

/* stage-input.c */
void ox_stage_view_attach_input(OxStageView *self);
