#include "app/predict/sketch-input.h"

#include "app/predict/predict-commands.h"
#include "draw/diagram/geometry.h"
#include "draw/predictions/sketch-scene.h"
#include "model/predictions/sketch.h"

#include <glib/gi18n.h>

/* The keys move the pen over a grid of so many steps. */
#define N_COLUMNS 20
#define N_LEVELS 50
#define PAGE_LEVELS 5
/* A stroke gets a point for each so many pixels, and has no more digits than a pixel tells. */
#define LEAST_MOVE 2.0
#define LONGEST_LINE 8.0
#define MOST_LINES 500
#define FINEST_SHARE 1e-3

typedef struct {
    OxSketchPad *pad;
    OxPrediction *stroke; /* the draft that the pointer is drawing on; or NULL */
    OxPoint last;         /* of that: the time and the value */
    int column;           /* of the pen */
    guint64 keyed;        /* the model's revision after the last key, whose step the next joins */
} Input;

static const OxChartScene *scene_of(const Input *input)
{
    return ox_sketch_pad_get_scene(input->pad);
}

static gboolean may_draw(const Input *input)
{
    return !scene_of(input)->prediction->revealed && scene_of(input)->results;
}

static double value_along(const OxAxis *axis, double share)
{
    int power = (int)floor(log10((axis->high - axis->low) * FINEST_SHARE));
    double value = ox_round_to_power(ox_axis_value(axis, CLAMP(share, 0, 1)), power);
    return CLAMP(value, axis->low, axis->high);
}

static OxPoint read_point(const OxPlot *plot, OxPoint at)
{
    return (OxPoint){value_along(&plot->x, (at.x - plot->box.x) / plot->box.width),
                     value_along(&plot->y, 1 - (at.y - plot->box.y) / plot->box.height)};
}

/* A first line sets out from the marked start. */
static OxPrediction *new_draft(const Input *input)
{
    OxPrediction *draft = ox_item_copy(scene_of(input)->prediction);
    OxPoint start = ox_sketch_scene_start(scene_of(input));
    if ((!draft->sketch || draft->sketch->len == 0) && ox_point_is_set(start))
        ox_sketch_draw(&draft->sketch, start, start);
    return draft;
}

/* The pad has a reference to the draft on show, so each line goes on a copy. */
static void extend_stroke(Input *input, OxPoint to)
{
    OxPrediction *draft = input->stroke ? ox_item_copy(input->stroke) : new_draft(input);
    ox_sketch_draw(&draft->sketch, input->stroke ? input->last : to, to);
    g_clear_pointer(&input->stroke, ox_item_unref);
    input->stroke = draft;
    input->last = to;
    ox_sketch_pad_show_draft(input->pad, draft);
}

