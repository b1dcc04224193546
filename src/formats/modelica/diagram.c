/* The annotations Placement, Line and Text. */
#include "formats/modelica/reader.h"

#include "model/network/wiring.h"

#define USUAL_REACH 10
#define LEAST_SCALE 2
#define GREATEST_SCALE 8
#define FARTHEST 1e6
/* How far a line may end from its port, in reaches. The library's signal ports lie off the edge. */
#define PORT_SLACK 0.35
#define SIGNAL_SLACK 1.1
#define LEAST_NOTE_WIDTH 120

static OxPoint read_point(const OxMoNode *list)
{
    if (!list || list->kind != OX_MO_LIST || ox_mo_n_children(list) != 2)
        return OX_NOWHERE;
    OxPoint point = {ox_mo_literal(list->first), ox_mo_literal(list->first->next)};
    return fabs(point.x) < FARTHEST && fabs(point.y) < FARTHEST ? point : OX_NOWHERE;
}

/* A box that is flipped by the order of its corners, turned about the origin, and moved there. */
typedef struct {
    OxPoint centre, reach; /* which is below 0 where it is flipped */
    int turns;             /* anticlockwise */
} Box;

static gboolean read_box(const OxMoNode *shape, Box *box)
{
    const OxMoNode *extent = ox_mo_child_value(shape, "extent");
    OxPoint origin = read_point(ox_mo_child_value(shape, "origin"));
    OxPoint a = {-USUAL_REACH, -USUAL_REACH}, b = {USUAL_REACH, USUAL_REACH};
    if (extent && extent->first) {
        a = read_point(extent->first);
        b = read_point(extent->first->next);
    }
    if (!ox_point_is_set(a) || !ox_point_is_set(b) || (!extent && !ox_point_is_set(origin)))
        return FALSE;
    if (!ox_point_is_set(origin))
        origin = (OxPoint){0, 0};
    double degrees = ox_mo_literal(ox_mo_child_value(shape, "rotation"));
    box->turns = isnan(degrees) ? 0 : (int)round(fmod(degrees, 360) / 90 + 4) % 4;
    OxPoint middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    for (int turn = 0; turn < box->turns; turn++)
        middle = (OxPoint){-middle.y, middle.x};
    box->centre = (OxPoint){origin.x + middle.x, origin.y + middle.y};
    box->reach = (OxPoint){(b.x - a.x) / 2, (b.y - a.y) / 2};
    return box->reach.x != 0 && box->reach.y != 0;
}

void ox_mo_read_placement(OxMoSymbol *part, const OxMoNode *annotation)
{
    Box box;
    if (!read_box(ox_mo_child(ox_mo_child(annotation, "Placement"), "transformation"), &box))
        return;
    /* Upside down is left to right and half a turn. */
    gboolean upside_down = box.reach.y < 0;
    part->draft->flipped = (box.reach.x < 0) != upside_down;
    part->draft->turns = (4 - box.turns + (upside_down ? 2 : 0)) % 4;
    part->place = (OxMoPlace){box.centre, {fabs(box.reach.x), fabs(box.reach.y)}};
}

static double snap(double value)
{
    return floor(value / OX_NETWORK_GRID + 0.5) * OX_NETWORK_GRID;
}

static OxPoint to_canvas(const OxMoReader *reader, OxPoint point)
{
    return (OxPoint){snap(point.x * reader->scale), snap(-point.y * reader->scale)};
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Symbols here have one size, so the smaller of the file's are scaled to that. */
void ox_mo_place_parts(OxMoReader *reader)
{
    OxMoSymbol *symbols = (OxMoSymbol *)(gpointer)reader->symbols->data;
    g_autoptr(GArray) reaches = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < reader->symbols->len; i++)
        if (symbols[i].place.reach.x > 0)
            g_array_append_val(reaches, symbols[i].place.reach.x);
    if (reaches->len == 0)
        return;
    g_array_sort(reaches, compare_doubles);
    double reach = g_array_index(reaches, double, reaches->len / 4);
    reader->scale = CLAMP(OX_COMPONENT_REACH / reach, LEAST_SCALE, GREATEST_SCALE);
    for (guint i = 0; i < reader->symbols->len; i++)
        if (symbols[i].place.reach.x > 0)
            symbols[i].draft->at = to_canvas(reader, symbols[i].place.centre);
}

static gboolean is_at_port(const OxMoSymbol *part, guint terminal, OxPoint point)
{
    const OxTerminal *port = &ox_part_component(part->draft)->terminals[terminal];
    OxPoint reach = part->place.reach;
    OxPoint offset =
        ox_part_orient(part->draft, (OxPoint){port->at.x * reach.x / OX_COMPONENT_REACH,
                                              port->at.y * reach.y / OX_COMPONENT_REACH});
    double slack = port->domain == OX_DOMAIN_SIGNAL ? SIGNAL_SLACK : PORT_SLACK;
    return hypot(part->place.centre.x + offset.x - point.x,
                 part->place.centre.y - offset.y - point.y) <= slack * MAX(reach.x, reach.y);
}

