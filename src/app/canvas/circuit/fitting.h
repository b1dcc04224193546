/* Fits the commands, the main menu and the list of keys to the kind of document. */
#pragma once

#include <gtk/gtk.h>

/* Whether a network has the canvas's command of this name. Any other document has all but those of
 * `ox_circuit_commands`. */
gboolean ox_network_has_command(const char *name);

/* A new reference to the main menu as the document has it. */
GMenuModel *ox_menu_fit(GMenuModel *menu, gboolean is_network);

/* Builds ui/shortcuts.ui without what is marked there as being for the other kind of document. */
GtkBuilder *ox_shortcuts_builder_new(gboolean is_network);