static void on_drag_begin(GtkGesture *drag, double x, double y, Input *input)
{
    OxPlot plot = ox_sketch_pad_get_plot(input->pad);
    gtk_gesture_set_state(drag,
                          may_draw(input) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (may_draw(input))
        extend_stroke(input, read_point(&plot, (OxPoint){x, y}));
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, Input *input)
{
    OxPoint start;
    if (!input->stroke || !gtk_gesture_drag_get_start_point(drag, &start.x, &start.y))
        return;
    OxPlot plot = ox_sketch_pad_get_plot(input->pad);
    OxPoint at = {start.x + dx, start.y + dy};
    OxPoint last = ox_plot_point(&plot, input->last.x, input->last.y);
    if (hypot(at.x - last.x, at.y - last.y) < LEAST_MOVE)
        return;
    /* A quick move is cut into short lines, so that drawing over one leaves the others be. */
    int n_lines = (int)CLAMP(ceil(fabs(at.x - last.x) / LONGEST_LINE), 1, MOST_LINES);
    for (int i = 1; i <= n_lines; i++)
        extend_stroke(input, read_point(&plot, ox_point_between(last, at, (double)i / n_lines)));
}

/* Only the line is taken from the stroke, as the prediction may have been edited meanwhile. */
static void on_drag_end(Input *input)
{
    OxPrediction *stroke = g_steal_pointer(&input->stroke);
    if (!stroke)
        return;
    OxDocument *document = ox_sketch_pad_get_document(input->pad);
    const OxPrediction *stored =
        ox_model_prediction(ox_document_get_model(document), stroke->item.id);
    ox_sketch_pad_show_draft(input->pad, NULL);
    if (stored && !stored->revealed && ox_sketch_is_drawn(stroke->sketch)) {
        OxPrediction *draft = ox_item_copy(stored);
        g_clear_pointer(&draft->sketch, g_array_unref);
        draft->sketch = g_array_copy(stroke->sketch);
        ox_predict_put(document, draft, C_("undo", "Sketch"));
    }
    ox_item_unref(stroke);
}

static gboolean cancel_stroke(GtkWidget *pad, GVariant *arguments, gpointer data)
{
    Input *input = data;
    if (!input->stroke)
        return FALSE;
    g_clear_pointer(&input->stroke, ox_item_unref);
    ox_sketch_pad_show_draft(input->pad, NULL);
    return TRUE;
}

/* Beyond the sketch's end the pen stays level with it. */
static OxPoint pen_at(const Input *input, const GArray *sketch, int column)
{
    OxPlot plot = ox_sketch_pad_get_plot(input->pad);
    double time = value_along(&plot.x, (double)column / N_COLUMNS);
    if (!sketch || sketch->len == 0) {
        double start = ox_sketch_scene_start(scene_of(input)).y;
        return (OxPoint){time, isnan(start) ? plot.y.low : start};
    }
    double within = CLAMP(time, ox_sketch_start(sketch), ox_sketch_end(sketch));
    return (OxPoint){time, ox_sketch_value(sketch, within)};
}

static void show_pen(const Input *input)
{
    if (may_draw(input))
        ox_sketch_pad_show_pen(input->pad,
                               pen_at(input, scene_of(input)->prediction->sketch, input->column));
}

/* Draws from the column before the pen to the pen, raised by so many levels, and on to the next
 * column if the sketch gets that far. */
static void draw_at_pen(Input *input, int levels)
{
    OxPlot plot = ox_sketch_pad_get_plot(input->pad);
    OxPrediction *draft = new_draft(input);
    OxPoint before = pen_at(input, draft->sketch, input->column - 1);
    OxPoint after = pen_at(input, draft->sketch, input->column + 1);
    OxPoint pen = pen_at(input, draft->sketch, input->column);
    pen.y = value_along(&plot.y, ox_axis_share(&plot.y, pen.y) + (double)levels / N_LEVELS);
    if (after.x > pen.x && !isnan(ox_sketch_value(draft->sketch, after.x)))
        ox_sketch_draw(&draft->sketch, pen, after);
    ox_sketch_draw(&draft->sketch, before, pen);

    OxModel *model = ox_document_get_model(ox_sketch_pad_get_document(input->pad));
    gboolean goes_on = input->keyed && input->keyed == ox_model_revision(model);
    guint64 revision = ox_model_revision(model);
    ox_model_begin(model, C_("undo", "Sketch"));
    ox_model_put(model, draft);
    (goes_on ? ox_model_commit_amending : ox_model_commit)(model);
    if (ox_model_revision(model) != revision)
        input->keyed = ox_model_revision(model);
}

static void move_pen(Input *input, int columns)
{
    input->column = CLAMP(input->column + columns, 0, N_COLUMNS);
    const GArray *sketch = scene_of(input)->prediction->sketch;
    if (columns == 1 && isnan(ox_sketch_value(sketch, pen_at(input, sketch, input->column).x)))
        draw_at_pen(input, 0);
}

static gboolean on_key(Input *input, guint key, guint code, GdkModifierType modifiers)
{
    static const struct {
        guint key;
        int columns, levels;
    } moves[] = {
        {GDK_KEY_Left, -1},
        {GDK_KEY_Right, 1},
        {GDK_KEY_Home, -N_COLUMNS},
        {GDK_KEY_End, N_COLUMNS},
        {GDK_KEY_Up, 0, 1},
        {GDK_KEY_Down, 0, -1},
        {GDK_KEY_Page_Up, 0, PAGE_LEVELS},
        {GDK_KEY_Page_Down, 0, -PAGE_LEVELS},
    };
    if (!may_draw(input) || input->stroke || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    guint i = 0;
    while (i < G_N_ELEMENTS(moves) && moves[i].key != key)
        i++;
    if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        ox_predict_clear(ox_sketch_pad_get_document(input->pad),
                         scene_of(input)->prediction->item.id);
    else if (i == G_N_ELEMENTS(moves))
        return GDK_EVENT_PROPAGATE;
    else if (moves[i].columns)
        move_pen(input, moves[i].columns);
    else
        draw_at_pen(input, moves[i].levels);
    show_pen(input);
    return GDK_EVENT_STOP;
}

static void on_refreshed(Input *input)
{
    if (input->stroke)
        ox_sketch_pad_show_draft(input->pad, input->stroke);
    if (!ox_sketch_is_drawn(scene_of(input)->prediction->sketch))
        input->column = 0;
    if (gtk_widget_is_focus(GTK_WIDGET(input->pad)))
        show_pen(input);
}

static void free_input(gpointer data)
{
    Input *input = data;
    g_clear_pointer(&input->stroke, ox_item_unref);
    g_free(input);
}

/* A stroke leaves the focus where it is, as with a presenter's clicker, so Escape is heard from
 * anywhere in the window. */
static GtkEventController *new_escape(Input *input)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(cancel_stroke, input, NULL)));
    return keys;
}

void ox_sketch_input_attach(OxSketchPad *pad)
{
    GtkWidget *widget = GTK_WIDGET(pad);
    Input *input = g_new0(Input, 1);
    input->pad = pad;
    g_object_set_data_full(G_OBJECT(pad), "ox-sketch-input", input, free_input);
    g_signal_connect_swapped(pad, "refreshed", G_CALLBACK(on_refreshed), input);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_object_connect(drag, "signal::drag-begin", on_drag_begin, input, "signal::drag-update",
                     on_drag_update, input, "swapped-signal::drag-end", on_drag_end, input, NULL);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), input);
    gtk_widget_add_controller(widget, keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(show_pen), input);
    gtk_widget_add_controller(widget, focus);
    gtk_widget_add_controller(widget, new_escape(input));
}
