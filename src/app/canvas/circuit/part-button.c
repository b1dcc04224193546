/* A part's symbol, to click or to drag onto the canvas. */
#include "app/canvas/circuit/circuit.h"
#include "app/canvas/circuit/palette.h"
#include "app/style.h"
#include "model/network/editing/searching.h"

#define SMALL_SYMBOL 32
#define LARGE_SYMBOL 44

typedef struct {
    OxCanvas *canvas;
    const OxComponent *component;
    GtkWidget *catalogue;
    gboolean dragging;
} Offer;

static Offer *offer_of(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), "offer");
}

static void draw_symbol(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        gpointer component)
{
    ox_paint_component(cr, ox_style_theme(), component, (OxBox){0, 0, width, height});
}

static void on_clicked(GtkWidget *button)
{
    ox_canvas_take_part(offer_of(button)->canvas, offer_of(button)->component);
}

/* The catalogue cannot be hidden yet, as that would end the drag. */
static void fade_catalogue(const Offer *offer, gboolean faded)
{
    if (offer->catalogue)
        gtk_widget_set_opacity(offer->catalogue, faded ? 0 : 1);
}

static void on_drag_update(GtkWidget *button, double dx, double dy, GtkGestureDrag *gesture)
{
    Offer *offer = offer_of(button);
    OxCanvas *canvas = offer->canvas;
    OxPoint start, at;

    if (!offer->dragging && gtk_drag_check_threshold(button, 0, 0, (int)dx, (int)dy)) {
        offer->dragging = TRUE;
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
        fade_catalogue(offer, TRUE);
        on_clicked(button);
    }
    if (!offer->dragging || !canvas->part_in_hand)
        return;
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    gtk_widget_translate_coordinates(button, GTK_WIDGET(canvas), start.x + dx, start.y + dy, &at.x,
                                     &at.y);
    canvas->pointer = ox_box_contains(canvas->frame, at) ? at : OX_NOWHERE;
    ox_canvas_carry_part(canvas);
}

static gboolean is_over_palette(OxCanvas *canvas)
{
    GtkWidget *overlay = gtk_widget_get_parent(GTK_WIDGET(canvas));
    GtkWidget *under = gtk_widget_pick(overlay, canvas->pointer.x, canvas->pointer.y, 0);

    return under != GTK_WIDGET(canvas);
}

/* A part that is let go of before it has left the palette stays in hand, as after a click. */
static void on_drag_end(GtkWidget *button)
{
    Offer *offer = offer_of(button);
    OxCanvas *canvas = offer->canvas;

    if (!offer->dragging)
        return;
    offer->dragging = FALSE;
    fade_catalogue(offer, FALSE);
    if (offer->catalogue)
        gtk_widget_hide(offer->catalogue);
    if (canvas->part_in_hand && ox_point_is_set(canvas->pointer) && !is_over_palette(canvas))
        ox_canvas_place_part(canvas, canvas->part_in_hand->at);
}

static void show_if_in_hand(GtkWidget *button, OxCanvas *canvas)
{
    if (ox_part_component(canvas->part_in_hand) == offer_of(button)->component)
        gtk_widget_set_state_flags(button, GTK_STATE_FLAG_CHECKED, FALSE);
    else
        gtk_widget_unset_state_flags(button, GTK_STATE_FLAG_CHECKED);
}

static GtkWidget *face_new(const OxComponent *component, const char *caption)
{
    int size = caption ? LARGE_SYMBOL : SMALL_SYMBOL;
    GtkWidget *symbol = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                     size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(symbol), draw_symbol, (gpointer)component,
                                   NULL);
    ox_style_follow(symbol);
    if (!caption)
        return symbol;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), symbol);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", caption, "wrap", TRUE,
                                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                              GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));
    return box;
}

GtkWidget *ox_part_button_new(OxCanvas *canvas, const OxComponent *component, GtkWidget *catalogue)
{
    g_autofree char *title = ox_component_dup_title(component);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", face_new(component, catalogue ? title : NULL),
                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    Offer offer = {canvas, component, catalogue};

    g_object_set_data_full(G_OBJECT(button), "offer", g_memdup2(&offer, sizeof offer), g_free);
    ox_style_name_control(button, title);
    gtk_widget_set_has_tooltip(button, !catalogue);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
    g_signal_connect_object(canvas, "status-changed", G_CALLBACK(show_if_in_hand), button,
                            G_CONNECT_SWAPPED);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drag), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), button);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), button);
    gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(drag));
    return button;
}
