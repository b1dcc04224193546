#include "network/settle.h"

#include "network/choice.h"

#include <glib/gi18n.h>

/* Three give the acceleration of a point between springs; nothing else needs more than two. */
#define MAX_ORDERS 4

/* Conditions that follow from one another may differ by this share, as typed numbers are rounded.
 */
#define CONFLICT_SHARE 1e-7

static gboolean is_complete(OxChoice *choice, GPtrArray *problems)
{
    g_autoptr(GArray) parts = ox_choice_open_parts(choice);
    if (parts->len > 0 && problems)
        ox_network_blame(choice->instant->system->network, parts,
                         _("Nothing settles the values at %s: the network allows many, or none. "
                           "Look for sources that work against each other, a missing wire, or a "
                           "number that is 0."),
                         problems);
    return parts->len == 0;
}

/* How often the equations must be written for the states to determine all else; or 0. */
static guint count_orders(OxSystem *system, GPtrArray *problems)
{
    for (guint n_orders = 1; n_orders <= MAX_ORDERS; n_orders++) {
        g_auto(OxChoice) choice = ox_state_choice_new(system, n_orders);
        ox_choice_offer_old_states(&choice);
        if (is_complete(&choice, n_orders == MAX_ORDERS ? problems : NULL))
            return n_orders;
    }
    return 0;
}

static gboolean solve(OxInstant *instant, double *point, guint64 *n_iterations, GPtrArray *problems)
{
    OxNewton newton = {OX_NEWTON_RTOL, OX_NEWTON_ATOL, TRUE};
    newton.n_iterations = n_iterations;
    OxOutcome outcome = ox_instant_solve(instant, &newton);
    if (outcome.kind == OX_SOLVED)
        ox_instant_get_point(instant, point);
    else
        ox_outcome_blame(outcome, instant->system->network, problems);
    return outcome.kind == OX_SOLVED;
}

gboolean ox_settle_again(OxSystem *system, OxInstant **kept, OxMoment moment, double *point,
                         guint64 *n_iterations, GPtrArray *problems)
{
    if (!*kept) {
        guint n_orders = count_orders(system, problems);
        if (n_orders == 0)
            return FALSE;
        g_auto(OxChoice) draft = ox_state_choice_new(system, n_orders);
        if (n_orders > 1)
            ox_choice_offer_conservation(&draft, TRUE);
        ox_choice_offer_old_states(&draft);
        *kept = ox_choice_finish(&draft);
    }
    /* So that a copy of the run, which chooses its lines anew, gets the same digits. */
    ox_sparse_forget((*kept)->matrix);
    ox_instant_begin(*kept, point, moment, FALSE);
    return solve(*kept, point, n_iterations, problems);
}

/* What a guess asks of the one term of unknowns in its column; FALSE if it has no such term. */
static gboolean read_guess(const OxSystem *system, const OxStartValue *start, OxStore *store)
{
    *store = (OxStore){.part = start->part};
    store->guess = ox_formula_evaluate(start->formula, &(OxFormulaInputs){system->numbers}).value;
    OX_EACH_TERM(term, &system->columns, start->column) {
        if (term->a == 2 * system->stride)
            store->guess -= term->k;
        else if (store->term.k != 0 || MAX(term->a, term->b) > system->stride)
            return FALSE;
        else
            store->term = *term;
    }
    return store->term.k != 0 && isfinite(store->guess);
}

static void move_to_guess(const OxStore *store, double *point)
{
    OxTerm term = store->term;
    if (term.a)
        point[term.a] = point[term.b] + store->guess / term.k;
    else
        point[term.b] = -store->guess / term.k;
}

/* Makes the point that Newton's method begins from, and a copy of the stores with the guesses that
 * the parts give. */
