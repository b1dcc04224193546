/* What the window's own files share. */
#pragma once

#include "app/draft.h"
#include "app/window.h"

struct _OxWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    AdwSplitButton *open_button;
    GtkWidget *undo_button, *redo_button, *simulate_button, *sidebar_button;
    GtkWidget *explore_button, *lesson_button;
    AdwToastOverlay *toasts;

    OxDocument *document;
    OxDraft *draft;
    GtkWidget *canvas_pane, *sidebar, *results_pane;
    gboolean sidebar_shown;
    guint tick;

    GPtrArray *report; /* on opening the document, if it came from a file */
    char *report_summary;

    GtkFileChooserNative *chooser;
    gboolean close_when_saved;
};

/* window.c */
void ox_window_show_error(OxWindow *self, const char *heading, const char *body);

/* A question with the response "cancel", for the caller to add to and present. */
typedef void (*OxAnsweredFunc)(AdwMessageDialog *dialog, const char *response, OxWindow *self);
AdwMessageDialog *ox_window_ask(OxWindow *self, const char *heading, const char *body,
                                OxAnsweredFunc answered);

/* Makes text that is still being typed part of the model. */
void ox_window_finish_typing(OxWindow *self);

gboolean ox_window_shows_network(OxWindow *self);

/* window-commands.c */
void ox_window_install_actions(GtkWidgetClass *class);

/* window-content.c */
void ox_window_build_content(OxWindow *self);
void ox_window_show_sidebar_page(OxWindow *self, const char *page);

/* window-open.c */
typedef void (*OxChosenFunc)(OxWindow *self, GFile *file);

/* Shows a chooser, which it takes over. `chosen` gets a local file, or NULL on cancelling. */
void ox_window_run_chooser(OxWindow *self, GtkFileChooserNative *chooser, OxChosenFunc chosen);
void ox_window_choose_file(OxWindow *self);
void ox_window_update_open_menu(OxWindow *self);
void ox_chooser_add_readable_filters(GtkFileChooser *chooser);
void ox_window_show_unreadable(OxWindow *self, const char *path, const GPtrArray *problems);

/* window-report.c */
void ox_window_keep_report(OxWindow *self, GFile *file, GPtrArray *report);
void ox_window_forget_report(OxWindow *self);
void ox_window_show_report(OxWindow *self);

/* window-merge.c */
void ox_window_choose_merge(OxWindow *self);

/* export/commands.c */
void ox_window_export(OxWindow *self);
void ox_window_print(OxWindow *self);

/* window-open-link.c */
void ox_window_open_link(OxWindow *self);

/* window-save.c */
void ox_window_save(OxWindow *self);
void ox_window_save_as(OxWindow *self);

/* Whether the window must stay open, in which case it is now asking about its unsaved work. */
gboolean ox_window_ask_to_save(OxWindow *self);
