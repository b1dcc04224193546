/* Lets the frame that starts a short run also show it, which would otherwise be the next's. */
#pragma once

#include "run/session.h"

/* Call it before a tick. It waits for runs that no tick has seen yet, for at most so many
 * microseconds in all; so a long run holds up only one frame. */
void ox_session_linger(OxSession *self, gint64 longest);
