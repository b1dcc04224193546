#include "app/homework/marking.h"

#include "app/homework/marks-window.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

static void on_chosen(OxWindow *window, GFile *folder)
{
    if (folder)
        ox_marks_window_open(window, folder);
}

void ox_window_mark_folder(OxWindow *window)
{
    OxDocument *document = ox_window_get_document(window);
    if (document && ox_model_items(ox_document_get_model(document), OX_ITEM_CHECK)->len > 0) {
        ox_window_run_chooser(window,
                              gtk_file_chooser_native_new(_("Mark a Folder"), GTK_WINDOW(window),
                                                          GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                          _("_Mark"), NULL),
                              on_chosen);
        return;
    }
    if (document)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.lesson", "s", "checks");
    ox_window_show_error(window, _("No Checks to Mark With"),
                         _("Learners’ files are marked with the checks of your own model. Open the "
                           "model that has them, or add some under Lesson."));
}
