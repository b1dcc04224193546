#include "model/graft-private.h"

#include "model/dimensions.h"
#include "model/formula.h"
#include "model/graft-dimensions.h"
#include "model/graft-modules.h"
#include "model/machine-sources.h"
#include "model/macros.h"
#include "model/modules.h"
#include "model/network/editing/copies.h"
#include "model/network/names.h"
#include "model/rules.h"
#include "model/scope.h"
#include "model/table-edit.h"
#include "model/units.h"
#include "model/views.h"

struct OxGraft {
    OxId *ids; /* by id in the source */
    OxId n_ids;
    OxId first_new;
};

typedef struct {
    OxModel *model;
    const OxModel *source;
    OxGraftOptions options;
    const Share *shares; /* by id in the source; NULL takes everything */
    OxId root, host;     /* the module of the source whose members become those of the host */
    OxGraft *graft;
    GHashTable *part_names; /* for a network: the new names of its parts */
} Job;

OxId ox_graft_id(const OxGraft *graft, OxId source_item)
{
    return source_item < graft->n_ids ? graft->ids[source_item] : 0;
}

gboolean ox_graft_is_new(const OxGraft *graft, OxId source_item)
{
    return ox_graft_id(graft, source_item) >= graft->first_new;
}

void ox_graft_free(OxGraft *graft)
{
    g_free(graft->ids);
    g_free(graft);
}

static Share share_of(const Job *job, OxId id)
{
    return job->shares ? job->shares[id] : TAKE;
}

/* Returns whether the target came along. */
static gboolean retarget(const Job *job, const OxField *field, OxId *id)
{
    *id = ox_graft_id(job->graft, *id);
    if (field->target == OX_ITEM_MODULE) {
        *id = *id ? *id : job->host;
        return TRUE;
    }
    if (field->target != OX_ITEM_VIEW)
        return *id != 0;
    *id = *id ? *id : job->options.view;
    return TRUE;
}

/* A draft that refers to the model's items; NULL if it lacks one that it cannot do without. */
static gpointer translate(const Job *job, gconstpointer item)
{
    OxItem *draft = ox_item_copy(item);
    const OxItemClass *class = ox_item_class(draft->type);
    gboolean whole = TRUE;

    draft->id = 0;
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        GArray *ids = field->type == OX_FIELD_IDS ? OX_FIELD_OF(GArray *, draft, field) : NULL;
        if (field->type == OX_FIELD_ID)
            whole &= retarget(job, field, &OX_FIELD_OF(OxId, draft, field)) || !field->vital;
        for (guint i = 0; ids && i < ids->len; i++)
            whole &= retarget(job, field, &g_array_index(ids, OxId, i));
    }
    if (!whole)
        g_clear_pointer(&draft, ox_item_unref);
    return draft;
}

static void shift(const Job *job, OxPoint *point)
{
    point->x += job->options.shift.x;
    point->y += job->options.shift.y;
}

static OxId add_view(const Job *job, gconstpointer item)
{
    const OxView *view = item;
    if (ox_view_module(job->source, view->item.id))
        return 0; /* It comes with its module. */
    OX_FOR_EACH(OxView, twin, ox_model_items(job->model, OX_ITEM_VIEW)) {
        if (twin->item.id < job->graft->first_new && g_strcmp0(twin->name, view->name) == 0 &&
            !ox_view_module(job->model, twin->item.id))
            return twin->item.id;
    }
    return ox_model_put(job->model, translate(job, view));
}

static OxId new_module_of(const Job *job, OxId module)
{
    return ox_graft_id(job->graft, module) ? ox_graft_id(job->graft, module) : job->host;
}

static OxId add_module(const Job *job, gconstpointer item)
{
    const OxModule *module = item;
    OxModule *draft = translate(job, module);
    shift(job, &draft->at);
    OxId id = ox_graft_put_module(job->model, draft, ox_module_short_name(job->source, module),
                                  job->options.names);
    job->graft->ids[module->page] = ox_module_page(job->model, id);
    return id;
}

