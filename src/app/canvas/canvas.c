/* The widget's life and layout, and how it follows its document. */
#include "app/canvas/circuit/circuit.h"
#include "app/style.h"
#include "draw/diagram/tiles.h"
#include "model/views.h"
#include "run/network/steady.h"

#include <glib/gi18n.h>

#define REASON_GAP 8
#define VIEW_NAME_INSET 74
#define POINTER_SIZE 24

G_DEFINE_FINAL_TYPE(OxCanvas, ox_canvas, GTK_TYPE_WIDGET)

const OxTool *const *ox_canvas_tools(OxCanvas *canvas)
{
    static const OxTool *const for_stocks[] = {&ox_tool_select,
                                               &ox_tool_variable,
                                               &ox_tool_stock,
                                               &ox_tool_flow,
                                               &ox_tool_link,
                                               &ox_tool_note,
                                               NULL};
    static const OxTool *const for_networks[] = {&ox_tool_select, &ox_tool_wire, &ox_tool_note,
                                                 NULL};

    return canvas->is_network ? for_networks : for_stocks;
}

const OxScene *ox_canvas_get_scene(OxCanvas *self)
{
    if (self->scene_is_stale)
        ox_scene_update(self->scene, self->model, self->view,
                        ox_document_get_loops(self->document));
    self->scene_is_stale = FALSE;
    return self->scene;
}

OxId ox_canvas_get_view(OxCanvas *self)
{
    return self->view;
}

void ox_canvas_show_view(OxCanvas *self, OxId view)
{
    if (view == self->view)
        return;
    ox_canvas_cancel_drag(self);
    ox_canvas_finish_typing(self);
    self->view = view;
    self->scene_is_stale = TRUE;
    ox_canvas_enable_commands(self);
    ox_canvas_begin_page(self);
}

gboolean ox_canvas_is_empty(OxCanvas *self)
{
    return ox_box_is_empty(ox_scene_bounds(ox_canvas_get_scene(self)));
}

static const char *operating_point_hint(OxCanvas *self)
{
    OxSteady *steady = ox_document_get_steady(self->document);

    if (!ox_steady_is_shown(steady))
        return NULL;
    if (ox_steady_get_failure(steady))
        return ox_steady_get_failure(steady)->message;
    return self->viewport.zoom < OX_ZOOM_FOR_READINGS
               ? _("Zoom in to see the values at the operating point.")
               : _("At rest, with the sources as they are at the start.");
}

const char *ox_canvas_get_hint(OxCanvas *self)
{
    const OxNote *note = ox_model_get(self->model, OX_ITEM_NOTE, self->editing);

    if (note && !note->frame)
        return _("Enter finishes the note, and Shift+Enter starts a new line.");
    if (self->editing)
        return _("Type a name and press Enter.");
    if (self->drag && self->drag->snap)
        return _("Hold Alt or Ctrl to move without guides.");
    if (self->ripple && !self->tool->hint)
        return _("▲ is more, ▼ is less, both is either. Escape stops.");
    if (self->is_network && !self->tool->hint)
        return operating_point_hint(self);
    return self->tool->hint ? _(self->tool->hint) : NULL;
}

GActionGroup *ox_canvas_get_actions(OxCanvas *self)
{
    return G_ACTION_GROUP(self->actions);
}

void ox_canvas_status_changed(OxCanvas *self)
{
    g_signal_emit_by_name(self, "status-changed");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_canvas_set_tool(OxCanvas *self, const OxTool *tool)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), "tool");

    self->tool = tool;
    if (self->part_in_hand && tool != &ox_tool_part) {
        g_clear_pointer(&self->part_in_hand, ox_item_unref);
        ox_canvas_show_reason(self, NULL);
    }
    if (self->is_network)
        ox_canvas_enable_commands(self);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_string(tool->key));
    ox_canvas_refresh_pointer(self);
    ox_canvas_status_changed(self);
}

