#include "app/predict/predict-menu.h"

#include "app/predict/predict-commands.h"

#include <glib/gi18n.h>

/* The sidebar offers the curves of a more crowded chart. */
#define MOST_ITEMS 4
#define MOST_LETTERS 28

typedef struct {
    GMenu *section;
    OxChartView *view;
} Menu;

static void add_item(GMenu *section, const OxChartSeries *series)
{
    g_autoptr(GString) name = g_string_new(series->name);
    if (g_utf8_strlen(name->str, -1) > MOST_LETTERS) {
        g_string_truncate(name, g_utf8_offset_to_pointer(name->str, MOST_LETTERS - 1) - name->str);
        g_string_append(name, "…");
    }
    g_string_replace(name, "_", "__", 0);
    /* Translators: a menu item; %s is the name of a curve. */
    g_autofree char *label = g_strdup_printf(_("Hide and Predict “%s”"), name->str);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "chart.predict", "(uu)", series->element, series->cell);
    g_menu_append_item(section, item);
}

static void fill(GtkMenuButton *button, gpointer data)
{
    const Menu *menu = data;
    const OxChartScene *scene = ox_chart_view_get_scene(menu->view);
    g_menu_remove_all(menu->section);
    if (scene->kind != OX_CHART_TIME ||
        !ox_predict_may_author(ox_chart_view_get_document(menu->view)))
        return;
    if (scene->series->len > MOST_ITEMS) {
        g_menu_append(menu->section, _("Hide and Predict…"), "win.lesson::predict");
        return;
    }
    for (guint i = 0; i < scene->series->len; i++)
        if (!ox_chart_scene_series(scene, i)->hidden)
            add_item(menu->section, ox_chart_scene_series(scene, i));
}

static void on_predict(OxChartView *view, GVariant *curve)
{
    OxSeries series;
    g_variant_get(curve, "(uu)", &series.element, &series.cell);
    OxDocument *document = ox_chart_view_get_document(view);
    if (ox_model_element(ox_document_get_model(document), series.element))
        ox_predict_hide(document, series);
}

void ox_predict_menu_attach(GtkMenuButton *button, GMenu *section, OxChartView *view,
                            GActionMap *actions)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new("predict", G_VARIANT_TYPE("(uu)"));
    g_signal_connect_object(action, "activate", G_CALLBACK(on_predict), view, G_CONNECT_SWAPPED);
    g_action_map_add_action(actions, G_ACTION(action));
    Menu menu = {section, view};
    gtk_menu_button_set_create_popup_func(button, fill, g_memdup2(&menu, sizeof menu), g_free);
}
