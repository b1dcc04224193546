/* The order of the stages. */
#include "formats/finish.h"
#include "formats/vensim/reader.h"
#include "formats/vensim/sketch.h"
#include "formats/vensim/vensim.h"

/* A causal-loop diagram: it has variables, and no equations but those of the clock. */
static gboolean is_sketch(const OxMdlReader *reader)
{
    gboolean has_causes = FALSE;
    OX_FOR_EACH(OxMdlVariable, variable, reader->scope.variables) {
        if (!variable->causes && !ox_mdl_is_control(variable->name->key))
            return FALSE;
        has_causes |= variable->causes != NULL;
    }
    return has_causes;
}

OxModel *ox_vensim_read(GBytes *bytes, OxLines *lines, GPtrArray *problems)
{
    g_autoptr(OxMdlFile) file = ox_mdl_file_read(bytes, problems);
    if (!file)
        return NULL;

    g_autoptr(OxModel) model = ox_model_new();
    g_auto(OxMdlReader) reader = {
        .model = model, .lines = lines, .problems = problems, .file = file};
    ox_mdl_reader_init(&reader);
    if (!ox_mdl_collect(&reader) || !ox_mdl_read_ranges(&reader))
        return NULL;
    ox_mdl_declare_macros(&reader);
    ox_mdl_declare_variables(&reader);
    ox_mdl_read_macros(&reader);
    ox_mdl_read_equations(&reader);
    ox_mdl_check_offsets(&reader);
    if (!ox_mdl_read_settings(&reader))
        return NULL;
    g_autoptr(OxMdlDrawing) drawing =
        ox_mdl_drawing_read(file->sketch ? file->sketch : "", file->sketch_line);
    reader.views = drawing->views;
    ox_mdl_wire_stocks(&reader);
    ox_mdl_link_causes(&reader);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, is_sketch(&reader));

    ox_vensim_draw_sketch(model, drawing, problems);
    ox_mdl_add_sliders(&reader);
    ox_mdl_add_asides(&reader);
    ox_reading_finish(model);
    return g_steal_pointer(&model);
}
