#include "model/combine.h"

#include "expr/number.h"
#include "model/forms.h"
#include "model/rules.h"
#include "model/sentence.h"
#include "model/table-edit.h"

#include <glib/gi18n.h>

void ox_text_join(char **member, const char *more, const char *separator)
{
    if (!*member || !more) {
        *member = *member ? *member : g_strdup(more);
        return;
    }
    g_autofree char *whole = g_strconcat(separator, *member, separator, NULL);
    g_autofree char *part = g_strconcat(separator, more, separator, NULL);
    g_autofree char *joined = g_strconcat(*member, separator, more, NULL);
    if (!strstr(whole, part))
        ox_text_set(member, joined);
}

char *ox_link_dup_backers(const OxLink *link, OxSign sign)
{
    GString *names = g_string_new(sign == OX_SIGN_PLUS ? link->plus_by : link->minus_by);
    g_string_replace(names, "\n", ", ", 0);
    return g_string_free(names, FALSE);
}

OxSign ox_pipe_sign(const OxElement *flow, OxId stock)
{
    if (flow->kind != OX_FLOW || !stock || (stock != flow->to && stock != flow->from))
        return OX_SIGN_UNKNOWN;
    return stock == flow->to ? OX_SIGN_PLUS : OX_SIGN_MINUS;
}

static void add_backers(char **member, const char *names)
{
    g_auto(GStrv) lines = g_strsplit(names, "\n", -1);
    for (char **line = lines; *line; line++)
        ox_text_join(member, *line, "\n");
}

static void hear(OxLink *draft, const OxLink *opinion, const char *voice)
{
    if (ox_link_is_disputed(opinion)) {
        add_backers(&draft->plus_by, opinion->plus_by);
        add_backers(&draft->minus_by, opinion->minus_by);
    } else if (opinion->sign != OX_SIGN_UNKNOWN) {
        add_backers(opinion->sign == OX_SIGN_PLUS ? &draft->plus_by : &draft->minus_by, voice);
    }
}

/* The signs that a link stands for, as bits: the two OxSign values are also bits. */
static guint signs_of(const OxLink *link)
{
    return ox_link_is_disputed(link) ? OX_SIGN_PLUS | OX_SIGN_MINUS : link->sign;
}

static void combine_signs(OxLink *draft, const OxLink *ours, const OxLink *theirs, OxVoices voices)
{
    guint signs = signs_of(ours) | signs_of(theirs);
    if (signs != (OX_SIGN_PLUS | OX_SIGN_MINUS)) {
        draft->sign = signs;
        return;
    }
    draft->sign = OX_SIGN_UNKNOWN;
    ox_text_set(&draft->plus_by, NULL);
    ox_text_set(&draft->minus_by, NULL);
    hear(draft, ours, voices.ours);
    hear(draft, theirs, voices.theirs);
}

OxId ox_model_combine_link(OxModel *model, OxLink *draft, OxVoices voices)
{
    const OxLink *ours = ox_model_find_link(model, draft->from, draft->to);
    OxSign piped = ox_pipe_sign(ox_model_element(model, draft->from), draft->to);
    gboolean is_piped = piped != OX_SIGN_UNKNOWN && (signs_of(draft) | piped) == piped;
    if (!ours && (!is_piped || draft->comment)) {
        draft->item.id = 0;
        draft->sign = is_piped ? piped : draft->sign;
        return ox_model_put(model, draft);
    }
    OxLink *both = ours ? ox_item_copy(ours) : NULL;
    if (both) {
        combine_signs(both, ours, draft, voices);
        ox_text_join(&both->comment, draft->comment, "\n");
        both->delay |= draft->delay;
        both->emphasis |= draft->emphasis;
        both->colour = both->colour ? both->colour : draft->colour;
    }
    ox_item_unref(draft);
    return both ? ox_model_put(model, both) : 0;
}

typedef struct {
    const OxModel *model, *source;
    const OxElement *ours, *theirs;
    OxVoices voices;
    GPtrArray *problems;
} Pair;

