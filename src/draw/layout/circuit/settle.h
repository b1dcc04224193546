/* Puts groups and single parts beside what they are wired to, clear of all that is there already.
 * Private to this folder. */
#pragma once

#include "draw/layout/circuit/schematic.h"
#include "draw/layout/floor.h"

typedef struct OxSettler OxSettler;

/* Every part that moves must be in a group by now. */
OxSettler *ox_settler_new(OxSchematic *schematic);
void ox_settler_free(OxSettler *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSettler, ox_settler_free)

/* Takes the seeds (OxSeat) where they are, and settles all that is wired to them. Their rooms are
 * added to `rooms`. Returns all those OxSeat, in an array for the caller to free. */
GPtrArray *ox_settler_grow(OxSettler *self, const GPtrArray *seeds, OxFloor *rooms);
