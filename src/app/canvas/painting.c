/* Tells the diagram's painter what is selected, lit, dragged and running. */
#include "app/canvas/painting.h"

#include "app/canvas/circuit/circuit.h"
#include "app/canvas/circuit/words.h"
#include "app/style.h"
#include "draw/diagram/tiles.h"
#include "model/predictions/veil.h"
#include "results/veiled.h"
#include "run/held.h"
#include "run/network/steady.h"

static double slider_number(gpointer session, OxId part, const char *key)
{
    return ox_session_get_number(session, part, key);
}

OxResults *ox_paint_options_add_run(OxPaintOptions *options, OxDocument *document)
{
    OxSession *session = ox_document_get_session(document);
    gboolean at_rest = ox_steady_is_shown(ox_document_get_steady(document));
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(ox_document_get_model(document));
    OxResults *shown = ox_results_dup_veiled(ox_circuit_shown_results(document), hidden);

    options->inside = ox_session_lend_inside(session);
    options->results = shown;
    options->limit = ox_session_get_cursor(session);
    options->time = at_rest ? (double)NAN : options->limit;
    options->limited = !at_rest && ox_session_in_playback(session);
    options->story = ox_document_get_story(document);
    options->held = ox_cuts_get_links(ox_document_get_cuts(document));
    options->flowing = ox_session_is_playing(session);
    options->number = slider_number;
    options->sliders = session;
    return shown;
}

static void add_wiring(OxCanvas *self, OxPaintOptions *options)
{
    options->show_ports = self->tool == &ox_tool_wire;
    if (self->drag && self->drag->moved && ox_point_is_set(self->drag->wire_from.at)) {
        options->show_ports = TRUE;
        options->wiring_from = self->drag->wire_from.pin;
        options->target_port = self->drag->wire_to.pin;
        options->target = self->drag->wire_to.wire;
    }
}

static gboolean lights_a_link(OxCanvas *self)
{
    const GArray *lit = ox_document_get_lit_items(self->document);

    for (guint i = 0; i < lit->len; i++) {
        if (ox_model_link(self->model, g_array_index(lit, OxId, i)))
            return TRUE;
    }
    return FALSE;
}

static OxPaintOptions paint_options(OxCanvas *self)
{
    OxPaintOptions options = {
        .theme = ox_style_theme(),
        .zoom = self->viewport.zoom,
        .screen_scale = gtk_widget_get_scale_factor(GTK_WIDGET(self)),
        .selection = self->selection,
        .editing = self->editing,
        .lit = g_hash_table_size(self->lit) > 0 ? self->lit : NULL,
        .only_lit_links = lights_a_link(self),
        .lit_loop = ox_document_get_lit_loop(self->document),
        .comments = TRUE,
        .problems = self->problems,
        .phase = self->play_seconds,
    };

    if (self->drag && self->drag->moved) {
        options.hidden = self->drag->hidden;
        options.target = self->drag->target;
        options.refused = self->drag->refusal != NULL;
    } else if (!self->editing) {
        options.hover = self->hover;
        options.handle_of = self->handle_of;
    }
    if (self->is_network)
        add_wiring(self, &options);
    return options;
}

static void paint_tool(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options)
{
    const OxDrag *drag = self->drag;

    if (drag && drag->moved && drag->kind->paint)
        drag->kind->paint(self, drag, cr, options);
    if (self->tool->preview && ox_point_is_set(self->pointer) && !self->space_held)
        self->tool->preview(cr, options, ox_canvas_to_model(self, self->pointer));
    if (self->is_network) {
        ox_canvas_paint_wire_ends(self, cr, options);
        ox_canvas_paint_carried_part(self, cr, options);
    }
}

static graphene_rect_t rect_of(double x, double y, double width, double height)
{
    return GRAPHENE_RECT_INIT((float)x, (float)y, (float)width, (float)height);
}

/* GTK draws again only where it finds another node than in the last frame. A texture would do as
 * well, but the cairo renderer of GTK 4.8 converts every pixel of every texture in each frame. */