static void report(const Pair *pair, const char *ours, const char *theirs)
{
    ox_problems_add(pair->problems, OX_SEVERITY_WARNING, pair->ours->item.id,
                    /* Translators: an element; what was kept, and whose; what was not, and whose */
                    _("“%s” keeps %s from “%s”, and not %s from “%s”."), pair->ours->name, ours,
                    pair->voices.ours, theirs, pair->voices.theirs);
}

/* Takes over two descriptions, and reports them if both are there and they differ. */
static void compare(const Pair *pair, char *ours, char *theirs)
{
    if (ours && theirs && !g_str_equal(ours, theirs))
        report(pair, ours, theirs);
    g_free(ours);
    g_free(theirs);
}

static void compare_choice(const Pair *pair, gboolean ours, gboolean theirs, const char *yes,
                           const char *no)
{
    if (ours != theirs)
        report(pair, ours ? yes : no, theirs ? yes : no);
}

static char *describe_number(const char *what, double value)
{
    char digits[OX_NUMBER_SIZE];
    return isnan(value) ? NULL : g_strdup_printf("%s %s", what, ox_number_show(digits, value, 0));
}

static char *describe_start(const OxModel *model, const OxElement *stock)
{
    const OxElement *source = ox_model_element(model, stock->initial_from);
    const char *text = stock->initial_formula || !source ? stock->initial_formula : source->name;
    return text ? g_strdup_printf("%s “%s”", _("the starting level"), text)
                : describe_number(_("the starting level"), stock->initial);
}

static char *describe_rule(const OxModel *model, const OxElement *element)
{
    g_autofree char *sentence = ox_element_describe(model, element);
    const OxTable *table = ox_model_table(model, element->rule.table);
    if (table)
        return g_strdup_printf(_("the rule “%s” with the table “%s”"), sentence, table->name);
    return g_strdup_printf(
        element->rule.points ? _("the rule “%s” with its table") : _("the rule “%s”"), sentence);
}

static char *describe_units(const OxElement *element)
{
    return element->units ? g_strdup_printf(_("the units “%s”"), element->units) : NULL;
}

static void combine_limit(const Pair *pair, const char *what, double *ours, double theirs)
{
    compare(pair, describe_number(what, *ours), describe_number(what, theirs));
    *ours = isnan(*ours) ? theirs : *ours;
}

static void combine_stocks(const Pair *pair, OxElement *draft)
{
    const OxElement *theirs = pair->theirs;
    const OxElement *source = ox_model_element(pair->source, theirs->initial_from);
    char *start = describe_start(pair->model, pair->ours);
    if (!start) {
        source = source ? ox_model_find_key(pair->model, source->key) : NULL;
        draft->initial = theirs->initial;
        draft->initial_from = source ? source->item.id : 0;
        ox_text_set(&draft->initial_formula, theirs->initial_formula);
    }
    compare(pair, start, describe_start(pair->source, theirs));
    combine_limit(pair, _("the floor"), &draft->min, theirs->min);
    combine_limit(pair, _("the ceiling"), &draft->max, theirs->max);
    combine_limit(pair, _("the transit time"), &draft->transit, theirs->transit);
    combine_limit(pair, _("the cooking time"), &draft->cook, theirs->cook);
    combine_limit(pair, _("the filling time"), &draft->fill, theirs->fill);
    combine_limit(pair, _("the start of leaks"), &draft->leak_start, theirs->leak_start);
    combine_limit(pair, _("the end of leaks"), &draft->leak_end, theirs->leak_end);
    combine_limit(pair, _("the capacity"), &draft->capacity, theirs->capacity);
    combine_limit(pair, _("the inflow limit"), &draft->inflow_limit, theirs->inflow_limit);
    compare_choice(pair, draft->shortage == OX_SHORTAGE_SHARE,
                   theirs->shortage == OX_SHORTAGE_SHARE, _("sharing a shortage"),
                   _("serving flows by priority"));
}

static void swap_rules(OxElement *a, OxElement *b)
{
    OxRule rule = a->rule;
    a->rule = b->rule;
    b->rule = rule;
}

