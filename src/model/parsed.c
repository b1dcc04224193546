#include "model/parsed.h"

#include "model/dimensions.h"
#include "model/formula.h"
#include "model/macro-body.h"
#include "model/scope.h"

#include <stdatomic.h>

typedef struct OxShared {
    atomic_uint n_owners;
} OxShared;

static gboolean depends_on_model(const OxModel *model, const OxElement *element, const char *text)
{
    return ox_scope_may_resolve(element->module, text) ||
           ox_model_items(model, OX_ITEM_DIMENSION)->len > 0 ||
           ox_model_items(model, OX_ITEM_MACRO)->len > 0;
}

static gboolean take_over(const OxElement *old, OxElement *draft, const char *text)
{
    OxShared *shared = old ? ((const OxStoredElement *)old)->shared : NULL;
    if (!shared || g_strcmp0(ox_element_formula_text(old), text) != 0)
        return FALSE;
    atomic_fetch_add(&shared->n_owners, 1);
    ((OxStoredElement *)draft)->shared = shared;
    draft->formula = old->formula;
    draft->mentions = old->mentions;
    draft->makes_calls = old->makes_calls;
    return TRUE;
}

void ox_element_parse(const OxModel *model, OxElement *draft)
{
    const char *text = ox_element_formula_text(draft);
    gboolean may_share = text && !depends_on_model(model, draft, text);
    if (may_share && take_over(ox_model_element(model, draft->item.id), draft, text))
        return;
    draft->formula = text ? ox_expr_parse(text, NULL, NULL) : NULL;
    draft->makes_calls = draft->formula && ox_expr_makes_calls(draft->formula);
    if (!draft->formula)
        return;
    ox_scope_resolve(model, draft->module, text, draft->formula);
    ox_subscripts_settle(model, draft->formula);
    draft->mentions = ox_mentions_new(model, draft->formula);
    if (may_share) {
        OxShared *shared = ((OxStoredElement *)draft)->shared = g_new(OxShared, 1);
        atomic_init(&shared->n_owners, 1);
    }
}

void ox_element_clear_parsed(OxElement *element)
{
    OxShared *shared = g_steal_pointer(&((OxStoredElement *)element)->shared);
    if (!shared || atomic_fetch_sub(&shared->n_owners, 1) == 1) {
        g_clear_pointer(&element->mentions, g_array_unref);
        ox_expr_free(element->formula);
        g_free(shared);
    }
    element->formula = NULL;
    element->mentions = NULL;
}
