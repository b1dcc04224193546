/* Links that are cut, and the run without their feedback. A cut link passes on the first value of
 * its source for the whole run. The model is not touched, and nothing of this is saved.
 * It lives on the main thread, whose main loop must turn.
 *
 * Signal "changed": the links, or the run. */
#pragma once

#include "loops/loops.h"
#include "run/session.h"

#define OX_TYPE_CUTS (ox_cuts_get_type())
G_DECLARE_FINAL_TYPE(OxCuts, ox_cuts, OX, CUTS, GObject)

/* References the session, which must be of this model. */
OxCuts *ox_cuts_new(OxSession *session, const OxModel *model);

/* OxId, in the order cut. A link that is deleted, or that is no longer read, drops out. */
const GArray *ox_cuts_get_links(OxCuts *self);
gboolean ox_cuts_has_link(OxCuts *self, OxId link);
void ox_cuts_set_link(OxCuts *self, OxId link, gboolean cut);
void ox_cuts_restore_all(OxCuts *self);

/* Whether any link of the loop is cut. */
gboolean ox_cuts_has_loop(OxCuts *self, const OxLoop *loop);

/* Cuts the link that ox_loop_choose_cut() gives, or restores all of the loop's. */
void ox_cuts_set_loop(OxCuts *self, const OxLoop *loop, const OxLoopList *others, gboolean cut);

/* Lent until the next "changed"; NULL if nothing is cut, or until there is a run. It follows the
 * sliders. */
OxResults *ox_cuts_get_results(OxCuts *self);
const OxProblem *ox_cuts_get_failure(OxCuts *self);
gboolean ox_cuts_is_busy(OxCuts *self);

/* "without B1 Saturation": what is lost, as far as the list has it. The caller frees it. */
char *ox_cuts_dup_label(OxCuts *self, const OxLoopList *loops);
