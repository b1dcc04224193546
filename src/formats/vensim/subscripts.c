/* Subscript ranges, which become dimensions. */
#include "expr/name.h"
#include "formats/vensim/reader.h"
#include "model/dimensions.h"
#include "model/edit.h"
#include "model/expanded-size.h"

#include <glib/gi18n.h>

/* Of all ranges together: a short text such as (a1-a999999999) must not fill the memory. */
#define MAX_MEMBERS 2000000

typedef struct {
    OxMdlReader *reader;
    guint n_members;
    guint depth;
    guint line_past_limit;
} Lister;

static void list_members(Lister *lister, OxMdlRange *range);

const char *ox_mdl_subscript_name(const OxMdlReader *reader, const char *key)
{
    const OxMdlRange *range = g_hash_table_lookup(reader->range_by_key, key);
    const OxMdlMember *member = g_hash_table_lookup(reader->member_by_key, key);
    if (range)
        return range->equation.name->text;
    return member ? member->name : NULL;
}

static gboolean make_room(Lister *lister, const OxMdlRange *range, guint64 count)
{
    if (count > MAX_MEMBERS - lister->n_members)
        lister->line_past_limit = range->equation.entry->line;
    else
        lister->n_members += count;
    return !lister->line_past_limit;
}

static void add_member(OxMdlRange *range, OxMdlMember *member)
{
    if (g_hash_table_add(range->member_set, member))
        g_ptr_array_add(member->ranges, range);
    g_ptr_array_add(range->members, member);
}

static void add_named(OxMdlReader *reader, OxMdlRange *range, const char *name)
{
    g_autofree char *key = ox_name_key(name);
    OxMdlMember *member = g_hash_table_lookup(reader->member_by_key, key);
    if (!member) {
        member = g_new(OxMdlMember, 1);
        *member = (OxMdlMember){g_strdup(name), g_ptr_array_new()};
        g_hash_table_insert(reader->member_by_key, g_steal_pointer(&key), member);
    }
    add_member(range, member);
}

static gboolean add_subrange(Lister *lister, OxMdlRange *range, OxMdlRange *part, GError **error)
{
    if (part->open || lister->depth >= OX_EXPR_MAX_DEPTH)
        return OX_MDL_FAULT(error, _("It contains itself, or ranges nested too deeply."));
    list_members(lister, part);
    if (make_room(lister, range, part->members->len))
        for (guint i = 0; i < part->members->len; i++)
            add_member(range, part->members->pdata[i]);
    return TRUE;
}

static gsize stem_length(const char *name)
{
    gsize length = strlen(name);
    while (length > 0 && g_ascii_isdigit(name[length - 1]))
        length--;
    return length;
}

/* `(a1-a9)`, after its parenthesis. */
static gboolean is_sequence(const OxMdlToken *first)
{
    return first->key && ox_mdl_token_is(first + 1, "-") && first[2].key &&
           ox_mdl_token_is(first + 3, ")");
}

static gboolean read_ends(const OxMdlToken *first, guint64 *low, guint64 *high)
{
    const OxMdlToken *last = first + 2;
    gsize stem = stem_length(first->key);
    return stem == stem_length(last->key) && strncmp(first->key, last->key, stem) == 0 &&
           g_ascii_string_to_unsigned(first->key + stem, 10, 0, G_MAXINT64, low, NULL) &&
           g_ascii_string_to_unsigned(last->key + stem, 10, *low, G_MAXINT64, high, NULL);
}

/* Makes room for all sequences before any is written out. Gives the bytes of their names. */
static double measure_sequences(Lister *lister)
{
    double n_bytes = 0;
    OX_FOR_EACH(OxMdlRange, range, lister->reader->ranges) {
        for (const OxMdlToken *at = range->equation.right; at->kind != OX_MDL_END; at++) {
            guint64 low, high;
            if (ox_mdl_token_is(at, "(") && is_sequence(at + 1) && read_ends(at + 1, &low, &high) &&
                !lister->line_past_limit && make_room(lister, range, high - low + 1))
                n_bytes += (double)(high - low + 1) * (double)strlen(at[1].text);
        }
    }
    return n_bytes;
}

static gboolean add_sequence(Lister *lister, OxMdlRange *range, const OxMdlToken **at,
                             GError **error)
{
    const OxMdlToken *first = *at, *last = first + 2;
    if (!is_sequence(first))
        return ox_mdl_refuse(first, error);
    *at = last + 2;

    guint64 low, high;
    if (!read_ends(first, &low, &high))
        return OX_MDL_FAULT(error, _("There is no counting from “%s” up to “%s”."), first->text,
                            last->text);
    int width = (int)strlen(first->key + stem_length(first->key));
    for (guint64 number = low; number <= high; number++) {
        g_autofree char *name = g_strdup_printf(
            "%.*s%0*" G_GUINT64_FORMAT, (int)stem_length(first->text), first->text, width, number);
        add_named(lister->reader, range, name);
    }
    return TRUE;
}