#define AT(points, index) g_array_index(points, OxPoint, index)

static void reverse(GArray *points)
{
    for (guint i = 0, j = points->len - 1; i < j; i++, j--) {
        OxPoint kept = AT(points, i);
        AT(points, i) = AT(points, j);
        AT(points, j) = kept;
    }
}

/* Takes out the points at which a line does not turn. */
static void straighten(GArray *points)
{
    guint kept = 1;
    for (guint i = 1; i + 1 < points->len; i++) {
        OxPoint a = AT(points, kept - 1), b = AT(points, i), c = AT(points, i + 1);
        if ((a.x != b.x || b.x != c.x) && (a.y != b.y || b.y != c.y) &&
            (a.x != b.x || a.y != b.y) && (b.x != c.x || b.y != c.y))
            AT(points, kept++) = b;
    }
    AT(points, kept++) = AT(points, points->len - 1);
    g_array_set_size(points, kept);
}

/* Moves the first point to the port, and the first corner with it. FALSE if the line would then
 * leave through the symbol. */
static gboolean attach(GArray *points, const OxElement *part, guint terminal)
{
    OxPoint port = ox_part_port_place(part, terminal), *corner = &AT(points, 1);
    OxPoint outward = ox_part_orient(part, ox_part_component(part)->terminals[terminal].outward);
    if (corner->x == AT(points, 0).x)
        corner->x = port.x;
    else if (corner->y == AT(points, 0).y)
        corner->y = port.y;
    AT(points, 0) = port;
    return (corner->x - port.x) * outward.x + (corner->y - port.y) * outward.y >= 0;
}

static gboolean is_square(const GArray *points)
{
    for (guint i = 1; i < points->len; i++)
        if (AT(points, i - 1).x != AT(points, i).x && AT(points, i - 1).y != AT(points, i).y)
            return FALSE;
    return TRUE;
}

/* In the file's coordinates; NULL unless there are two or more, and all can be read. */
static GArray *read_line(const OxMoNode *line)
{
    const OxMoNode *list = ox_mo_child_value(line, "points");
    OxPoint origin = read_point(ox_mo_child_value(line, "origin"));
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    OX_MO_FOR_EACH(item, list) {
        OxPoint point = read_point(item);
        if (!ox_point_is_set(point))
            return NULL;
        if (ox_point_is_set(origin))
            point = (OxPoint){point.x + origin.x, point.y + origin.y};
        g_array_append_val(points, point);
    }
    return points->len >= 2 ? g_steal_pointer(&points) : NULL;
}

GArray *ox_mo_read_corners(const OxMoReader *reader, OxMoSymbol *const parts[2],
                           const guint terminals[2], const OxMoNode *annotation)
{
    gboolean placed = parts[0]->place.reach.x > 0 && parts[1]->place.reach.x > 0;
    g_autoptr(GArray) points = placed ? read_line(ox_mo_child(annotation, "Line")) : NULL;
    if (!points)
        return NULL;
    if (!is_at_port(parts[0], terminals[0], AT(points, 0)))
        reverse(points);
    if (!is_at_port(parts[0], terminals[0], AT(points, 0)) ||
        !is_at_port(parts[1], terminals[1], AT(points, points->len - 1)))
        return NULL;
    for (guint i = 0; i < points->len; i++)
        AT(points, i) = to_canvas(reader, AT(points, i));
    straighten(points);
    for (guint end = 0; end < 2; end++) {
        if (points->len < 3 || !attach(points, parts[end]->draft, terminals[end]))
            return NULL;
        reverse(points);
    }
    straighten(points);
    if (points->len < 3 || !is_square(points))
        return NULL;
    g_array_remove_index(points, 0);
    g_array_set_size(points, points->len - 1);
    return g_steal_pointer(&points);
}

static void add_note(const OxMoReader *reader, OxModel *model, const OxMoNode *shape)
{
    const OxMoNode *string = ox_mo_child_value(shape, "textString");
    Box box;
    if (!string || string->kind != OX_MO_STRING || !read_box(shape, &box) ||
        ox_mo_literal(ox_mo_child_value(shape, "visible")) == 0)
        return;
    g_autoptr(GString) text = g_string_new(string->text);
    g_string_replace(text, "%name", reader->class->name, 1);
    if (!*g_strstrip(text->str))
        return;
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    ox_text_set(&note->text, text->str);
    note->bare = TRUE;
    note->at = to_canvas(reader, box.centre);
    note->size = (OxPoint){MAX(2 * fabs(box.reach.x) * reader->scale, LEAST_NOTE_WIDTH),
                           2 * fabs(box.reach.y) * reader->scale};
    ox_model_put(model, note);
}

void ox_mo_read_notes(const OxMoReader *reader, OxModel *model, const OxMoNode *annotation)
{
    const OxMoNode *graphics = ox_mo_child_value(ox_mo_child(annotation, "Diagram"), "graphics");
    OX_MO_FOR_EACH(shape, graphics)
        if (reader->scale > 0 && shape->kind == OX_MO_CALL && g_str_equal(shape->text, "Text"))
            add_note(reader, model, shape);
}
