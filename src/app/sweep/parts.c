#include "app/sweep/parts.h"

#include "app/style.h"

static void free_state(gpointer state)
{
    g_object_unref(*(OxManyRuns **)state);
    g_free(state);
}

GtkWidget *ox_sweep_part_new(OxManyRuns *runs, gsize state_size)
{
    GtkWidget *part = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    OxManyRuns **state = g_malloc0(state_size);
    *state = g_object_ref(runs);
    g_object_set_data_full(G_OBJECT(part), "ox-state", state, free_state);
    return part;
}

gpointer ox_sweep_part_state(GtkWidget *part)
{
    return g_object_get_data(G_OBJECT(part), "ox-state");
}

void ox_sweep_part_follow(GtkWidget *part, const char *signal, void (*show)(GtkWidget *part))
{
    g_signal_connect_object(*(OxManyRuns **)ox_sweep_part_state(part), signal, G_CALLBACK(show),
                            part, G_CONNECT_SWAPPED);
    show(part);
}

static void set_up_title(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 32, NULL));
}

static void bind_title(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

void ox_sweep_menu_allow_long_titles(GtkWidget *menu)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkListItemFactory) of_list =
        g_object_ref(gtk_drop_down_get_factory(GTK_DROP_DOWN(menu)));
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_title), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_title), NULL);
    gtk_drop_down_set_list_factory(GTK_DROP_DOWN(menu), of_list);
    gtk_drop_down_set_factory(GTK_DROP_DOWN(menu), factory);
}

GtkWidget *ox_sweep_menu_new(const char *name, const char *const *titles)
{
    GtkWidget *menu = gtk_drop_down_new_from_strings(titles);
    gtk_widget_set_valign(menu, GTK_ALIGN_CENTER);
    ox_style_name_control(menu, name);
    return menu;
}
