#include "app/charts/chart-export.h"

#include "app/export/output.h"
#include "draw/picture.h"
#include "draw/story.h"
#include "formats/csv.h"
#include "formats/replacement.h"

#include <glib/gi18n.h>

/* What is to be written, taken from the view at once, so that a thread can do the writing. */
typedef struct {
    GFile *file;
    GBytes *picture;
    OxResults *results;
    gsize n_rows;
    GArray *columns; /* guint */
    OxStory *story;  /* whose loops the columns are; or NULL */
    guint n_left_out;
} Export;

/* A picture has its chart's shape on screen. */
static OxFigure *figure_of(OxChartView *view)
{
    GtkWidget *widget = GTK_WIDGET(view);
    return ox_figure_new_chart(ox_chart_view_get_scene(view), gtk_widget_get_width(widget),
                               gtk_widget_get_height(widget), ox_export_font_family(widget));
}

void ox_chart_export_copy(OxChartView *view)
{
    g_autoptr(OxFigure) figure = figure_of(view);
    ox_figure_copy_to_clipboard(figure, GTK_WIDGET(view));
    ox_document_message(ox_chart_view_get_document(view), _("The chart was copied."));
}

static void write_rows(const Export *export, FILE *stream)
{
    g_autoptr(OxColumns) names = ox_columns_new();
    guint n_columns = ox_results_n_columns(export->results);
    for (guint i = 0; i < n_columns; i++)
        ox_columns_add(names,
                       export->story ? ox_story_loop(export->story, i)->label
                                     : ox_results_column_name(export->results, i),
                       0);
    g_autoptr(OxCsvWriter) writer = ox_csv_writer_new(stream, names, export->columns);
    g_autofree double *values = g_new0(double, n_columns);
    for (gsize row = 0; row < export->n_rows; row++) {
        for (guint i = 0; i < export->columns->len; i++) {
            guint column = g_array_index(export->columns, guint, i);
            values[column] = ox_results_value(export->results, row, column);
        }
        ox_csv_writer_add(writer, ox_results_time(export->results, row), values);
    }
}

static gboolean write_file(const Export *export, GError **error)
{
    g_autoptr(OxReplacement) replacement =
        ox_replacement_open(g_file_peek_path(export->file), error);
    if (!replacement)
        return FALSE;
    FILE *stream = ox_replacement_stream(replacement);
    if (export->picture)
        fwrite(g_bytes_get_data(export->picture, NULL), 1, g_bytes_get_size(export->picture),
               stream);
    else
        write_rows(export, stream);
    return ox_replacement_commit(replacement, error);
}

static void write_in_thread(GTask *task, gpointer document, gpointer export, GCancellable *cancel)
{
    GError *error = NULL;
    if (write_file(export, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void export_free(Export *export)
{
    g_object_unref(export->file);
    g_clear_pointer(&export->picture, g_bytes_unref);
    g_clear_pointer(&export->results, ox_results_unref);
    g_clear_pointer(&export->story, ox_story_unref);
    g_clear_pointer(&export->columns, g_array_unref);
    g_free(export);
}

static void on_written(GObject *document, GAsyncResult *result, gpointer export)
{
    g_autoptr(GError) error = NULL;
    gboolean written = g_task_propagate_boolean(G_TASK(result), &error);
    guint count = ((const Export *)export)->n_left_out;
    g_autofree char *success =
        count == 0
            ? g_strdup(_("The chart was exported."))
            : g_strdup_printf(
                  ngettext("The chart was exported, without the %u cell that it does not show.",
                           "The chart was exported, without the %u cells that it does not show.",
                           count),
                  count);
    ox_document_message(OX_DOCUMENT(document), written ? success : error->message);
    export_free(export);
}

static void take_shares(Export *export, OxStory *story, double until)
{
    export->story = ox_story_ref(story);
    export->results = ox_results_ref(story->leaders->dominance->shares);
    export->n_rows = ox_story_row(story, until) + 1;
    for (guint i = 0; i < story->loops->loops->len; i++)
        g_array_append_val(export->columns, i);
}

static gboolean take_rows(Export *export, const OxChartScene *scene, GError **error)
{
    export->n_rows = ox_chart_scene_n_rows(scene);
    gboolean of_shares = scene->kind == OX_CHART_DOMINANCE;
    if (export->n_rows == 0 || scene->hidden || (of_shares && !ox_story_is_told(scene->story))) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("There are no results to export."));
        return FALSE;
    }
    export->n_left_out = scene->n_left_out;
    export->columns = g_array_new(FALSE, FALSE, sizeof(guint));
    if (of_shares)
        take_shares(export, scene->story, scene->until);
    else
        export->results = ox_results_ref(scene->results);
    for (guint i = 0; i < scene->series->len; i++)
        if (ox_chart_scene_series(scene, i)->column >= 0)
            g_array_append_vals(export->columns, &ox_chart_scene_series(scene, i)->column, 1);
    return TRUE;
}

static gboolean take_content(Export *export, OxChartView *view, GError **error)
{
    const char *path = g_file_peek_path(export->file);
    g_autofree char *name = g_ascii_strdown(path ? path : "", -1);
    if (g_str_has_suffix(name, ".csv"))
        return take_rows(export, ox_chart_view_get_scene(view), error);
    g_autoptr(OxFigure) figure = figure_of(view);
    if (ox_picture_knows(name))
        export->picture = ox_picture_render(figure, name, error);
    else
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Choose a local file whose name ends in .png, .svg, .pdf or .csv."));
    return export->picture != NULL;
}

static void start_export(OxChartView *view, OxDocument *document, GFile *file)
{
    Export *export = g_new0(Export, 1);
    export->file = g_object_ref(file);
    g_autoptr(GError) error = NULL;
    if (!take_content(export, view, &error)) {
        ox_document_message(document, error->message);
        export_free(export);
        return;
    }
    g_autoptr(GTask) task = g_task_new(document, NULL, on_written, export);
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, write_in_thread);
}

static void on_response(GtkFileChooser *chooser, int response, OxChartView *view)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file)
        start_export(view, ox_chart_view_get_document(view), file);
    g_object_set_data(G_OBJECT(view), "ox-export-chooser", NULL);
}

void ox_chart_export_ask(OxChartView *view, const char *extension)
{
    const char *title =
        g_str_equal(extension, "csv") ? _("Export CSV") : _("Export as PNG, SVG or PDF");
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))),
                                    GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    g_autofree char *stem =
        g_strdelimit(ox_document_dup_name(ox_chart_view_get_document(view)), "/\\", '-');
    g_autofree char *name = g_strconcat(stem, ".", extension, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), view, 0);
    g_object_set_data_full(G_OBJECT(view), "ox-export-chooser", chooser, g_object_unref);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
