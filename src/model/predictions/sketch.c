#include "model/predictions/sketch.h"

#include "model/tables.h"

static OxPoint point_at(const GArray *sketch, guint index)
{
    return g_array_index(sketch, OxPoint, index);
}

double ox_sketch_start(const GArray *sketch)
{
    return point_at(sketch, 0).x;
}

double ox_sketch_end(const GArray *sketch)
{
    return point_at(sketch, sketch->len - 1).x;
}

double ox_sketch_value(const GArray *sketch, double time)
{
    if (!sketch || sketch->len == 0 || time < ox_sketch_start(sketch) ||
        time > ox_sketch_end(sketch))
        return NAN;
    return ox_points_read(sketch, OX_BETWEEN_CONTINUOUS, time);
}

void ox_sketch_draw(GArray **sketch, OxPoint from, OxPoint to)
{
    GArray *points = *sketch = *sketch ? *sketch : ox_points_new();
    OxPoint ends[] = {from.x < to.x ? from : to, from.x > to.x ? from : to};
    guint first = 0;
    while (first < points->len && point_at(points, first).x < ends[0].x)
        first++;
    guint end = first;
    while (end < points->len && point_at(points, end).x <= ends[1].x)
        end++;
    if (end > first)
        g_array_remove_range(points, first, end - first);
    g_array_insert_vals(points, first, ends, from.x == to.x ? 1 : 2);
}
