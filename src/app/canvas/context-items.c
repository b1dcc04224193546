#include "app/canvas/context-items.h"

#include "app/canvas/command.h"

#include <glib/gi18n.h>

enum {
    ELEMENTS = OX_ON_VARIABLE | OX_ON_STOCK | OX_ON_FLOW,
    PICTURES = ELEMENTS | OX_ON_GHOST,
    WIRING = OX_ON_WIRE | OX_ON_JUNCTION,
    PARTS = OX_ON_PART | OX_ON_PARTS,
    SEVERAL = OX_ON_SEVERAL | OX_ON_PARTS,
    EMPTY = OX_ON_NOTHING | OX_ON_NO_PART,
    ITEMS = PICTURES | OX_ON_LINK | OX_ON_NOTE | OX_ON_MODULE | OX_ON_SEVERAL | PARTS,
    ANY = ITEMS | WIRING | EMPTY | OX_ON_BADGE,
    SEPARATOR = ANY + 1,
};

/* A table ends with an empty row. */
typedef struct Row {
    guint64 contexts;
    const char *label;
    const char *action;
    const char *key; /* to show, where the action is not a canvas command with a key of its own */
    const struct Row *submenu;
    gboolean hides; /* where it does not apply, instead of being greyed */
} Row;

static const Row align_rows[] = {
    {ANY, N_("Left Edges"), "canvas.align-left"},
    {ANY, N_("Centres in a Column"), "canvas.align-centre"},
    {ANY, N_("Right Edges"), "canvas.align-right"},
    {SEPARATOR},
    {ANY, N_("Top Edges"), "canvas.align-top"},
    {ANY, N_("Centres in a Row"), "canvas.align-middle"},
    {ANY, N_("Bottom Edges"), "canvas.align-bottom"},
    {SEPARATOR},
    {ANY, N_("Space Evenly Across"), "canvas.distribute-across"},
    {ANY, N_("Space Evenly Down"), "canvas.distribute-down"},
    {0},
};

static const Row style_rows[] = {
    {ANY, N_("Emphasis"), "canvas.emphasis"},
    {SEPARATOR},
    {ANY, N_("No Colour"), "canvas.colour-none"},
    {ANY, N_("Red"), "canvas.colour-red"},
    {ANY, N_("Orange"), "canvas.colour-orange"},
    {ANY, N_("Yellow"), "canvas.colour-yellow"},
    {ANY, N_("Green"), "canvas.colour-green"},
    {ANY, N_("Blue"), "canvas.colour-blue"},
    {ANY, N_("Purple"), "canvas.colour-purple"},
    {ANY, N_("Grey"), "canvas.colour-grey"},
    {0},
};

static const Row change_rows[] = {
    {OX_ON_VARIABLE | OX_ON_FLOW, N_("Turn into a Stock"), "canvas.make-stock"},
    {OX_ON_VARIABLE | OX_ON_STOCK, N_("Turn into a Flow"), "canvas.make-flow"},
    {OX_ON_STOCK | OX_ON_FLOW, N_("Turn into a Variable"), "canvas.make-variable"},
    {SEPARATOR},
    {OX_ON_STOCK, N_("Make It a Conveyor"), "canvas.make-conveyor", .hides = TRUE},
    {OX_ON_STOCK, N_("Make It an Oven"), "canvas.make-oven", .hides = TRUE},
    {OX_ON_STOCK, N_("Make It a Plain Stock"), "canvas.make-plain", .hides = TRUE},
    {OX_ON_FLOW, N_("Make It a Leak"), "canvas.make-leak", .hides = TRUE},
    {OX_ON_FLOW, N_("Make It the Output"), "canvas.make-output", .hides = TRUE},
    {SEPARATOR},
    {ELEMENTS, N_("Merge With…"), "canvas.merge"},
    {ELEMENTS, N_("Link to Itself"), "canvas.self-link"},
    {ANY, N_("Add Ghost"), "canvas.ghost"},
    {ANY, N_("Move to Another View…"), "canvas.view-menu"},
    {0},
};

static const Row bend_rows[] = {
    {ANY, N_("To the Left"), "canvas.bend-left"},
    {ANY, N_("To the Right"), "canvas.bend-right"},
    {ANY, N_("Straight"), "canvas.straighten"},
    {ANY, N_("Automatic"), "canvas.bend-automatic"},
    {0},
};

static const Row explore_rows[] = {
    {ANY, N_("Causes and Effects"), "canvas.trace"},
    {SEPARATOR},
    {ANY, N_("Nudge Up"), "canvas.nudge-more"},
    {ANY, N_("Nudge Down"), "canvas.nudge-less"},
    {0},
};

static const Row turn_rows[] = {
    {ANY, N_("Clockwise"), "canvas.turn"},
    {ANY, N_("Anticlockwise"), "canvas.turn-back"},
    {SEPARATOR},
    {ANY, N_("Flip"), "canvas.flip"},
    {ANY, N_("Flip Crosswise"), "canvas.flip-crosswise"},
    {0},
};

