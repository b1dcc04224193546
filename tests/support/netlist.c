#include "support/netlist.h"

#include "expr/number.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

static void set_number(OxElement *draft, const char *word)
{
    g_auto(GStrv) sides = g_strsplit(word, "=", 2);
    double value = NAN;
    if (*sides[1] && !ox_number_read(sides[1], &value))
        ox_part_set_expression(draft, sides[0], sides[1]);
    else
        g_assert_true(ox_element_set_number(draft, sides[0], value));
}

static gboolean is_node(const char *word)
{
    return word && !strpbrk(word, "=@");
}

static OxId add_part(OxModel *model, char **words)
{
    g_auto(GStrv) kind = g_strsplit(words[0], ":", 2);
    const OxComponent *component = ox_component_find(kind[0], kind[1]);
    g_assert_nonnull(component);
    OxElement *draft = ox_part_new(component);
    draft->name = g_strdup(words[1]);
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++)
        if (!component->rule.numbers[i].optional)
            draft->rule.numbers[i] = component->rule.numbers[i].first;
    for (char **word = words + 2; *word; word++) {
        if (**word == '@')
            ox_text_set(&draft->starts, *word + 1);
        else if (!is_node(*word))
            set_number(draft, *word);
    }
    return ox_model_put(model, draft);
}

OxModel *netlist_new(const char *text)
{
    OxModel *model = ox_network_model_new();
    g_autoptr(GHashTable) last_pins =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) lines = g_strsplit_set(text, ";", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(*line), " ", -1);
        for (OxPin pin = {add_part(model, words)}; is_node(words[2 + pin.terminal]);
             pin.terminal++) {
            const char *node = words[2 + pin.terminal];
            const OxPin *other = g_hash_table_lookup(last_pins, node);
            if (other && !g_str_equal(node, "-"))
                ox_network_add_wire(model, *other, pin);
            g_hash_table_insert(last_pins, g_strdup(node), g_memdup2(&pin, sizeof pin));
        }
    }
    return model;
}

OxId netlist_id(const OxModel *model, const char *name)
{
    const OxElement *part = ox_model_find(model, name);
    g_assert_nonnull(part);
    return part->item.id;
}