static void snapshot_tile(GtkSnapshot *snapshot, OxTile *tile)
{
    if (!tile->copy) {
        tile->copy = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, OX_TILE_SIZE, OX_TILE_SIZE));
        cairo_t *cr = gsk_cairo_node_get_draw_context(tile->copy);
        cairo_set_source_surface(cr, tile->pixels, 0, 0);
        cairo_paint(cr);
        cairo_destroy(cr);
    }
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)tile->corner.x, (float)tile->corner.y));
    gtk_snapshot_append_node(snapshot, tile->copy);
    gtk_snapshot_restore(snapshot);
}

/* It destroys the context. */
static void paint_passing_marks(OxCanvas *self, cairo_t *cr, OxPoint origin,
                                const OxPaintOptions *options)
{
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, options->zoom, options->zoom);
    ox_canvas_paint_ripple(self, cr, options);
    paint_tool(self, cr, options);
    cairo_destroy(cr);
}

/* They are measured first, as GTK draws all that lies under their node again. */
static void snapshot_passing_marks(OxCanvas *self, GtkSnapshot *snapshot, OxPoint origin,
                                   const OxPaintOptions *options)
{
    cairo_rectangle_t ink = {0, 0, self->frame.right, self->frame.bottom};
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &ink);
    paint_passing_marks(self, cairo_create(recording), origin, options);
    cairo_recording_surface_ink_extents(recording, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy(recording);
    graphene_rect_t bounds = rect_of(ink.x - 1, ink.y - 1, ink.width + 2, ink.height + 2);
    if (ink.width > 0 && ink.height > 0)
        paint_passing_marks(self, gtk_snapshot_append_cairo(snapshot, &bounds), origin, options);
}

void ox_canvas_snapshot_diagram(OxCanvas *self, GtkSnapshot *snapshot)
{
    OxPaintOptions options = paint_options(self);
    G_GNUC_UNUSED g_autoptr(OxResults) shown = ox_paint_options_add_run(&options, self->document);
    OxRgb paper = options.theme->paper;
    OxPoint origin = {round(self->viewport.origin.x), round(self->viewport.origin.y)};
    OxPoint size = {self->frame.right, self->frame.bottom};
    graphene_rect_t bounds = rect_of(0, 0, size.x, size.y);

    /* It fills the seams between tiles where a screen's scale is no whole number. */
    gtk_snapshot_append_color(
        snapshot, &(GdkRGBA){(float)paper.red, (float)paper.green, (float)paper.blue, 1}, &bounds);
    const GPtrArray *tiles =
        ox_tiles_update(self->tiles, ox_canvas_get_scene(self), &options, origin, size);
    for (guint i = 0; i < tiles->len; i++)
        snapshot_tile(snapshot, tiles->pdata[i]);
    snapshot_passing_marks(self, snapshot, origin, &options);
}

static gboolean on_play_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer began)
{
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    OX_CANVAS(widget)->play_seconds = (double)(now - *(gint64 *)began) / G_USEC_PER_SEC;
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

/* The frame clock runs only in play, so that an idle window costs nothing. */
static void on_state_changed(OxCanvas *self, OxSession *session)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean playing = ox_session_is_playing(session);

    if (playing && !self->play_tick) {
        gint64 now = g_get_monotonic_time();
        self->play_tick =
            gtk_widget_add_tick_callback(widget, on_play_tick, g_memdup2(&now, sizeof now), g_free);
    } else if (!playing && self->play_tick) {
        gtk_widget_remove_tick_callback(widget, self->play_tick);
        self->play_tick = 0;
    }
    gtk_widget_queue_draw(widget);
}

void ox_canvas_follow_session(OxCanvas *self)
{
    OxSession *session = ox_document_get_session(self->document);
    GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);

    g_signal_connect_object(session, "results-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "story-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_document_get_cuts(self->document), "changed", redraw, self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "cursor-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "state-changed", G_CALLBACK(on_state_changed), self,
                            G_CONNECT_SWAPPED);
    if (!self->is_network)
        return;
    g_signal_connect_object(session, "sliders-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_document_get_steady(self->document), "changed",
                            G_CALLBACK(ox_canvas_status_changed), self, G_CONNECT_SWAPPED);
}
