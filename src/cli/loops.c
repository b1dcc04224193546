/* oxbow-cli loops: in words, as JSON, as a table, or only how many. */
#include "loops/loops.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "formats/native/json.h"
#include "formats/rows.h"
#include "loops/count.h"
#include "loops/table.h"
#include "model/edit.h"

#include <glib/gi18n.h>

#define MOST_LOOPS 10000000

static json_object *loop_as_json(const OxLoop *loop, const OxModel *model)
{
    json_object *object = json_object_new_object(), *names = json_object_new_array();
    for (guint i = 0; i < loop->length; i++)
        json_object_array_add(
            names, json_object_new_string(ox_model_element(model, loop->steps[i].element)->name));
    json_object_object_add(object, "label", json_object_new_string(loop->label));
    json_object_object_add(object, "polarity",
                           json_object_new_string(ox_polarity_key(loop->polarity)));
    json_object_object_add(object, "elements", names);
    return object;
}

static void print_json(FILE *stream, const OxLoopList *list, const OxModel *model)
{
    fprintf(stream, "{\"complete\": %s, \"loops\": [", list->complete ? "true" : "false");
    for (guint i = 0; i < list->loops->len; i++) {
        g_autoptr(json_object) loop = loop_as_json(list->loops->pdata[i], model);
        g_autoptr(GString) line = g_string_new(i ? ",\n  " : "\n  ");
        ox_json_print(line, loop);
        fputs(line->str, stream);
    }
    fputs(list->loops->len ? "\n]}\n" : "]}\n", stream);
}

static void print_words(FILE *stream, const OxLoopList *list, const OxModel *model)
{
    gboolean runs = ox_model_wants_to_run(model);
    OX_FOR_EACH(OxLoop, loop, list->loops) {
        g_autofree char *words = ox_loop_describe(loop, model);
        fprintf(stream, runs && !loop->simulated ? _("%s (%s, not simulated): %s") : "%s (%s): %s",
                loop->label, ox_polarity_title(loop->polarity), words);
        fputc('\n', stream);
    }
    if (list->loops->len == 0 && list->complete)
        fprintf(stream, "%s\n", _("There are no loops."));
    if (!list->complete)
        fprintf(stream, "%s\n", _("These are the shortest loops. Raise --max to list more."));
}

/* Only a file gets the mark of its encoding, which would trouble a program down a pipe. */
static void print_table(const OxOutput *output, const OxLoopList *list, const OxModel *model,
                        char separator)
{
    g_autoptr(GPtrArray) rows = ox_loop_table_new(list, model);
    GString *text = ox_rows_print(rows, separator);
    g_autoptr(GBytes) bytes = output->path ? ox_rows_to_file(text) : g_string_free_to_bytes(text);
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), output->stream);
    if (!list->complete)
        fprintf(stderr, "%s\n", _("These are the shortest loops. Raise --max to list more."));
}

static gboolean check_choices(gboolean count, gboolean filtered, gboolean json, int n_tables)
{
    if (count && filtered)
        return ox_usage_error(
            _("--count counts all loops, so it takes neither --max nor --through."));
    return n_tables + (count || json) <= 1 ||
           ox_usage_error(_("--csv and --tsv go with neither each other, --json nor --count."));
}

static void print_count(FILE *stream, guint64 count)
{
    fprintf(stream, "%s%" G_GUINT64_FORMAT "\n", count == G_MAXUINT64 ? ">=" : "", count);
}

OxExit ox_command_loops(const OxCommand *command, char **argv)
{
    gboolean json = FALSE, csv = FALSE, tsv = FALSE, count = FALSE;
    g_autofree char *max_text = NULL, *name = NULL, *path = NULL;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON")},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_("Print a table, with commas")},
        {"tsv", 0, 0, G_OPTION_ARG_NONE, &tsv, N_("Print a table, with tabs")},
        {"max", 0, 0, G_OPTION_ARG_FILENAME, &max_text, N_("List at most this many, and not 200"),
         "N"},
        {"through", 0, 0, G_OPTION_ARG_FILENAME, &name, N_("List only loops through this element"),
         N_("NAME")},
        {"count", 0, 0, G_OPTION_ARG_NONE, &count, N_("Print only the exact number of loops")},
        G_OPTION_ENTRY_NULL,
    };
    guint64 max = OX_LOOPS_DEFAULT_MAX;
    g_auto(GStrv) files = ox_options_parse_with_output(command, options, argv, &path);
    if (!files || !ox_option_whole_number("--max", max_text, 1, MOST_LOOPS, &max) ||
        !check_choices(count, max_text || name, json, csv + tsv))
        return OX_EXIT_USAGE;

    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]) || !ox_input_check_is_causal(&input))
        return OX_EXIT_FAULT;
    const OxElement *through = name ? ox_option_element("--through", input.model, name) : NULL;
    if (name && !through)
        return OX_EXIT_USAGE;

    /* The long work comes before the output is opened, so that an interrupt leaves no draft. */
    guint64 total = count ? ox_loops_count(input.model) : 0;
    g_autoptr(OxLoopList) list =
        count ? NULL : ox_loops_find(input.model, max, through ? through->item.id : 0);
    g_auto(OxOutput) output = {0};
    if (!ox_output_open(&output, path))
        return OX_EXIT_FAULT;
    if (count)
        print_count(output.stream, total);
    else if (csv || tsv)
        print_table(&output, list, input.model, tsv ? '\t' : ',');
    else
        (json ? print_json : print_words)(output.stream, list, input.model);
    return ox_output_finish(&output) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
