/* Keeps one chart's phase plane in step with its axes, the sliders, the cursor and the paths that
 * were started on it. The work is an errand, and the last plane stays until the next is ready. */
#pragma once

#include "app/document.h"
#include "draw/chart/plane/portrait.h"

typedef struct OxPlaneKeeper OxPlaneKeeper;

/* `changed` is called with `owner` after `plane` of the scene was set anew. The document must
 * outlive the keeper. */
OxPlaneKeeper *ox_plane_keeper_new(OxDocument *document, void (*changed)(gpointer owner),
                                   gpointer owner);
void ox_plane_keeper_free(OxPlaneKeeper *keeper);

/* Call it whenever the scene was changed or replaced; the keeper borrows it until the next call. It
 * sets the scene's plane, and does no work unless the scene wants one and is in sight. */
void ox_plane_keeper_update(OxPlaneKeeper *keeper, OxChartScene *scene, gboolean in_sight);

/* Whether the scene's plane is still to be brought up to date. */
gboolean ox_plane_keeper_is_busy(const OxPlaneKeeper *keeper);

/* Beyond OX_PLANE_MOST_PATHS, the oldest goes. */
void ox_plane_keeper_start_path(OxPlaneKeeper *keeper, OxPair levels);

/* The newest so many, or all if there are fewer. */
void ox_plane_keeper_remove_paths(OxPlaneKeeper *keeper, guint count);
