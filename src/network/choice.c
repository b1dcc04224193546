#include "network/choice.h"

static const OxBend **bends_by_equation(const OxSystem *system)
{
    const OxBend **bends = g_new0(const OxBend *, system->stride);
    OX_EACH(const OxBend, bend, system->bends)
        bends[bend->unknown] = bend;
    return bends;
}

static guint n_terms_of(const OxInstant *instant, guint line)
{
    return ox_sums_at(&instant->sums, line + 1) - ox_sums_at(&instant->sums, line);
}

/* All are announced before any is added, for the sake of the pivots. */
static void offer_from(OxChoice *choice, guint first)
{
    OxInstant *instant = choice->instant;
    for (guint line = first; line < instant->lines->len; line++)
        OX_EACH_TERM(term, &instant->sums, line)
            ox_echelon_expect(choice->echelon, *term);
    for (guint line = first; line < instant->lines->len; line++)
        g_array_index(instant->lines, OxLine, line).is_spare = !ox_echelon_add(
            choice->echelon, ox_sums_at(&instant->sums, line), n_terms_of(instant, line));
}

OxChoice ox_state_choice_new(OxSystem *system, guint n_orders)
{
    OxChoice choice = {ox_instant_new(system, n_orders)};
    choice.echelon = ox_echelon_new(choice.instant->n_free);
    g_autofree const OxBend **bends = bends_by_equation(system);
    for (guint order = 0; order < n_orders; order++) {
        for (guint turn = 0; turn < system->n_unknowns; turn++) {
            guint equation = ox_pattern_row_in_turn(system->pattern, turn);
            ox_instant_add_equation(choice.instant, equation, bends[equation], order);
        }
    }
    OX_EACH(const OxStore, store, system->stores)
        ox_echelon_expect(choice.echelon, store->term);
    offer_from(&choice, 0);
    return choice;
}

void ox_choice_clear(OxChoice *choice)
{
    g_clear_pointer(&choice->instant, ox_instant_free);
    g_clear_pointer(&choice->echelon, ox_echelon_free);
}

void ox_choice_offer(OxChoice *choice)
{
    guint last = choice->instant->lines->len - 1;
    offer_from(choice, last);
    const OxLine *line = &g_array_index(choice->instant->lines, OxLine, last);
    if (line->is_spare && !line->is_condition)
        ox_instant_drop_line(choice->instant);
}

void ox_choice_offer_value(OxChoice *choice, OxTerm term, guint order, double value, guint part)
{
    OxTerm lifted = ox_instant_lift(choice->instant, term, order);
    if (ox_echelon_determines(choice->echelon, &lifted, 1))
        return;
    ox_instant_write(choice->instant, lifted);
    ox_instant_write_constant(choice->instant, -value);
    ox_instant_end_line(choice->instant, (OxLine){.part = part});
    ox_choice_offer(choice);
}

void ox_choice_offer_conservation(OxChoice *choice, gboolean at_once)
{
    OxInstant *instant = choice->instant;
    const OxSystem *system = instant->system;
    g_autofree const OxBend **bends = bends_by_equation(system);
    guint first = instant->lines->len;
    OX_EACH(const OxStore, store, system->stores) {
        if (!at_once || !(store->flags & OX_STORE_IS_STATE))
            continue;
        ox_instant_write(instant, (OxTerm){1, store->term.a ? store->term.a + instant->impulses : 0,
                                           store->term.b ? store->term.b + instant->impulses : 0});
        ox_instant_end_line(instant, (OxLine){.part = store->part});
    }
    for (guint turn = 0; turn < system->n_unknowns; turn++) {
        guint equation = ox_pattern_row_in_turn(system->pattern, turn);
        ox_instant_add_impulse(instant, equation, bends[equation]);
    }
    offer_from(choice, first);
}

void ox_choice_offer_old_states(OxChoice *choice)
{
    ox_echelon_survey(choice->echelon);
    OX_EACH(const OxStore, store, choice->instant->system->stores) {
        OxTerm state = {1, store->term.a, store->term.b};
        if (!(store->flags & OX_STORE_IS_STATE) ||
            ox_echelon_determines(choice->echelon, &state, 1))
            continue;
        ox_instant_write(choice->instant, state);
        state.k = -1;
        ox_instant_write(choice->instant, ox_instant_before(choice->instant, state));
        ox_instant_end_line(choice->instant, (OxLine){.part = store->part});
        ox_choice_offer(choice);
    }
}

GArray *ox_choice_open_parts(OxChoice *choice)
{
    const OxSystem *system = choice->instant->system;
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(guint));
    ox_echelon_survey(choice->echelon);
    for (guint unknown = 1; unknown <= system->n_unknowns; unknown++)
        if (!ox_echelon_determines(choice->echelon, &(OxTerm){1, unknown, 0}, 1))
            g_array_append_val(parts, g_array_index(system->owners, guint, unknown));
    gboolean are_values_open = parts->len > 0;
    OX_EACH(const OxTerm, rate, system->rates)
        if (!are_values_open && !ox_echelon_determines(choice->echelon, rate, 1))
            g_array_append_val(parts, g_array_index(system->owners, guint,
                                                    MAX(rate->a, rate->b) - system->stride));
    return parts;
}

OxInstant *ox_choice_finish(OxChoice *choice)
{
    g_autofree guint8 *is_solved = g_new0(guint8, choice->instant->n_free);
    for (guint place = 1; place < choice->instant->n_free; place++)
        is_solved[place] = ox_echelon_has_pivot(choice->echelon, place);
    g_clear_pointer(&choice->echelon, ox_echelon_free);
    ox_instant_close(choice->instant, is_solved);
    return g_steal_pointer(&choice->instant);
}