static GArray *take_guesses(const OxSystem *system, OxBeginning beginning, double *point)
{
    GArray *stores = g_array_copy(system->stores);
    g_autoptr(GHashTable) by_column = g_hash_table_new(NULL, NULL);
    OX_EACH(OxStore, store, stores)
        g_hash_table_insert(by_column, GUINT_TO_POINTER(store->column), store);
    memset(point, 0, system->point_size * sizeof *point);
    OX_EACH(const OxNode, node, system->network->nodes)
        if (node->domain == OX_DOMAIN_THERMAL)
            point[node->across] = OX_ROOM_TEMPERATURE;
    OX_EACH(const OxStartValue, start, system->network->starts) {
        OxStore given;
        if (start->kind != OX_START_GUESSED || !read_guess(system, start, &given))
            continue;
        move_to_guess(&given, point);
        OxStore *store = g_hash_table_lookup(by_column, GUINT_TO_POINTER(start->column));
        if (store) {
            gboolean gives_way = beginning == OX_BEGIN_COLD && store->rank > OX_RANK_RELATIVE;
            store->guess = given.guess;
            store->rank = gives_way ? OX_RANK_HINTED : OX_RANK_GIVEN;
        }
    }
    OX_EACH(const OxBend, bend, system->bends)
        point[bend->unknown] = ox_bend_tangent(bend, ox_term_value(bend->inputs[0], point),
                                               ox_term_value(bend->inputs[1], point), 0)
                                   .value;
    OX_EACH(const OxBend, bend, system->bends)
        if (!isfinite(point[bend->unknown]))
            point[bend->unknown] = 0;
    return stores;
}

static gboolean offer_conditions(OxChoice *choice, gboolean with_imposed, GPtrArray *problems)
{
    OxInstant *instant = choice->instant;
    const OxSystem *system = instant->system;
    for (guint i = 0; i < system->placing_parts->len; i++) {
        OX_EACH_TERM(term, &system->placings, i)
            ox_instant_write(instant, ox_instant_lift(instant, *term, 0));
        ox_instant_end_line(
            instant,
            (OxLine){.part = g_array_index(system->placing_parts, guint, i), .is_condition = TRUE});
        ox_choice_offer(choice);
    }
    OX_EACH(const OxStartValue, start, system->network->starts) {
        if (!with_imposed || start->kind == OX_START_GUESSED ||
            (!start->formula && isnan(system->numbers[start->number])))
            continue;
        ox_instant_add_imposed(instant, start);
        if (!isfinite(ox_sums_value(&instant->sums, instant->lines->len - 1, instant->values))) {
            ox_network_blame_one(system->network, start->part,
                                 _("A start value of %s does not come to a finite number."),
                                 problems);
            return FALSE;
        }
        ox_choice_offer(choice);
    }
    return TRUE;
}

/* Springs come first, so that a mass that is let go from a given place is at rest there. */
static void offer_rest(OxChoice *choice, const GArray *stores)
{
    ox_echelon_survey(choice->echelon);
    OX_EACH(const OxStore, store, stores)
        if (store->flags & OX_STORE_STAYS)
            ox_choice_offer_value(choice, store->term, 1, 0, store->part);
    OX_EACH(const OxStore, store, stores)
        if (store->flags & OX_STORE_RESTS &&
            !ox_echelon_determines(choice->echelon, &store->term, 1))
            ox_choice_offer_value(choice, store->term, 1, 0, store->part);
}

/* Of the stores up to a rank, and of all that have one of these flags. */
static void offer_guesses(OxChoice *choice, const GArray *stores, OxRank last, OxStoreFlags flags)
{
    ox_echelon_survey(choice->echelon);
    for (OxRank rank = 0; rank < OX_N_RANKS; rank++)
        OX_EACH(const OxStore, store, stores)
            if (store->rank == rank && (rank <= last || store->flags & flags))
                ox_choice_offer_value(choice, store->term, 0, store->guess, store->part);
}

static void offer_the_rest(OxChoice *choice, const GArray *stores, OxBeginning beginning)
{
    if (beginning != OX_BEGIN_COLD)
        offer_rest(choice, stores);
    /* Places come before speeds, as the speed of a damper behind a spring follows from them. */
    offer_guesses(choice, stores, OX_RANK_GIVEN, OX_STORE_IS_PLACE);
    if (beginning != OX_BEGIN_COLD && !is_complete(choice, NULL))
        ox_choice_offer_conservation(choice, FALSE);
    offer_guesses(choice, stores, OX_N_RANKS, 0);
}

