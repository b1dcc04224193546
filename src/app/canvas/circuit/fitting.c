#include "app/canvas/circuit/fitting.h"

#include "app/canvas/command.h"

#include <glib/gi18n.h>

gboolean ox_network_has_command(const char *name)
{
    /* By what it has, so that a new command about stocks stays out by itself. */
    static const char *const shared[] = {
        "align-*",  "colour-*",     "context-menu", "copy",       "copy-picture", "cut",
        "delete",   "distribute-*", "duplicate",    "emphasis",   "find",         "frame",
        "inspect",  "narrower",     "note-here",    "nudge-down", "nudge-left",   "nudge-right",
        "nudge-up", "paste",        "rename",       "select-all", "shorter",      "shove-*",
        "taller",   "tidy",         "walk-down",    "walk-left",  "walk-right",   "walk-up",
        "wider",    "zoom-*"};

    for (guint i = 0; i < G_N_ELEMENTS(shared); i++) {
        if (g_pattern_match_simple(shared[i], name))
            return TRUE;
    }
    for (const OxCommand *command = ox_circuit_commands; command->name; command++) {
        if (g_str_equal(command->name, name))
            return TRUE;
    }
    return FALSE;
}

/* A network's own items take the places of some that it lacks. */
static void append_substitutes(GMenu *menu, const char *lacking)
{
    static const struct {
        const char *lacking, *label, *action, *key;
    } rows[] = {
        {"quick-entry-anywhere", N_("Add Pa_rt…"), "canvas.add-part", "a"},
        {"quick-entry-anywhere", N_("C_onnect Ports…"), "canvas.connect", "c"},
        {"reset-badges", N_("Turn _Clockwise"), "canvas.turn", "r"},
        {"reset-badges", N_("Turn _Anticlockwise"), "canvas.turn-back", "<Shift>r"},
        {"reset-badges", N_("F_lip"), "canvas.flip", "f"},
        {"reset-badges", N_("Flip Cross_wise"), "canvas.flip-crosswise", "<Shift>f"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (!g_str_equal(rows[i].lacking, lacking))
            continue;
        g_autoptr(GMenuItem) item = g_menu_item_new(_(rows[i].label), rows[i].action);
        g_menu_item_set_attribute(item, "accel", "s", rows[i].key);
        g_menu_append_item(menu, item);
    }
}

/* FALSE if nothing is left of what the item links to. */
static gboolean fit_link(GMenuItem *item, const char *link)
{
    g_autoptr(GMenuModel) whole = g_menu_item_get_link(item, link);
    g_autoptr(GMenuModel) fitted = whole ? ox_menu_fit(whole, TRUE) : NULL;

    g_menu_item_set_link(item, link, fitted);
    return !fitted || g_menu_model_get_n_items(fitted) > 0;
}

GMenuModel *ox_menu_fit(GMenuModel *menu, gboolean is_network)
{
    static const char prefix[] = "canvas.";

    if (!is_network)
        return g_object_ref(menu);
    GMenu *fitted = g_menu_new();
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menu, i);
        g_autofree char *action = NULL;
        if (g_menu_item_get_attribute(item, "action", "s", &action) &&
            g_str_has_prefix(action, prefix) && !ox_network_has_command(action + strlen(prefix)))
            append_substitutes(fitted, action + strlen(prefix));
        else if (fit_link(item, G_MENU_LINK_SECTION) && fit_link(item, G_MENU_LINK_SUBMENU))
            g_menu_append_item(fitted, item);
    }
    return G_MENU_MODEL(fitted);
}

/* GTK's own views of a shortcuts window would still show the other keys in a search. */
GtkBuilder *ox_shortcuts_builder_new(gboolean is_network)
{
    g_autoptr(GBytes) whole =
        g_resources_lookup_data("/io/github/oxbow/Oxbow/ui/shortcuts.ui", 0, NULL);
    g_autoptr(GRegex) other = g_regex_new(is_network ? "<!-- stocks -->.*?<!-- end -->"
                                                     : "<!-- networks -->.*?<!-- end -->",
                                          G_REGEX_DOTALL, 0, NULL);
    g_autofree char *text =
        g_regex_replace_literal(other, g_bytes_get_data(whole, NULL), -1, 0, "", 0, NULL);

    return gtk_builder_new_from_string(text, -1);
}
