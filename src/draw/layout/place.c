/* Each group of tied elements is laid out by itself. Those that have a placed member stay where
 * that is, and the others are packed in rows underneath. */
#include "draw/layout/place.h"

#include "draw/diagram/metrics.h"
#include "draw/layout/circuit/layout.h"
#include "draw/layout/steps.h"

#define PAGE_MARGIN 60.0
#define GROUP_GAP 50.0
#define MIN_PAGE_WIDTH 900.0

typedef struct {
    GPtrArray *members; /* OxPlacing */
    OxBox bounds;
} Group;

/* One view's share of the work. */
typedef struct {
    GPtrArray *anchored; /* the members of all groups with a placed member */
    GArray *loose;       /* Group */
    GArray *obstacles;   /* OxBox of notes and ghosts */
} Page;

static void clear_group(gpointer group)
{
    g_ptr_array_unref(((Group *)group)->members);
}

static void free_page(gpointer data)
{
    Page *page = data;
    g_ptr_array_unref(page->anchored);
    g_array_unref(page->loose);
    g_array_unref(page->obstacles);
    g_free(page);
}

static Page *page_of(GHashTable *pages, OxId view)
{
    Page *page = g_hash_table_lookup(pages, GUINT_TO_POINTER(view));
    if (page)
        return page;
    page = g_new(Page, 1);
    *page = (Page){g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(Group)),
                   g_array_new(FALSE, FALSE, sizeof(OxBox))};
    g_array_set_clear_func(page->loose, clear_group);
    g_hash_table_insert(pages, GUINT_TO_POINTER(view), page);
    return page;
}

static void sort_into_groups(OxBoard *board, GHashTable *pages)
{
    for (OxId id = 0; id < board->n_placings; id++) {
        OxPlacing *first = &board->placings[id];
        if (!first->element || first->visit)
            continue;
        Page *page = page_of(pages, first->element->view);
        Group group = {ox_board_gather(board, first, FALSE)};
        gboolean anchored = FALSE;
        OX_FOR_EACH(OxPlacing, member, group.members) {
            anchored |= ox_placing_is_done(member);
        }
        if (anchored)
            g_ptr_array_extend_and_steal(page->anchored, group.members);
        else
            g_array_append_val(page->loose, group);
    }
}

static void add_obstacles(const OxModel *model, GHashTable *pages)
{
    const GPtrArray *ghosts = ox_model_items(model, OX_ITEM_GHOST);
    const GPtrArray *notes = ox_model_items(model, OX_ITEM_NOTE);
    OX_FOR_EACH(OxGhost, ghost, ghosts) {
        OxBox box = ox_element_footprint(ox_model_element(model, ghost->element), ghost->at);
        if (ox_point_is_set(ghost->at))
            g_array_append_val(page_of(pages, ghost->view)->obstacles, box);
    }
    OX_FOR_EACH(OxModule, module, ox_model_items(model, OX_ITEM_MODULE)) {
        OxBox box = ox_box_around(module->at, OX_MODULE_WIDTH, OX_MODULE_HEIGHT);
        if (ox_point_is_set(module->at))
            g_array_append_val(page_of(pages, module->view)->obstacles, box);
    }
    OX_FOR_EACH(OxNote, note, notes) {
        OxBox box = ox_box_around(note->at, fmax(note->size.x, OX_NAME_WRAP_WIDTH),
                                  fmax(note->size.y, OX_STOCK_HEIGHT));
        if (ox_point_is_set(note->at) && !note->frame)
            g_array_append_val(page_of(pages, note->view)->obstacles, box);
    }
}

/* Returns the bounds of all that is on the page so far. */
static OxBox complete_anchored(OxBoard *board, const Page *page)
{
    ox_board_begin_group(board);
    for (guint i = 0; i < page->obstacles->len; i++)
        ox_floor_take(board->taken, g_array_index(page->obstacles, OxBox, i));
    for (guint i = 0; i < page->anchored->len; i++) {
        OxPlacing *member = g_ptr_array_index(page->anchored, i);
        if (ox_placing_is_done(member)) {
            ox_board_put(board, member, member->at);
            ox_layout_take_pipe(board, member, member->element->pipe);
        }
    }
    if (page->anchored->len > 0) {
        ox_layout_chains(board, page->anchored);
        ox_layout_satellites(board, page->anchored);
    }
    return ox_floor_bounds(board->taken);
}

