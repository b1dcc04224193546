/* Keeps verdicts up to date with a document and its sliders, judging on a thread. Without checks it
 * does nothing.
 *
 * Signals:
 *   "judged"  there are new verdicts */
#pragma once

#include "app/document.h"
#include "run/checks/verdict.h"

#define OX_TYPE_CHECK_DESK (ox_check_desk_get_type())
G_DECLARE_FINAL_TYPE(OxCheckDesk, ox_check_desk, OX, CHECK_DESK, GObject)

/* Lends the one for the model's own checks, which lasts as long as the document. */
OxCheckDesk *ox_check_desk_of(OxDocument *document);

/* One for trying out a check that is not in the model. The document must outlive it. */
OxCheckDesk *ox_check_desk_new(OxDocument *document);

/* References the check, which must no longer change. NULL ends the trial. */
void ox_check_desk_try(OxCheckDesk *self, const OxCheck *check);

/* Lent until the next "judged"; NULL if this very check has not been judged yet. */
const OxVerdict *ox_check_desk_get_verdict(OxCheckDesk *self, const OxCheck *check);

/* How many of the model's checks pass. */
guint ox_check_desk_count_passed(OxCheckDesk *self);

/* A new array of references to the model's checks, which may go to another thread. */
GPtrArray *ox_model_dup_checks(const OxModel *model);
