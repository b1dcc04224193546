/* Gives elements, ghosts and notes their shapes, and flows their pipes. */
#include "draw/diagram/parts.h"
#include "draw/glyph.h"
#include "model/modules.h"

#define STOCK_CORNER 6.0
#define STORE_CORNER 1.5
#define STOCK_PADDING 8.0
#define STOCK_GRAPH_HEIGHT 34.0
#define SMALLEST_BOX 30.0
#define LARGEST_BOX 20000.0
#define NOTE_WRAP_WIDTH 240.0
#define BARE_NOTE_PADDING 2.0

static double size_or(double size, double usual)
{
    return isnan(size) ? usual : CLAMP(size, SMALLEST_BOX, LARGEST_BOX);
}

static OxSymbol symbol_for(const OxScene *scene, const OxPicture *picture)
{
    const OxElement *element = picture->element;
    if (ox_picture_is_shadow(picture))
        return OX_SYMBOL_TEXT;
    if (ox_part_component(element))
        return ox_picture_is_ghost(picture) ? OX_SYMBOL_TEXT : OX_SYMBOL_PART;
    if (element->kind != OX_CONVERTER)
        return element->kind == OX_STOCK ? OX_SYMBOL_STOCK : OX_SYMBOL_VALVE;
    gboolean circled = element->form == OX_FORM_STORE || (element->rule.kind && !scene->names_only);
    return circled && !scene->sketch ? OX_SYMBOL_CIRCLE : OX_SYMBOL_TEXT;
}

static void shape_name(const OxScene *scene, OxPicture *picture, const char *name)
{
    const OxElement *element = picture->element;
    gboolean ghost = ox_picture_is_ghost(picture), boxed = picture->symbol == OX_SYMBOL_STOCK;
    double wrap = ghost ? ((const OxGhost *)picture->shown.item)->wrap : element->wrap;
    double usual = boxed ? MAX(size_or(element->size.x, 0), OX_STOCK_WIDTH) - 2 * STOCK_PADDING
                         : OX_NAME_WRAP_WIDTH;
    ox_text_shape(
        &picture->shown.text, scene->context, name,
        (OxTextStyle){.size = OX_NAME_FONT_SIZE,
                      .wrap = size_or(wrap, usual),
                      .bold = boxed || (element->emphasis && !ox_picture_is_shadow(picture)),
                      .italic = ghost});
}

/* In a model that runs, the name makes way for a graph if the box has room for one. A conveyor or
 * an oven always has room for its works. */
static void shape_stock(const OxScene *scene, OxPicture *picture, OxPoint at)
{
    const OxText *text = &picture->shown.text;
    OxPoint size = picture->element->size;
    gboolean machine = picture->element->form != OX_FORM_PLAIN;
    double spare = machine || (scene->running && isnan(size.y)) ? STOCK_GRAPH_HEIGHT : 0;
    double width = MAX(size_or(size.x, OX_STOCK_WIDTH), 2 * ceil(text->size.x / 2 + STOCK_PADDING));
    double height = MAX(size_or(size.y, OX_STOCK_HEIGHT), 2 * ceil((text->size.y + spare) / 2 + 5));
    picture->outline = (OxOutline){ox_box_around(at, width, height), STOCK_CORNER};
    if (machine || (scene->running && height - text->size.y >= STOCK_GRAPH_HEIGHT - 6))
        at.y = picture->outline.box.top + 6 + text->size.y / 2;
    picture->name = ox_text_box(text, at);
}

static OxOutline circle(OxPoint centre, double radius)
{
    return (OxOutline){ox_box_around(centre, 2 * radius, 2 * radius), radius};
}

static void claim_shape(OxScene *scene, OxPicture *picture)
{
    OxPoint offset = picture->element->label_at;
    gboolean pinned = ox_picture_has_name_beside(picture) && !ox_picture_is_ghost(picture) &&
                      ox_point_is_set(offset);
    if (pinned)
        picture->name = ox_text_box(&picture->shown.text, ox_point_add(ox_picture_centre(picture),
                                                                       ox_point_confine(offset)));
    picture->name_pinned = pinned;
    ox_space_claim_box(scene->space, OX_LAYER_SHAPE, picture->shown.id, picture->outline.box);
    ox_space_claim_box(scene->space, OX_LAYER_TEXT, picture->shown.id,
                       pinned ? picture->name : OX_NO_BOX);
}

