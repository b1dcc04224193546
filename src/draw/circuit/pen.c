/* Draws the drawings of symbols.h. */
#include "draw/circuit/painters.h"

#define LINE_WIDTH 1.7
#define LETTER_SIZE 16.0
#define HATCH_STEP 7.0
#define MOST_NUMBERS 6

typedef struct {
    const OxPen *pen;
    const OxBrush *brush;
    const OxSketch *sketch;
    cairo_matrix_t upright;
} Hand;

static void draw(const Hand *hand, const char *drawing);

static void stroke(const Hand *hand, double width)
{
    ox_brush_stroke(hand->brush, hand->pen->ink, width * LINE_WIDTH * hand->pen->weight);
}

static void fill(const Hand *hand)
{
    ox_brush_tint(hand->brush, hand->pen->ink, 1);
    cairo_fill(hand->brush->cr);
}

static void outline(const Hand *hand, double tint)
{
    if (!hand->pen->bare) {
        ox_brush_tint(hand->brush, hand->pen->ink, tint);
        cairo_fill_preserve(hand->brush->cr);
    }
    stroke(hand, 1);
}

/* A tank fills to its level, and a body takes more colour as it warms. */
static void fill_with_content(const Hand *hand)
{
    cairo_t *cr = hand->brush->cr;
    double content = hand->pen->content;
    if (hand->sketch->role != OX_ROLE_TANK) {
        outline(hand, isnan(content) ? 0.07 : 0.04 + 0.42 * content);
        return;
    }
    cairo_path_t *walls = cairo_copy_path(cr);
    OxBox box = hand->sketch->body;
    double top = box.bottom - (isnan(content) ? 0.55 : content) * (box.bottom - box.top - 5);
    cairo_new_path(cr);
    cairo_rectangle(cr, box.left, top, box.right - box.left, box.bottom - top);
    ox_set_source(cr, hand->pen->ink, isnan(content) || hand->brush->dimmed ? 0.1 : 0.3);
    cairo_fill(cr);
    ox_path_line(cr, (OxPoint){box.left, top}, (OxPoint){box.right, top});
    stroke(hand, 0.6);
    cairo_append_path(cr, walls);
    cairo_path_destroy(walls);
    stroke(hand, 1.2);
}

static void hatch(const Hand *hand, OxBox box)
{
    OxPoint size = ox_box_size(box);
    for (int i = 1; i * HATCH_STEP < size.x + size.y; i++) {
        double reach = i * HATCH_STEP;
        ox_path_line(hand->brush->cr,
                     (OxPoint){box.left + MIN(reach, size.x), box.top + MAX(reach - size.x, 0)},
                     (OxPoint){box.left + MAX(reach - size.y, 0), box.top + MIN(reach, size.y)});
    }
    stroke(hand, 0.55);
}

void ox_path_arrowhead(cairo_t *cr, OxPoint tip, OxPoint heading, double size)
{
    OxPoint base = ox_point_step(tip, heading, -size), left = ox_point_left(heading);
    ox_path_polygon(cr,
                    (OxPoint[]){tip, ox_point_step(base, left, 0.45 * size),
                                ox_point_step(base, left, -0.45 * size)},
                    3);
}

static void draw_letter(const Hand *hand)
{
    const OxScene *scene = hand->brush->scene;
    PangoContext *context =
        scene && scene->context ? g_object_ref(scene->context) : ox_text_context_new("Sans");
    g_auto(OxText) text = {0};
    ox_text_shape(&text, context, hand->sketch->letter,
                  (OxTextStyle){.size = LETTER_SIZE, .wrap = 2 * OX_COMPONENT_REACH});
    ox_brush_text(hand->brush, &text, (OxPoint){0, 0}, hand->pen->ink);
    g_object_unref(context);
}

static const char *waveform(OxWave wave)
{
    static const char *const waves[] = {
        [OX_WAVE_STEP] = "M-10 5L-1 5 -1 -5 10 -5s",
        [OX_WAVE_RAMP] = "M-11 5L-5 5 5 -5 11 -5s",
        [OX_WAVE_SINE] = "M-10 0C-6.5 -9 -3.5 -9 0 0C3.5 9 6.5 9 10 0s",
        [OX_WAVE_PULSE] = "M-11 5L-8 5 -8 -5 -2.5 -5 -2.5 5 2.5 5 2.5 -5 8 -5 8 5 11 5s",
        [OX_WAVE_INPUT] = "M-10 4C-7 -9 -5 -6 -2 0C0 5 2 3 4 -1C6 -5 8 -5 10 -2s",
    };
    return waves[wave];
}

static void draw_upright(const Hand *hand, char command, OxPoint at)
{
    cairo_t *cr = hand->brush->cr;
    at = ox_part_orient(hand->pen->part, at);
    cairo_save(cr);
    cairo_set_matrix(cr, &hand->upright);
    cairo_translate(cr, at.x, at.y);
    if (command == 'q')
        draw_letter(hand);
    else if (command == 'w')
        draw(hand, waveform(ox_part_component(hand->pen->part)->wave));
    else
        draw(hand, command == '+' ? "M-3.8 0L3.8 0 M0 -3.8L0 3.8s" : "M-3.8 0L3.8 0s");
    cairo_restore(cr);
}

