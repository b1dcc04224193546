/* Paints a run's values at the cursor: each node's across value in a pill by its wire, and each
 * part's through value with an arrow. One that finds no clear place is left out. */
#include "draw/circuit/painters.h"
#include "model/network/quantities/quantity.h"

#define DIGITS 3
#define ROUNDING 1e-10 /* of the greatest value in the run */
#define NOTHING 1e-17
#define ARROW_LENGTH 13.0
#define ARROW_ROOM 16.0
#define PILL_PADDING 4.0
/* Room is kept for this much text, so that a value stays in its place as it changes. */
#define USUAL_WIDTH 54.0
#define MOST_LINES_TRIED 6

typedef struct {
    OxBrush *brush;
    GArray *taken; /* OxObstacle: the readings so far */
} Page;

OxGauge ox_brush_gauge(const OxBrush *brush, const OxPicture *part, int variable)
{
    const OxResults *results = brush->options->results;
    OxGauge gauge = {NAN, NAN, NAN};
    /* The run may be older than the part's present kind. */
    if (brush->n_rows == 0 || variable < 0 ||
        ox_results_n_cells(results, part->shown.id) !=
            ox_component_n_variables(ox_picture_component(part)) ||
        ox_results_column_of(results, part->shown.id) < 0)
        return gauge;
    guint column = ox_results_column_of(results, part->shown.id) + variable;
    if (!ox_results_range(results, column, 0, ox_results_n_rows(results), &gauge.low, &gauge.high))
        return (OxGauge){NAN, NAN, NAN};
    gauge.value = ox_results_value(results, brush->row, column);
    if (fabs(gauge.value) < MAX(ROUNDING * MAX(-gauge.low, gauge.high), NOTHING))
        gauge.value = 0;
    return gauge;
}

int ox_picture_inflow(const OxPicture *part, guint terminal)
{
    const OxComponent *component = ox_picture_component(part);
    if (!ox_domain_facts(component->terminals[terminal].domain)->through.name)
        return -1;
    return ox_component_variable_of_terminal(component, terminal) + 1;
}

static const OxText *phrase_for(const OxBrush *brush, const OxPicture *part, int variable,
                                double value)
{
    char buffer[OX_QUANTITY_SIZE];
    const char *unit = ox_component_variable(ox_picture_component(part), variable)->unit;
    /* Room temperature needs a fourth digit to show any change. */
    int digits = DIGITS + (g_strcmp0(unit, "K") == 0);
    return ox_scene_phrase(brush->scene, ox_quantity_show(buffer, value, unit, digits));
}

static gboolean take_if_clear(const Page *page, OxBox box)
{
    g_autoptr(GArray) near = ox_space_gather(page->brush->scene->space, box, OX_N_LAYERS, 0);
    if (near->len > 0 || ox_obstacles_cost(page->taken, box, 0) > 0)
        return FALSE;
    OxObstacle obstacle = {{box.left, box.top}, {box.right, box.bottom}, 0, OX_LAYER_NAME};
    g_array_append_val(page->taken, obstacle);
    return TRUE;
}

/* What a part shows. The heading is that of a positive value, or (0, 0) if it has no arrow. */
typedef struct {
    int variable;
    OxPoint heading;
} Reading;

static Reading inflow_at(const OxPicture *part, guint terminal)
{
    return (Reading){ox_picture_inflow(part, terminal),
                     ox_point_step((OxPoint){0, 0}, ox_picture_outward(part, terminal), -1)};
}

