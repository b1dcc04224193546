/* Words a part's main value, and finds a clear place for that and its name. */
#include "draw/circuit/pieces.h"
#include "model/network/numbers.h"
#include "model/network/quantities/quantity.h"

#define VALUE_SIZE 12.0
#define VALUE_WRAP_WIDTH 400.0
#define DIGITS 5
#define LONGEST_EXPRESSION 28
#define MOST_PHRASES 2000
#define LABEL_MARGIN 3.0
#define GAP 4.0
#define LEAD_ROOM 15.0 /* for the marks beside a lead */
#define RING_STEP 14.0

static void phrase_free(gpointer text)
{
    ox_text_clear(text);
    g_free(text);
}

GHashTable *ox_phrases_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, phrase_free);
}

const OxText *ox_scene_phrase(const OxScene *scene, const char *string)
{
    OxText *text = g_hash_table_lookup(scene->phrases, string);
    if (text)
        return text;
    if (g_hash_table_size(scene->phrases) >= MOST_PHRASES)
        g_hash_table_remove_all(scene->phrases);
    text = g_new0(OxText, 1);
    ox_text_shape(text, scene->context, string,
                  (OxTextStyle){.size = VALUE_SIZE, .wrap = VALUE_WRAP_WIDTH});
    g_hash_table_insert(scene->phrases, g_strdup(string), text);
    return text;
}

static char *dup_short_expression(const OxElement *part, const char *key)
{
    g_autofree char *text = ox_part_dup_expression(part, key);
    if (!text || g_utf8_strlen(text, -1) <= LONGEST_EXPRESSION)
        return g_steal_pointer(&text);
    *g_utf8_offset_to_pointer(text, LONGEST_EXPRESSION - 1) = '\0';
    return g_strconcat(text, "…", NULL);
}

/* The first two numbers are shown if they must be given, and the first also if it is unusual. */
static char *dup_number(const OxElement *part, guint index, const OxPaintOptions *options)
{
    const OxRuleNumber *number = &part->rule.kind->numbers[index];
    if (!number->key || number->optional || (index > 0 && !isnan(number->fallback)))
        return NULL;
    double value = options && options->number
                       ? options->number(options->sliders, part->item.id, number->key)
                       : part->rule.numbers[index];
    char *expression = isnan(value) ? dup_short_expression(part, number->key) : NULL;
    if (expression || value == number->fallback)
        return expression;
    char buffer[OX_QUANTITY_SIZE];
    return g_strdup(isnan(value) ? "?" : ox_quantity_show(buffer, value, number->unit, DIGITS));
}

char *ox_part_dup_caption(const OxElement *part, const OxPaintOptions *options)
{
    char *law = dup_short_expression(part, OX_LAW_KEY);
    if (law)
        return law;
    g_autofree char *first = dup_number(part, 0, options);
    g_autofree char *second = first ? dup_number(part, 1, options) : NULL;
    OxRole role = ox_part_component(part)->role;
    if (role == OX_ROLE_GEAR || role == OX_ROLE_IDEAL_TRANSFORMER)
        return g_strconcat(first, " : 1", NULL);
    return second ? g_strconcat(first, ", ", second, NULL) : g_steal_pointer(&first);
}

OxBox ox_picture_label_at(const OxPicture *part, OxPoint at)
{
    OxBox name = ox_text_box(&part->shown.text, at);
    OxPoint size = part->fitting.value_size;
    return ox_box_union(name,
                        ox_box_around((OxPoint){at.x, name.bottom + size.y / 2}, size.x, size.y));
}

OxBox ox_place_beside(const OxPicture *part, OxPoint size, guint index)
{
    /* From -1 to 1 of the way to each side; further is just clear of a lead in the middle. */
    static const OxPoint sides[] = {{0, -1}, {1, 0},  {0, 1},  {-1, 0}, {2, -1},  {-2, -1},
                                    {2, 1},  {-2, 1}, {1, -2}, {1, 2},  {-1, -2}, {-1, 2}};
    G_STATIC_ASSERT(OX_N_PLACES_BESIDE == 2 * G_N_ELEMENTS(sides));
    OxPoint side = sides[index % G_N_ELEMENTS(sides)];
    OxPoint body = ox_box_size(part->fitting.body), at = ox_box_centre(part->fitting.body);
    double gap = GAP + (index < G_N_ELEMENTS(sides) ? 0 : RING_STEP);
    at.x += fabs(side.x) == 2 ? side.x * (size.x / 2 + LEAD_ROOM) / 2
                              : side.x * ((body.x + size.x) / 2 + gap + 3);
    at.y += fabs(side.y) == 2 ? side.y * (size.y / 2 + LEAD_ROOM) / 2
                              : side.y * ((body.y + size.y) / 2 + gap);
    return ox_box_around(at, size.x, size.y);
}

static void choose_place(OxPicture *part, const GArray *obstacles, OxPoint size)
{
    guint least = G_MAXUINT;
    for (guint i = 0; i < OX_N_PLACES_BESIDE && 8 * i < least; i++) {
        OxBox box = ox_place_beside(part, size, i);
        guint cost = 8 * i + ox_obstacles_cost(obstacles, box, LABEL_MARGIN);
        if (cost < least) {
            least = cost;
            part->fitting.label = box;
        }
    }
    const OxText *text = &part->shown.text;
    OxBox label = part->fitting.label;
    part->name = ox_text_box(text, (OxPoint){ox_box_centre(label).x, label.top + text->size.y / 2});
    part->name_crossed = least >= OX_COLLISION;
}

static void update_label(OxScene *scene, OxPicture *part)
{
    OxPoint size = ox_box_size(ox_picture_label_at(part, (OxPoint){0, 0}));
    OxBox reach = part->name_pinned ? part->fitting.label
                                    : ox_box_grow(part->fitting.body,
                                                  MAX(size.x, size.y) + 2 * (GAP + RING_STEP));
    if (!ox_shown_is_new(scene, &part->shown) &&
        !ox_space_is_disturbed(scene->space, reach, OX_LAYER_NAME))
        return;
    OxId id = part->shown.id;
    if (part->name_pinned) {
        g_autoptr(GArray) others = ox_scene_obstacles_to(scene, reach, OX_LAYER_NAME, id);
        part->name_crossed = ox_obstacles_cost(others, reach, 0) > 0;
        ox_space_claim_box(scene->space, OX_LAYER_NAME, id, OX_NO_BOX);
        return;
    }
    /* Its own leads are in its way too. */
    g_autoptr(GArray) obstacles = ox_space_gather(scene->space, reach, OX_LAYER_NAME, id);
    choose_place(part, obstacles, size);
    ox_space_claim_box(scene->space, OX_LAYER_NAME, id, part->fitting.label);
}

void ox_scene_place_label(OxScene *scene, OxPicture *part)
{
    if (ox_picture_has_name_beside(part))
        update_label(scene, part);
    else
        ox_space_claim_box(scene->space, OX_LAYER_NAME, part->shown.id, OX_NO_BOX);
    part->shown.bounds = ox_box_union(ox_box_grow(part->outline.box, 4), part->fitting.label);
}
