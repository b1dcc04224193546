/* A table's input seldom moves far in a step. So each reading of a table keeps the straight piece
 * that it was last on, and needs no search while it stays there. */
#pragma once

#include "expr/points.h"

#include <glib.h>
#include <math.h>

/* From x0 up to but without x1 the table is the line through the two points, or just y0 where y1 is
 * NAN. All zeros is a piece that no x lies on. */
typedef struct {
    double x0, y0, x1, y1;
} OxPiece;

/* As ox_table_interpolate(), and moves the piece to where x lies. */
double ox_piece_move(OxPiece *piece, double x, const double *first, const double *last);

/* The same, for a table that has not changed since the piece was last moved. */
static inline double ox_piece_read(OxPiece *piece, double x, const double *first,
                                   const double *last)
{
    if (G_UNLIKELY(!(x >= piece->x0 && x < piece->x1)))
        return ox_piece_move(piece, x, first, last);
    if (G_UNLIKELY(isnan(piece->y1)))
        return piece->y0;
    return ox_line_at(x, piece->x0, piece->y0, piece->x1, piece->y1);
}
