/* Points, boxes and circular arcs in diagram coordinates: pixels at 100%, y downwards. */
#pragma once

#include "model/item.h"

typedef struct {
    double left, top, right, bottom;
} OxBox;

/* Contains nothing, meets nothing, and adds nothing to a union. */
#define OX_NO_BOX ((OxBox){HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL})

static inline OxPoint ox_point_add(OxPoint a, OxPoint b)
{
    return (OxPoint){a.x + b.x, a.y + b.y};
}

static inline OxPoint ox_point_subtract(OxPoint a, OxPoint b)
{
    return (OxPoint){a.x - b.x, a.y - b.y};
}

/* `from`, moved by `times` the vector `along`. */
static inline OxPoint ox_point_step(OxPoint from, OxPoint along, double times)
{
    return (OxPoint){from.x + along.x * times, from.y + along.y * times};
}

static inline OxPoint ox_point_between(OxPoint a, OxPoint b, double share)
{
    return ox_point_step(a, ox_point_subtract(b, a), share);
}

static inline double ox_point_dot(OxPoint a, OxPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double ox_point_distance(OxPoint a, OxPoint b)
{
    OxPoint gap = ox_point_subtract(b, a);
    return sqrt(ox_point_dot(gap, gap));
}

/* A direction turned a quarter to the left, as seen on screen. */
static inline OxPoint ox_point_left(OxPoint direction)
{
    return (OxPoint){direction.y, -direction.x};
}

/* Brings a point that a file put absurdly far away within the range that cairo can paint. */
static inline OxPoint ox_point_confine(OxPoint point)
{
    return (OxPoint){CLAMP(point.x, -2e6, 2e6), CLAMP(point.y, -2e6, 2e6)};
}

/* The unit vector from one point to another; to the right if they are the same. */
OxPoint ox_point_direction(OxPoint from, OxPoint to);
OxPoint ox_segment_nearest(OxPoint a, OxPoint b, OxPoint point);

static inline gboolean ox_box_is_empty(OxBox box)
{
    return !(box.left <= box.right && box.top <= box.bottom);
}

static inline gboolean ox_box_contains(OxBox box, OxPoint point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

static inline gboolean ox_box_meets(OxBox a, OxBox b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline OxBox ox_box_around(OxPoint centre, double width, double height)
{
    return (OxBox){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                   centre.y + height / 2};
}

static inline OxBox ox_box_grow(OxBox box, double margin)
{
    return (OxBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline OxPoint ox_box_centre(OxBox box)
{
    return (OxPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline OxPoint ox_box_size(OxBox box)
{
    return (OxPoint){box.right - box.left, box.bottom - box.top};
}

static inline OxBox ox_box_union(OxBox a, OxBox b)
{
    return (OxBox){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                   MAX(a.bottom, b.bottom)};
}

/* Empty if they do not meet. */
static inline OxBox ox_box_common(OxBox a, OxBox b)
{
    return (OxBox){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                   MIN(a.bottom, b.bottom)};
}

/* The box with these two opposite corners. */
static inline OxBox ox_box_spanning(OxPoint a, OxPoint b)
{
    return (OxBox){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

OxPoint ox_box_nearest(OxBox box, OxPoint point);
gboolean ox_box_encloses(OxBox outer, OxBox inner);
gboolean ox_box_meets_segment(OxBox box, OxPoint a, OxPoint b);

/* A box with round corners, which may be all corner: a circle. */
typedef struct {
    OxBox box;
    double radius;
} OxOutline;

/* Negative inside. */
double ox_outline_distance(OxOutline outline, OxPoint point);

/* A part of a circle, or a straight line if the curvature is 0. Places on it go by the distance
 * from its start. */
typedef struct {
    OxPoint start;
    OxPoint heading;  /* a unit vector */
    double curvature; /* 1 / radius; positive turns clockwise on screen */
    double length;
} OxArc;

/* `bend` is as in OxLink. */
OxArc ox_arc_between(OxPoint from, OxPoint to, double bend);

/* The bend of the arc from one point to another that passes through a third. */
double ox_arc_bend_through(OxPoint from, OxPoint to, OxPoint through);
OxPoint ox_arc_point(const OxArc *arc, double along);
OxPoint ox_arc_heading(const OxArc *arc, double along);
OxArc ox_arc_part(const OxArc *arc, double first, double last);
double ox_arc_distance(const OxArc *arc, OxPoint point);
OxBox ox_arc_bounds(const OxArc *arc);

/* The part of an arc from where it leaves one outline to `gap` before it enters another. Its length
 * is 0 if they leave no room. */
OxArc ox_arc_trim(const OxArc *arc, OxOutline from, OxOutline to, double gap);
