/* The steps of a layout, each of which places some of a board's elements and moves no other. */
#pragma once

#include "draw/layout/board.h"

/* Places a group's stocks and flows, chain under chain, below whatever is there. */
void ox_layout_chains(OxBoard *board, const GPtrArray *group);

/* Gives a flow its pipe and valve. Its stocks must be placed; with none, it needs `near`. */
void ox_layout_pipe(OxBoard *board, OxPlacing *flow, OxPoint near);

/* Takes the room for the segments and clouds of a placed flow's pipe. */
void ox_layout_take_pipe(OxBoard *board, const OxPlacing *flow, const GArray *pipe);

/* Places a whole group of variables so that its loops are rings, unless it is too large. */
void ox_layout_rings(OxBoard *board, const GPtrArray *group);

/* Places the rest of a group, each near those that it is tied to. */
void ox_layout_satellites(OxBoard *board, const GPtrArray *group);
