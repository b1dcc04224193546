/* The menu of views, which is built afresh each time that it opens. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/read-only.h"
#include "app/canvas/views.h"
#include "model/views.h"

#include <glib/gi18n.h>

#define LONGEST_LABEL 48

static void add_item(GMenu *menu, const char *label, const char *action, OxId view)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "u", view);
    g_menu_append_item(menu, item);
}

static void add_view(GMenu *menu, const OxModel *model, const char *action, OxId view)
{
    const char *name = ox_model_view_name(model, view);
    g_autoptr(GString) label = g_string_new(name);

    if (g_utf8_strlen(name, -1) > LONGEST_LABEL)
        g_string_append(
            g_string_truncate(label, g_utf8_offset_to_pointer(name, LONGEST_LABEL) - name), "…");
    /* A single one would mark a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    add_item(menu, label->str, action, view);
}

static void add_destinations(GMenu *menu, OxCanvas *canvas, const char *title, const char *action)
{
    g_autoptr(GMenu) views = g_menu_new();

    for (guint i = 0; i < ox_model_n_views(canvas->model); i++) {
        if (ox_model_view_at(canvas->model, i) != canvas->view)
            add_view(views, canvas->model, action, ox_model_view_at(canvas->model, i));
    }
    add_item(views, _("A _New View"), action, OX_NEW_VIEW);
    g_menu_append_submenu(menu, title, G_MENU_MODEL(views));
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    OxCanvas *canvas = data;
    g_autoptr(GMenu) menu = g_menu_new(), views = g_menu_new(), edits = g_menu_new(),
                     selection = g_menu_new();
    GAction *show = g_action_map_lookup_action(G_ACTION_MAP(canvas->actions), "view-show");

    g_simple_action_set_state(G_SIMPLE_ACTION(show), g_variant_new_uint32(canvas->view));
    for (guint i = 0; i < ox_model_n_views(canvas->model); i++)
        add_view(views, canvas->model, "canvas.view-show", ox_model_view_at(canvas->model, i));
    g_menu_append(edits, _("_New View"), "canvas.view-new");
    g_menu_append(edits, _("_Rename View…"), "canvas.view-rename");
    g_menu_append(edits, _("_Delete View"), "canvas.view-delete");
    if (ox_canvas_has_placed_selection(canvas) && !ox_canvas_is_read_only(canvas)) {
        add_destinations(selection, canvas, _("_Move Selection To"), "canvas.view-move");
        add_destinations(selection, canvas, _("_Ghost Selection In"), "canvas.view-ghost");
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(views));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(edits));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(selection));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void ox_view_menu_attach(GtkMenuButton *button, OxCanvas *canvas)
{
    gtk_menu_button_set_create_popup_func(button, fill_menu, canvas, NULL);
    g_signal_connect_object(canvas, "view-menu", G_CALLBACK(gtk_menu_button_popup), button,
                            G_CONNECT_SWAPPED);
}
