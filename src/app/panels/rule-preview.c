/* The graph under the sentence of a signal, a smooth or a delay, which follows its sliders. */
#include "app/direction.h"
#include "app/panels/sections.h"
#include "app/style.h"
#include "draw/chart/axis.h"
#include "run/preview.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HEIGHT 84
#define GAP 5.0

typedef struct {
    double numbers[OX_RULE_MAX_NUMBERS];
    double start, stop, dt;
} Given;

typedef struct {
    Given given;
    gboolean is_lag;
    GArray *points;
} Preview;

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    OxAxis x, y;
    double left, top, right, bottom;
} Plot;

static void preview_free(gpointer data)
{
    Preview *preview = data;
    g_clear_pointer(&preview->points, g_array_unref);
    g_free(preview);
}

static OxPoint place(const Plot *plot, double x, double y)
{
    return (OxPoint){plot->left + (plot->right - plot->left) * ox_axis_share(&plot->x, x),
                     plot->bottom - (plot->bottom - plot->top) * ox_axis_share(&plot->y, y)};
}

static void line_to(const Plot *plot, double x, double y)
{
    OxPoint at = place(plot, x, y);
    cairo_line_to(plot->cr, at.x, at.y);
}

static PangoLayout *tick_label(const Plot *plot, const OxAxis *axis, guint tick, OxPoint *size)
{
    char text[OX_NUMBER_SIZE];
    int width, height;
    PangoLayout *layout =
        gtk_widget_create_pango_layout(plot->widget, ox_axis_label(text, axis, tick));
    pango_layout_get_pixel_size(layout, &width, &height);
    *size = (OxPoint){width, height};
    return layout;
}

static void leave_room_for_labels(Plot *plot)
{
    OxPoint size = {0, 0};
    for (guint i = 0; i < plot->y.n_ticks; i++) {
        g_object_unref(tick_label(plot, &plot->y, i, &size));
        plot->left = fmax(plot->left, size.x + GAP);
    }
    plot->top = size.y / 2;
    plot->bottom -= size.y + GAP / 2;
}

static void paint_axes(const Plot *plot, const OxTheme *theme)
{
    OxPoint size;
    cairo_set_line_width(plot->cr, 1);
    for (guint i = 0; i < plot->y.n_ticks; i++) {
        g_autoptr(PangoLayout) label = tick_label(plot, &plot->y, i, &size);
        double y = floor(place(plot, plot->x.low, plot->y.ticks[i]).y) + 0.5;
        cairo_move_to(plot->cr, plot->left, y);
        cairo_line_to(plot->cr, plot->right, y);
        ox_set_source(plot->cr, theme->muted, 0.3);
        cairo_stroke(plot->cr);
        ox_set_source(plot->cr, theme->line, 1);
        cairo_move_to(plot->cr, plot->left - GAP - size.x, y - size.y / 2);
        pango_cairo_show_layout(plot->cr, label);
    }
    for (guint i = 0; i < plot->x.n_ticks; i++) {
        g_autoptr(PangoLayout) label = tick_label(plot, &plot->x, i, &size);
        double x = place(plot, plot->x.ticks[i], plot->y.low).x - size.x / 2;
        cairo_move_to(plot->cr, fmin(x, plot->right - size.x), plot->bottom + GAP / 2);
        pango_cairo_show_layout(plot->cr, label);
    }
    cairo_new_path(plot->cr);
}

static void paint_jump(const Plot *plot, const OxTheme *theme)
{
    line_to(plot, plot->x.low, 0);
    line_to(plot, 0, 0);
    line_to(plot, 0, 1);
    line_to(plot, plot->x.high, 1);
    cairo_set_dash(plot->cr, (double[]){4, 3}, 2, 0);
    ox_set_source(plot->cr, theme->line, 1);
    cairo_stroke(plot->cr);
    cairo_set_dash(plot->cr, NULL, 0, 0);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Preview *preview = data;
    if (!preview->points || preview->points->len < 2)
        return;
    const OxPoint *points = &g_array_index(preview->points, OxPoint, 0);
    const OxTheme *theme = ox_style_theme();
    guint n_points = preview->points->len;
    OxExtent values = preview->is_lag ? (OxExtent){0, 1} : OX_NO_EXTENT;
    for (guint i = 0; i < n_points && !preview->is_lag; i++)
        values = ox_extent_join(values, (OxExtent){points[i].y, points[i].y});

    Plot plot = {GTK_WIDGET(area), cr, .right = width - 1, .bottom = height};
    plot.x = ox_axis_over((OxExtent){points[0].x, points[n_points - 1].x}, FALSE, 5);
    plot.y = ox_axis_around(values, FALSE, 2);
    leave_room_for_labels(&plot);
    paint_axes(&plot, theme);
    if (preview->is_lag)
        paint_jump(&plot, theme);
    for (guint i = 0; i < n_points; i++)
        line_to(&plot, points[i].x, points[i].y);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    ox_set_source(cr, theme->accent, 1);
    cairo_stroke(cr);
}

static gboolean is_same(const Given *a, const Given *b)
{
    gboolean same = a->start == b->start && a->stop == b->stop && a->dt == b->dt;
    for (guint i = 0; i < OX_RULE_MAX_NUMBERS; i++)
        same &= a->numbers[i] == b->numbers[i] || (isnan(a->numbers[i]) && isnan(b->numbers[i]));
    return same;
}

static void show_preview(const OxControl *control)
{
    Preview *preview = g_object_get_data(G_OBJECT(control->widget), "preview");
    OxSession *session = ox_document_get_session(control->subject.document);
    const OxSettings *run = ox_model_settings(control->subject.model);
    OxRule rule = {.kind = control->detail};
    Given given = {.start = run->start, .stop = run->stop, .dt = run->dt};
    for (guint i = 0; i < ox_rule_kind_n_numbers(rule.kind); i++)
        given.numbers[i] = rule.numbers[i] =
            ox_session_get_number(session, control->subject.id, rule.kind->numbers[i].key);
    if (preview->points && is_same(&given, &preview->given))
        return;
    g_clear_pointer(&preview->points, g_array_unref);
    *preview = (Preview){given, rule.kind->breaks_loops, ox_rule_preview(&rule, run)};
    gtk_widget_set_visible(control->widget, preview->points->len > 1);
    gtk_widget_queue_draw(control->widget);
}

static const char *caption_for(const OxRuleKind *kind)
{
    if (!kind->breaks_loops)
        return NULL;
    if (kind == ox_rule_kind_find("delay"))
        return _("How it answers a jump (dashed). A higher order bunches the arrivals; order 0 is "
                 "an exact delay.");
    return _("How it answers a jump (dashed). A higher order starts more slowly.");
}

static void build_preview(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour behaviour = {show_preview, TRUE};
    const OxRuleKind *kind = ox_subject_element(subject)->rule.kind;
    Preview *preview = g_new0(Preview, 1);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "rule preview", "content-height",
                                   HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    g_object_set_data_full(G_OBJECT(area), "preview", preview, preview_free);
    ox_widget_keep_left_to_right(area);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, preview, NULL);
    gtk_widget_add_css_class(area, "hint");
    ox_widget_set_label(area, _("Graph of this rule over time"));
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
    ox_box_add(box, ox_control_bind(area, subject, &behaviour, kind, 0));
    if (caption_for(kind))
        ox_box_add(box, ox_words_new(caption_for(kind), "hint"));
}

const OxSection ox_section_preview = {NULL, NULL, build_preview};
