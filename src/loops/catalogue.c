#include "loops/catalogue.h"

#include "loops/cycle.h"

struct OxLoopCatalogue {
    const OxModel *model;
    OxLoopLabels *labels;
    GArray *written; /* OxId of the loop notes that had a name or a note when it was listed */
    OxLoopList *listed;

    OxLoopFilter filter;
    OxLoopList *beyond; /* what the filter found that is not listed */
    OxLoopList *strongest;
    OxLoopList matches; /* borrows from the three */
    guint reached;
};

static GArray *list_written(const OxModel *model)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(OxId));
    OX_FOR_EACH(OxLoopNote, note, ox_model_items(model, OX_ITEM_LOOP_NOTE)) {
        if (note->elements && (note->name || note->note))
            g_array_append_val(ids, note->item.id);
    }
    return ids;
}

static gboolean find_arc(const OxSignedGraph *graph, guint from, OxId to, guint *arc)
{
    for (*arc = graph->forward->first[from]; *arc < graph->forward->first[from + 1]; (*arc)++)
        if (ox_signed_graph_element(graph, graph->forward->targets[*arc]) == to)
            return TRUE;
    return FALSE;
}

/* NULL if the note's elements make no loop, as when a link was deleted. */
static GArray *cycle_of(const OxSignedGraph *graph, const OxLoopNote *note)
{
    g_autoptr(GArray) cycle = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree guint8 *passed = g_new0(guint8, graph->elements->len);
    guint length = note->elements->len, node = 0, arc = 0;
    if (!length || !ox_signed_graph_find_node(graph, g_array_index(note->elements, OxId, 0), &node))
        return NULL;
    for (guint i = 1; i <= length; i++) {
        if (passed[node]++ ||
            !find_arc(graph, node, g_array_index(note->elements, OxId, i % length), &arc))
            return NULL;
        g_array_append_val(cycle, arc);
        node = graph->forward->targets[arc];
    }
    return g_steal_pointer(&cycle);
}

static void add_written_loops(OxLoopCatalogue *self)
{
    g_autoptr(OxSignedGraph) graph = ox_signed_graph_new(self->model);
    g_autofree guint8 *readings = g_new0(guint8, ox_model_id_limit(self->model));
    for (guint i = 0; i < self->written->len; i++) {
        OxId note = g_array_index(self->written, OxId, i);
        g_autoptr(GArray) cycle =
            cycle_of(graph, ox_model_get(self->model, OX_ITEM_LOOP_NOTE, note));
        g_autofree OxLoop *loop =
            cycle ? ox_loop_of_cycle(self->model, graph, cycle, readings) : NULL;
        if (loop && !ox_loop_list_find_twin(self->listed, loop))
            g_ptr_array_add(self->listed->loops, g_steal_pointer(&loop));
    }
}

static void search_beyond(OxLoopCatalogue *self)
{
    ox_loop_list_free(self->beyond);
    if (self->listed->complete || !ox_loop_filter_is_set(&self->filter)) {
        self->beyond = ox_loop_list_new();
        self->beyond->complete = self->listed->complete;
        self->reached = 0;
        return;
    }
    self->beyond = ox_loops_filter(self->model, &self->filter, OX_LOOPS_DEFAULT_MAX,
                                   OX_SEARCH_EFFORT, &self->reached);
    for (guint i = self->beyond->loops->len; i-- > 0;)
        if (ox_loop_list_find_twin(self->listed, self->beyond->loops->pdata[i]))
            g_ptr_array_remove_index(self->beyond->loops, i);
}

/* The listed loops are labelled first and together with the rest, so no label is given twice. */
static void label_all(OxLoopCatalogue *self)
{
    GPtrArray *all = self->matches.loops;
    g_ptr_array_set_size(all, 0);
    g_ptr_array_extend(all, self->listed->loops, NULL, NULL);
    g_ptr_array_extend(all, self->beyond->loops, NULL, NULL);
    GPtrArray *strongest = self->strongest->loops;
    g_autofree const OxLoop **twins = g_new0(const OxLoop *, strongest->len);
    for (guint i = 0; i < strongest->len; i++) {
        twins[i] = ox_loop_list_find_twin(&self->matches, strongest->pdata[i]);
        if (!twins[i])
            g_ptr_array_add(all, strongest->pdata[i]);
    }
    ox_loop_labels_apply(self->labels, &self->matches);
    for (guint i = 0; i < strongest->len; i++) {
        OxLoop *loop = strongest->pdata[i];
        if (twins[i])
            g_strlcpy(loop->label, twins[i]->label, sizeof loop->label);
    }
}

