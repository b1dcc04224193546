/* The views: symbols, pipes, aliases, text boxes and groups, in the file's own coordinates. */
#include "formats/xmile/diagram.h"

#include "formats/enlarge.h"
#include "formats/loop-labels.h"
#include "model/edit.h"
#include "model/modules.h"

#include <glib/gi18n.h>

/* Further out than any drawing, and near enough to compute with. */
#define MAX_COORDINATE 1e7

/* What is done last, once the diagram has its final size. */
typedef struct {
    GArray *loop_labels;
    GPtrArray *texts;    /* of those */
    GHashTable *symbols; /* an element's id, to the node that placed it */
    xmlNode *left_out;   /* the first object that has no counterpart here */
    int names_only;      /* how many more variables are drawn as their name than as a circle */
} Pending;

static OxPoint point_of(const xmlNode *node, const char *x, const char *y)
{
    OxPoint point = {ox_xml_number(node, x), ox_xml_number(node, y)};
    return fabs(point.x) < MAX_COORDINATE && fabs(point.y) < MAX_COORDINATE ? point : OX_NOWHERE;
}

static OxPoint size_of(const xmlNode *symbol)
{
    OxPoint size = point_of(symbol, "width", "height");
    return size.x > 0 && size.y > 0 ? size : OX_NOWHERE;
}

/* A symbol that states its size is placed by its top left corner, any other by its centre. */
static OxPoint centre_of(const xmlNode *symbol)
{
    OxPoint at = point_of(symbol, "x", "y"), size = size_of(symbol);
    return ox_point_is_set(size) ? (OxPoint){at.x + size.x / 2, at.y + size.y / 2} : at;
}

static GArray *pipe_of(xmlNode *symbol)
{
    g_autoptr(GArray) pipe = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    OX_XML_FOR_EACH(node, ox_xml_child(symbol, "pts"))
    {
        OxPoint point = point_of(node, "x", "y");
        if (!ox_point_is_set(point))
            return NULL;
        g_array_append_val(pipe, point);
    }
    return pipe->len >= 2 ? g_steal_pointer(&pipe) : NULL;
}

static void add_ghost(const OxXmilePage *page, OxId element, const xmlNode *symbol)
{
    OxGhost *ghost = ox_item_new(OX_ITEM_GHOST);
    ghost->element = element;
    ghost->view = page->view;
    ghost->at = centre_of(symbol);
    gpointer id = GUINT_TO_POINTER(ox_model_put(page->reader->model, ghost));
    char *uid = ox_xml_attribute(symbol, "uid");
    if (uid)
        g_hash_table_insert(page->ghost_by_uid, uid, id);
    g_hash_table_insert(page->ghost_by_element, GUINT_TO_POINTER(element), id);
}

static void place(const OxXmilePage *page, const OxElement *element, xmlNode *symbol,
                  Pending *pending)
{
    if (!element || !ox_point_is_set(centre_of(symbol)))
        return;
    if (ox_point_is_set(element->at) || ox_xml_is(symbol, "alias") ||
        element->module != page->module) {
        add_ghost(page, element->item.id, symbol);
        return;
    }
    OxElement *draft = ox_item_copy(element);
    draft->view = page->view;
    draft->at = centre_of(symbol);
    draft->colour = ox_xmile_colour_of(symbol);
    if (draft->kind == OX_STOCK)
        draft->size =
            size_of(ox_point_is_set(size_of(symbol)) ? symbol : ox_xml_child(symbol, "shape"));
    if (draft->kind == OX_FLOW)
        draft->pipe = pipe_of(symbol);
    if (draft->kind == OX_CONVERTER)
        pending->names_only += ox_xmile_is_name_only(symbol) ? 1 : -1;
    g_hash_table_insert(pending->symbols,
                        GUINT_TO_POINTER(ox_model_put(page->reader->model, draft)), symbol);
}

const OxModule *ox_xmile_find_module(const OxXmilePage *page, const xmlNode *node,
                                     const char *attribute)
{
    g_autofree char *name = ox_xmile_name_in(node, attribute);
    g_autofree char *full = ox_module_qualify(page->reader->model, page->module, name);
    return ox_model_find_module(page->reader->model, full);
}

static void place_module(const OxXmilePage *page, const xmlNode *symbol)
{
    const OxModule *module = ox_xmile_find_module(page, symbol, "name");
    if (!module || ox_point_is_set(module->at))
        return;
    OxModule *draft = ox_item_copy(module);
    draft->view = page->view;
    draft->at = centre_of(symbol);
    ox_model_put(page->reader->model, draft);
}

