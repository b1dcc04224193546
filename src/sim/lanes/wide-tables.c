/* Straight-line tables for all lanes, with the results of ox_table_interpolate(). */
#include "sim/lanes/wide.h"

/* Only AVX-512 can index vectors by vectors. */
#ifdef __AVX512F__
#define MOST_INDEXED_POINTS 16
G_STATIC_ASSERT(MOST_INDEXED_POINTS == WIDTH);

static gboolean can_be_indexed(const OxBundle *bundle, const OxOp *op)
{
    if (op->c - op->b >= 2 * MOST_INDEXED_POINTS)
        return FALSE;
    for (OxSlot x = op->b; x < op->c; x += 2)
        if (!(*ox_bundle_slot(bundle, x) <= *ox_bundle_slot(bundle, MIN(x + 2, op->c - 1))))
            return FALSE;
    return TRUE;
}

static OUT_OF_LINE void examine(const OxBundle *bundle, OxSegments *segments, const OxOp *op)
{
    segments->way = OX_TABLE_BY_PIECES;
    for (OxSlot slot = op->b; slot <= op->c; slot++)
        if (!is_same_in_all_lanes(ox_bundle_slot(bundle, slot)))
            return;
    if (!can_be_indexed(bundle, op))
        return;
    segments->way = OX_TABLE_BY_INDEX;
    for (guint i = 0; i < WIDTH; i++) {
        OxSlot x = MIN(op->b + 2 * i, op->c - 1);
        segments->x0[i] = *ox_bundle_slot(bundle, x);
        segments->y0[i] = *ox_bundle_slot(bundle, x + 1);
    }
}

/* A binary search in every lane at once. It takes no branch, where moving a piece is never
 * foreseen. The last point is repeated to fill the table. */
static inline void read_by_index(const OxSegments *table, const double *inputs, double *outputs)
{
    __m512d xs = _mm512_load_pd(table->x0), later_xs = _mm512_load_pd(table->x0 + 8);
    __m512d ys = _mm512_load_pd(table->y0), later_ys = _mm512_load_pd(table->y0 + 8);

#pragma GCC unroll 2
    for (gsize lane = 0; lane < WIDTH; lane += 8) {
        __m512d x = _mm512_load_pd(inputs + lane);
        __m512i before = _mm512_maskz_mov_epi64(
            _mm512_cmp_pd_mask(x, _mm512_set1_pd(table->x0[8]), _CMP_GE_OQ), _mm512_set1_epi64(8));
#pragma GCC unroll 3
        for (int stride = 4; stride > 0; stride /= 2) {
            __m512i middle = before + stride;
            __m512d turn = _mm512_permutex2var_pd(xs, middle, later_xs);
            before = _mm512_mask_mov_epi64(before, _mm512_cmp_pd_mask(x, turn, _CMP_GE_OQ), middle);
        }
        __m512d x0 = _mm512_permutex2var_pd(xs, before, later_xs);
        __m512d y0 = _mm512_permutex2var_pd(ys, before, later_ys);
        __m512d x1 = _mm512_permutex2var_pd(xs, before + 1, later_xs);
        __m512d y1 = _mm512_permutex2var_pd(ys, before + 1, later_ys);
        __mmask8 is_within = _mm512_mask_cmp_pd_mask(
            _mm512_cmp_pd_mask(x, _mm512_set1_pd(table->x0[0]), _CMP_NLT_UQ), x,
            _mm512_set1_pd(table->x0[15]), _CMP_NGE_UQ);
        _mm512_store_pd(outputs + lane,
                        _mm512_mask_add_pd(y0, is_within, y0, (y1 - y0) * (x - x0) / (x1 - x0)));
    }
}
#endif

static OUT_OF_LINE void move_pieces(OxBundle *bundle, OxSegments *segments, const OxOp *op,
                                    OxLaneSet lanes)
{
    const double *x = ox_bundle_slot(bundle, op->a);
    double *y = ox_bundle_slot(bundle, op->to);

    OX_EACH_IN_SET(lane, lanes) {
        const double *own = bundle->states[lane]->values;
        OxPiece piece;
        y[lane] = ox_piece_move(&piece, x[lane], &own[op->b], &own[op->c]);
        ox_segments_set(segments, lane, piece);
    }
}

static inline void read_by_pieces(OxBundle *bundle, OxSegments *segments, const OxOp *op)
{
    const double *x = ox_bundle_slot(bundle, op->a);
    double *y = ox_bundle_slot(bundle, op->to), has_left[WIDTH];

    EACH_LANE(lane) {
        has_left[lane] = ox_segments_hold(segments, lane, x[lane]) ? 0.0 : 1.0;
        y[lane] = ox_segments_read(segments, lane, x[lane]);
    }
    OxLaneSet have_left = lanes_marked(has_left) & bundle->members;
    if (G_UNLIKELY(have_left))
        move_pieces(bundle, segments, op, have_left);
}

void WIDE(ox_read_tables)(OxBundle *bundle, OxSegments *segments, const OxOp *op, const OxOp *end)
{
    for (; op < end; op++, segments++) {
#ifdef __AVX512F__
        if (G_UNLIKELY(segments->way == OX_TABLE_UNEXAMINED))
            examine(bundle, segments, op);
        if (segments->way == OX_TABLE_BY_INDEX) {
            read_by_index(segments, ox_bundle_slot(bundle, op->a), ox_bundle_slot(bundle, op->to));
            continue;
        }
#endif
        read_by_pieces(bundle, segments, op);
    }
}