static void path_gear(cairo_t *cr, OxPoint centre, double radius, int n_teeth)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 4 * n_teeth; i++) {
        double angle = (i - 0.5) * G_PI_2 / n_teeth, reach = radius + (i % 4 < 2 ? 1.8 : -1.8);
        cairo_line_to(cr, centre.x + reach * cos(angle), centre.y + reach * sin(angle));
    }
    cairo_close_path(cr);
}

static gboolean extend_path(cairo_t *cr, char command, const double *n)
{
    const double degree = G_PI / 180;
    if (command == 'M')
        cairo_move_to(cr, n[0], n[1]);
    else if (command == 'L')
        cairo_line_to(cr, n[0], n[1]);
    else if (command == 'C')
        cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (command == 'Z')
        cairo_close_path(cr);
    else if (command == 'R')
        cairo_rectangle(cr, n[0], n[1], n[2] - n[0], n[3] - n[1]);
    else if (command == 'O')
        ox_path_circle(cr, (OxPoint){n[0], n[1]}, n[2]);
    else if (command == 'G')
        path_gear(cr, (OxPoint){n[0], n[1]}, n[2], (int)n[3]);
    else if (command == 'A')
        cairo_arc(cr, n[0], n[1], n[2], n[3] * degree, n[4] * degree);
    else if (command == '>')
        ox_path_arrowhead(cr, (OxPoint){n[0], n[1]},
                          (OxPoint){cos(n[2] * degree), sin(n[2] * degree)}, n[3]);
    else
        return FALSE;
    return command != '>';
}

static void obey(const Hand *hand, char command, const double *n)
{
    if (extend_path(hand->brush->cr, command, n))
        return;
    if (command == 's' || command == 't' || command == 'b') {
        stroke(hand, command == 's' ? 1 : command == 't' ? 0.65 : 1.5);
    } else if (command == 'f' || command == '>') {
        fill(hand);
    } else if (command == 'p') {
        outline(hand, 0.05);
    } else if (command == 'l') {
        fill_with_content(hand);
    } else if (command == 'H') {
        hatch(hand, (OxBox){n[0], n[1], n[2], n[3]});
    } else if (command != 'o') {
        draw_upright(hand, command, (OxPoint){n[0], n[1]});
    } else if (!hand->pen->bare && hand->brush->zoom >= OX_ZOOM_FOR_TEXT) {
        ox_path_circle(hand->brush->cr, (OxPoint){n[0], n[1]}, 1.4);
        fill(hand);
    }
}

static guint count_numbers(char command)
{
    static const char *const by_count[] = {"Zstbfpl", "", "ML+_wqo", "O", "RHG>", "A", "C"};
    guint count = 0;
    while (count < MOST_NUMBERS && !strchr(by_count[count], command))
        count++;
    return count;
}

static void draw(const Hand *hand, const char *drawing)
{
    char command = 0;
    while (drawing && *(drawing += strspn(drawing, " "))) {
        if (!g_ascii_isdigit(*drawing) && *drawing != '-')
            command = *drawing++;
        double numbers[MOST_NUMBERS] = {0};
        for (guint i = 0, count = count_numbers(command); i < count; i++)
            numbers[i] = g_ascii_strtod(drawing, (char **)&drawing);
        obey(hand, command, numbers);
    }
}

static void draw_lead(const Hand *hand, const OxTerminal *terminal)
{
    const OxBrush *brush = hand->brush;
    OxPoint root = ox_box_nearest(hand->sketch->body, terminal->at);
    OxRgb ink =
        hand->pen->own_colours ? ox_theme_domain(brush->theme, terminal->domain) : hand->pen->ink;
    ox_path_line(brush->cr, terminal->at, root);
    if (hand->pen->bare)
        ox_brush_stroke(brush, ink, LINE_WIDTH * hand->pen->weight);
    else
        ox_brush_wire(brush, terminal->domain, ink, CAIRO_LINE_CAP_BUTT);
    if (terminal->domain == OX_DOMAIN_SIGNAL && !terminal->gives) {
        ox_path_arrowhead(brush->cr, root, ox_point_direction(terminal->at, root), 8);
        ox_brush_tint(brush, ink, 1);
        cairo_fill(brush->cr);
    }
}

void ox_pen_draw(const OxPen *pen, const OxBrush *brush)
{
    const OxComponent *component = ox_part_component(pen->part);
    Hand hand = {pen, brush, ox_component_sketch(component)};
    OxPoint x = ox_part_orient(pen->part, (OxPoint){1, 0});
    OxPoint y = ox_part_orient(pen->part, (OxPoint){0, 1});
    cairo_save(brush->cr);
    cairo_get_matrix(brush->cr, &hand.upright);
    cairo_transform(brush->cr, &(cairo_matrix_t){x.x, x.y, y.x, y.y, 0, 0});
    OX_EACH_PORT(terminal, pen->ports)
        draw_lead(&hand, &component->terminals[terminal]);
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_ROUND);
    if (hand.sketch->second_line && pen->ports & 2)
        draw(&hand, hand.sketch->second_line);
    draw(&hand, hand.sketch->drawing);
    draw(&hand, component->wave == OX_WAVE_CONSTANT ? hand.sketch->steady : hand.sketch->varying);
    cairo_restore(brush->cr);
}