/* A rule that nobody chose gives way to one that somebody did. */
static void combine_rules(OxModel *model, const Pair *pair, OxElement *draft)
{
    const OxRule *ours = &pair->ours->rule, *theirs = &pair->theirs->rule;
    if (!theirs->kind || (ours->kind && theirs->automatic))
        return;
    OxElement *donor = ox_item_copy(pair->theirs), *trial = ox_item_copy(pair->ours);
    gboolean is_chosen = ours->kind && !ours->automatic;
    donor->rule.table = ox_model_adopt_table(model, ox_model_table(pair->source, theirs->table));
    swap_rules(is_chosen ? trial : draft, donor);
    if (ox_item_compare(pair->ours, trial) & OX_CHANGE_NUMBERS) {
        g_autofree char *kept = describe_rule(pair->model, pair->ours);
        g_autofree char *dropped = describe_rule(pair->source, pair->theirs);
        report(pair, kept, dropped);
    }
    ox_item_unref(donor);
    ox_item_unref(trial);
}

static char *describe_kind(const OxModel *model, const OxElement *element)
{
    static const char *const kinds[] = {[OX_STOCK] = N_("the kind Stock"),
                                        [OX_FLOW] = N_("the kind Flow"),
                                        [OX_CONVERTER] = N_("the kind Variable")};
    static const char *const forms[] = {[OX_FORM_CONVEYOR] = N_("the kind Conveyor"),
                                        [OX_FORM_OVEN] = N_("the kind Oven"),
                                        [OX_FORM_STORE] = N_("the kind Store")};
    const char *kind =
        _(element->form == OX_FORM_PLAIN ? kinds[element->kind] : forms[element->form]);
    gboolean has_rule = element->rule.kind && !element->rule.automatic;
    g_autofree char *detail = element->kind == OX_STOCK ? describe_start(model, element)
                              : has_rule                ? describe_rule(model, element)
                                                        : NULL;
    return detail ? g_strdup_printf("%s (%s)", kind, detail) : g_strdup(kind);
}

static void compare_flows(const Pair *pair)
{
    const OxElement *ours = pair->ours, *theirs = pair->theirs;
    compare_choice(pair, ours->one_way, theirs->one_way, _("running one way"),
                   _("running both ways"));
    compare_choice(pair, ours->per_step, theirs->per_step, _("an amount for each step"),
                   _("a rate"));
    compare_choice(pair, ours->leak, theirs->leak, _("being a leak"), _("being no leak"));
    compare(pair, describe_number(_("the priority"), ours->priority),
            describe_number(_("the priority"), theirs->priority));
}

void ox_model_combine_element(OxModel *model, OxId element, const OxModel *source,
                              const OxElement *other, OxVoices voices, GPtrArray *problems)
{
    const Pair pair = {model, source, ox_model_element(model, element), other, voices, problems};
    OxElement *draft = ox_item_copy(pair.ours);
    gboolean alike = draft->kind == other->kind && draft->form == other->form;
    if (!alike)
        compare(&pair, describe_kind(model, pair.ours), describe_kind(source, other));
    if (alike && ox_element_has_initial(draft))
        combine_stocks(&pair, draft);
    if (alike && draft->kind != OX_STOCK)
        combine_rules(model, &pair, draft);
    if (draft->kind == OX_FLOW && other->kind == OX_FLOW)
        compare_flows(&pair);
    compare(&pair, describe_units(pair.ours), describe_units(other));
    ox_text_set(&draft->units, draft->units ? draft->units : other->units);
    ox_text_join(&draft->comment, other->comment, "\n");
    draft->emphasis |= other->emphasis;
    draft->colour = draft->colour ? draft->colour : other->colour;
    ox_model_put(model, draft);
}

void ox_model_combine_loop_note(OxModel *model, OxLoopNote *draft)
{
    draft->item.id = 0;
    OX_FOR_EACH(OxLoopNote, note, ox_model_items(model, OX_ITEM_LOOP_NOTE)) {
        if (ox_loop_note_goes_round(note, draft->elements)) {
            OxLoopNote *both = ox_item_copy(note);
            ox_text_join(&both->name, draft->name, " / ");
            ox_text_join(&both->note, draft->note, "\n");
            ox_item_unref(draft);
            draft = both;
            break;
        }
    }
    ox_model_put(model, draft);
}