static gboolean is_met(const OxInstant *instant, guint line)
{
    double size = 0;
    OX_EACH_TERM(term, &instant->sums, line)
        size += fabs(term->k) * (fabs(instant->values[term->a]) + fabs(instant->values[term->b]));
    return fabs(ox_sums_value(&instant->sums, line, instant->values)) <=
           CONFLICT_SHARE * size + OX_NEWTON_ATOL;
}

/* The weights with which the other lines add up to this one show which they are. */
static void blame_conflict(OxInstant *instant, guint spare, GPtrArray *problems)
{
    const OxLine *lines = (gconstpointer)instant->lines->data;
    g_autofree double *by_place = g_new0(double, instant->size);
    g_autofree double *weights = g_new0(double, instant->n_solved + 1);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(guint));
    OX_EACH_TERM(term, &instant->sums, spare) {
        by_place[term->a] += term->k;
        by_place[term->b] -= term->k;
    }
    for (guint i = 1; i <= instant->n_solved; i++)
        weights[i] = by_place[instant->places[i]];
    ox_sparse_solve_transposed(instant->matrix, weights);
    double greatest = 0;
    for (guint i = 1; i <= instant->n_solved; i++)
        greatest = fmax(greatest, fabs(weights[i]));
    g_array_append_vals(parts, &lines[spare].part, 1);
    for (guint line = 0, row = 0; line < instant->lines->len; line++)
        if (!lines[line].is_spare && fabs(weights[++row]) > OX_NEWTON_ATOL * greatest)
            g_array_append_vals(parts, &lines[line].part, 1);
    ox_network_blame(instant->system->network, parts,
                     _("The start values are in conflict at %s: they cannot all hold. Remove one, "
                       "or make them agree."),
                     problems);
}

static gboolean check_conditions(OxInstant *instant, GPtrArray *problems)
{
    for (guint i = 0; i < instant->lines->len; i++) {
        const OxLine *line = &g_array_index(instant->lines, OxLine, i);
        if (line->is_spare && line->is_condition && !is_met(instant, i)) {
            blame_conflict(instant, i, problems);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean imposes_slopes(const OxSystem *system)
{
    OX_EACH(const OxStartValue, start, system->network->starts)
        if (start->kind == OX_START_SLOPE)
            return TRUE;
    return FALSE;
}

gboolean ox_settle_start(OxSystem *system, OxBeginning beginning, OxMoment moment, double *point,
                         guint64 *n_iterations, GPtrArray *problems)
{
    guint n_orders = count_orders(system, problems);
    if (n_orders == 0)
        return FALSE;
    gboolean with_slopes = beginning != OX_BEGIN_STEADY && imposes_slopes(system);
    /* An operating point takes the sources for constant; the run then finds them moving. */
    gboolean frozen = beginning != OX_BEGIN_COLD && !with_slopes;
    g_autoptr(GArray) stores = take_guesses(system, beginning, point);
    g_auto(OxChoice) choice = ox_state_choice_new(system, n_orders + with_slopes);
    ox_instant_begin(choice.instant, point, moment, frozen);
    if (!offer_conditions(&choice, beginning != OX_BEGIN_STEADY, problems))
        return FALSE;
    offer_the_rest(&choice, stores, beginning);
    if (!is_complete(&choice, problems))
        return FALSE;
    g_autoptr(OxInstant) instant = ox_choice_finish(&choice);
    if (!solve(instant, point, n_iterations, problems) || !check_conditions(instant, problems))
        return FALSE;
    g_autoptr(OxInstant) again = NULL;
    return !frozen || beginning == OX_BEGIN_STEADY || n_orders == 1 ||
           ox_settle_again(system, &again, moment, point, n_iterations, problems);
}
