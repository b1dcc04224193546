/* Networks from a short text, and what can be measured of their drawings. */
#pragma once

#include "draw/diagram/geometry.h"
#include "draw/layout/circuit/layout.h"
#include "draw/layout/place.h"
#include "model/network/wiring.h"

/* Lines of "name kind[:shape] node…", with a node for each port in order, or "-". Each port is
 * wired to the one that named its node before. */
static inline OxModel *network_of(const char *text)
{
    OxModel *model = ox_network_model_new();
    g_autoptr(GHashTable) last = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) lines = g_strsplit_set(text, ";", -1);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(*line), " ", -1);
        g_auto(GStrv) kind = g_strsplit(words[1], ":", 2);
        OxElement *draft = ox_part_new(ox_component_find(kind[0], kind[1]));
        draft->name = g_strdup(words[0]);
        for (OxPin pin = {ox_model_put(model, draft)}; words[2 + pin.terminal]; pin.terminal++) {
            const char *node = words[2 + pin.terminal];
            const OxPin *before = g_hash_table_lookup(last, node);
            if (before && *node != '-')
                ox_network_add_wire(model, *before, pin);
            g_hash_table_insert(last, g_strdup(node), g_memdup2(&pin, sizeof pin));
        }
    }
    return model;
}

static inline OxPoint pin_place(const OxModel *model, OxPin pin)
{
    return ox_part_port_place(ox_model_element(model, pin.part), pin.terminal);
}

typedef struct {
    OxBox line;
    guint node;
} Segment;

/* A wire without corners counts as the box between its ends. */
static inline GArray *segments_of(const OxModel *model)
{
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        OxPin start = ox_wire_end(model, wire, 0);
        OxPoint from = pin_place(model, start);
        for (guint i = 0, n = wire->corners ? wire->corners->len : 0; i <= n; i++) {
            OxPoint to = i < n ? g_array_index(wire->corners, OxPoint, i)
                               : pin_place(model, ox_wire_end(model, wire, 1));
            Segment segment = {ox_box_spanning(from, to), ox_nodes_find(nodes, start)};
            g_array_append_val(segments, segment);
            from = to;
        }
    }
    return segments;
}

static inline gboolean cuts_across(OxBox level, OxBox upright)
{
    return level.left < upright.left && upright.right < level.right && upright.top < level.top &&
           level.bottom < upright.bottom;
}

static inline OxBox symbol_of(const OxElement *part, double side)
{
    const OxComponent *component = ox_part_component(part);
    if (component->role == OX_ROLE_JUNCTION)
        side = 1;
    else if (ox_component_n_terminals(component) == 0 || component->role == OX_ROLE_REFERENCE)
        side /= 2;
    return ox_box_around(part->at, side, side);
}

static inline void assert_parts_are_apart(const OxModel *model)
{
    const GPtrArray *parts = ox_model_items(model, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, part, parts) {
        g_assert_cmpfloat(fmod(part->at.x, OX_NETWORK_GRID), ==, 0);
        g_assert_cmpfloat(fmod(part->at.y, OX_NETWORK_GRID), ==, 0);
        OX_FOR_EACH(OxElement, other, parts)
            g_assert_true(other == part ||
                          !ox_box_meets(symbol_of(part, 68), symbol_of(other, 68)));
    }
}

/* Asserts that wires are square, keep out of symbols, and touch those of other nodes only to cross
 * them. Returns the number of places where they do. */
static inline guint count_crossings(const OxModel *model)
{
    g_autoptr(GArray) list = segments_of(model);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < list->len; i++) {
        Segment a = g_array_index(list, Segment, i);
        g_assert_true(a.line.left == a.line.right || a.line.top == a.line.bottom);
        OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
            const OxComponent *component = ox_part_component(part);
            if (component->terminals[0].outward.x + component->terminals[0].outward.y != 0)
                g_assert_false(ox_box_meets(a.line, symbol_of(part, 60)));
        }
        for (guint j = 0; j < i; j++) {
            Segment b = g_array_index(list, Segment, j);
            if (a.node == b.node || !ox_box_meets(a.line, b.line))
                continue;
            g_assert_true(cuts_across(a.line, b.line) || cuts_across(b.line, a.line));
            g_hash_table_add(places, g_strdup_printf("%g %g", fmax(a.line.left, b.line.left),
                                                     fmax(a.line.top, b.line.top)));
        }
    }
    return g_hash_table_size(places);
}