static const Row top_rows[] = {
    {OX_ON_NO_PART, N_("Add Part…"), "canvas.part-here", "a"},
    {OX_ON_NOTHING, N_("Add Variable"), "canvas.variable-here", "a"},
    {OX_ON_NOTHING, N_("Add Stock"), "canvas.stock-here", "s"},
    {EMPTY, N_("Add Note"), "canvas.note-here", "n"},
    {OX_ON_NOTHING, N_("Add Module"), "canvas.module-here"},
    {OX_ON_NOTHING, N_("Quick Entry…"), "canvas.quick-entry"},
    {OX_ON_GHOST, N_("Go to Original"), "canvas.go-to-original"},
    {OX_ON_NOTHING, N_("Leave Module"), "canvas.module-leave", .hides = TRUE},
    {OX_ON_MODULE, N_("Open Module"), "canvas.module-enter"},
    {PICTURES | OX_ON_MODULE | OX_ON_PART, N_("Rename"), "canvas.rename"},
    {OX_ON_NO_PART | OX_ON_PART, N_("Connect Ports…"), "canvas.connect"},
    {PARTS, N_("Turn or Flip"), .submenu = turn_rows},
    {OX_ON_WIRE, N_("Reroute"), "canvas.reroute"},
    {OX_ON_NOTE, N_("Edit Text"), "canvas.rename"},
    {PICTURES, N_("Link To…"), "canvas.link-to"},
    {PICTURES, N_("Link From…"), "canvas.link-from"},
    {OX_ON_LINK, N_("Positive"), "canvas.sign-plus"},
    {OX_ON_LINK, N_("Negative"), "canvas.sign-minus"},
    {OX_ON_LINK, N_("Unknown Sign"), "canvas.sign-unknown"},
    {OX_ON_BADGE, N_("Name Loop…"), "canvas.name-loop"},
    {OX_ON_BADGE, N_("Select Loop"), "canvas.select-loop"},
    {OX_ON_BADGE, N_("Cut or Restore Loop"), "canvas.cut-loop", .hides = TRUE},
    {OX_ON_BADGE, N_("Put Badge Back"), "canvas.recentre-badge"},
    {SEVERAL, N_("Tidy"), "canvas.tidy"},
    {SEVERAL, N_("Align"), .submenu = align_rows},
    {SEVERAL, N_("Frame"), "canvas.frame"},
    {OX_ON_SEVERAL, N_("Make a Module"), "canvas.module-make"},
    {OX_ON_SEVERAL, N_("Merge into One"), "canvas.merge"},
    {OX_ON_SEVERAL, N_("Paths Between"), "canvas.trace"},
    {SEPARATOR},
    {OX_ON_PART | WIRING, N_("Keep Across Value in a Chart"), "canvas.chart-across"},
    {OX_ON_PART | OX_ON_WIRE, N_("Keep Through Value in a Chart"), "canvas.chart-through"},
    {OX_ON_LINK, N_("Delay"), "canvas.delay"},
    {OX_ON_LINK, N_("Reverse"), "canvas.reverse-link"},
    {OX_ON_LINK, N_("Cut or Restore Feedback"), "canvas.cut-link", .hides = TRUE},
    {SEPARATOR},
    {OX_ON_LINK, N_("Bend"), .submenu = bend_rows},
    {PICTURES, N_("Explore"), .submenu = explore_rows},
    {ELEMENTS, N_("Change"), .submenu = change_rows},
    {ITEMS & ~OX_ON_MODULE, N_("Appearance"), .submenu = style_rows},
    {PICTURES | OX_ON_LINK | OX_ON_NOTE | OX_ON_MODULE | OX_ON_PART, N_("Show in Inspector"),
     "canvas.inspect"},
    {OX_ON_BADGE, N_("All Loops"), "win.show-loops", "<Control>2"},
    {SEPARATOR},
    {ITEMS & ~OX_ON_LINK, N_("Cut"), "canvas.cut"},
    {ITEMS & ~OX_ON_LINK, N_("Copy"), "canvas.copy"},
    {EMPTY, N_("Paste"), "canvas.paste"},
    {ITEMS & ~OX_ON_LINK, N_("Duplicate"), "canvas.duplicate"},
    {ITEMS | WIRING, N_("Delete"), "canvas.delete"},
    {EMPTY, N_("Select All"), "canvas.select-all"},
    {SEPARATOR},
    {EMPTY, N_("Tidy"), "canvas.tidy"},
    {EMPTY, N_("Fit Diagram"), "canvas.zoom-fit"},
    {EMPTY | SEVERAL, N_("Copy as Picture"), "canvas.copy-picture"},
    {0},
};

/* The first of a command's keys. */
static char *key_of(const Row *row)
{
    const OxCommand *command = ox_command_find(strchr(row->action, '.') + 1);
    const char *keys = command && command->shortcut ? command->shortcut : row->key;

    return keys ? g_strndup(keys, strcspn(keys, "|")) : NULL;
}

static GMenuModel *menu_new(const Row *rows, OxContext context);

static void append_row(GMenu *section, const Row *row, OxContext context)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(_(row->label), row->action);
    g_autoptr(GMenuModel) submenu = row->submenu ? menu_new(row->submenu, context) : NULL;
    g_autofree char *key = row->action ? key_of(row) : NULL;

    g_menu_item_set_submenu(item, submenu);
    if (row->hides)
        g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
    if (key)
        g_menu_item_set_attribute(item, "accel", "s", key);
    g_menu_append_item(section, item);
}

static GMenuModel *menu_new(const Row *rows, OxContext context)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) section = NULL;

    for (const Row *row = rows; row->contexts; row++) {
        if (row->contexts == SEPARATOR)
            g_clear_object(&section);
        if (!(row->contexts & context))
            continue;
        if (!section) {
            section = g_menu_new();
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        }
        append_row(section, row, context);
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *ox_context_items_new(OxContext context)
{
    return menu_new(top_rows, context);
}
