#include "loops/slides/order.h"

#include "model/views.h"

#define LONGEST_EASY_LOOP 6

/* What speaks against telling a loop next, the weightiest first. */
enum {
    UNNAMED,
    SCATTERED,    /* over several pages, so that it cannot be seen whole */
    HARD_TO_TELL, /* it is long, or nobody knows its polarity */
    SAME_STOCKS,
    APART,
    PAGE, /* an author puts the heart of a model first */
    NEW_ELEMENTS,
    NOT_REINFORCING,
    LENGTH,
    N_DRAWBACKS,
};

typedef struct {
    guint of[N_DRAWBACKS];
} Drawbacks;

typedef struct {
    const OxModel *model;
    GHashTable *shown;
    gboolean choosy; /* there are more loops than steps */
} Lesson;

static gboolean is_named(const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    return note && note->name;
}

static Drawbacks weigh(const Lesson *lesson, const OxLoop *loop)
{
    Drawbacks found = {
        {[UNNAMED] = !is_named(loop, lesson->model),
         [HARD_TO_TELL] = loop->length > LONGEST_EASY_LOOP || loop->polarity == OX_POLARITY_UNKNOWN,
         [SAME_STOCKS] = lesson->choosy,
         [APART] = TRUE,
         [NOT_REINFORCING] = loop->polarity != OX_POLARITY_REINFORCING,
         [LENGTH] = loop->length}};
    OxId page = ox_model_element(lesson->model, loop->steps[0].element)->view;
    for (guint i = 0; i < loop->length; i++) {
        const OxElement *element = ox_model_element(lesson->model, loop->steps[i].element);
        gboolean is_new = !g_hash_table_contains(lesson->shown, GUINT_TO_POINTER(element->item.id));
        found.of[SCATTERED] |= element->view != page;
        found.of[SAME_STOCKS] &= !is_new || element->kind != OX_STOCK;
        found.of[APART] &= is_new;
        found.of[NEW_ELEMENTS] += is_new;
    }
    found.of[PAGE] = ox_model_view_place(lesson->model, page);
    /* A fresh start goes to growth, even if a shorter loop balances. */
    if (found.of[APART])
        found.of[NEW_ELEMENTS] = 1;
    return found;
}

static gboolean is_lighter(const Drawbacks *a, const Drawbacks *b)
{
    for (guint i = 0; i < N_DRAWBACKS; i++) {
        if (a->of[i] != b->of[i])
            return a->of[i] < b->of[i];
    }
    return FALSE;
}

/* Among many loops, one that nobody named has to show something new. */
static gboolean is_worth_a_step(const Lesson *lesson, const Drawbacks *drawbacks, guint n_told)
{
    if (!drawbacks->of[UNNAMED])
        return n_told < OX_MOST_LOOPS_TOLD;
    return n_told < OX_USUAL_STEPS_TOLD && (!lesson->choosy || drawbacks->of[NEW_ELEMENTS] > 0);
}

static const OxLoop *choose_next(const Lesson *lesson, const OxLoopList *loops, GPtrArray *told)
{
    const OxLoop *best = NULL;
    Drawbacks least = {{0}};
    OX_FOR_EACH(OxLoop, loop, loops->loops) {
        if (g_ptr_array_find(told, loop, NULL))
            continue;
        Drawbacks drawbacks = weigh(lesson, loop);
        if (is_worth_a_step(lesson, &drawbacks, told->len) &&
            (!best || is_lighter(&drawbacks, &least))) {
            best = loop;
            least = drawbacks;
        }
    }
    return best;
}

GPtrArray *ox_loops_in_teaching_order(const OxLoopList *loops, const OxModel *model)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    const Lesson lesson = {model, shown, loops->loops->len > OX_USUAL_STEPS_TOLD};
    GPtrArray *told = g_ptr_array_new();
    for (const OxLoop *loop; (loop = choose_next(&lesson, loops, told));) {
        g_ptr_array_add(told, (gpointer)loop);
        for (guint i = 0; i < loop->length; i++)
            g_hash_table_add(shown, GUINT_TO_POINTER(loop->steps[i].element));
    }
    return told;
}
