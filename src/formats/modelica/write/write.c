/* The model as a whole: its name, its sections, its notes and its experiment. */
#include "formats/modelica/write/write.h"

#include "expr/number.h"
#include "formats/modelica/write/writer.h"
#include "model/explorations.h"

#include <glib/gi18n.h>

#define MOST_NAMED 20
#define NOTE_SIZE ((OxPoint){240, 24})

/* The title's ASCII letters and digits, each word with a capital. */
static char *name_model(const OxModelicaWriter *writer)
{
    const char *title = ox_model_settings(writer->model)->title;
    g_autofree char *ascii = g_str_to_ascii(title ? title : "", "C");
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = ascii; *at; at++)
        if (name->len ? g_ascii_isalnum(*at) : g_ascii_isalpha(*at))
            g_string_append_c(name, at > ascii && g_ascii_isalnum(at[-1]) && name->len
                                        ? *at
                                        : g_ascii_toupper(*at));
    return ox_modelica_unused_name(writer, name->len ? name->str : "Network", "");
}

static void append_notes(GString *text, const OxModel *model)
{
    const char *lead = ",\n    Diagram(graphics = {";
    gsize length = text->len;
    OX_FOR_EACH(OxNote, note, ox_model_items(model, OX_ITEM_NOTE)) {
        if (!note->text || !ox_point_is_set(note->at))
            continue;
        OxPoint size = note->frame && ox_point_is_set(note->size) ? note->size : NOTE_SIZE;
        double top = note->at.y - size.y / 2;
        g_autofree char *words = ox_modelica_string(note->text);
        g_string_append_printf(text, "%sText(extent = {", lead);
        ox_modelica_append_point(text, (OxPoint){note->at.x - size.x / 2, top + NOTE_SIZE.y});
        g_string_append(text, ", ");
        ox_modelica_append_point(text, (OxPoint){note->at.x + size.x / 2, top});
        g_string_append_printf(text, "}, textString = %s)", words);
        lead = ",\n      ";
    }
    g_string_append(text, text->len > length ? "})" : "");
}

static void append_annotation(GString *text, const OxModel *model)
{
    const OxSettings *run = ox_model_settings(model);
    char numbers[4][OX_NUMBER_SIZE];
    g_string_append_printf(
        text,
        "  annotation(\n    uses(Modelica(version = \"4.0.0\")),\n"
        "    experiment(StartTime = %s, StopTime = %s, Interval = %s, Tolerance = %s)",
        ox_number_write(numbers[0], run->start), ox_number_write(numbers[1], run->stop),
        ox_number_write(numbers[2], run->dt), ox_number_write(numbers[3], run->rtol));
    append_notes(text, model);
    g_string_append(text, ");\n");
}

static GBytes *assemble(const OxModelicaWriter *writer)
{
    const char *title = ox_model_settings(writer->model)->title;
    g_autofree char *name = name_model(writer);
    g_autofree char *description = title ? ox_modelica_string(title) : NULL;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "model %s%s%s\n%s%s", name, title ? " " : "",
                           title ? description : "", writer->classes->str,
                           writer->declarations->str);
    if (writer->initial_equations->len > 0)
        g_string_append_printf(text, "initial equation\n%s", writer->initial_equations->str);
    g_string_append_printf(text, "equation\n%s", writer->equations->str);
    append_annotation(text, writer->model);
    g_string_append_printf(text, "end %s;\n", name);
    return g_string_free_to_bytes(text);
}

static void report_lacking(const OxModelicaWriter *writer)
{
    guint count = writer->lacking->len;
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(count, MOST_NAMED); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               (const char *)writer->lacking->pdata[i]);
    g_string_append(names, count > MOST_NAMED ? ", …" : "");
    if (count > 0)
        ox_problems_add(
            writer->problems, OX_SEVERITY_WARNING, 0,
            ngettext("The Modelica Standard Library has no match for %u part, so the file defines "
                     "a class for it, which Modelica tools run but Oxbow does not open: %s.",
                     "The Modelica Standard Library has no match for %u parts, so the file defines "
                     "classes for them, which Modelica tools run but Oxbow does not open: %s.",
                     count),
            count, names->str);
}

static void report_left_out(const OxModelicaWriter *writer)
{
    const OxModel *model = writer->model;
    if (ox_model_has_explorations(model) || ox_model_items(model, OX_ITEM_SLIDER)->len > 0 ||
        ox_model_items(model, OX_ITEM_CHART)->len > 0)
        ox_problems_add(writer->problems, OX_SEVERITY_NOTE, 0,
                        _("Sliders, charts, scenarios and data are not part of a Modelica file."));
    if (ox_model_settings(model)->fixed_step)
        ox_problems_add(writer->problems, OX_SEVERITY_WARNING, 0,
                        _("A Modelica tool chooses its own steps, so it will not repeat the errors "
                          "of the fixed step."));
    if (!ox_model_settings(model)->cold_start)
        ox_problems_add(writer->problems, OX_SEVERITY_WARNING, 0,
                        _("The operating point is not known, so a Modelica tool will start the "
                          "parts that have no start value from 0."));
}

static void clear_writer(OxModelicaWriter *writer)
{
    for (OxId id = 0; id < ox_model_id_limit(writer->model); id++) {
        g_free(writer->parts[id].name);
        g_free(writer->parts[id].block_name);
    }
    g_free(writer->parts);
    GString *sections[] = {writer->classes, writer->declarations, writer->initial_equations,
                           writer->equations};
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        g_string_free(sections[i], TRUE);
    g_hash_table_unref(writer->class_names);
    g_free(writer->hydraulic_port);
    g_ptr_array_unref(writer->lacking);
}

GBytes *ox_modelica_write(const OxModel *model, GPtrArray *problems)
{
    if (!ox_model_settings(model)->network) {
        ox_problems_add(
            problems, OX_SEVERITY_ERROR, 0,
            _("Only a physical network can be written as Modelica. Choose .xmile for this model."));
        return NULL;
    }
    OxModelicaWriter writer = {model,
                               problems,
                               g_new0(OxWritten, ox_model_id_limit(model)),
                               g_string_new(NULL),
                               g_string_new(NULL),
                               g_string_new(NULL),
                               g_string_new(NULL),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                               .lacking = g_ptr_array_new()};
    const GPtrArray *parts = ox_model_items(model, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, part, parts)
        writer.parts[part->item.id] = ox_modelica_choose(&writer, part);
    OX_FOR_EACH(OxElement, part, parts)
        ox_modelica_declare(&writer, part);
    ox_modelica_connect(&writer);
    report_lacking(&writer);
    report_left_out(&writer);
    GBytes *bytes = ox_problems_first_error(problems) ? NULL : assemble(&writer);
    clear_writer(&writer);
    return bytes;
}