static gboolean add_item(Lister *lister, OxMdlRange *range, const OxMdlToken **at, GError **error)
{
    if (ox_mdl_accept(at, "("))
        return add_sequence(lister, range, at, error);
    const OxMdlToken *name = *at;
    if (name->kind != OX_MDL_NAME)
        return ox_mdl_refuse(name, error);
    (*at)++;
    OxMdlRange *part = g_hash_table_lookup(lister->reader->range_by_key, name->key);
    if (part)
        return add_subrange(lister, range, part, error);
    if (range->equation.form == OX_MDL_ALIAS)
        return OX_MDL_FAULT(error, _("There is no subscript range named “%s”."), name->text);
    add_named(lister->reader, range, name->text);
    return TRUE;
}

static gboolean add_items(Lister *lister, OxMdlRange *range, GError **error)
{
    if (ox_mdl_equation_is_external(&range->equation))
        return OX_MDL_FAULT(error,
                            _("Its members are in another file, which Oxbow does not read."));
    const OxMdlToken *at = range->equation.right;
    do {
        if (!add_item(lister, range, &at, error))
            return FALSE;
    } while (ox_mdl_accept(&at, ","));
    return at->kind == OX_MDL_END || ox_mdl_token_is(at, "->") || ox_mdl_refuse(at, error);
}

/* A range that cannot be read has no members, which marks the variables that use it. */
static void list_members(Lister *lister, OxMdlRange *range)
{
    if (range->members)
        return;
    range->members = g_ptr_array_new();
    range->member_set = g_hash_table_new(NULL, NULL);
    range->open = TRUE;
    lister->depth++;
    g_autoptr(GError) error = NULL;
    if (!add_items(lister, range, &error)) {
        OX_MDL_WARN(lister->reader, range->equation.entry,
                    _("The subscript range “%s” is left out. %s"), range->equation.name->text,
                    error->message);
        g_ptr_array_set_size(range->members, 0);
        g_hash_table_remove_all(range->member_set);
    }
    lister->depth--;
    range->open = FALSE;
}

/* `Other`, or `(Other: a, b, c)`. */
static gboolean read_mapping(OxMdlReader *reader, OxId dimension, const OxMdlToken **at)
{
    gboolean listed = ox_mdl_accept(at, "(");
    const OxMdlToken *other = *at;
    if (other->kind != OX_MDL_NAME)
        return FALSE;
    (*at)++;
    g_autoptr(GPtrArray) counterparts = g_ptr_array_new_null_terminated(4, NULL, TRUE);
    while (listed && ox_mdl_accept(at, counterparts->len ? "," : ":") && (*at)->key)
        g_ptr_array_add(counterparts, (gpointer)(*at)++->text);
    if (listed && !ox_mdl_accept(at, ")"))
        return FALSE;
    ox_model_map_dimension(reader->model, dimension, other->text,
                           counterparts->len ? (const char *const *)counterparts->pdata : NULL);
    return TRUE;
}

static void read_mappings(OxMdlReader *reader, const OxMdlRange *range, OxId dimension)
{
    const OxMdlToken *at = range->equation.right;
    while (at->kind != OX_MDL_END && !ox_mdl_token_is(at, "->"))
        at++;
    gboolean sound = TRUE;
    for (const char *lead = "->"; sound && ox_mdl_accept(&at, lead); lead = ",")
        sound = read_mapping(reader, dimension, &at);
    if (!sound || at->kind != OX_MDL_END)
        OX_MDL_WARN(reader, range->equation.entry,
                    _("A mapping of the subscript range “%s” cannot be read, and is left out."),
                    range->equation.name->text);
}

static void put_range(OxMdlReader *reader, const OxMdlRange *range)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(range->members->len, NULL, TRUE);
    OX_FOR_EACH(OxMdlMember, member, range->members)
        g_ptr_array_add(names, member->name);
    OxId id = ox_model_put_dimension(reader->model, range->equation.name->text,
                                     (const char *const *)names->pdata);
    ox_model_set_text(reader->model, id, "comment", range->equation.entry->comment);
    ox_lines_set(reader->lines, id, range->equation.entry->line);
    read_mappings(reader, range, id);
}

gboolean ox_mdl_read_ranges(OxMdlReader *reader)
{
    Lister lister = {.reader = reader};
    if (measure_sequences(&lister) > OX_MAX_EXPANDED_BYTES)
        return ox_problems_add_at(reader->problems, OX_SEVERITY_ERROR, 0, "%s",
                                  ox_expanded_bytes_refusal());
    for (guint i = 0; i < reader->ranges->len && !lister.line_past_limit; i++)
        list_members(&lister, reader->ranges->pdata[i]);
    if (lister.line_past_limit)
        return ox_problems_add_at(reader->problems, OX_SEVERITY_ERROR, lister.line_past_limit,
                                  _("The subscript ranges have more members than the limit of %d."),
                                  MAX_MEMBERS);
    OX_FOR_EACH(OxMdlRange, range, reader->ranges)
        if (range->members->len > 0)
            put_range(reader, range);
    return TRUE;
}