/* One of the same name that the model has already is the one that is meant. */
static OxId add_macro(const Job *job, gconstpointer item)
{
    const OxMacro *twin = ox_model_find_macro(job->model, ((const OxMacro *)item)->name);
    return twin ? twin->item.id : ox_model_put(job->model, translate(job, item));
}

static OxId add_dimension(const Job *job, gconstpointer item)
{
    const char *name = ((const OxDimension *)item)->name;
    const OxDimension *twin = ox_model_find_dimension(job->model, name ? name : "");
    return twin ? twin->item.id : ox_model_put(job->model, translate(job, item));
}

static OxId add_table(const Job *job, gconstpointer item)
{
    return ox_model_adopt_table(job->model, item);
}

/* A copy of "rate 2" is "rate 3". No name of the source is chosen, so renames cannot collide. */
static char *numbered_name(const Job *job, const char *name)
{
    g_autofree char *stem = g_strdup(name);
    char *space = strrchr(stem, ' ');
    guint64 number = 1;

    if (space && g_ascii_string_to_unsigned(space + 1, 10, 1, 99, &number, NULL))
        *space = '\0';
    for (;;) {
        g_autofree char *next = g_strdup_printf("%s %" G_GUINT64_FORMAT, stem, ++number);
        if (!ox_model_find(job->model, next) &&
            !ox_model_find(job->source, ox_module_shorten(job->model, job->host, next)))
            return g_steal_pointer(&next);
    }
}

static OxId add_bare_name(const Job *job, const OxElement *element)
{
    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    draft->kind = OX_CONVERTER;
    draft->name = ox_element_name_from(job->source, job->root, element);
    const OxElement *twin = ox_model_find(job->model, draft->name);
    if (twin) {
        ox_item_unref(draft);
        return twin->item.id;
    }
    return ox_model_put(job->model, draft);
}

/* Parts are never matched: one of the same name may have other ports. */
static OxId add_part(const Job *job, const OxElement *part)
{
    OxElement *draft = translate(job, part);
    const char *name = g_hash_table_lookup(job->part_names, part->name);

    ox_text_set(&draft->name, name ? name : part->name);
    ox_part_respell(draft, job->part_names);
    shift(job, &draft->at);
    return ox_model_put(job->model, draft);
}

static OxId add_wire(const Job *job, gconstpointer item)
{
    OxWire *draft = translate(job, item);

    for (guint i = 0; draft->corners && i < draft->corners->len; i++)
        shift(job, &g_array_index(draft->corners, OxPoint, i));
    return ox_model_put(job->model, draft);
}

static OxId add_element(const Job *job, gconstpointer item)
{
    const OxElement *element = item;
    if (job->part_names)
        return add_part(job, element);
    g_autofree char *name =
        ox_graft_name(job->model, new_module_of(job, element->module), job->source, element);
    const OxElement *twin = ox_model_find(job->model, name);

    if (share_of(job, element->item.id) == TAKE_NAME)
        return add_bare_name(job, element);
    if (twin && (job->options.names == OX_GRAFT_MATCH || !ox_point_is_set(element->at)))
        return twin->item.id;
    OxElement *draft = translate(job, element);
    draft->from = draft->to = draft->initial_from = 0;
    for (const char *const *key = ox_machine_source_keys; *key; key++)
        ox_machine_set_source(draft, *key, 0);
    draft->rule.table = ox_graft_id(job->graft, element->rule.table);
    g_free(draft->name);
    draft->name = twin ? numbered_name(job, name) : g_steal_pointer(&name);
    shift(job, &draft->at);
    for (guint i = 0; draft->pipe && i < draft->pipe->len; i++)
        shift(job, &g_array_index(draft->pipe, OxPoint, i));
    return ox_model_put(job->model, draft);
}