static void lay_out_group(OxBoard *board, Group *group)
{
    gboolean only_variables = TRUE;
    OX_FOR_EACH(OxPlacing, member, group->members) {
        only_variables &= member->element->kind == OX_CONVERTER;
    }
    ox_board_begin_group(board);
    if (only_variables)
        ox_layout_rings(board, group->members);
    else
        ox_layout_chains(board, group->members);
    ox_layout_satellites(board, group->members);
    group->bounds = ox_floor_bounds(board->taken);
}

static void move_group(const Group *group, OxPoint corner)
{
    OxPoint shift = {round(corner.x - group->bounds.left), round(corner.y - group->bounds.top)};
    for (guint i = 0; i < group->members->len; i++) {
        OxPlacing *member = g_ptr_array_index(group->members, i);
        member->at = ox_point_add(member->at, shift);
        for (guint j = 0; member->pipe && j < member->pipe->len; j++) {
            OxPoint *point = &g_array_index(member->pipe, OxPoint, j);
            *point = ox_point_add(*point, shift);
        }
    }
}

/* Lone elements go last, where they share rows; otherwise the order is the file's. */
static int compare_groups(gconstpointer left, gconstpointer right)
{
    const Group *a = left, *b = right;
    return (a->members->len == 1) - (b->members->len == 1);
}

static void lay_out_page(OxBoard *board, const Page *page)
{
    OxBox above = complete_anchored(board, page);
    double area = 0;
    g_array_sort(page->loose, compare_groups);
    for (guint i = 0; i < page->loose->len; i++) {
        Group *group = &g_array_index(page->loose, Group, i);
        lay_out_group(board, group);
        OxPoint size = ox_box_size(ox_box_grow(group->bounds, GROUP_GAP / 2));
        area += size.x * size.y;
    }
    OxPoint origin = ox_box_is_empty(above) ? (OxPoint){PAGE_MARGIN, PAGE_MARGIN}
                                            : (OxPoint){above.left, above.bottom + GROUP_GAP};
    OxPoint corner = origin;
    double right = origin.x + fmax(MIN_PAGE_WIDTH, 1.3 * sqrt(area)), next_row = origin.y;
    for (guint i = 0; i < page->loose->len; i++) {
        const Group *group = &g_array_index(page->loose, Group, i);
        OxPoint size = ox_box_size(group->bounds);
        if (corner.x + size.x > right)
            corner = (OxPoint){origin.x, next_row};
        move_group(group, corner);
        corner.x += size.x + GROUP_GAP;
        next_row = fmax(next_row, corner.y + size.y + GROUP_GAP);
    }
}

static void write_back(OxBoard *board, OxModel *model)
{
    for (OxId id = 0; id < board->n_placings; id++) {
        OxPlacing *placing = &board->placings[id];
        if (!placing->element || ox_point_is_set(placing->element->at))
            continue;
        OxElement *draft = ox_item_copy(placing->element);
        draft->at = placing->at;
        g_clear_pointer(&draft->pipe, g_array_unref);
        draft->pipe = g_steal_pointer(&placing->pipe);
        ox_model_put(model, draft);
    }
}

static gboolean is_all_placed(const OxModel *model)
{
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, element, elements) {
        if (!ox_point_is_set(element->at))
            return FALSE;
    }
    return TRUE;
}

void ox_layout_place_missing(OxModel *model)
{
    if (ox_model_settings(model)->network) {
        ox_circuit_place_missing(model);
        return;
    }
    ox_layout_place_modules(model);
    if (is_all_placed(model))
        return;
    OxBoard *board = ox_board_new(model);
    g_autoptr(GHashTable) pages = g_hash_table_new_full(NULL, NULL, NULL, free_page);
    sort_into_groups(board, pages);
    add_obstacles(model, pages);

    GHashTableIter iter;
    gpointer page;
    g_hash_table_iter_init(&iter, pages);
    while (g_hash_table_iter_next(&iter, NULL, &page))
        lay_out_page(board, page);
    write_back(board, model);
    ox_board_free(board);
}
