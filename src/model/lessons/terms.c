#include "model/lessons/terms.h"

#include "model/lookups.h"
#include "model/network/components.h"

#include <glib/gi18n.h>

static const struct {
    const char *title, *meaning, *tool;
} terms[OX_N_TERMS] = {
    [OX_TERM_STOCK] = {N_("Stock"),
                       N_("A stock is an amount that builds up or drains away, like the water in "
                          "a bathtub. Only flows change it."),
                       "stock"},
    [OX_TERM_FLOW] = {N_("Flow"),
                      N_("A flow fills or drains a stock by so much in each unit of time. A "
                         "cloud at its end is the world outside the model."),
                      "flow"},
    [OX_TERM_CONVERTER] = {N_("Variable (converter)"),
                           N_("A variable, also called a converter, stores nothing. It is a "
                              "fixed number, or is worked out from what is linked to it."),
                           "variable"},
    [OX_TERM_POLARITY] = {N_("Polarity"),
                          N_("A link’s sign is its polarity. With +, more of the cause gives "
                             "more of the effect. With −, more of the cause gives less."),
                          "link"},
    [OX_TERM_REINFORCING] = {N_("Reinforcing loop"),
                             N_("In a reinforcing loop (R), a change comes back to push further "
                                "the same way, so things grow or collapse ever faster.")},
    [OX_TERM_BALANCING] = {N_("Balancing loop"),
                           N_("In a balancing loop (B), a change comes back to work against "
                              "itself, so things are pulled towards a steady level.")},
    [OX_TERM_DT] = {N_("Time step (dt)"),
                    N_("A run moves through time in small steps, each of length dt. A smaller dt "
                       "is more accurate, and takes longer to work out.")},
};

const char *ox_term_title(OxTerm term)
{
    return term == OX_TERM_NONE ? NULL : _(terms[term].title);
}

const char *ox_term_meaning(OxTerm term)
{
    return term == OX_TERM_NONE ? NULL : _(terms[term].meaning);
}

OxTerm ox_term_of_element(const OxElement *element)
{
    static const OxTerm of_kind[] = {
        [OX_STOCK] = OX_TERM_STOCK, [OX_FLOW] = OX_TERM_FLOW, [OX_CONVERTER] = OX_TERM_CONVERTER};
    if (element->form != OX_FORM_PLAIN || ox_element_is_lookup(element) ||
        ox_part_component(element))
        return OX_TERM_NONE;
    return of_kind[element->kind];
}

OxTerm ox_term_of_tool(const char *key)
{
    for (OxTerm term = OX_TERM_STOCK; term < OX_N_TERMS; term++) {
        if (g_strcmp0(terms[term].tool, key) == 0)
            return term;
    }
    return OX_TERM_NONE;
}
