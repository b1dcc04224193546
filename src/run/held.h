/* What holds one flow back in the run on show, summed up and put into words. */
#pragma once

#include "run/inside.h"

/* OxHold, for the caller to free: the causes that held this flow back, the longest first. */
GArray *ox_session_dup_holds_of(OxSession *session, OxId flow);

/* The caller frees all texts. This one is a clause, such as "“Kiln” is cooking". */
char *ox_hold_dup_cause(const OxHold *hold, const OxModel *model);

/* "33% of the run, between time 2 and 59" */
char *ox_hold_dup_times(const OxHold *hold, OxSession *session);

/* Where to look, or what to change, to get more through; translated and static. */
const char *ox_hold_advice(const OxHold *hold);

/* A sentence on what holds the flow back at the cursor, or NULL if nothing does. */
char *ox_session_describe_hold_now(OxSession *session, const OxModel *model, OxId flow);

/* A sentence on a conveyor or an oven at the cursor, or NULL. */
char *ox_session_describe_load(OxSession *session, const OxElement *machine);

/* All of the above that bears on an element, a sentence a line; NULL if there is nothing to say. */
char *ox_session_describe_inside(OxSession *session, const OxModel *model, OxId element);

/* For the painter of diagrams; good until the cursor or the run changes. */
OxInside ox_session_lend_inside(OxSession *session);
