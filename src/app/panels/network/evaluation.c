#include "app/panels/network/evaluation.h"

#include "model/network/components.h"
#include "model/network/numbers.h"
#include "network/formula.h"

#include <glib/gi18n.h>

typedef struct {
    const OxElement *part;
    const char *key;
    gboolean is_begun, is_known;
} Number;

/* Each number is worked out once, however often it is named. */
typedef struct {
    const OxModel *model;
    OxSession *session;
    GArray *numbers;    /* Number */
    GArray *values;     /* double, for each of those */
    GHashTable *places; /* from a number in its part to its place in both, plus 1 */
} Evaluation;

static guint place_of(const Evaluation *self, const OxElement *part, int index)
{
    gpointer address = (gpointer)&part->rule.numbers[index];
    if (!g_hash_table_contains(self->places, address)) {
        Number number = {part, part->rule.kind->numbers[index].key};
        g_array_append_val(self->numbers, number);
        g_array_set_size(self->values, self->numbers->len);
        g_hash_table_insert(self->places, address, GUINT_TO_POINTER(self->numbers->len));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->places, address)) - 1;
}

static OxLeaf look_up(const char *name, gconstpointer scope)
{
    const Evaluation *self = scope;
    g_auto(GStrv) words = g_strsplit(name, ".", 2);
    const OxElement *part = words[0] ? ox_model_find_key(self->model, words[0]) : NULL;
    if (!part)
        return (OxLeaf){OX_LEAF_NONE};
    OxRole role = ox_part_component(part)->role;
    int index = words[1] && role != OX_ROLE_OUTPUT
                    ? ox_rule_kind_find_number(part->rule.kind, words[1])
                : role == OX_ROLE_PARAMETER ? 0
                                            : -1;
    return index < 0 ? (OxLeaf){OX_LEAF_NONE}
                     : (OxLeaf){OX_LEAF_NUMBER, place_of(self, part, index)};
}

static gboolean work_out(const Evaluation *self, guint place, guint depth, GError **error);

static gboolean follow(const Evaluation *self, const char *text, guint depth, double *value,
                       GError **error)
{
    g_autoptr(OxFormula) formula = ox_formula_new(text, look_up, self, error);
    if (!formula)
        return FALSE;
    const GArray *reads = ox_formula_reads(formula, OX_LEAF_NUMBER);
    for (guint i = 0; i < reads->len; i++)
        if (!work_out(self, g_array_index(reads, guint, i), depth + 1, error))
            return FALSE;
    OxFormulaInputs inputs = {.numbers = (const double *)(gconstpointer)self->values->data};
    *value = ox_formula_evaluate(formula, &inputs).value;
    if (!isfinite(*value))
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” does not come to a number."), text);
    return isfinite(*value);
}

static gboolean work_out(const Evaluation *self, guint place, guint depth, GError **error)
{
    Number number = g_array_index(self->numbers, Number, place);
    if (number.is_known)
        return TRUE;
    if (number.is_begun || depth > OX_EXPR_MAX_DEPTH) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    number.is_begun ? _("“%s” is worked out from itself.")
                                    : _("The expressions that lead to “%s” are too many to show."),
                    number.part->name);
        return FALSE;
    }
    g_array_index(self->numbers, Number, place).is_begun = TRUE;
    g_autofree char *text = ox_part_dup_expression(number.part, number.key);
    double value = ox_element_get_number(number.part, number.key);
    if (text && !follow(self, text, depth, &value, error))
        return FALSE;
    if (!text && self->session)
        value = ox_session_get_number(self->session, number.part->item.id, number.key);
    g_array_index(self->values, double, place) = value;
    g_array_index(self->numbers, Number, place).is_known = TRUE;
    return TRUE;
}

double ox_part_evaluate(const OxModel *model, OxSession *session, const OxElement *part,
                        const char *key, GError **error)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(Number));
    g_autoptr(GArray) values = g_array_new(FALSE, TRUE, sizeof(double));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    Evaluation self = {model, session, numbers, values, places};
    int index = ox_rule_kind_find_number(part->rule.kind, key);
    return index >= 0 && work_out(&self, place_of(&self, part, index), 0, error)
               ? g_array_index(values, double, 0)
               : (double)NAN;
}