static void shape_picture(OxScene *scene, OxPicture *picture, const char *name, OxPoint at)
{
    picture->symbol = symbol_for(scene, picture);
    picture->heading = (OxPoint){1, 0};
    picture->stocks[0] = picture->stocks[1] = 0;
    g_clear_pointer(&picture->pipe, g_array_unref);
    /* A part is shaped once its wires are known. */
    if (ox_picture_is_part(picture))
        return;
    shape_name(scene, picture, name);
    if (picture->symbol == OX_SYMBOL_STOCK) {
        shape_stock(scene, picture, at);
    } else if (picture->symbol == OX_SYMBOL_TEXT) {
        picture->name = ox_text_box(&picture->shown.text, at);
        OxPoint size = picture->shown.text.size;
        double sides = ox_picture_is_ghost(picture) ? 16 : 8;
        picture->outline = (OxOutline){ox_box_around(at, size.x + sides, size.y + 8), 8};
    } else {
        gboolean valve = picture->symbol == OX_SYMBOL_VALVE;
        picture->outline = circle(at, valve ? OX_VALVE_RADIUS
                                      : ox_element_glyph(picture->element) || picture->is_input
                                          ? OX_GLYPH_CONVERTER_RADIUS
                                          : OX_CONVERTER_RADIUS);
        if (picture->element->form == OX_FORM_STORE)
            picture->outline.radius = STORE_CORNER;
    }
    ox_space_claim(scene->space, OX_LAYER_PIPE, picture->shown.id, NULL, 0);
    claim_shape(scene, picture);
}

static void renew_picture(OxScene *scene, const OxModel *model, OxPicture *picture,
                          const OxElement *element, OxPoint at)
{
    if (picture->element != element) {
        if (picture->element)
            ox_item_unref(picture->element);
        picture->element = ox_item_ref(element);
        picture->shown.changed = scene->update;
    }
    gboolean is_input = element->module == scene->module && ox_element_is_input(model, element);
    if (picture->is_input != is_input)
        picture->shown.changed = scene->update;
    picture->is_input = is_input;
    if (ox_shown_is_new(scene, &picture->shown))
        shape_picture(scene, picture, ox_scene_name_of(scene, model, element),
                      ox_point_confine(at));
}

static void show_picture(OxScene *scene, const OxModel *model, gconstpointer item,
                         const OxElement *element, OxPoint at)
{
    OxPicture *picture = ox_scene_show(scene, scene->pictures, item, sizeof *picture);
    OxSlot *slot = ox_scene_slot(scene, element->item.id);
    picture->twin = slot->pictures;
    slot->pictures = picture;
    renew_picture(scene, model, picture, element, at);
}

static gint compare_ids(gconstpointer a, gconstpointer b)
{
    OxId first = (*(const OxShown *const *)a)->id, second = (*(const OxShown *const *)b)->id;
    return (first > second) - (first < second);
}

void ox_scene_collect_pictures(OxScene *scene, const OxModel *model)
{
    guint n_stocks = 0;
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (element->kind == OX_STOCK)
            ox_scene_slot(scene, element->item.id)->series = n_stocks++;
        if (element->view == scene->view && ox_point_is_set(element->at))
            show_picture(scene, model, element, element, element->at);
    }
    guint n_originals = scene->pictures->len;
    OX_FOR_EACH(OxGhost, ghost, ox_model_items(model, OX_ITEM_GHOST)) {
        const OxElement *element = ox_model_element(model, ghost->element);
        if (element && ghost->view == scene->view && ox_point_is_set(ghost->at))
            show_picture(scene, model, ghost, element, ghost->at);
    }
    if (scene->pictures->len > n_originals)
        g_ptr_array_sort(scene->pictures, compare_ids);
}