/* Takes over `text`. Gives 0 if there is nothing to show. */
static OxId add_note(const OxXmilePage *page, xmlNode *symbol, char *text, OxPoint size)
{
    if (!text || !ox_point_is_set(centre_of(symbol))) {
        g_free(text);
        return 0;
    }
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    note->text = text;
    note->frame = ox_xml_is(symbol, "group");
    note->bare = ox_xml_is(symbol, "loop_indicator");
    note->view = page->view;
    note->at = centre_of(symbol);
    note->size = size;
    note->colour = ox_xmile_colour_of(symbol);
    return ox_model_put(page->reader->model, note);
}

/* It shows a sign, a label, or both. */
static void add_loop_label(const OxXmilePage *page, xmlNode *symbol, Pending *pending)
{
    char *text = ox_xml_attribute(symbol, "label");
    text = text ? text : ox_xml_prose(symbol);
    text = text ? text : ox_xml_attribute(symbol, "polarity");
    OxLoopLabel label = {add_note(page, symbol, g_strdup(text), OX_NOWHERE), 0, text,
                         ox_xml_line(symbol)};
    g_ptr_array_add(pending->texts, text);
    if (label.note)
        g_array_append_val(pending->loop_labels, label);
}

static gboolean is_variable(const xmlNode *node)
{
    return ox_xml_is(node, "stock") || ox_xml_is(node, "flow") || ox_xml_is(node, "aux") ||
           ox_xml_is(node, "gf");
}

/* Charts and sliders are read elsewhere. */
static void note_if_left_out(xmlNode *object, Pending *pending)
{
    static const char *const kept[] = {
        "connector", "stacked_container", "graph",  "table",   "numeric_display", "slider",
        "knob",      "numeric_input",     "switch", "options", "list_input",      "gauge",
        "lamp",      "pad_icon",          NULL};
    if (!pending->left_out && ox_point_is_set(centre_of(object)) &&
        !g_strv_contains(kept, ox_xml_tag(object)))
        pending->left_out = object;
}

static void read_symbol(const OxXmilePage *page, xmlNode *symbol, Pending *pending)
{
    const OxXmileReader *reader = page->reader;
    if (is_variable(symbol))
        place(page, ox_xmile_find(reader, page->module, symbol, "name"), symbol, pending);
    else if (ox_xml_is(symbol, "alias"))
        place(page, ox_xmile_find(reader, page->module, ox_xml_child(symbol, "of"), NULL), symbol,
              pending);
    else if (ox_xml_is(symbol, "module"))
        place_module(page, symbol);
    else if (ox_xml_is(symbol, "text_box"))
        add_note(page, symbol, ox_xml_prose(symbol), size_of(symbol));
    else if (ox_xml_is(symbol, "group") && ox_point_is_set(size_of(symbol)))
        add_note(page, symbol, ox_xmile_name_in(symbol, "name"), size_of(symbol));
    else if (ox_xml_is(symbol, "loop_indicator"))
        add_loop_label(page, symbol, pending);
    else
        note_if_left_out(symbol, pending);
}

/* Stella 10 and older keep each position inside its variable. */
static void place_by_variables(const OxXmilePage *page, xmlNode *model, Pending *pending)
{
    OX_XML_FOR_EACH(node, model)
    {
        xmlNode *symbol = ox_xml_child(node, "display");
        const OxModule *module = ox_xmile_find_module(page, node, "name");
        if (is_variable(node))
            place(page, ox_xmile_find(page->reader, page->module, node, "name"), symbol, pending);
        else if (module && symbol)
            OX_MODEL_SET(page->reader->model, OxModule, module->item.id, at, centre_of(symbol));
    }
}

/* `old_model` is given with the one <display> that such a model has. */
static void read_page(OxXmilePage page, xmlNode *view, xmlNode *old_model, Pending *pending)
{
    g_autoptr(GHashTable) by_uid = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) by_element = g_hash_table_new(NULL, NULL);
    page.ghost_by_uid = by_uid;
    page.ghost_by_element = by_element;
    place_by_variables(&page, old_model, pending);
    OX_XML_FOR_EACH(symbol, view)
    {
        read_symbol(&page, symbol, pending);
    }
    OX_XML_FOR_EACH(symbol, view)
    {
        if (ox_xml_is(symbol, "connector"))
            ox_xmile_read_connector(&page, symbol);
    }
}

