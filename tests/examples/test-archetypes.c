/* The gallery's causal-loop diagrams have the loops that their texts tell of, and no others. */
#include "examples/trying.h"
#include "loops/loops.h"

#define R OX_POLARITY_REINFORCING
#define B OX_POLARITY_BALANCING

typedef struct {
    const char *name;
    OxPolarity polarity;
    guint n_minus, n_delays;
} Claim;

typedef struct {
    const char *file;
    const char *hub;     /* lies on every loop; or NULL */
    const char *outside; /* lies on none; or NULL */
    Claim loops[5];
} Archetype;

static const Archetype archetypes[] = {
    {"limits-to-success", "diners", "tables", {{"Word of mouth", R, 0, 0}, {"The queue", B, 1, 1}}},
    {"shifting-the-burden",
     "tiredness",
     NULL,
     {{"Quick fix", B, 1, 0}, {"Real cure", B, 1, 1}, {"Dependence", R, 2, 1}}},
    {"fixes-that-fail", "new lanes", NULL, {{"More room", B, 1, 0}, {"Sprawl", R, 0, 1}}},
    {"eroding-goals",
     "shortfall",
     NULL,
     {{"Lowering the bar", B, 1, 0}, {"Doing better", B, 1, 1}}},
    {"escalation", "Rosa’s lead", NULL, {{"Rosa answers", B, 1, 1}, {"Tom answers", B, 1, 1}}},
    {"success-to-the-successful",
     "preference for Mia",
     NULL,
     {{"Mia rises", R, 0, 1}, {"Zoe fades", R, 2, 1}}},
    {"tragedy-of-the-commons",
     NULL,
     "rainfall",
     {{"Hill farm grows", R, 0, 0},
      {"Valley farm grows", R, 0, 0},
      {"Hill runs dry", B, 1, 1},
      {"Valley runs dry", B, 1, 1}}},
    {"growth-and-underinvestment",
     NULL,
     "standard of comfort",
     {{"Catching on", R, 0, 0}, {"Crowding", B, 1, 0}, {"Investing", B, 1, 1}}},
    {"overtime", "backlog", NULL, {{"Catching up", B, 1, 0}, {"Burning out", R, 0, 1}}},
};

static const OxLoop *find_named(const OxLoopList *list, const OxModel *model, const char *name)
{
    OX_FOR_EACH(OxLoop, loop, list->loops) {
        const OxLoopNote *note = ox_loop_get_note(loop, model);
        if (note && g_strcmp0(note->name, name) == 0)
            return loop;
    }
    g_error("There is no loop “%s”", name);
}

static void check_claim(const Claim *claim, const OxLoop *loop, const OxModel *model)
{
    guint n_minus = 0, n_delays = 0;
    for (guint i = 0; i < loop->length; i++) {
        const OxLink *link = ox_model_link(model, loop->steps[i].link);
        n_minus += link->sign == OX_SIGN_MINUS;
        n_delays += link->delay;
    }
    g_assert_cmpint(loop->polarity, ==, claim->polarity);
    g_assert_cmpuint(n_minus, ==, claim->n_minus);
    g_assert_cmpuint(n_delays, ==, claim->n_delays);
}

static guint count_loops_through(const OxModel *model, const char *name)
{
    g_autoptr(OxLoopList) list = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, build_id(model, name));
    return list->loops->len;
}

static void test_archetype(gconstpointer data)
{
    const Archetype *archetype = data;
    g_autoptr(OxModel) model = open_example(archetype->file);
    g_assert_true(ox_model_settings(model)->sketch);

    g_autoptr(OxLoopList) list = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    guint n_claims = 0;
    for (const Claim *claim = archetype->loops; claim->name; claim++, n_claims++)
        check_claim(claim, find_named(list, model, claim->name), model);
    g_assert_cmpuint(list->loops->len, ==, n_claims);
    if (archetype->hub)
        g_assert_cmpuint(count_loops_through(model, archetype->hub), ==, n_claims);
    if (archetype->outside)
        g_assert_cmpuint(count_loops_through(model, archetype->outside), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(archetypes); i++) {
        g_autofree char *path = g_strconcat("/archetypes/", archetypes[i].file, NULL);
        g_test_add_data_func(path, &archetypes[i], test_archetype);
    }
    return g_test_run();
}