static void shape_card(OxScene *scene, OxCard *card)
{
    const OxNote *note = ox_card_note(card);
    OxText *text = &card->shown.text;
    OxPoint at = ox_point_confine(note->at);
    double width = size_or(note->size.x, NOTE_WRAP_WIDTH);
    ox_text_shape(text, scene->context, note->text,
                  (OxTextStyle){.size = OX_NAME_FONT_SIZE,
                                .wrap = note->frame ? width - 24 : width,
                                .bold = note->frame || note->emphasis,
                                .prose = TRUE,
                                .centred = note->bare && !note->frame});
    if (note->frame) {
        card->box = ox_box_around(at, width, size_or(note->size.y, NOTE_WRAP_WIDTH * 2 / 3));
        card->text_box = ox_text_box(text, (OxPoint){card->box.left + 12 + text->size.x / 2,
                                                     card->box.top + 8 + text->size.y / 2});
    } else {
        card->text_box =
            ox_box_around(at, MAX(text->size.x, size_or(note->size.x, SMALLEST_BOX)), text->size.y);
        card->box = ox_box_grow(card->text_box, note->bare ? BARE_NOTE_PADDING : OX_NOTE_PADDING);
    }
    card->shown.bounds = ox_box_grow(ox_box_union(card->box, card->text_box), 1);
    ox_space_claim_box(scene->space, OX_LAYER_TEXT, card->shown.id,
                       note->frame ? card->text_box : card->box);
}

OxPoint ox_grip_side(OxPart grip)
{
    static const OxPoint sides[] = {[OX_PART_FRAME_CORNER] = {1, 1},
                                    [OX_PART_FRAME_BOTTOM_LEFT] = {-1, 1},
                                    [OX_PART_FRAME_TOP_LEFT] = {-1, -1},
                                    [OX_PART_FRAME_TOP_RIGHT] = {1, -1},
                                    [OX_PART_NOTE_SIDE] = {1, 0}};
    return sides[grip];
}

OxPoint ox_card_grip(const OxCard *card, OxPart grip)
{
    gboolean frame = ox_card_note(card)->frame;
    if (frame == (grip == OX_PART_NOTE_SIDE))
        return OX_NOWHERE;
    OxPoint side = ox_grip_side(grip), centre = ox_box_centre(card->box);
    OxPoint size = ox_box_size(ox_box_grow(card->box, frame ? -3 : 0));
    return (OxPoint){centre.x + side.x * size.x / 2, centre.y + side.y * size.y / 2};
}

void ox_scene_collect_cards(OxScene *scene, const OxModel *model)
{
    OX_FOR_EACH(OxNote, note, ox_model_items(model, OX_ITEM_NOTE)) {
        if (note->view != scene->view || !ox_point_is_set(note->at))
            continue;
        OxCard *card = ox_scene_show(scene, scene->cards, note, sizeof *card);
        if (ox_shown_is_new(scene, &card->shown))
            shape_card(scene, card);
    }
}

void ox_scene_follow_move(OxScene *scene, const OxModel *model, const OxItem *item)
{
    OxShown *shown = ox_scene_slot(scene, item->id)->shown;
    ox_shown_take(scene, shown, item);
    if (item->type == OX_ITEM_NOTE) {
        shape_card(scene, (OxCard *)shown);
        return;
    }
    const OxElement *element = ox_model_element(model, ((OxPicture *)shown)->element->item.id);
    for (OxPicture *each = ox_scene_slot(scene, element->item.id)->pictures; each;
         each = each->twin)
        renew_picture(scene, model, each, element,
                      ox_picture_is_ghost(each) ? ((const OxGhost *)each->shown.item)->at
                                                : element->at);
}

const OxPicture *ox_scene_nearest_picture(const OxScene *scene, OxId element, OxPoint point)
{
    const OxSlot *slot = ox_scene_slot(scene, element);
    const OxPicture *best = slot ? slot->pictures : NULL;
    for (const OxPicture *other = best ? best->twin : NULL; other; other = other->twin) {
        if (fabs(ox_outline_distance(other->outline, point)) <=
            fabs(ox_outline_distance(best->outline, point)))
            best = other;
    }
    return best;
}