static Reading reading_of(const OxPicture *part)
{
    const OxComponent *component = ox_picture_component(part);
    switch (component->role) {
    case OX_ROLE_JUNCTION:
    case OX_ROLE_PARAMETER:
    case OX_ROLE_REFERENCE:
    case OX_ROLE_SIGNAL_SOURCE:
        return (Reading){-1};
    case OX_ROLE_MASS:
        if (component->domain == OX_DOMAIN_ROTATIONAL)
            return (Reading){ox_component_find_variable(component, "w")};
        return (Reading){ox_component_find_variable(component, "v"), inflow_at(part, 0).heading};
    case OX_ROLE_TANK:
    case OX_ROLE_OUTPUT:
    case OX_ROLE_ACROSS_SENSOR:
    case OX_ROLE_CELSIUS_SENSOR:
    case OX_ROLE_SPEED_SENSOR:
    case OX_ROLE_ACCELERATION_SENSOR:
    case OX_ROLE_POWER_SENSOR:
        return (Reading){0};
    default:
        return inflow_at(part, 0);
    }
}

static void paint_arrow(const OxBrush *brush, OxPoint centre, OxPoint heading)
{
    ox_path_line(brush->cr, ox_point_step(centre, heading, -ARROW_LENGTH / 2), centre);
    ox_brush_stroke(brush, brush->theme->accent, 1.4);
    ox_path_arrowhead(brush->cr, ox_point_step(centre, heading, ARROW_LENGTH / 2), heading, 7);
    cairo_fill(brush->cr);
}

static OxBox place_by_part(const Page *page, const OxPicture *part, OxPoint size)
{
    for (guint i = 0; i < OX_N_PLACES_BESIDE; i++) {
        OxBox box = ox_place_beside(part, size, i);
        if (take_if_clear(page, box))
            return box;
    }
    /* As a third line of the label. */
    OxBox label = part->fitting.label;
    OxBox box = ox_box_around((OxPoint){ox_box_centre(label).x, label.bottom + size.y / 2 + 0.5},
                              size.x, size.y);
    return !ox_box_is_empty(label) && take_if_clear(page, box) ? box : OX_NO_BOX;
}

static void paint_part_reading(const Page *page, const OxPicture *part)
{
    OxBrush *brush = page->brush;
    Reading reading = reading_of(part);
    double value = ox_brush_gauge(brush, part, reading.variable).value;
    if (!isfinite(value))
        return;
    gboolean directed = !ox_points_equal(reading.heading, (OxPoint){0, 0});
    const OxText *text = phrase_for(brush, part, reading.variable, directed ? fabs(value) : value);
    double room = directed ? ARROW_ROOM - 4 * fabs(reading.heading.y) : 0;
    OxBox box =
        place_by_part(page, part, (OxPoint){MAX(text->size.x, USUAL_WIDTH) + room, text->size.y});
    if (ox_box_is_empty(box))
        return;
    /* Within its room it keeps to the side of its part. */
    double width = text->size.x + (value != 0 ? room : 0), y = ox_box_centre(box).y;
    double left =
        CLAMP(ox_box_centre(part->fitting.body).x - width / 2, box.left, box.right - width);
    brush->dimmed = ox_brush_dims_picture(brush, part);
    ox_brush_text(brush, text, (OxPoint){left + width - text->size.x / 2, y}, brush->theme->accent);
    if (directed && value != 0)
        paint_arrow(brush, (OxPoint){left + room / 2 - 1.5, y},
                    ox_point_step((OxPoint){0, 0}, reading.heading, value > 0 ? 1 : -1));
}

static int compare_lengths(gconstpointer first, gconstpointer second)
{
    OxPoint a = ox_box_size(*(const OxBox *)first), b = ox_box_size(*(const OxBox *)second);
    return (a.x + a.y < b.x + b.y) - (a.x + a.y > b.x + b.y);
}

/* The node's lines that are in sight, longest first; its ports, if its wires have no length. */
static GArray *lines_by_length(const OxBrush *brush, const OxTracing *tracing)
{
    GArray *lines = ox_brush_lines_in_sight(brush, tracing);
    if (tracing->stretches->len == 0)
        g_array_append_vals(lines, &tracing->bounds, 1);
    g_array_sort(lines, compare_lengths);
    return lines;
}

