/* The window's commands, and their keys. */
#include "app/canvas/circuit/fitting.h"
#include "app/gallery/gallery.h"
#include "app/guide/guide.h"
#include "app/handout/handout.h"
#include "app/homework/marking.h"
#include "app/manual/manual.h"
#include "app/naming.h"
#include "app/panels/sidebar.h"
#include "app/present/present.h"
#include "app/window-private.h"
#include "model/edit.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

static void show_model(OxWindow *self, OxModel *model)
{
    g_autoptr(OxDocument) document = ox_document_new(model, NULL, NULL);
    ox_window_show_document(self, document);
}

static void new_model(OxWindow *self)
{
    show_model(self, ox_model_new());
}

static void new_diagram(OxWindow *self)
{
    OxModel *model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    show_model(self, model);
}

static void new_network(OxWindow *self)
{
    show_model(self, ox_network_model_new());
}

static void undo(OxWindow *self)
{
    ox_model_undo(ox_document_get_model(self->document));
}

static void redo(OxWindow *self)
{
    ox_model_redo(ox_document_get_model(self->document));
}

static void simulate(OxWindow *self)
{
    OxModel *model = ox_document_get_model(self->document);
    ox_model_begin(model, _("Simulate"));
    ox_model_start_simulating(model);
    ox_model_commit(model);
}

static void show_problems(OxWindow *self)
{
    ox_window_show_sidebar_page(self, "problems");
}

static void fix_problems(OxWindow *self)
{
    if (!self->document)
        return;
    ox_window_finish_typing(self);
    show_problems(self);
    ox_sidebar_start_fixing(self->sidebar);
}

static void focus_canvas(OxWindow *self)
{
    if (self->document)
        gtk_widget_grab_focus(self->canvas_pane);
}

static void show_loops(OxWindow *self)
{
    if (!self->document)
        return;
    ox_window_finish_typing(self);
    ox_window_show_sidebar_page(self, "loops");
    ox_sidebar_start_naming_loops(self->sidebar);
}

static void show_shortcuts(OxWindow *self)
{
    g_autoptr(GtkBuilder) builder = ox_shortcuts_builder_new(ox_window_shows_network(self));
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    /* Only now, as GTK 4.8 jumbles groups that are added to more than one page. */
    g_object_set(gtk_builder_get_object(builder, "section"), "max-height", 13, NULL);
    ox_naming_watch(shortcuts);
    gtk_window_set_transient_for(shortcuts, GTK_WINDOW(self));
    gtk_window_present(shortcuts);
}

static void show_trace(OxWindow *self)
{
    if (!self->document)
        return;
    ox_window_show_sidebar_page(self, "trace");
    ox_sidebar_start_tracing(self->sidebar);
}

static void enter_face(OxWindow *self, GtkWidget *button)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    g_object_set(self, "sidebar-shown", TRUE, NULL);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_child_focus(self->sidebar, GTK_DIR_TAB_FORWARD);
}

static void show_explore(OxWindow *self)
{
    enter_face(self, self->explore_button);
}

static void show_lesson(OxWindow *self)
{
    enter_face(self, self->lesson_button);
}

/* Bound to the window and not the application, so that an entry gets its own Ctrl+Z first. */
static const struct {
    const char *name;
    void (*run)(OxWindow *self);
    const char *keys;
} commands[] = {
    {"win.new-model", new_model, "<Control>n"},
    {"win.new-diagram", new_diagram, "<Control><Shift>n"},
    {"win.new-network", new_network},
    {"win.open", ox_window_choose_file, "<Control>o"},
    {"win.merge-file", ox_window_choose_merge, "<Control>m"},
    {"win.open-link", ox_window_open_link},
    {"win.opening-report", ox_window_show_report},
    {"win.save", ox_window_save, "<Control>s"},
    {"win.save-as", ox_window_save_as, "<Control><Shift>s"},
    {"win.export", ox_window_export, "<Control>e"},
    {"win.print", ox_window_print, "<Control>p"},
    {"win.undo", undo, "<Control>z"},
    {"win.redo", redo, "<Control><Shift>z|<Control>y"},
    {"win.simulate", simulate},
    {"win.show-help-overlay", show_shortcuts, "<Control>question"},
    {"win.show-problems", show_problems},
    {"win.fix-problems", fix_problems, "<Control>3|<Control>KP_3"},
    {"win.show-loops", show_loops, "<Control>2|<Control>KP_2"},
    {"win.show-explore", show_explore, "<Control>4|<Control>KP_4"},
    {"win.show-lesson", show_lesson, "<Control>5|<Control>KP_5"},
    {"win.gallery", ox_window_show_gallery},
    {"win.guide", ox_window_start_guide},
    {"win.manual", ox_window_show_manual, "F1"},
    {"win.present", ox_window_present_story, "F5"},
    {"win.handout", ox_window_make_handout},
    {"win.mark-folder", ox_window_mark_folder},
    {"win.show-trace", show_trace},
    {"win.focus-canvas", focus_canvas},
};

static void run_command(GtkWidget *widget, const char *name, GVariant *parameter)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].name, name))
            commands[i].run(OX_WINDOW(widget));
    }
}

static void turn_sidebar(GtkWidget *widget, const char *name, GVariant *tab)
{
    const char *face = g_str_equal(name, "win.lesson") ? "lesson" : "explore";
    ox_sidebar_turn(OX_WINDOW(widget)->sidebar, face, g_variant_get_string(tab, NULL));
    g_object_set(widget, "sidebar-shown", TRUE, NULL);
}

static void open_recent(GtkWidget *widget, const char *name, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    ox_window_open(OX_WINDOW(widget), file);
}

static void open_example(GtkWidget *widget, const char *name, GVariant *example)
{
    ox_window_open_example(OX_WINDOW(widget), g_variant_get_string(example, NULL));
}

static void bind_keys(GtkWidgetClass *class, const char *keys, const char *action)
{
    g_autoptr(GtkShortcut) shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));
    gtk_widget_class_add_shortcut(class, shortcut);
}

void ox_window_install_actions(GtkWidgetClass *class)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(class, commands[i].name, NULL, run_command);
        if (commands[i].keys)
            bind_keys(class, commands[i].keys, commands[i].name);
    }
    gtk_widget_class_install_action(class, "win.explore", "s", turn_sidebar);
    gtk_widget_class_install_action(class, "win.lesson", "s", turn_sidebar);
    gtk_widget_class_install_action(class, "win.open-recent", "s", open_recent);
    gtk_widget_class_install_action(class, "win.open-example", "s", open_example);
    gtk_widget_class_install_property_action(class, "win.sidebar", "sidebar-shown");
    bind_keys(class, "F9", "win.sidebar");
    bind_keys(class, "<Control>w", "window.close");
}
