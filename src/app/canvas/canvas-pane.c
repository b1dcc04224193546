#include "app/canvas/canvas-pane.h"

#include "app/canvas/breadcrumb.h"
#include "app/canvas/circuit/palette.h"
#include "app/canvas/finder.h"
#include "app/canvas/name-prompt.h"
#include "app/canvas/read-only.h"
#include "app/canvas/tool.h"
#include "app/canvas/views.h"
#include "app/guide/term-button.h"
#include "app/homework/standing.h"
#include "app/style.h"
#include "model/views.h"

#include <glib/gi18n.h>

struct _OxCanvasPane {
    GtkWidget parent;
    GtkOverlay *overlay;
    GtkBox *tools, *commands;
    GtkLabel *hint, *zoom;
    GtkWidget *welcome, *model_advice, *sketch_advice, *quick_entry;
    GtkLabel *welcome_title;
    GtkMenuButton *views;
    GtkLabel *view_name;
    OxFinder *finder;
    GtkWidget *breadcrumb;

    OxDocument *document; /* kept alive by the canvas */
    OxCanvas *canvas;
    guint status_idle;
};

G_DEFINE_FINAL_TYPE(OxCanvasPane, ox_canvas_pane, GTK_TYPE_WIDGET)

static gboolean show_status(gpointer data)
{
    OxCanvasPane *self = data;
    const char *hint = ox_canvas_get_hint(self->canvas);
    /* Translators: the zoom as a percentage. */
    g_autofree char *zoom = g_strdup_printf(_("%.0f%%"), 100 * ox_canvas_get_zoom(self->canvas));
    gboolean is_sketch = ox_model_settings(ox_document_get_model(self->document))->sketch;

    self->status_idle = 0;
    gtk_widget_set_visible(self->model_advice, !is_sketch);
    gtk_widget_set_visible(self->sketch_advice, is_sketch);
    gtk_widget_set_sensitive(GTK_WIDGET(self->tools), !ox_canvas_is_read_only(self->canvas));
    gtk_label_set_label(self->zoom, zoom);
    gtk_label_set_label(self->hint, hint ? hint : "");
    gtk_widget_set_visible(GTK_WIDGET(self->hint), hint != NULL);
    gtk_widget_set_visible(self->welcome, !hint && ox_canvas_is_empty(self->canvas));
    gtk_label_set_label(self->view_name, ox_model_view_name(ox_document_get_model(self->document),
                                                            ox_canvas_get_view(self->canvas)));
    ox_breadcrumb_show(self->breadcrumb, ox_document_get_model(self->document),
                       ox_canvas_get_view(self->canvas));
    gtk_widget_set_margin_top(
        GTK_WIDGET(self->hint),
        gtk_widget_get_margin_top(self->breadcrumb) +
            (gtk_widget_get_visible(self->breadcrumb) ? OX_BREADCRUMB_HEIGHT : 0));
    return G_SOURCE_REMOVE;
}

/* The zoom can change while the canvas is being allocated, when labels must not. */
static void on_status_changed(OxCanvasPane *self)
{
    if (!self->status_idle)
        self->status_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_status, self, NULL);
}

/* A prompt would lie over the finder. */
static void on_find(OxCanvasPane *self)
{
    ox_canvas_close_prompt(self->canvas);
    ox_finder_open(self->finder, self->document, GTK_WIDGET(self->canvas));
}

static GtkWidget *tool_button_new(const OxTool *tool)
{
    g_autofree char *icon = g_strdup_printf("oxbow-%s-symbolic", tool->key);
    g_autofree char *name = g_strconcat("tool-", tool->key, NULL);
    g_autofree char *key = g_ascii_strup(tool->shortcut, -1);
    /* Translators: a tool and its key, such as "Stock (S)". */
    g_autofree char *title = g_strdup_printf(_("%s (%s)"), _(tool->title), key);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "icon-name", icon,
                                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tool->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "canvas.tool");
    ox_style_name_control(button, title);
    ox_term_explain(button, ox_term_of_tool(tool->key));
    return button;
}