/* An element that is known only by its ghosts takes the place of the first. */
static OxId add_ghost(const Job *job, gconstpointer item)
{
    const OxGhost *ghost = item;
    OxGhost *draft = translate(job, ghost);
    const OxElement *original = ox_model_element(job->model, draft->element);

    shift(job, &draft->at);
    if (job->shares || ox_point_is_set(original->at) || !ox_point_is_set(ghost->at))
        return ox_model_put(job->model, draft);
    OxElement *placed = ox_item_copy(original);
    placed->at = draft->at;
    placed->view = draft->view;
    ox_model_put(job->model, placed);
    ox_item_unref(draft);
    return 0;
}

static OxId add_link(const Job *job, gconstpointer item)
{
    const OxLink *link = item;
    const OxLink *twin = ox_model_find_link(job->model, ox_graft_id(job->graft, link->from),
                                            ox_graft_id(job->graft, link->to));
    return twin ? twin->item.id : ox_model_put(job->model, translate(job, link));
}

static OxId add_note(const Job *job, gconstpointer item)
{
    OxNote *draft = translate(job, item);
    shift(job, &draft->at);
    return ox_model_put(job->model, draft);
}

static OxId add_loop_note(const Job *job, gconstpointer item)
{
    OxLoopNote *draft = translate(job, item);

    if (!draft)
        return 0;
    OX_FOR_EACH(OxLoopNote, twin, ox_model_items(job->model, OX_ITEM_LOOP_NOTE)) {
        if (ox_loop_note_goes_round(twin, draft->elements)) {
            ox_item_unref(draft);
            return twin->item.id;
        }
    }
    return ox_model_put(job->model, draft);
}

static OxId add_slider(const Job *job, gconstpointer item)
{
    const OxSlider *slider = item;
    if (!ox_graft_is_new(job->graft, slider->element) || share_of(job, slider->element) != TAKE)
        return 0;
    return ox_model_put(job->model, translate(job, slider));
}

static OxId stock_of(const Job *job, OxId end)
{
    const OxElement *stock = ox_model_element(job->model, ox_graft_id(job->graft, end));
    return stock && stock->kind == OX_STOCK ? stock->item.id : 0;
}

static const OxElement *copy_of(const char *key, gpointer data)
{
    const Job *job = data;
    const OxElement *named = ox_model_find_key(job->source, key);
    return named ? ox_model_element(job->model, ox_graft_id(job->graft, named->item.id)) : NULL;
}

static void respell(const Job *job, const OxElement *element, OxElement *draft)
{
    const OxRespelling how = {job->source, job->model, copy_of, (gpointer)job};
    if (!element->formula)
        return;
    g_autofree char *text =
        ox_scope_respell(&how, ox_element_formula_text(element), element->module, draft->module);
    ox_text_set(draft->kind == OX_STOCK ? &draft->initial_formula : &draft->rule.text, text);
}

/* A stock whose start stayed behind keeps the number that it started at. */
static void connect_start(const Job *job, const OxElement *stock, OxElement *draft)
{
    const OxElement *start = ox_model_element(job->source, stock->initial_from);

    if (!start)
        return;
    if (share_of(job, start->item.id) == TAKE)
        draft->initial_from = ox_graft_id(job->graft, start->item.id);
    else
        draft->initial = ox_element_get_number(start, "value");
}

/* Likewise a conveyor's or an oven's numbers. */
static void connect_sources(const Job *job, const OxElement *machine, OxElement *draft)
{
    for (const char *const *key = ox_machine_source_keys; *key; key++) {
        const OxElement *source = ox_model_element(job->source, ox_machine_source(machine, *key));
        if (source && share_of(job, source->item.id) == TAKE)
            ox_machine_set_source(draft, *key, ox_graft_id(job->graft, source->item.id));
        else if (source)
            ox_element_set_number(draft, *key, ox_element_get_number(source, "value"));
    }
}

