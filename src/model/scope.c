#include "model/scope.h"

#include "expr/name.h"
#include "expr/respell.h"
#include "model/dimensions.h"
#include "model/modules.h"

void ox_scoped_name_clear(OxScopedName *name)
{
    g_free(name->name);
    g_free(name->key);
}

static OxId climb(const OxModel *model, OxId module, gsize n_points)
{
    for (gsize i = 1; module && i < n_points; i++)
        module = ox_model_module(model, module)->parent;
    return n_points == 1 ? 0 : module;
}

OxScopedName ox_scope_name(const OxModel *model, OxId module, const char *text, OxToken token)
{
    g_autofree char *written = ox_token_name(text, token);
    g_autofree char *bare = ox_name_key(written);
    gsize n_points = strspn(text + token.span.start, ".");
    OxScopedName name;

    module = ox_model_module(model, module) ? module : 0;
    name.name = ox_module_qualify(model, climb(model, module, n_points), written + n_points);
    name.key = ox_name_key(name.name);
    name.built_in = ox_expr_is_builtin_name(bare) && !ox_model_find_key(model, name.key);
    return name;
}

const OxElement *ox_scope_find(const OxModel *model, OxId module, const char *name)
{
    gsize n_points = strspn(name, ".");
    g_autofree char *full =
        ox_module_qualify(model, climb(model, module, n_points), name + n_points);
    return ox_model_find(model, full);
}

static void prepend_part(GString *path, const char *name)
{
    g_autofree char *identifier = ox_name_to_identifier(name);
    if (path->len > 0)
        g_string_prepend_c(path, '.');
    g_string_prepend(path, identifier);
}

char *ox_scope_spell(const OxModel *model, OxId module, const OxElement *element)
{
    GString *path = g_string_new(NULL);
    OxId shared = element->module;

    prepend_part(path, ox_module_shorten(model, shared, element->name));
    while (!ox_module_is_within(model, module, shared)) {
        const OxModule *holder = ox_model_module(model, shared);
        shared = holder->parent;
        prepend_part(path, ox_module_shorten(model, shared, holder->name));
    }
    if (module != shared)
        g_string_prepend_c(path, '.');
    for (; shared && module != shared; module = ox_model_module(model, module)->parent)
        g_string_prepend_c(path, '.');
    return g_string_free(path, FALSE);
}

/* In square brackets, a dimension and its members come before an element. */
static gboolean is_label(const OxModel *model, const OxNameUse *use)
{
    if (use->place != OX_PLACE_SUBSCRIPT)
        return use->place == OX_PLACE_LABEL;
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION)) {
        g_auto(GStrv) members = ox_dimension_dup_members(dimension);
        for (char **member = members; *member; member++) {
            g_autofree char *key = ox_name_key(*member);
            if (g_str_equal(key, use->key))
                return TRUE;
        }
    }
    return ox_model_find_dimension(model, use->name) != NULL;
}

typedef struct {
    const OxRespelling *how;
    const char *text;
    OxId from_module, to_module;
} Job;

static gboolean is_local(const OxRespelling *how, const char *key)
{
    return how->locals && ox_macro_body_find_key(how->locals, key) >= 0;
}

static char *respell_use(const OxNameUse *use, gpointer data)
{
    const Job *job = data;
    const OxRespelling *how = job->how;
    if (use->token.kind != OX_TOKEN_NAME || use->place == OX_PLACE_CALL || is_local(how, use->key))
        return NULL;
    g_auto(OxScopedName) was = ox_scope_name(how->from, job->from_module, job->text, use->token);
    const OxElement *heir = how->heir(was.key, how->data);
    if (!heir || is_label(how->from, use))
        return NULL;
    g_auto(OxScopedName) is = ox_scope_name(how->to, job->to_module, job->text, use->token);
    if (!how->always && g_str_equal(is.key, heir->key))
        return NULL;
    g_autofree char *spelling = ox_scope_spell(how->to, job->to_module, heir);
    return g_strconcat(is_local(how, heir->key) ? "." : "", spelling, NULL);
}

char *ox_scope_respell(const OxRespelling *how, const char *text, OxId from_module, OxId to_module)
{
    return ox_expr_respell(text, respell_use, &(Job){how, text, from_module, to_module});
}

static gboolean may_have_path(const char *text)
{
    for (; (text = strchr(text, '.')); text++) {
        if (!g_ascii_isdigit(text[1]))
            return TRUE;
    }
    return FALSE;
}

gboolean ox_scope_may_resolve(OxId module, const char *text)
{
    return module || may_have_path(text);
}

void ox_scope_resolve(const OxModel *model, OxId module, const char *text, OxExpr *formula)
{
    if (!ox_scope_may_resolve(module, text))
        return;
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    for (guint i = 0; i < nodes->len; i++) {
        OxExpr *node = nodes->pdata[i];
        if (node->kind != OX_EXPR_NAME)
            continue;
        g_auto(OxScopedName) name =
            ox_scope_name(model, module, text, ox_token_at(text, node->start));
        if (name.built_in || g_str_equal(name.key, node->key))
            continue;
        g_free(node->name);
        node->name = g_steal_pointer(&name.name);
        node->written_key = node->key;
        node->key = g_steal_pointer(&name.key);
    }
}

void ox_model_rescope(OxModel *model)
{
    /* Putting leaves an element as it is unless its mentions come out different. */
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (element->formula && (element->module || element->makes_calls ||
                                 ox_subscripts_may_be_elements(model, element->formula)))
            ox_model_put(model, ox_item_copy(element));
    }
}