static gboolean ox_canvas_pane_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(OX_CANVAS_PANE(widget)->canvas));
}

static void ox_canvas_pane_dispose(GObject *object)
{
    OxCanvasPane *self = OX_CANVAS_PANE(object);

    if (self->canvas)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->canvas), self);
    g_clear_handle_id(&self->status_idle, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(self), OX_TYPE_CANVAS_PANE);
    G_OBJECT_CLASS(ox_canvas_pane_parent_class)->dispose(object);
}

static void ox_canvas_pane_class_init(OxCanvasPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = ox_canvas_pane_dispose;
    widget->grab_focus = ox_canvas_pane_grab_focus;
    g_type_ensure(OX_TYPE_FINDER);
    gtk_widget_class_set_layout_manager_type(widget, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/oxbow/Oxbow/ui/canvas-pane.ui");
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, overlay);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, tools);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, commands);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, quick_entry);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, welcome_title);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, hint);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, zoom);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, welcome);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, model_advice);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, sketch_advice);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, views);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, view_name);
    gtk_widget_class_bind_template_child(widget, OxCanvasPane, finder);
}

static void ox_canvas_pane_init(OxCanvasPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* The tools lie in a row, above the parts. */
static GtkBox *fit_to_network(OxCanvasPane *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 2, "homogeneous", TRUE, NULL);

    gtk_box_append(self->tools, row);
    gtk_box_append(self->tools, ox_palette_new(self->canvas, self->overlay));
    gtk_box_prepend(self->commands, ox_operating_point_toggle_new(self->document));
    gtk_widget_hide(self->quick_entry);
    gtk_widget_hide(GTK_WIDGET(self->views));
    gtk_widget_set_margin_start(GTK_WIDGET(self->hint), OX_CIRCUIT_PALETTE_WIDTH + 12);
    gtk_widget_set_margin_end(GTK_WIDGET(self->hint), 12);
    gtk_widget_set_margin_start(self->welcome, OX_CIRCUIT_PALETTE_WIDTH + 12);
    gtk_label_set_text(self->welcome_title, _("Pick a part and click to place it"));
    gtk_label_set_text(
        GTK_LABEL(self->model_advice),
        _("Or press A and type its kind. Then drag from port to port to draw wires."));
    return GTK_BOX(row);
}

GtkWidget *ox_canvas_pane_new(OxDocument *document)
{
    OxCanvasPane *self = g_object_new(OX_TYPE_CANVAS_PANE, NULL);

    self->document = document;
    self->canvas = OX_CANVAS(ox_canvas_new(document));
    gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->canvas));
    self->breadcrumb = ox_breadcrumb_new();
    gtk_overlay_add_overlay(self->overlay, self->breadcrumb);
    gtk_widget_insert_before(self->breadcrumb, GTK_WIDGET(self->overlay), GTK_WIDGET(self->finder));
    GtkWidget *standing = ox_standing_new(document);
    gtk_overlay_add_overlay(self->overlay, standing);
    gtk_widget_insert_before(standing, GTK_WIDGET(self->overlay), GTK_WIDGET(self->finder));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", ox_canvas_get_actions(self->canvas));
    GtkBox *tools = ox_model_settings(ox_document_get_model(document))->network
                        ? fit_to_network(self)
                        : self->tools;
    for (const OxTool *const *tool = ox_canvas_tools(self->canvas); *tool; tool++)
        gtk_box_append(tools, tool_button_new(*tool));
    g_signal_connect_swapped(self->canvas, "status-changed", G_CALLBACK(on_status_changed), self);
    g_signal_connect_swapped(self->canvas, "find", G_CALLBACK(on_find), self);
    ox_view_menu_attach(self->views, self->canvas);
    show_status(self);
    return GTK_WIDGET(self);
}

OxCanvas *ox_canvas_pane_get_canvas(OxCanvasPane *self)
{
    return self->canvas;
}
