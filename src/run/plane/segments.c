#include "run/plane/segments.h"

/* In cells. Ends that are found from the two sides of an edge differ by far less. */
#define SAME_PLACE 0.01

static gboolean is_same_place(OxPair a, OxPair b)
{
    return fabs(a.of[0] - b.of[0]) < SAME_PLACE && fabs(a.of[1] - b.of[1]) < SAME_PLACE;
}

/* Takes out a segment that ends at `tip`, and moves that to its other end. */
static gboolean advance(GArray *segments, OxPair *tip)
{
    for (guint i = segments->len; i-- > 0;) {
        const OxPair *ends = g_array_index(segments, OxSegment, i).ends;
        gboolean meets_first = is_same_place(ends[0], *tip);
        if (meets_first || is_same_place(ends[1], *tip)) {
            *tip = ends[meets_first];
            g_array_remove_index_fast(segments, i);
            return TRUE;
        }
    }
    return FALSE;
}

void ox_segments_join(const OxSurvey *survey, GArray *segments, GPtrArray *lines)
{
    while (segments->len > 0) {
        OxSegment first = g_array_index(segments, OxSegment, segments->len - 1);
        GArray *line = g_array_new(FALSE, FALSE, sizeof(OxPair));
        g_array_set_size(segments, segments->len - 1);
        for (guint end = 0; end < 2; end++) {
            OxPair tip = first.ends[end];
            do {
                OxPair levels = ox_survey_levels(survey, tip);
                g_array_insert_val(line, end == 0 ? 0 : line->len, levels);
            } while (advance(segments, &tip));
        }
        g_ptr_array_add(lines, line);
    }
}