/* What a new element says of other elements, which may have come after it. */
static void connect_element(const Job *job, const OxElement *element)
{
    OxId id = ox_graft_id(job->graft, element->item.id);
    OxElement *draft = ox_item_copy(ox_model_element(job->model, id));
    gboolean leaves_sketch =
        ox_model_settings(job->source)->sketch && !ox_model_settings(job->model)->sketch;

    draft->from = stock_of(job, element->from);
    draft->to = stock_of(job, element->to);
    connect_start(job, element, draft);
    connect_sources(job, element, draft);
    respell(job, element, draft);
    if (leaves_sketch && draft->kind != OX_STOCK && !draft->rule.kind) {
        ox_rule_change_kind(&draft->rule, ox_rule_kind_at(0));
        draft->rule.automatic = TRUE;
    }
    ox_model_put(job->model, draft);
    if (ox_element_formula_text(element) && !ox_model_settings(job->model)->allow_formulas)
        OX_MODEL_SET(job->model, OxSettings, OX_SETTINGS_ID, allow_formulas, TRUE);
}

static OxGraft *run(Job *job)
{
    /* The types' order puts each after those that it refers to. */
    static OxId (*const adders[OX_N_ITEM_TYPES])(const Job *, gconstpointer) = {
        [OX_ITEM_VIEW] = add_view,           [OX_ITEM_ELEMENT] = add_element,
        [OX_ITEM_GHOST] = add_ghost,         [OX_ITEM_LINK] = add_link,
        [OX_ITEM_NOTE] = add_note,           [OX_ITEM_LOOP_NOTE] = add_loop_note,
        [OX_ITEM_SLIDER] = add_slider,       [OX_ITEM_TABLE] = add_table,
        [OX_ITEM_MODULE] = add_module,       [OX_ITEM_MACRO] = add_macro,
        [OX_ITEM_DIMENSION] = add_dimension, [OX_ITEM_WIRE] = add_wire,
    };
    OxId limit = ox_model_id_limit(job->source);
    g_autoptr(GPtrArray) modules = ox_model_modules_outside_in(job->source);
    g_autoptr(GHashTable) part_names = ox_model_settings(job->source)->network
                                           ? ox_network_fresh_names(job->model, job->source)
                                           : NULL;

    job->part_names = part_names;
    ox_model_adopt_synonyms(job->model, job->source);
    job->graft = g_new(OxGraft, 1);
    *job->graft = (OxGraft){g_new0(OxId, limit), limit, ox_model_id_limit(job->model)};
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++) {
        const GPtrArray *items =
            type == OX_ITEM_MODULE ? modules : ox_model_items(job->source, type);
        OX_FOR_EACH(OxItem, item, items) {
            if (adders[type] && share_of(job, item->id) != LEAVE)
                job->graft->ids[item->id] = adders[type](job, item);
        }
    }
    OX_FOR_EACH(OxElement, element, ox_model_items(job->source, OX_ITEM_ELEMENT)) {
        if (!part_names && ox_graft_is_new(job->graft, element->item.id) &&
            share_of(job, element->item.id) == TAKE)
            connect_element(job, element);
    }
    job->part_names = NULL;
    return job->graft;
}

OxGraft *ox_model_graft(OxModel *model, const OxModel *source, OxGraftOptions options)
{
    g_autoptr(OxModel) renamed = ox_graft_part_namesakes(model, source);
    source = renamed ? renamed : source;
    g_autoptr(OxModel) parted = ox_graft_part_dimensions(model, source);
    return run(&(Job){model, parted ? parted : source, options,
                      .host = ox_view_module(model, options.view)});
}

void ox_graft_shares(OxModel *part, const OxModel *source, const Share *shares, OxId root)
{
    ox_graft_free(run(&(Job){part, source, {OX_GRAFT_COPY}, shares, root}));
}