static void match(OxLoopCatalogue *self)
{
    label_all(self);
    GPtrArray *loops = self->matches.loops;
    self->matches.complete = self->beyond->complete;
    if (ox_loop_catalogue_shows_strongest(self)) {
        g_ptr_array_set_size(loops, 0);
        g_ptr_array_extend(loops, self->strongest->loops, NULL, NULL);
        self->matches.complete = self->strongest->complete;
        return;
    }
    for (guint i = loops->len; i-- > 0;)
        if (!ox_loop_filter_passes(&self->filter, loops->pdata[i]))
            g_ptr_array_remove_index(loops, i);
    ox_loop_list_sort_by_label(&self->matches);
}

static gboolean take_written(OxLoopCatalogue *self)
{
    g_autoptr(GArray) old = self->written;
    self->written = list_written(self->model);
    return old->len != self->written->len ||
           (old->len > 0 && memcmp(old->data, self->written->data, old->len * sizeof(OxId)) != 0);
}

gboolean ox_loop_catalogue_update(OxLoopCatalogue *self, OxChange change)
{
    gboolean renamed = take_written(self) && !self->listed->complete;
    if (!(change & OX_CHANGE_STRUCTURE) && !renamed)
        return FALSE;
    if (!ox_model_element(self->model, self->filter.through))
        self->filter.through = 0;
    ox_loop_list_free(self->listed);
    self->listed = ox_loops_find(self->model, OX_LOOPS_DEFAULT_MAX, 0);
    if (!self->listed->complete && self->written->len > 0)
        add_written_loops(self);
    if (change & OX_CHANGE_STRUCTURE)
        g_ptr_array_set_size(self->strongest->loops, 0);
    search_beyond(self);
    match(self);
    ox_loop_list_sort_by_label(self->listed);
    return TRUE;
}

OxLoopCatalogue *ox_loop_catalogue_new(const OxModel *model)
{
    OxLoopCatalogue *self = g_new(OxLoopCatalogue, 1);
    *self = (OxLoopCatalogue){model,
                              ox_loop_labels_new(),
                              list_written(model),
                              ox_loop_list_new(),
                              .strongest = ox_loop_list_new(),
                              .matches = {g_ptr_array_new(), TRUE}};
    return self;
}

void ox_loop_catalogue_free(OxLoopCatalogue *self)
{
    ox_loop_labels_free(self->labels);
    g_array_unref(self->written);
    ox_loop_list_free(self->listed);
    ox_loop_list_free(self->beyond);
    ox_loop_list_free(self->strongest);
    g_ptr_array_unref(self->matches.loops);
    g_free(self);
}

const OxLoopList *ox_loop_catalogue_listed(const OxLoopCatalogue *self)
{
    return self->listed;
}

const OxLoopFilter *ox_loop_catalogue_get_filter(const OxLoopCatalogue *self)
{
    return &self->filter;
}

void ox_loop_catalogue_set_filter(OxLoopCatalogue *self, OxLoopFilter filter)
{
    self->filter = filter;
    search_beyond(self);
    match(self);
}

gboolean ox_loop_catalogue_set_strongest(OxLoopCatalogue *self, const OxLoopList *loops)
{
    if (self->listed->complete || (!loops && self->strongest->loops->len == 0))
        return FALSE;
    ox_loop_list_free(self->strongest);
    self->strongest = loops ? ox_loop_list_copy(loops) : ox_loop_list_new();
    match(self);
    return TRUE;
}

gboolean ox_loop_catalogue_shows_strongest(const OxLoopCatalogue *self)
{
    return self->strongest->loops->len > 0 && !ox_loop_filter_is_set(&self->filter);
}

const OxLoopList *ox_loop_catalogue_foremost(const OxLoopCatalogue *self)
{
    return self->strongest->loops->len > 0 ? self->strongest : self->listed;
}

const OxLoop *ox_loop_catalogue_find_twin(const OxLoopCatalogue *self, const OxLoop *loop)
{
    const OxLoop *twin = ox_loop_list_find_twin(self->listed, loop);
    return twin ? twin : ox_loop_list_find_twin(self->strongest, loop);
}

const OxLoopList *ox_loop_catalogue_matches(const OxLoopCatalogue *self, guint *reached)
{
    if (reached)
        *reached = self->reached;
    return &self->matches;
}

const OxLoop *ox_loop_catalogue_find(const OxLoopCatalogue *self, const char *label)
{
    const OxLoop *loop = ox_loop_list_find(&self->matches, label);
    return loop ? loop : ox_loop_list_find(self->listed, label);
}
