/* Paints the small marks of comments, of links that lead off the view, and of problems. */
#include "draw/diagram/brush.h"

static void add_mark(GHashTable *marks, OxId element, OxSeverity severity)
{
    gpointer key = GUINT_TO_POINTER(element);
    if (element && (severity == OX_SEVERITY_ERROR || !g_hash_table_contains(marks, key)))
        g_hash_table_insert(marks, key, GUINT_TO_POINTER(severity));
}

GHashTable *ox_problem_marks_new(const GPtrArray *problems, gboolean with_members)
{
    GHashTable *marks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; problems && i < problems->len; i++) {
        const OxProblem *problem = g_ptr_array_index(problems, i);
        if (problem->severity == OX_SEVERITY_NOTE)
            continue;
        add_mark(marks, problem->element, problem->severity);
        for (guint k = 0; with_members && problem->members && k < problem->members->len; k++)
            add_mark(marks, g_array_index(problem->members, OxId, k), problem->severity);
    }
    return marks;
}

/* A module has the worst of its members' marks. */
static gboolean find_mark(const OxBrush *brush, const OxPicture *picture, gpointer *severity)
{
    GHashTable *marks = brush->options->problems;
    if (!ox_picture_is_module(picture))
        return g_hash_table_lookup_extended(marks, GUINT_TO_POINTER(picture->element->item.id),
                                            NULL, severity);
    GHashTableIter iter;
    gpointer id, mark;
    gboolean found = FALSE;
    g_hash_table_iter_init(&iter, marks);
    while (g_hash_table_iter_next(&iter, &id, &mark)) {
        if (ox_scene_drawn_as(brush->scene, GPOINTER_TO_UINT(id)) != picture->shown.id)
            continue;
        if (!found || GPOINTER_TO_UINT(mark) == OX_SEVERITY_ERROR)
            *severity = mark;
        found = TRUE;
    }
    return found;
}

gboolean ox_brush_find_problem(const OxBrush *brush, const OxPicture *picture, OxSeverity *severity)
{
    gpointer mark = NULL;
    gboolean found = brush->options->problems && find_mark(brush, picture, &mark);
    *severity = GPOINTER_TO_UINT(mark);
    return found;
}

/* An error is a disc and a warning a triangle, so that colour is not all that tells them apart. */
static void paint_problem(const OxBrush *brush, const OxPicture *picture)
{
    OxSeverity severity;
    if (!ox_brush_find_problem(brush, picture, &severity))
        return;
    cairo_t *cr = brush->cr;
    gboolean error = severity == OX_SEVERITY_ERROR;
    OxPoint at = ox_scene_problem_place(brush->scene, picture);
    if (error)
        ox_path_circle(cr, at, OX_MARK_RADIUS - 1);
    else
        ox_path_polygon(
            cr, (OxPoint[]){{at.x, at.y - 9}, {at.x + 8.5, at.y + 6}, {at.x - 8.5, at.y + 6}}, 3);
    ox_brush_halo(brush, brush->theme->paper, 1, 3);
    ox_brush_tint(brush, error ? brush->theme->error : brush->theme->warning, 1);
    cairo_fill(cr);
    ox_path_line(cr, (OxPoint){at.x, at.y - 4.2}, (OxPoint){at.x, at.y + 1});
    ox_path_line(cr, (OxPoint){at.x, at.y + 2.4}, (OxPoint){at.x, at.y + 4.3});
    ox_brush_stroke(brush, brush->theme->paper, 1.9);
}

/* A speech bubble. */
void ox_paint_comment_mark(const OxBrush *brush, OxPoint at)
{
    static const OxPoint corners[] = {{-5, -4.5}, {5, -4.5}, {5, 2.5}, {0, 2.5},
                                      {-3, 5.5},  {-3, 2.5}, {-5, 2.5}};
    if (!brush->options->comments || !ox_point_is_set(at) || brush->zoom < OX_ZOOM_FOR_TEXT)
        return;
    OxPoint points[G_N_ELEMENTS(corners)];
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        points[i] = ox_point_add(at, corners[i]);
    ox_path_polygon(brush->cr, points, G_N_ELEMENTS(points));
    ox_brush_outline(brush, brush->theme->muted, 1.1);
    ox_path_line(brush->cr, (OxPoint){at.x - 2.5, at.y - 1}, (OxPoint){at.x + 2.5, at.y - 1});
    ox_brush_stroke(brush, brush->theme->muted, 1.1);
}

/* An arrow that leaves a box. */
static void paint_off_view_mark(const OxBrush *brush, OxPoint at)
{
    cairo_t *cr = brush->cr;
    if (!ox_point_is_set(at) || brush->zoom < OX_ZOOM_FOR_TEXT)
        return;
    ox_path_line(cr, (OxPoint){at.x - 1, at.y - 3}, (OxPoint){at.x - 4.5, at.y - 3});
    cairo_line_to(cr, at.x - 4.5, at.y + 4.5);
    cairo_line_to(cr, at.x + 3, at.y + 4.5);
    cairo_line_to(cr, at.x + 3, at.y + 1);
    ox_path_line(cr, (OxPoint){at.x - 1, at.y + 1}, (OxPoint){at.x + 5, at.y - 5});
    ox_path_line(cr, (OxPoint){at.x + 1.2, at.y - 5}, (OxPoint){at.x + 5, at.y - 5});
    cairo_line_to(cr, at.x + 5, at.y - 1.2);
    ox_brush_stroke(brush, brush->theme->muted, 1.1);
}

void ox_paint_marks(OxBrush *brush, const OxPicture *picture)
{
    brush->dimmed = ox_brush_dims(brush, picture->element->item.id);
    ox_paint_comment_mark(brush, picture->comment_mark);
    paint_off_view_mark(brush, picture->off_view_mark);
    ox_paint_hold_mark(brush, picture);
    paint_problem(brush, picture);
}
