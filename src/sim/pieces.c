#include "sim/pieces.h"

static const OxPiece nowhere;

/* Searches as ox_table_interpolate() does. A run's inputs can put the points in any order, and the
 * line is a piece only if every x on it would take the same turns. */
static double move_within(OxPiece *piece, double x, const double *first, const double *last)
{
    gsize before = 0, after = (last - first) / 2 + 1;
    double low = first[0], high = last[-1];

    while (after - before > 1) {
        gsize middle = (before + after) / 2;
        double turn = first[2 * middle];
        if (turn <= x) {
            before = middle;
            low = MAX(turn, low);
        } else {
            after = middle;
            high = MIN(turn, high);
        }
    }
    const double *point = first + 2 * before;
    OxPiece line = {point[0], point[1], point[2], point[3]};
    *piece = line.x0 == low && line.x1 == high && !isnan(line.y1) ? line : nowhere;
    return ox_line_at(x, line.x0, line.y0, line.x1, line.y1);
}

double ox_piece_move(OxPiece *piece, double x, const double *first, const double *last)
{
    if (x >= first[0] && x < last[-1])
        return move_within(piece, x, first, last);
    if (x >= last[-1])
        *piece = (OxPiece){last[-1], last[0], HUGE_VAL, (double)NAN};
    else if (x < last[-1] && x < first[0])
        *piece = (OxPiece){-HUGE_VAL, first[1], MIN(first[0], last[-1]), (double)NAN};
    else
        *piece = nowhere;
    return ox_table_interpolate(x, first, last);
}