OxBox ox_scene_stock_box(const OxScene *scene, OxId picture)
{
    const OxPicture *found = ox_scene_picture(scene, picture);
    return found && found->element->kind == OX_STOCK ? found->outline.box : OX_NO_BOX;
}

static void append_corners(GArray *corners, OxBox box)
{
    g_array_append_vals(corners, (OxPoint[]){{box.left, box.top}, {box.right, box.bottom}}, 2);
}

static void claim_pipe(OxScene *scene, const OxPicture *flow)
{
    const GArray *pipe = flow->pipe;
    g_autoptr(GArray) corners = ox_pipe_new(NULL, 0);
    for (guint i = 0; i + 1 < pipe->len; i++) {
        OxBox line = ox_box_spanning(OX_PIPE_POINT(pipe, i), OX_PIPE_POINT(pipe, i + 1));
        append_corners(corners, ox_box_grow(line, OX_PIPE_HALF_WIDTH));
    }
    double tip = ox_pipe_length(pipe) - (flow->stocks[1] ? 0 : OX_CLOUD_RADIUS);
    append_corners(corners,
                   ox_box_around(ox_pipe_place(pipe, tip - OX_PIPE_HEAD_LENGTH / 2).at,
                                 2 * OX_PIPE_HEAD_HALF_WIDTH, 2 * OX_PIPE_HEAD_HALF_WIDTH));
    for (guint end = 0; end < 2; end++) {
        if (!flow->stocks[end])
            append_corners(corners, ox_box_around(OX_PIPE_POINT(pipe, end * (pipe->len - 1)),
                                                  2 * OX_CLOUD_RADIUS, 1.5 * OX_CLOUD_RADIUS));
    }
    ox_space_claim(scene->space, OX_LAYER_PIPE, flow->shown.id, &OX_PIPE_POINT(corners, 0),
                   corners->len);
}

/* Finds the pictures at a flow's ends, and tells whether either is not as it was. */
static gboolean find_stocks(const OxScene *scene, OxPicture *flow)
{
    const OxElement *element = flow->element;
    const GArray *pipe = element->pipe && element->pipe->len > 0 ? element->pipe : NULL;
    gboolean changed = FALSE;
    for (guint end = 0; end < 2; end++) {
        OxPoint near = pipe ? OX_PIPE_POINT(pipe, end * (pipe->len - 1)) : element->at;
        const OxPicture *stock =
            ox_scene_nearest_picture(scene, end ? element->to : element->from, near);
        OxId id = stock && stock->element->kind == OX_STOCK ? stock->shown.id : 0;
        changed |= id != flow->stocks[end] || (id && ox_shown_is_new(scene, &stock->shown));
        flow->stocks[end] = id;
    }
    return changed;
}

static void lay_pipe(OxScene *scene, OxPicture *flow)
{
    OxBox from = ox_scene_stock_box(scene, flow->stocks[0]);
    OxBox to = ox_scene_stock_box(scene, flow->stocks[1]);
    OxPoint at = ox_point_confine(flow->element->at);
    g_clear_pointer(&flow->pipe, g_array_unref);
    flow->pipe = ox_pipe_fit(flow->element->pipe, from, to, at);
    OxPipePlace valve = ox_pipe_valve_place(flow->pipe, ox_pipe_locate(flow->pipe, at), from, to);
    flow->outline = circle(valve.at, OX_VALVE_RADIUS);
    flow->heading = valve.heading;
    flow->shown.changed = scene->update;
    claim_shape(scene, flow);
    claim_pipe(scene, flow);
}

void ox_scene_lay_pipes(OxScene *scene)
{
    OX_FOR_PARTS(OxPicture, picture, scene->pictures) {
        if (picture->symbol != OX_SYMBOL_VALVE || ox_picture_is_ghost(picture))
            continue;
        if (find_stocks(scene, picture) || !picture->pipe)
            lay_pipe(scene, picture);
    }
}
