#include "window/monkey/monkey.h"

#include <glib/gstdio.h>

static gboolean cancel_chooser(gpointer chooser)
{
    if (gtk_native_dialog_get_visible(chooser)) {
        gtk_native_dialog_hide(chooser);
        g_signal_emit_by_name(chooser, "response", GTK_RESPONSE_CANCEL);
    }
    return G_SOURCE_REMOVE;
}

/* A chooser never appears, so no stray key can accept it. */
static void show_chooser(GtkNativeDialog *chooser)
{
    diary_note("(a file chooser is cancelled)");
    g_idle_add_full(G_PRIORITY_HIGH, cancel_chooser, g_object_ref(chooser), g_object_unref);
}

static void hide_chooser(GtkNativeDialog *chooser)
{
}

static gboolean cancel_dialog(gpointer dialog)
{
    gtk_dialog_response(dialog, GTK_RESPONSE_CANCEL);
    return G_SOURCE_REMOVE;
}

static gboolean refuse_outer_link(GtkWidget *widget, const char *uri)
{
    return g_uri_peek_scheme(uri) != NULL;
}

static gboolean on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                       gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_LABEL(widget) || ADW_IS_ABOUT_WINDOW(widget)) {
        g_signal_handlers_disconnect_by_func(widget, refuse_outer_link, NULL);
        g_signal_connect(widget, "activate-link", G_CALLBACK(refuse_outer_link), NULL);
    } else if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkPrintUnixDialog")) {
        diary_note("(a print dialog is cancelled)");
        gtk_widget_set_sensitive(widget, FALSE);
        g_idle_add_full(G_PRIORITY_HIGH, cancel_dialog, g_object_ref(widget), g_object_unref);
    }
    return TRUE;
}

/* GTK miscounts which widgets look pressed whenever a menu opens while a button is down, even one
 * of its own, and warns of it. Every other warning is fatal. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer unused)
{
    for (gsize i = 0; i < n_fields; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") &&
            g_str_has_prefix(fields[i].value, "Broken accounting of active state"))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, n_fields, NULL);
}

void guards_install(void)
{
    g_autofree char *mark = g_build_filename(g_get_home_dir(), "display", NULL);
    GStatBuf status;
    if (g_stat(mark, &status) != 0 || !S_ISFIFO(status.st_mode))
        g_error("The monkey needs a display and a home of its own: run it through with-display");
    g_assert_no_errno(g_chdir(g_get_home_dir()));

    g_log_set_writer_func(write_log, NULL, NULL);
    GtkNativeDialogClass *choosers = g_type_class_ref(GTK_TYPE_FILE_CHOOSER_NATIVE);
    choosers->show = show_chooser;
    choosers->hide = hide_chooser;
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
    /* No printer is looked for, and without a window manager nothing can be minimised. */
    g_object_set(gtk_settings_get_default(), "gtk-print-backends", "file", "gtk-decoration-layout",
                 ":close", NULL);
}
