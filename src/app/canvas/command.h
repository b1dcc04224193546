/* A command of the canvas: an action of the "canvas" group, with its shortcut. Each file that has
 * commands keeps them in a table of its own, which ends with an empty row. */
#pragma once

#include "app/canvas/canvas.h"

typedef enum {
    /* Works wherever the focus is in the window, and in the middle of a gesture. */
    OX_REACH_ANYWHERE,
    /* Its shortcut needs the canvas to have the focus. It ends typing, and is ignored in a drag. */
    OX_REACH_CANVAS,
} OxReach;

typedef struct OxCommand OxCommand;
struct OxCommand {
    const char *name;
    const char *shortcut; /* as gtk_shortcut_trigger_parse_string() reads it; or NULL */
    OxReach reach;
    void (*run)(OxCanvas *self, const OxCommand *command);
    long amount;
    OxPoint direction;
    /* Asked after every edit and change of selection, so it must be quick. NULL: always. */
    gboolean (*applies)(OxCanvas *self, const OxCommand *command);
};

/* NULL if there is no command of this name. */
const OxCommand *ox_command_find(const char *name);

gboolean ox_command_has_selection(OxCanvas *self, const OxCommand *command);

extern const OxCommand ox_align_commands[];
extern const OxCommand ox_export_commands[];
extern const OxCommand ox_badge_commands[], ox_frame_commands[], ox_notation_commands[],
    ox_view_commands[];
extern const OxCommand ox_basic_commands[];
extern const OxCommand ox_tidy_commands[];
extern const OxCommand ox_recast_commands[], ox_form_commands[];
extern const OxCommand ox_context_commands[];
extern const OxCommand ox_circuit_commands[];
extern const OxCommand ox_clipboard_commands[];
extern const OxCommand ox_module_commands[];
extern const OxCommand ox_key_commands[];
extern const OxCommand ox_reading_commands[];