static gboolean shows_structure(xmlNode *view)
{
    OX_XML_FOR_EACH(symbol, view)
    {
        if (is_variable(symbol) || ox_xml_is(symbol, "alias") || ox_xml_is(symbol, "connector") ||
            ox_xml_is(symbol, "module"))
            return TRUE;
    }
    return FALSE;
}

static void look_for_objects(xmlNode *interface, Pending *pending)
{
    OX_XML_FOR_EACH(object, interface)
    {
        note_if_left_out(object, pending);
    }
}

/* The first page of the top level and of each module is there already. */
static OxId find_view(OxModel *model, OxId module, const xmlNode *node, guint number)
{
    g_autofree char *name = ox_xml_attribute(node, "name");
    if (number == 1 && !module)
        ox_model_set_text(model, OX_SETTINGS_ID, "main_view", name);
    if (number == 1)
        return ox_module_page(model, module);
    name = name ? name : g_strdup_printf("View %u", number);
    OxView *view = ox_item_new(OX_ITEM_VIEW);
    view->name = ox_module_qualify(model, module, name);
    return ox_model_put(model, view);
}

static int compare_orders(gconstpointer a, gconstpointer b)
{
    double first = ox_xml_number(*(xmlNode *const *)a, "order");
    double second = ox_xml_number(*(xmlNode *const *)b, "order");
    return (first > second) - (first < second);
}

/* In the file's order, unless each says where it comes. */
static GPtrArray *list_views(xmlNode *model)
{
    GPtrArray *views = g_ptr_array_new();
    gboolean is_ordered = TRUE;
    OX_XML_FOR_EACH(view, ox_xml_child(model, "views"))
    {
        if (!ox_xml_is(view, "view") || !shows_structure(view))
            continue;
        g_ptr_array_add(views, view);
        is_ordered &= !isnan(ox_xml_number(view, "order"));
    }
    if (is_ordered)
        g_ptr_array_sort(views, compare_orders);
    return views;
}

static void read_views(OxXmileReader *reader, OxXmileScope scope, Pending *pending)
{
    OxXmilePage page = {reader, scope.module, ox_module_page(reader->model, scope.module)};
    g_autoptr(GPtrArray) views = list_views(scope.model);
    guint n_pages = 0;

    read_page(page, ox_xml_child(scope.model, "display"), scope.model, pending);
    look_for_objects(ox_xml_child(scope.model, "interface"), pending);
    OX_FOR_EACH(xmlNode, view, views) {
        page.view = find_view(reader->model, scope.module, view, ++n_pages);
        read_page(page, (xmlNode *)view, NULL, pending);
    }
    OX_XML_FOR_EACH(view, ox_xml_child(scope.model, "views"))
    {
        if (ox_xml_is(view, "view") && !shows_structure(view))
            look_for_objects(view, pending);
    }
}

static void place_names(OxModel *model, GHashTable *symbols)
{
    for (OxId id = 1; id < ox_model_id_limit(model); id++) {
        const OxElement *element = ox_model_element(model, id);
        xmlNode *symbol = g_hash_table_lookup(symbols, GUINT_TO_POINTER(id));
        if (!symbol || element->kind == OX_STOCK || !ox_point_is_set(element->at) ||
            (ox_model_settings(model)->names_only && element->kind == OX_CONVERTER) ||
            ox_model_settings(model)->sketch)
            continue;
        OxPoint at = ox_xmile_label_of(symbol, element, ox_element_short_name(model, element));
        if (ox_point_is_set(at))
            OX_MODEL_SET(model, OxElement, id, label_at, at);
    }
}

void ox_xmile_read_diagram(OxXmileReader *reader)
{
    g_autoptr(GArray) loop_labels = g_array_new(FALSE, FALSE, sizeof(OxLoopLabel));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    Pending pending = {loop_labels, texts, symbols};

    for (guint i = 0; i < reader->scopes->len; i++)
        read_views(reader, ox_xmile_scope(reader, i), &pending);
    if (pending.left_out)
        OX_XMILE_NOTE(reader, pending.left_out,
                      _("The file’s pictures, buttons and interface pages are left out, but for "
                        "their graphs and sliders. They change no result."));
    OX_MODEL_SET(reader->model, OxSettings, OX_SETTINGS_ID, names_only, pending.names_only > 0);
    ox_diagram_enlarge(reader->model);
    place_names(reader->model, symbols);
    if (loop_labels->len > 0) {
        ox_model_settle(reader->model);
        ox_loop_labels_attach(reader->model, loop_labels, reader->problems);
    }
}
