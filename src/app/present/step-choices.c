#include "app/present/step-choices.h"

#include "app/panels/parts.h"
#include "app/sweep/parts.h"
#include "loops/slides/lit-loop.h"
#include "loops/slides/telling.h"

#include <glib/gi18n.h>

GtkWidget *ox_step_choice_add(GtkGrid *grid, int row, const char *title)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
    GtkWidget *list = ox_sweep_menu_new(title, (const char *const[]){NULL});
    ox_sweep_menu_allow_long_titles(list);
    gtk_widget_set_hexpand(list, TRUE);
    ox_widget_set_label(gtk_widget_get_first_child(list), title);
    g_object_bind_property(list, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_grid_attach(grid, label, 0, row, 1, 1);
    gtk_grid_attach(grid, list, 1, row, 1, 1);
    return list;
}

static gboolean has_titles(GtkStringList *strings, const GPtrArray *titles)
{
    gboolean same = g_list_model_get_n_items(G_LIST_MODEL(strings)) == titles->len;
    for (guint i = 0; same && i < titles->len; i++)
        same = g_str_equal(gtk_string_list_get_string(strings, i), titles->pdata[i]);
    return same;
}

static GPtrArray *titles_new(const char *none)
{
    GPtrArray *titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(titles, g_strdup(none));
    return titles;
}

static void show(GtkWidget *list, const GPtrArray *titles, const GPtrArray *items,
                 gconstpointer chosen)
{
    GtkStringList *strings = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(list)));
    guint place;
    if (!has_titles(strings, titles))
        gtk_string_list_splice(strings, 0, g_list_model_get_n_items(G_LIST_MODEL(strings)),
                               (const char *const *)titles->pdata);
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(list), g_ptr_array_find((GPtrArray *)items, chosen, &place) ? place + 1 : 0);
    gtk_widget_set_visible(list, items->len > 0);
}

/* A loop without a name goes by its elements. */
static char *dup_loop_title(const OxLoop *loop, const OxModel *model)
{
    OxLoopNote *note = ox_loop_draft_note(loop, model);
    g_autofree char *names = ox_elements_dup_names(model, note->elements);
    char *title = g_strjoin(" ", loop->label, note->name ? note->name : names, NULL);
    ox_item_unref(note);
    return title;
}

void ox_step_choice_show_loop(GtkWidget *list, OxDocument *document, const OxSlide *slide)
{
    const OxLoopList *loops = ox_document_get_loops(document);
    g_autoptr(GPtrArray) titles = titles_new(_("No loop"));
    OX_FOR_EACH(OxLoop, loop, loops->loops)
        g_ptr_array_add(titles, dup_loop_title(loop, ox_document_get_model(document)));
    show(list, titles, loops->loops, ox_slide_find_loop(slide, loops));
}

void ox_step_choice_show_scenario(GtkWidget *list, const OxModel *model, const OxSlide *slide)
{
    const GPtrArray *scenarios = ox_model_items(model, OX_ITEM_SCENARIO);
    g_autoptr(GPtrArray) titles = titles_new(_("Saved values"));
    OX_FOR_EACH(OxScenario, scenario, scenarios)
        g_ptr_array_add(titles, g_strdup(scenario->name));
    show(list, titles, scenarios, ox_model_item(model, slide->scenario));
}

gconstpointer ox_step_choice_get(GtkWidget *list, const GPtrArray *items)
{
    guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(list));
    return chosen > 0 && chosen <= items->len ? items->pdata[chosen - 1] : NULL;
}