/* Gives the pill's box, and the point of the wire that it stands by. */
static OxBox place_by_node(const Page *page, const OxTracing *tracing, OxPoint size, OxPoint *foot)
{
    static const double shares[] = {0.5, 0.2, 0.8, 0, 1}, gaps[] = {7, 24};
    g_autoptr(GArray) lines = lines_by_length(page->brush, tracing);
    guint n_lines = MIN(lines->len, MOST_LINES_TRIED), n_tries = 2 * G_N_ELEMENTS(shares);
    for (guint i = 0; i < G_N_ELEMENTS(gaps) * n_lines * n_tries; i++) {
        OxBox line = g_array_index(lines, OxBox, i / n_tries % n_lines);
        double gap = gaps[i / n_tries / n_lines], side = i % 2 ? -1 : 1;
        *foot = ox_point_between((OxPoint){line.left, line.top}, (OxPoint){line.right, line.bottom},
                                 shares[i % n_tries / 2]);
        OxPoint away = line.top == line.bottom ? (OxPoint){0, -(size.y / 2 + gap)}
                                               : (OxPoint){size.x / 2 + gap, 0};
        OxBox box = ox_box_around(ox_point_step(*foot, away, side), size.x, size.y);
        if (take_if_clear(page, ox_box_grow(box, 1)))
            return box;
    }
    return OX_NO_BOX;
}

static void paint_pill(const Page *page, const OxTracing *tracing, const OxText *text)
{
    const OxBrush *brush = page->brush;
    OxPoint foot, size = {text->size.x + 2 * PILL_PADDING, text->size.y + 1};
    OxBox room = place_by_node(page, tracing, (OxPoint){MAX(size.x, USUAL_WIDTH), size.y}, &foot);
    if (ox_box_is_empty(room))
        return;
    OxPoint at = {CLAMP(foot.x, room.left + size.x / 2, room.right - size.x / 2),
                  ox_box_centre(room).y};
    OxRgb colour = ox_theme_domain(brush->theme, tracing->domain);
    OxRgb edge =
        brush->theme->high_contrast ? colour : ox_rgb_mix(brush->theme->paper, colour, 0.45);
    OxBox box = ox_box_around(at, size.x, size.y);
    ox_path_line(brush->cr, foot, ox_box_nearest(box, foot));
    ox_brush_stroke(brush, edge, 0.8);
    ox_path_outline(brush->cr, (OxOutline){box, 5});
    ox_brush_tint(brush, colour, 0.08);
    cairo_fill_preserve(brush->cr);
    ox_brush_stroke(brush, edge, 0.8);
    ox_brush_text(brush, text, at, brush->theme->ink);
}

static void paint_node_reading(const Page *page, const OxTracing *tracing)
{
    OxBrush *brush = page->brush;
    for (guint i = 0; i < tracing->taps->len; i++) {
        OxPin pin = g_array_index(tracing->taps, OxTap, i).pin;
        const OxPicture *part = ox_scene_picture(brush->scene, pin.part);
        int variable = ox_component_variable_of_terminal(ox_picture_component(part), pin.terminal);
        double value = ox_brush_gauge(brush, part, variable).value;
        if (!isfinite(value))
            continue;
        brush->dimmed = ox_brush_dims_node(brush, tracing);
        paint_pill(page, tracing, phrase_for(brush, part, variable, value));
        return;
    }
}

void ox_paint_readings(OxBrush *brush, const GPtrArray *pictures)
{
    if (brush->n_rows == 0 || brush->zoom < OX_ZOOM_FOR_READINGS)
        return;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(OxObstacle));
    Page page = {brush, taken};
    OX_FOR_EACH(OxPicture, picture, pictures) {
        if (ox_picture_is_part(picture))
            paint_part_reading(&page, picture);
    }
    OX_FOR_EACH(OxTracing, tracing, brush->scene->tracings) {
        if (ox_box_meets(tracing->bounds, brush->clip))
            paint_node_reading(&page, tracing);
    }
}
