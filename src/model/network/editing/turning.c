/* Turns and flips parts. */
#include "model/network/editing/paths.h"

static int turns_of(const OxElement *part)
{
    return ((int)fmod(part->turns, 4) + 4) % 4;
}

/* Here a flip is left to right on the screen. */
static void reorient(OxElement *draft, OxTurn turn)
{
    int turns = turns_of(draft);
    const int next[] = {[OX_TURN_CLOCKWISE] = turns + 1,
                        [OX_TURN_ANTICLOCKWISE] = turns + 3,
                        [OX_TURN_FLIP] = 4 - turns,
                        [OX_TURN_FLIP_CROSSWISE] = 6 - turns};

    draft->turns = next[turn] % 4;
    draft->flipped ^= turn >= OX_TURN_FLIP;
    draft->label_at = OX_NOWHERE;
}

void ox_part_turn(OxElement *draft, OxTurn turn)
{
    if (turn >= OX_TURN_FLIP && turns_of(draft) % 2 == 1)
        turn = turn == OX_TURN_FLIP ? OX_TURN_FLIP_CROSSWISE : OX_TURN_FLIP;
    reorient(draft, turn);
}

static OxPoint carry(OxPoint point, OxPoint pivot, OxTurn turn)
{
    double x = point.x - pivot.x, y = point.y - pivot.y;
    const OxPoint next[] = {[OX_TURN_CLOCKWISE] = {-y, x},
                            [OX_TURN_ANTICLOCKWISE] = {y, -x},
                            [OX_TURN_FLIP] = {-x, y},
                            [OX_TURN_FLIP_CROSSWISE] = {x, -y}};

    return (OxPoint){pivot.x + next[turn].x, pivot.y + next[turn].y};
}

/* The part nearest the middle: all stay on the grid, and four turns lead back to the start. */
static OxPoint find_pivot(const OxModel *model, const GArray *parts)
{
    OxPoint sum = {0, 0}, pivot = OX_NOWHERE;
    double least = HUGE_VAL;

    for (guint i = 0; i < parts->len; i++) {
        OxPoint at = ox_model_element(model, g_array_index(parts, OxId, i))->at;
        sum = (OxPoint){sum.x + at.x, sum.y + at.y};
    }
    for (guint i = 0; i < parts->len; i++) {
        OxPoint at = ox_model_element(model, g_array_index(parts, OxId, i))->at;
        double gap = fabs(at.x * parts->len - sum.x) + fabs(at.y * parts->len - sum.y);
        if (i == 0 || gap < least) {
            least = gap;
            pivot = at;
        }
    }
    return pivot;
}

/* A wire to a part that stays behind finds a new way. */
static void turn_wires(OxModel *model, const gboolean *turned, OxPoint pivot, OxTurn turn)
{
    for (OxId id = 0, limit = ox_model_id_limit(model); id < limit; id++) {
        const OxWire *wire = ox_model_get(model, OX_ITEM_WIRE, id);
        if (!wire || !wire->corners || !(turned[wire->from] || turned[wire->to]))
            continue;
        OxWire *draft = ox_item_copy(wire);
        if (!turned[wire->from] || !turned[wire->to] || wire->from == wire->to)
            g_clear_pointer(&draft->corners, g_array_unref);
        for (guint i = 0; draft->corners && i < draft->corners->len; i++)
            g_array_index(draft->corners, OxPoint, i) =
                carry(g_array_index(wire->corners, OxPoint, i), pivot, turn);
        ox_model_put(model, draft);
    }
}

void ox_network_turn(OxModel *model, const OxId *items, guint n_items, OxTurn turn)
{
    g_autofree gboolean *turned = g_new0(gboolean, ox_model_id_limit(model));
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(OxId));

    for (guint i = 0; i < n_items; i++) {
        const OxElement *part = ox_model_element(model, items[i]);
        if (part && ox_point_is_set(part->at) && !turned[items[i]]) {
            turned[items[i]] = TRUE;
            g_array_append_vals(parts, &items[i], 1);
        }
    }
    OxPoint pivot = find_pivot(model, parts);
    for (guint i = 0; i < parts->len; i++) {
        OxElement *draft = ox_item_copy(ox_model_element(model, g_array_index(parts, OxId, i)));
        draft->at = carry(draft->at, pivot, turn);
        if (!ox_part_is_junction(draft))
            (parts->len == 1 ? ox_part_turn : reorient)(draft, turn);
        ox_model_put(model, draft);
    }
    turn_wires(model, turned, pivot, turn);
}
