#include "model/dimensions.h"

#include "expr/lexer.h"
#include "expr/name.h"

const OxDimension *ox_model_find_dimension(const OxModel *model, const char *name)
{
    g_autofree char *key = ox_name_key(name);
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION)) {
        g_autofree char *own = ox_name_key(dimension->name ? dimension->name : "");
        if (strcmp(own, key) == 0)
            return dimension;
    }
    return NULL;
}

OxId ox_model_put_dimension(OxModel *model, const char *name, const char *const *members)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; members[i]; i++) {
        g_autofree char *line = g_strdelimit(g_strdup(members[i]), "\r\n", ' ');
        g_string_append_printf(lines, "%s%s", i > 0 ? "\n" : "", line);
    }
    OxDimension *draft = ox_item_new(OX_ITEM_DIMENSION);
    ox_text_set(&draft->name, name);
    ox_text_set(&draft->members, lines->str);
    return ox_model_put(model, draft);
}

void ox_model_map_dimension(OxModel *model, OxId dimension, const char *other,
                            const char *const *counterparts)
{
    OxDimension *draft = ox_item_copy(ox_model_item(model, dimension));
    g_autofree char *target = ox_name_to_identifier(other);
    g_autofree char *list = ox_labels_join(counterparts);
    g_autofree char *before = draft->maps_to;
    draft->maps_to =
        g_strconcat(before ? before : "", before ? "\n" : "", target, list ? ": " : "", list, NULL);
    ox_model_put(model, draft);
}

/* The member that begins at or after `*at`, which moves to its end. NULL if there is none. */
static const char *next_member(const char **at)
{
    const char *start = *at ? *at : "";
    while (g_ascii_isspace(*start))
        start++;
    if (!*start)
        return NULL;
    for (*at = start + strcspn(start, "\n"); g_ascii_isspace((*at)[-1]);)
        --*at;
    return start;
}

guint ox_dimension_count_members(const OxDimension *dimension)
{
    guint count = 0;
    for (const char *at = dimension->members; next_member(&at);)
        count++;
    return count;
}

gsize ox_model_count_members(const OxModel *model)
{
    gsize count = 0;
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION))
        count += ox_dimension_count_members(dimension);
    return count;
}

char *ox_dimension_dup_member(const OxDimension *dimension, guint place)
{
    for (const char *at = dimension->members, *member; (member = next_member(&at));)
        if (place-- == 0)
            return g_strndup(member, at - member);
    return NULL;
}

GStrv ox_dimension_dup_members(const OxDimension *dimension)
{
    GPtrArray *members = g_ptr_array_new();
    for (const char *at = dimension->members, *member; (member = next_member(&at));)
        g_ptr_array_add(members, g_strndup(member, at - member));
    g_ptr_array_add(members, NULL);
    return (GStrv)g_ptr_array_free(members, FALSE);
}

char *ox_labels_join(const char *const *names)
{
    if (!names || !names[0])
        return NULL;
    GString *text = g_string_new(NULL);
    for (guint i = 0; names[i]; i++) {
        g_autofree char *label = ox_label_to_identifier(names[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", label);
    }
    return g_string_free(text, FALSE);
}

/* A name of several tokens, as a person types `Age group`, is taken as it stands. */
static char *dup_label(const char *text, OxToken first, guint end)
{
    return first.span.end == end && first.kind == OX_TOKEN_NAME
               ? ox_token_name(text, first)
               : g_strndup(text + first.span.start, end - first.span.start);
}

GStrv ox_labels_split(const char *text)
{
    GPtrArray *names = g_ptr_array_new();
    OxToken token = ox_token_at(text ? text : "", 0);
    while (token.kind != OX_TOKEN_END) {
        OxToken first = token;
        guint end = 0;
        for (; token.kind != OX_TOKEN_END && !ox_token_is(token, ",");
             token = ox_token_at(text, end))
            end = token.span.end;
        if (end > 0)
            g_ptr_array_add(names, dup_label(text, first, end));
        token = ox_token_at(text, token.span.end);
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

static gboolean is_label(const OxModel *model, const OxExpr *use, guint axis)
{
    const char *key = ox_label_key(use->args[axis]);
    const OxElement *array = ox_model_find_key(model, use->key);
    g_auto(GStrv) names = ox_labels_split(array ? array->dimensions : NULL);
    const OxDimension *dimension =
        axis < g_strv_length(names) ? ox_model_find_dimension(model, names[axis]) : NULL;
    g_auto(GStrv) members = dimension ? ox_dimension_dup_members(dimension) : NULL;
    for (guint i = 0; members && members[i]; i++) {
        g_autofree char *member = ox_name_key(members[i]);
        if (g_str_equal(member, key))
            return TRUE;
    }
    return ox_model_find_dimension(model, key) != NULL;
}

static gboolean is_like_element(const OxModel *model, const OxExpr *subscript)
{
    return subscript->kind == OX_EXPR_NAME && subscript->n_args == 0 &&
           (!*subscript->key || ox_model_find_key(model, subscript->key));
}

gboolean ox_subscripts_may_be_elements(const OxModel *model, const OxExpr *formula)
{
    if (ox_model_items(model, OX_ITEM_DIMENSION)->len == 0)
        return FALSE;
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    OX_FOR_EACH(OxExpr, node, nodes) {
        for (guint i = 0; node->kind == OX_EXPR_NAME && i < node->n_args; i++)
            if (is_like_element(model, node->args[i]))
                return TRUE;
    }
    return FALSE;
}

void ox_subscripts_settle(const OxModel *model, OxExpr *formula)
{
    if (!ox_subscripts_may_be_elements(model, formula))
        return;
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    OX_FOR_EACH(OxExpr, node, nodes) {
        for (guint i = 0; node->kind == OX_EXPR_NAME && i < node->n_args; i++) {
            OxExpr *label = node->args[i];
            if (!is_like_element(model, label) || !is_label(model, node, i))
                continue;
            if (!label->written_key)
                label->written_key = g_strdup(label->key);
            *label->key = '\0';
        }
    }
}
