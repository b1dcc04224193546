/* What a part's number comes to, also while the rest of the network cannot be compiled. */
#pragma once

#include "run/session.h"

/* Follows its expression through the numbers that it names, which are where the session's sliders
 * have them, or without a session as they are saved. NAN with the reason if it is at fault, and
 * without one if it is not set. */
double ox_part_evaluate(const OxModel *model, OxSession *session, const OxElement *part,
                        const char *key, GError **error);
