/* Squares up the corners that a user or a file gave a wire. */
#include "draw/circuit/pieces.h"

/* A line that is out of true by less is straightened, and gets no step. */
#define SLACK (OX_NETWORK_GRID - 0.5)

static gboolean in_line(OxPoint a, OxPoint b, OxPoint c)
{
    return (a.x == b.x && b.x == c.x) || (a.y == b.y && b.y == c.y);
}

void ox_route_simplify(GArray *route)
{
    OxPoint *points = &OX_PIPE_POINT(route, 0);
    guint count = 1;
    for (guint i = 1; i < route->len; i++) {
        while (count > 1 && in_line(points[count - 2], points[count - 1], points[i]))
            count--;
        if (!ox_points_equal(points[count - 1], points[i]))
            points[count++] = points[i];
    }
    if (count == 1)
        points[count++] = points[0];
    g_array_set_size(route, count);
}

static double drawn_to(double value, double goal)
{
    return fabs(value - goal) < SLACK ? goal : value;
}

/* Lines each corner up with the point before it. */
static void straighten(GArray *points)
{
    for (guint i = 1; i + 1 < points->len; i++) {
        OxPoint *corner = &OX_PIPE_POINT(points, i), before = OX_PIPE_POINT(points, i - 1);
        *corner = (OxPoint){drawn_to(corner->x, before.x), drawn_to(corner->y, before.y)};
    }
}

/* Whether the way from a port to a point that is not in line with it starts along x. */
static gboolean starts_across(OxRouteEnd port, OxPoint towards)
{
    gboolean ahead = ox_point_dot(ox_point_subtract(towards, port.at), port.outward) > 0;
    return (port.outward.x != 0) == ahead;
}

static gboolean has_direction(OxRouteEnd end)
{
    return end.outward.x != 0 || end.outward.y != 0;
}

/* Between two points that are not in line. A corner stays a corner, so the way turns there. */
static OxPoint elbow(const GArray *route, OxPoint next, OxRouteEnd from, const OxRouteEnd *last)
{
    OxPoint here = OX_PIPE_LAST(route);
    gboolean across;
    if (last && has_direction(*last))
        across = !starts_across(*last, here);
    else if (route->len == 1)
        across = starts_across(from, next);
    else
        across = OX_PIPE_POINT(route, route->len - 2).x == here.x;
    return across ? (OxPoint){next.x, here.y} : (OxPoint){here.x, next.y};
}

static gboolean runs_inward(OxRouteEnd end, OxPoint next)
{
    return ox_point_dot(ox_point_subtract(next, end.at), end.outward) < 0;
}

GArray *ox_route_through(OxRouteEnd from, const GArray *corners, OxRouteEnd to)
{
    g_autoptr(GArray) points = ox_pipe_new(&from.at, 1);
    for (guint i = 0; i < corners->len; i++) {
        OxPoint corner = ox_point_confine(OX_PIPE_POINT(corners, i));
        g_array_append_val(points, corner);
    }
    g_array_append_val(points, to.at);
    for (guint pass = 0; pass < 2; pass++) {
        straighten(points);
        ox_pipe_reverse(points);
    }

    g_autoptr(GArray) route = ox_pipe_new(&from.at, 1);
    for (guint i = 1; i < points->len; i++) {
        OxPoint next = OX_PIPE_POINT(points, i), here = OX_PIPE_LAST(route);
        if (next.x != here.x && next.y != here.y) {
            OxPoint corner = elbow(route, next, from, i + 1 == points->len ? &to : NULL);
            g_array_append_val(route, corner);
        }
        g_array_append_val(route, next);
    }
    ox_route_simplify(route);
    if (runs_inward(from, OX_PIPE_POINT(route, 1)) ||
        runs_inward(to, OX_PIPE_POINT(route, route->len - 2)))
        return NULL;
    return g_steal_pointer(&route);
}
