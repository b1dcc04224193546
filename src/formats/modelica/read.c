#include "formats/modelica/modelica.h"

#include "formats/decode.h"
#include "formats/finish.h"
#include "formats/modelica/reader.h"
#include "formats/sliders.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

#define USUAL_INTERVALS 500
#define LEAST_ROOM (1 << 18)
#define GREATEST_GROWTH 8
#define TIGHTEST_TOLERANCE 1e-12

static gboolean is_runnable(const OxMoClass *class)
{
    for (const OxMoClass *outer = class->outer; outer; outer = outer->outer)
        if (outer->is_model)
            return FALSE;
    return class->is_model;
}

/* The first with an experiment; or else the last, as a model follows those that it is made of. */
static const OxMoClass *choose_model(const OxMoOutline *outline, guint *n_models)
{
    const OxMoClass *chosen = NULL;
    OX_FOR_EACH(OxMoClass, class, outline->classes) {
        if (!is_runnable(class))
            continue;
        ++*n_models;
        if (!chosen || !chosen->has_experiment)
            chosen = class;
    }
    return chosen;
}

static double read_setting(OxMoReader *reader, const OxMoNode *experiment, const char *name,
                           double usual)
{
    const OxMoNode *node = ox_mo_child_value(experiment, name);
    double value = node ? ox_mo_evaluate(reader, node) : usual;
    return isnan(value) ? usual : value;
}

static void read_experiment(OxMoReader *reader, OxSettings *settings, const OxMoNode *experiment)
{
    settings->start = read_setting(reader, experiment, "StartTime", 0);
    settings->stop = read_setting(reader, experiment, "StopTime", settings->start + 1);
    double span = settings->stop - settings->start;
    double interval = read_setting(reader, experiment, "Interval", 0);
    double tolerance = read_setting(reader, experiment, "Tolerance", 0);
    if (span < 0)
        ox_mo_refuse(reader, experiment->line, _("“StopTime” must not be before “StartTime”."));
    else if (!isfinite(span))
        ox_mo_refuse(reader, experiment->line, _("“StopTime” is too far from “StartTime”."));
    if (interval < 0)
        ox_mo_refuse(reader, experiment->line, _("“Interval” must be above 0."));
    if (interval > 0 || span > 0)
        settings->dt = interval > 0 ? interval : span / USUAL_INTERVALS;
    if (tolerance > 0)
        settings->rtol = CLAMP(tolerance, TIGHTEST_TOLERANCE, settings->rtol);
}

static void read_annotation(OxMoReader *reader, OxMoParser *parser, OxModel *model)
{
    const OxMoNode *annotation = ox_mo_parse_annotation(parser);
    const OxMoNode *experiment = ox_mo_child(annotation, "experiment");
    if (parser->failed)
        return;
    OxSettings *settings = ox_item_copy(ox_model_settings(model));
    if (experiment)
        read_experiment(reader, settings, experiment);
    ox_model_put(model, settings);
    ox_mo_read_notes(reader, model, annotation);
}

static void read_extends(OxMoReader *reader, OxMoParser *parser)
{
    const OxMoNode *base = ox_mo_parse_modifier(parser);
    ox_mo_parse_annotation(parser);
    ox_mo_expect(parser, ";");
    if (!parser->failed && !ox_mo_resolve(reader, base->text, ox_mo_find_icon))
        ox_mo_refuse(reader, base->line,
                     _("The model extends “%s”. Oxbow reads flat models, which extend only icons."),
                     base->text);
}

static void read_other_clauses(OxMoReader *reader, OxModel *model)
{
    for (guint i = 0; i < reader->class->clauses->len && !ox_mo_has_given_up(reader); i++) {
        const OxMoClause *clause = &g_array_index(reader->class->clauses, OxMoClause, i);
        if (clause->kind == OX_MO_EQUATION || clause->kind == OX_MO_INITIAL_EQUATION)
            continue;
        g_auto(OxMoParser) parser = ox_mo_parser_at(clause->start, reader->problems);
        if (clause->kind == OX_MO_ANNOTATION)
            read_annotation(reader, &parser, model);
        else if (clause->kind == OX_MO_EXTENDS)
            read_extends(reader, &parser);
        else
            reader->passed_over_equations =
                !ox_mo_refuse(reader, clause->start.line, _("Oxbow does not read “%s”."),
                              ox_mo_parse_identifier(&parser));
    }
}

static void check_symbols(OxMoReader *reader)
{
    for (guint i = 0; i < reader->symbols->len; i++) {
        const OxMoSymbol *symbol = &g_array_index(reader->symbols, OxMoSymbol, i);
        if (symbol->lacks_value)
            ox_mo_refuse(reader, symbol->declaration->start.line,
                         _("No equation that Oxbow reads gives “%s” its value."),
                         symbol->declaration->name);
        else if (symbol->kind == OX_MO_PART)
            ox_mo_check_ports(reader, symbol);
    }
}

