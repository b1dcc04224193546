/* Which entry defines what. */
#include "formats/vensim/reader.h"

#include "expr/name.h"

#include <glib/gi18n.h>

static void free_variable(gpointer data)
{
    OxMdlVariable *variable = data;
    g_array_unref(variable->equations);
    g_ptr_array_unref(variable->dimensions);
    g_free(variable);
}

static OxMdlScope new_scope(void)
{
    return (OxMdlScope){g_ptr_array_new_with_free_func(free_variable),
                        g_hash_table_new(ox_key_hash, g_str_equal)};
}

static void clear_scope(OxMdlScope *scope)
{
    g_ptr_array_unref(scope->variables);
    g_hash_table_unref(scope->by_key);
}

static void free_range(gpointer data)
{
    OxMdlRange *range = data;
    g_clear_pointer(&range->members, g_ptr_array_unref);
    g_clear_pointer(&range->member_set, g_hash_table_unref);
    g_free(range);
}

static void free_member(gpointer data)
{
    OxMdlMember *member = data;
    g_free(member->name);
    g_ptr_array_unref(member->ranges);
    g_free(member);
}

static void free_macro(gpointer data)
{
    OxMdlMacro *macro = data;
    g_free(macro->name);
    g_ptr_array_unref(macro->parameters);
    g_ptr_array_unref(macro->outputs);
    clear_scope(&macro->scope);
    g_free(macro);
}

void ox_mdl_reader_init(OxMdlReader *reader)
{
    reader->scope = new_scope();
    reader->ranges = g_ptr_array_new_with_free_func(free_range);
    reader->range_by_key = g_hash_table_new(g_str_hash, g_str_equal);
    reader->member_by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_member);
    reader->macros = g_ptr_array_new_with_free_func(free_macro);
    reader->macro_by_key = g_hash_table_new(g_str_hash, g_str_equal);
    reader->asides = g_array_new(FALSE, FALSE, sizeof(OxMdlEquation));
}

void ox_mdl_reader_clear(OxMdlReader *reader)
{
    clear_scope(&reader->scope);
    g_ptr_array_unref(reader->ranges);
    g_hash_table_unref(reader->range_by_key);
    g_hash_table_unref(reader->member_by_key);
    g_ptr_array_unref(reader->macros);
    g_hash_table_unref(reader->macro_by_key);
    g_array_unref(reader->asides);
}

OxMdlVariable *ox_mdl_scope_find(const OxMdlScope *scope, const char *key)
{
    return key ? g_hash_table_lookup(scope->by_key, key) : NULL;
}

OxMdlVariable *ox_mdl_scope_add(OxMdlScope *scope, const OxMdlToken *name)
{
    OxMdlVariable *variable = ox_mdl_scope_find(scope, name->key);
    if (variable)
        return variable;
    variable = g_new0(OxMdlVariable, 1);
    variable->name = name;
    variable->equations = g_array_new(FALSE, FALSE, sizeof(OxMdlEquation));
    variable->dimensions = g_ptr_array_new();
    g_ptr_array_add(scope->variables, variable);
    g_hash_table_insert(scope->by_key, (gpointer)name->key, variable);
    return variable;
}

static void add_equation(OxMdlScope *scope, const OxMdlEquation *equation)
{
    OxMdlVariable *variable = ox_mdl_scope_add(scope, equation->name);
    variable->last = equation->entry;
    if (equation->form == OX_MDL_CAUSES)
        variable->causes = equation->right + 2;
    else if (!variable->causes || equation->right->kind != OX_MDL_END)
        g_array_append_val(variable->equations, *equation);
}

static void add_range(OxMdlReader *reader, const OxMdlEquation *equation)
{
    if (g_hash_table_contains(reader->range_by_key, equation->name->key)) {
        OX_MDL_WARN(reader, equation->entry,
                    _("The subscript range “%s” is defined again. The first definition is used."),
                    equation->name->text);
        return;
    }
    OxMdlRange *range = g_new0(OxMdlRange, 1);
    range->equation = *equation;
    g_ptr_array_add(reader->ranges, range);
    g_hash_table_insert(reader->range_by_key, (gpointer)equation->name->key, range);
}

static void collect_entry(OxMdlReader *reader, OxMdlScope *scope, const OxMdlEntry *entry)
{
    if (entry->tokens->kind != OX_MDL_NAME) {
        if (*entry->source)
            OX_MDL_WARN(reader, entry,
                        _("This equation does not begin with a name, and is left out."));
        return;
    }
    OxMdlEquation equation = ox_mdl_equation_read(entry);
    if (equation.form == OX_MDL_RANGE || equation.form == OX_MDL_ALIAS)
        add_range(reader, &equation);
    else if (equation.form == OX_MDL_TEXT || equation.form == OX_MDL_REALITY_CHECK)
        g_array_append_val(reader->asides, equation);
    else
        add_equation(scope, &equation);
}

static void accept_names(const OxMdlToken **at, GPtrArray *names)
{
    while ((*at)->kind == OX_MDL_NAME) {
        g_ptr_array_add(names, (gpointer)(*at)++);
        ox_mdl_accept(at, ",");
    }
}

/* `:MACRO: name(a, b : output)`. NULL if it has another shape, or its name is taken. */
static OxMdlMacro *begin_macro(OxMdlReader *reader, const OxMdlEntry *heading)
{
    const OxMdlToken *name = heading->tokens + 1, *at = name + 1;
    if (name->kind != OX_MDL_NAME || !ox_mdl_accept(&at, "("))
        return NULL;
    OxMdlMacro *macro = g_new(OxMdlMacro, 1);
    *macro = (OxMdlMacro){heading, NULL, g_ptr_array_new(), g_ptr_array_new(), new_scope()};
    g_ptr_array_add(reader->macros, macro);
    accept_names(&at, macro->parameters);
    if (ox_mdl_accept(&at, ":"))
        accept_names(&at, macro->outputs);
    OX_FOR_EACH(OxMdlToken, parameter, macro->parameters)
        ox_mdl_scope_add(&macro->scope, parameter);
    return ox_mdl_accept(&at, ")") &&
                   g_hash_table_insert(reader->macro_by_key, (gpointer)name->key, macro)
               ? macro
               : NULL;
}

gboolean ox_mdl_collect(OxMdlReader *reader)
{
    OxMdlMacro *macro = NULL;
    OX_FOR_EACH(OxMdlEntry, entry, reader->file->entries) {
        if (!entry->tokens)
            g_array_append_vals(reader->asides, &(OxMdlEquation){entry, .form = OX_MDL_GROUP}, 1);
        else if (ox_mdl_token_is(entry->tokens, ":END OF MACRO:"))
            macro = NULL;
        else if (!ox_mdl_token_is(entry->tokens, ":MACRO:"))
            collect_entry(reader, macro ? &macro->scope : &reader->scope, entry);
        else if (macro)
            break;
        else if (!(macro = begin_macro(reader, entry)))
            return ox_problems_add_at(reader->problems, OX_SEVERITY_ERROR, entry->line,
                                      _("A macro must begin with a name of its own, and its "
                                        "arguments in parentheses."));
    }
    return !macro || ox_problems_add_at(reader->problems, OX_SEVERITY_ERROR, macro->heading->line,
                                        _("This macro has no “:END OF MACRO:”."));
}