void ox_canvas_show_reason(OxCanvas *self, const char *text)
{
    if (text)
        gtk_label_set_text(self->reason, text);
    gtk_widget_set_visible(GTK_WIDGET(self->reason), text != NULL);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

OxId ox_canvas_only_selected(OxCanvas *self)
{
    const GArray *selection = ox_document_get_selection(self->document);

    return selection->len == 1 ? g_array_index(selection, OxId, 0) : 0;
}

static void fill_set(GHashTable *set, const GArray *ids)
{
    g_hash_table_remove_all(set);
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(set, GUINT_TO_POINTER(g_array_index(ids, OxId, i)));
}

static void on_selection_changed(OxCanvas *self)
{
    self->nudging = FALSE;
    fill_set(self->selection, ox_document_get_selection(self->document));
    ox_canvas_describe_selection(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_highlight_changed(OxCanvas *self)
{
    fill_set(self->lit, ox_document_get_lit_items(self->document));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_problems_changed(OxCanvas *self)
{
    g_clear_pointer(&self->problems, g_hash_table_unref);
    self->problems = ox_problem_marks_new(ox_document_get_problems(self->document),
                                          ox_model_settings(self->model)->network);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_changed(OxCanvas *self, OxChange change)
{
    self->scene_is_stale = TRUE;
    if (change & (OX_CHANGE_LAYOUT | OX_CHANGE_STRUCTURE))
        self->fitted = FALSE;
    if (change & OX_CHANGE_STRUCTURE)
        ox_canvas_stop_ripple(self);
    /* An undo may have taken away what a gesture is working on. */
    if (self->drag && !ox_model_in_transaction(self->model))
        ox_canvas_cancel_drag(self);
    if (self->editing && !ox_model_item(self->model, self->editing))
        ox_canvas_drop_typing(self);
    if (self->view && !ox_model_item(self->model, self->view))
        ox_canvas_show_view(self, 0);
    if (!self->drag)
        ox_canvas_update_hover(self);
    ox_canvas_status_changed(self);
}

/* Gives a child its size with its middle at `centre`, or as near as keeps it in the widget. */
static OxBox allocate_near(OxCanvas *self, GtkWidget *child, OxPoint centre, int width, int height)
{
    double left = MIN(centre.x - width / 2.0, self->frame.right - width - REASON_GAP);
    double top = MIN(centre.y - height / 2.0, self->frame.bottom - height - REASON_GAP);
    GtkAllocation place = {(int)MAX(left, REASON_GAP), (int)MAX(top, REASON_GAP), width, height};

    gtk_widget_size_allocate(child, &place, -1);
    return (OxBox){place.x, place.y, place.x + width, place.y + height};
}

static OxBox allocate_editor(OxCanvas *self)
{
    OxBox name = ox_scene_name_box(ox_canvas_get_scene(self), self->editing);
    GtkRequisition least;
    int width, height;

    gtk_widget_get_preferred_size(GTK_WIDGET(self->editor), &least, NULL);
    ox_text_editor_get_size(self->editor, &width, &height);
    /* What has no place in the diagram is a view, which is named above the button of views. */
    double inset = VIEW_NAME_INSET + width / 2.0;
    gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    OxPoint centre = ox_box_is_empty(name) ? (OxPoint){mirrored ? self->frame.right - inset : inset,
                                                       self->frame.bottom - VIEW_NAME_INSET}
                                           : ox_canvas_to_widget(self, ox_box_centre(name));
    return allocate_near(self, GTK_WIDGET(self->editor), centre, width, height);
}

static void allocate_reason(OxCanvas *self, OxBox beside)
{
    GtkRequisition size;

    gtk_widget_get_preferred_size(GTK_WIDGET(self->reason), NULL, &size);
    double reach = REASON_GAP + size.height / 2.0;
    gboolean fits_below = beside.bottom + 2 * reach <= self->frame.bottom;
    OxPoint centre = {ox_box_centre(beside).x,
                      fits_below ? beside.bottom + reach : beside.top - reach};
    allocate_near(self, GTK_WIDGET(self->reason), centre, size.width, size.height);
}

static void ox_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    OxCanvas *self = OX_CANVAS(widget);

    ox_canvas_resized(self, width, height);
    ox_canvas_allocate_stand_in(self);
    OxBox subject =
        self->editing ? allocate_editor(self) : ox_box_around(self->pointer, 0, 2 * POINTER_SIZE);
    if (gtk_widget_get_visible(GTK_WIDGET(self->reason)))
        allocate_reason(self, subject);
}

static void ox_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ox_canvas_snapshot_diagram(OX_CANVAS(widget), snapshot);
    GTK_WIDGET_CLASS(ox_canvas_parent_class)->snapshot(widget, snapshot);
}

static void ox_canvas_unmap(GtkWidget *widget)
{
    ox_canvas_cancel_drag(OX_CANVAS(widget));
    ox_canvas_stop_ripple(OX_CANVAS(widget));
    GTK_WIDGET_CLASS(ox_canvas_parent_class)->unmap(widget);
}

static void ox_canvas_dispose(GObject *object)
{
    OxCanvas *self = OX_CANVAS(object);

    self->editing = 0;
    g_clear_pointer(&self->tidying, ox_tidying_free);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(ox_canvas_parent_class)->dispose(object);
}

static void ox_canvas_finalize(GObject *object)
{
    OxCanvas *self = OX_CANVAS(object);

    ox_move_free(self->nudge);
    g_clear_pointer(&self->part_in_hand, ox_item_unref);
    ox_scene_free(self->scene);
    ox_tiles_free(self->tiles);
    g_hash_table_unref(self->selection);
    g_hash_table_unref(self->lit);
    g_hash_table_unref(self->problems);
    g_object_unref(self->actions);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_canvas_parent_class)->finalize(object);
}

static void ox_canvas_class_init(OxCanvasClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = ox_canvas_dispose;
    G_OBJECT_CLASS(class)->finalize = ox_canvas_finalize;
    widget->size_allocate = ox_canvas_size_allocate;
    widget->snapshot = ox_canvas_snapshot;
    widget->unmap = ox_canvas_unmap;
    gtk_widget_class_set_css_name(widget, "diagram");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("status-changed", OX_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("view-menu", OX_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("find", OX_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ox_canvas_init(OxCanvas *self)
{
    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(self));

    self->tool = &ox_tool_select;
    self->scene = ox_scene_new();
    self->tiles = ox_tiles_new((GDestroyNotify)gsk_render_node_unref);
    self->scene_is_stale = TRUE;
    ox_scene_set_font_family(
        self->scene, pango_font_description_get_family(pango_context_get_font_description(pango)));
    self->selection = g_hash_table_new(NULL, NULL);
    self->lit = g_hash_table_new(NULL, NULL);

    self->reason =
        g_object_new(GTK_TYPE_LABEL, "name", "canvas-reason", "visible", FALSE, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, "can-target", FALSE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->reason), "canvas-reason");
    gtk_widget_set_parent(GTK_WIDGET(self->reason), GTK_WIDGET(self));

    ox_canvas_setup_navigation(self);
    ox_canvas_setup_pointer(self);
    ox_canvas_setup_typing(self);
    ox_canvas_setup_descriptions(self);
    ox_canvas_setup_stand_ins(self);
    ox_canvas_setup_context_menu(self);
    ox_style_follow(GTK_WIDGET(self));
}

GtkWidget *ox_canvas_new(OxDocument *document)
{
    static const struct {
        const char *signal;
        GCallback handler;
    } handlers[] = {
        {"changed", G_CALLBACK(on_changed)},
        {"changed", G_CALLBACK(ox_canvas_enable_commands)},
        {"changed", G_CALLBACK(ox_canvas_describe_selection)},
        {"changed", G_CALLBACK(ox_canvas_follow_selection)},
        {"selection-changed", G_CALLBACK(on_selection_changed)},
        {"selection-changed", G_CALLBACK(ox_canvas_enable_commands)},
        {"highlight-changed", G_CALLBACK(on_highlight_changed)},
        {"problems-changed", G_CALLBACK(on_problems_changed)},
        {"reveal", G_CALLBACK(ox_canvas_reveal)},
    };
    OxCanvas *self = g_object_new(OX_TYPE_CANVAS, "name", "canvas", "focusable", TRUE, "overflow",
                                  GTK_OVERFLOW_HIDDEN, "hexpand", TRUE, "vexpand", TRUE, NULL);

    self->document = g_object_ref(document);
    self->model = ox_document_get_model(document);
    self->is_network = ox_model_settings(self->model)->network;
    self->view = ox_model_first_drawn_view(self->model);
    ox_canvas_setup_commands(self);
    if (!self->is_network)
        ox_canvas_setup_views(self);
    for (guint i = 0; i < G_N_ELEMENTS(handlers); i++)
        g_signal_connect_object(document, handlers[i].signal, handlers[i].handler, self,
                                G_CONNECT_SWAPPED);
    on_selection_changed(self);
    on_problems_changed(self);
    ox_canvas_follow_session(self);
    ox_canvas_enable_commands(self);
    return GTK_WIDGET(self);
}