/* The reader keeps its reference, through which the wires find the id. */
static void put_part(OxModel *model, OxLines *lines, const OxMoSymbol *symbol)
{
    if (symbol->draft)
        ox_lines_set(lines, ox_model_put(model, (gpointer)ox_item_ref(symbol->draft)),
                     symbol->declaration->start.line);
}

static void put_all(const OxMoReader *reader, OxModel *model, OxLines *lines)
{
    for (guint i = 0; i < reader->symbols->len; i++)
        put_part(model, lines, &g_array_index(reader->symbols, OxMoSymbol, i));
    OX_FOR_EACH(OxMoSymbol, extra, reader->extras)
        put_part(model, lines, extra);
    for (guint i = 0; i < reader->wires->len; i++) {
        const OxMoWire *wire = &g_array_index(reader->wires, OxMoWire, i);
        wire->draft->from = wire->from->draft->item.id;
        wire->draft->to = wire->to->draft->item.id;
        ox_lines_set(lines, ox_model_put(model, (gpointer)ox_item_ref(wire->draft)), wire->line);
    }
    for (guint i = 0; i < reader->symbols->len; i++) {
        const OxMoSymbol *symbol = &g_array_index(reader->symbols, OxMoSymbol, i);
        if (symbol->kind == OX_MO_PARAMETER && symbol->declaration->is_tunable &&
            !symbol->draft->expressions)
            ox_reading_guess_slider(model, symbol->draft);
    }
}

static OxModel *read_model(OxMoReader *reader, OxLines *lines)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxSettings *settings = ox_item_copy(ox_model_settings(model));
    const char *description = reader->class->description;
    ox_text_set(&settings->title, description && *description ? description : reader->class->name);
    settings->cold_start = TRUE;
    read_experiment(reader, settings, &(OxMoNode){OX_MO_MODIFIER});
    ox_model_put(model, settings);

    ox_mo_read_declarations(reader);
    ox_mo_place_parts(reader);
    ox_mo_read_equations(reader);
    read_other_clauses(reader, model);
    if (!reader->passed_over_equations)
        check_symbols(reader);
    if (reader->problems->len)
        return NULL;
    put_all(reader, model, lines);
    ox_reading_finish(model);
    return g_steal_pointer(&model);
}

static void clear_symbol(gpointer symbol)
{
    g_clear_pointer(&((OxMoSymbol *)symbol)->draft, ox_item_unref);
}

static void free_symbol(gpointer symbol)
{
    clear_symbol(symbol);
    g_free(symbol);
}

static void clear_wire(gpointer wire)
{
    ox_item_unref(((OxMoWire *)wire)->draft);
}

static void clear_reader(OxMoReader *reader)
{
    g_array_set_clear_func(reader->symbols, clear_symbol);
    g_array_unref(reader->symbols);
    g_array_set_clear_func(reader->wires, clear_wire);
    g_array_unref(reader->wires);
    g_ptr_array_unref(reader->extras);
    g_hash_table_unref(reader->by_name);
    g_hash_table_unref(reader->renamed);
    g_string_chunk_free(reader->strings);
    g_ptr_array_unref(reader->problems);
    g_ptr_array_unref(reader->warnings);
}

OxModel *ox_modelica_read(GBytes *bytes, OxLines *lines, GPtrArray *problems)
{
    g_autofree char *text = ox_decode_text(bytes, problems);
    g_autoptr(OxMoOutline) outline = text ? ox_mo_outline_new(text, problems) : NULL;
    guint n_models = 0;
    const OxMoClass *class = outline ? choose_model(outline, &n_models) : NULL;
    if (outline && !class)
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 1, _("The file has no model to run."));
    if (!class)
        return NULL;

    OxMoReader reader = {
        .outline = outline,
        .class = class,
        .problems = ox_problems_new(),
        .warnings = ox_problems_new(),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .renamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .extras = g_ptr_array_new_with_free_func(free_symbol),
        .wires = g_array_new(FALSE, FALSE, sizeof(OxMoWire)),
        .strings = g_string_chunk_new(256),
        .room = LEAST_ROOM + GREATEST_GROWTH * g_bytes_get_size(bytes),
    };
    if (n_models > 1)
        ox_mo_warn(&reader, class->line, _("The file has %u models. Only “%s” is opened."),
                   n_models, class->name);
    OxModel *model = read_model(&reader, lines);
    ox_mo_report(&reader, problems);
    clear_reader(&reader);
    return model;
}
