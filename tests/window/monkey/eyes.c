#include "window/monkey/monkey.h"

#include "app/window.h"

/* By the description of a control: how often it was tried, and at which look it was first seen. */
typedef struct {
    guint tries, first_look;
} Acquaintance;

static GHashTable *acquaintances;
static guint n_looks;

void eyes_forget(void)
{
    g_clear_pointer(&acquaintances, g_hash_table_unref);
    acquaintances = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    n_looks = 0;
}

GtkWindow *eyes_front_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWindow *front = NULL;
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_mapped(GTK_WIDGET(window)) &&
            (!front || !gtk_window_get_modal(front) || gtk_window_get_modal(window)))
            front = window;
    }
    return front;
}

/* Every widget on show, parents first. */
static void list_shown(GtkWidget *widget, GPtrArray *shown)
{
    if (!widget || !gtk_widget_get_mapped(widget))
        return;
    g_ptr_array_add(shown, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_shown(child, shown);
}

static GtkWidget *find_last(GtkWidget *within, gboolean (*matches)(GtkWidget *))
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    list_shown(within, shown);
    for (guint i = shown->len; i-- > 0;)
        if (matches(shown->pdata[i]))
            return shown->pdata[i];
    return NULL;
}

static gboolean takes_all_input(GtkWidget *widget)
{
    return GTK_IS_WINDOW(widget) ||
           (GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget)));
}

GtkWidget *eyes_front(void)
{
    return find_last(GTK_WIDGET(eyes_front_window()), takes_all_input);
}

static gboolean is_label(GtkWidget *widget)
{
    return GTK_IS_LABEL(widget);
}

const char *eyes_describe(GtkWidget *widget)
{
    GtkWidget *named = GTK_IS_TEXT(widget) ? gtk_widget_get_parent(widget) : widget;
    GtkWidget *label = find_last(widget, is_label);
    const char *tooltip = gtk_widget_get_tooltip_text(named);
    g_autofree char *text = g_strdup_printf("%s “%.40s”", gtk_widget_get_name(named),
                                            tooltip ? tooltip
                                            : label ? gtk_label_get_text(GTK_LABEL(label))
                                                    : "");
    return g_intern_string(text);
}

/* Not what only holds controls, nor GTK's own chooser of emoji, which takes seconds to open. */
static gboolean is_control(GtkWidget *widget)
{
    return (gtk_widget_get_focusable(widget) || GTK_IS_RANGE(widget) ||
            GTK_IS_DRAWING_AREA(widget) || GTK_IS_BUTTON(widget)) &&
           gtk_widget_is_sensitive(widget) && gtk_widget_get_width(widget) > 0 &&
           !GTK_IS_SCROLLED_WINDOW(widget) && !GTK_IS_NATIVE(widget) &&
           !GTK_IS_SCROLLBAR(gtk_widget_get_parent(widget)) &&
           !strstr(eyes_describe(widget), "Emoji");
}

static Acquaintance *acquaintance_with(GtkWidget *widget)
{
    const char *description = eyes_describe(widget);
    Acquaintance *known = g_hash_table_lookup(acquaintances, description);
    if (!known) {
        known = g_new(Acquaintance, 1);
        *known = (Acquaintance){0, n_looks};
        g_hash_table_insert(acquaintances, (gpointer)description, known);
    }
    return known;
}

/* What the last moves brought to light is the way to go deeper. */
static double appeal_of(GtkWidget *widget)
{
    const Acquaintance *known = acquaintance_with(widget);
    double freshness = known->first_look > 1 ? 40 * pow(0.7, n_looks - known->first_look) : 0;
    gboolean closes = gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) != NULL;
    gboolean turns_page = GTK_IS_TOGGLE_BUTTON(widget);
    return (closes ? 0.05 : (turns_page ? 2 : 1) + freshness) / (1 + 2 * known->tries);
}

GtkWidget *eyes_pick_control(void)
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    list_shown(eyes_front(), shown);
    n_looks++;
    GtkWidget *picked = NULL;
    double total = 0, share = dice_between(0, 1);
    g_autofree double *sums = g_new(double, shown->len);
    for (guint i = 0; i < shown->len; i++)
        sums[i] = total += is_control(shown->pdata[i]) ? appeal_of(shown->pdata[i]) : 0;
    for (guint i = 0; i < shown->len && !picked; i++)
        if (sums[i] > share * total)
            picked = shown->pdata[i];
    if (!picked)
        return NULL;
    acquaintance_with(picked)->tries++;
    driver_scroll_to(picked);
    return picked;
}

static gboolean is_canvas(GtkWidget *widget)
{
    return OX_IS_CANVAS(widget);
}

OxCanvas *eyes_canvas(void)
{
    return OX_CANVAS(find_last(eyes_front(), is_canvas));
}

static OxPoint pick_in(OxBox box)
{
    double x = dice_between(box.left, box.right);
    return (OxPoint){x, dice_between(box.top, box.bottom)};
}

/* Ports, pipes' ends and the grips of notes lie at the middles and corners of an outline. */
static OxPoint pick_on_outline(OxBox box)
{
    guint place = dice_below(9), row = place / 3;
    OxPoint size = ox_box_size(box);
    return (OxPoint){box.left + size.x * (place % 3) / 2, box.top + size.y * row / 2};
}

static OxPoint pick_on_item(const OxScene *scene, OxId id)
{
    const OxArc *arc = ox_scene_link_arc(scene, id);
    const GArray *pipe = ox_scene_pipe(scene, id);
    OxPoint handle = ox_scene_link_handle(scene, id);
    guint part = dice_below(10);
    if (arc)
        return ox_arc_point(arc, fmin(1, part / 8.0));
    if (part < 2 && pipe)
        return g_array_index(pipe, OxPoint, dice_below(pipe->len));
    if (part < 3 && !isnan(handle.x))
        return handle;
    OxBox box = part == 3 ? ox_scene_name_box(scene, id) : ox_scene_shape_box(scene, id);
    if (ox_box_is_empty(box))
        return pick_in(ox_scene_item_bounds(scene, id));
    return part < 8 ? ox_box_centre(box) : pick_on_outline(box);
}

static OxPoint pick_in_diagram(OxCanvas *canvas)
{
    OxDocument *document = ox_window_get_document(OX_WINDOW(eyes_front_window()));
    const OxModel *model = ox_document_get_model(document);
    const OxScene *scene = ox_canvas_get_scene(canvas);
    const GPtrArray *loops = ox_document_get_loops(document)->loops;
    if (loops->len > 0 && dice_chance(0.06)) {
        const OxLoop *loop = loops->pdata[dice_below(loops->len)];
        return ox_box_centre(ox_scene_badge_box(scene, loop->label));
    }
    g_autoptr(GArray) drawn = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (OxId id = 1; id < ox_model_id_limit(model); id++)
        if (!ox_box_is_empty(ox_scene_item_bounds(scene, id)))
            g_array_append_val(drawn, id);
    if (drawn->len == 0 || dice_chance(0.2))
        return OX_NOWHERE;
    return pick_on_item(scene, g_array_index(drawn, OxId, dice_below(drawn->len)));
}

Spot eyes_pick_on_canvas(OxCanvas *canvas)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    OxBox sight = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    OxPoint point = ox_canvas_to_widget(canvas, pick_in_diagram(canvas));
    return hands_spot(widget, ox_box_contains(sight, point) ? point : pick_in(sight));
}
