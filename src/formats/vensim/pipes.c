#include "formats/vensim/pipes.h"

#include "formats/vensim/sketch/records.h"

static OxMdlVariable *variable_of(const OxMdlReader *reader, const OxMdlShape *word)
{
    return word && word->type == OX_MDL_WORD ? ox_mdl_scope_find(&reader->scope, word->key) : NULL;
}

static OxMdlVariable *flow_of(const OxMdlReader *reader, const OxMdlShape *valve)
{
    return valve->type == OX_MDL_VALVE ? variable_of(reader, valve->partner) : NULL;
}

static void find_in_view(const OxMdlReader *reader, const OxMdlView *view, GHashTable *found)
{
    OX_FOR_EACH(OxMdlShape, shape, view->shapes) {
        OxMdlVariable *flow = flow_of(reader, shape);
        if (flow && !g_hash_table_contains(found, flow))
            g_hash_table_insert(found, flow, g_array_new(FALSE, FALSE, sizeof(OxMdlPipe)));
    }
    OX_FOR_EACH(OxMdlArrow, arrow, view->arrows) {
        GArray *pipes = g_hash_table_lookup(found, flow_of(reader, arrow->from));
        OxMdlPipe pipe = {variable_of(reader, arrow->to), !arrow->headless};
        if (arrow->pipe && pipes && pipe.stock)
            g_array_append_val(pipes, pipe);
    }
}

GHashTable *ox_mdl_find_pipes(const OxMdlReader *reader)
{
    GHashTable *found = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    if (!reader->file->settings)
        return found;
    OX_FOR_EACH(OxMdlView, view, reader->views)
        find_in_view(reader, view, found);
    return found;
}
