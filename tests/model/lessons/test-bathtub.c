/* The lesson of the bathtub, through the same edits as the canvas makes. */
#include "model/charted.h"
#include "model/edit.h"
#include "model/forms.h"
#include "model/lessons/bathtub.h"
#include "model/rules.h"
#include "support/build.h"

#define EDIT(model, edit) (ox_model_begin(model, "Edit"), (void)(edit), ox_model_commit(model))

static const OxBathDeeds all_deeds = {TRUE, TRUE};

static void add(OxModel *model, OxElementKind kind, const char *name)
{
    EDIT(model, ox_model_add_element(model, kind, name, 0, (OxPoint){0, 0}));
}

static OxId id_or_cloud(const OxModel *model, const char *name)
{
    return name ? build_id(model, name) : 0;
}

static void add_flow(OxModel *model, const char *name, const char *from, const char *to)
{
    ox_model_begin(model, "Flow");
    add(model, OX_FLOW, name);
    ox_model_set_flow_ends(model, build_id(model, name), id_or_cloud(model, from),
                           id_or_cloud(model, to), NULL);
    ox_model_commit(model);
}

static void add_link(OxModel *model, const char *from, const char *to, OxSign sign)
{
    EDIT(model, ox_model_add_link(model, build_id(model, from), build_id(model, to), sign, NULL));
}

static void name_loop(OxModel *model)
{
    OxLoopNote *note = ox_item_new(OX_ITEM_LOOP_NOTE);
    const OxId ids[] = {build_id(model, "plug"), build_id(model, "Bath")};
    note->elements = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OxId)), ids, 2);
    note->name = g_strdup("Emptying");
    EDIT(model, ox_model_put(model, note));
}

typedef enum {
    STOCK,
    TAP,
    DRAIN,
    LINK,
    NAME,
    SETTING,
    SETTING_LINK,
    NUMBER,
    CHART,
    SLIDER,
    N_TASKS,
} Task;

/* Each is one undo step. */
static void perform(OxModel *model, Task task)
{
    if (task == STOCK || task == SETTING)
        add(model, task == STOCK ? OX_STOCK : OX_CONVERTER, task == STOCK ? "Bath" : "knob");
    else if (task == TAP)
        add_flow(model, "faucet", NULL, "Bath");
    else if (task == DRAIN)
        add_flow(model, "plug", "Bath", NULL);
    else if (task == LINK)
        add_link(model, "Bath", "plug", OX_SIGN_PLUS);
    else if (task == NAME)
        name_loop(model);
    else if (task == SETTING_LINK)
        add_link(model, "knob", "faucet", OX_SIGN_PLUS);
    else if (task == NUMBER)
        EDIT(model, ox_model_set_number(model, build_id(model, "knob"), "value", 7));
    else if (task == CHART)
        EDIT(model, ox_model_set_charted(model, build_id(model, "plug"), TRUE));
    else
        EDIT(model, ox_model_add_slider(model, build_id(model, "knob"), "value"));
}

static OxModel *build_up_to(Task end)
{
    OxModel *model = ox_model_new();
    for (Task task = STOCK; task < end; task++)
        perform(model, task);
    return model;
}

/* Its text has no blank left empty, and what it points at is there. */
static void assert_cue(const OxModel *model, OxBathCue cue)
{
    OxBathtub bathtub = ox_bathtub_judge(model, all_deeds);
    const OxBathPrompt *prompt = ox_bath_prompt(bathtub.cue);
    g_autofree char *advice = ox_bathtub_dup_advice(&bathtub, model, "B1");
    g_assert_cmpint(bathtub.cue, ==, cue);
    g_assert_null(strstr(advice, "“”"));
    g_assert_null(strchr(advice, '{'));
    g_assert_true(!prompt->to || ox_model_item(model, bathtub.cast[prompt->to]));
    g_assert_true(!prompt->from || ox_model_item(model, bathtub.cast[prompt->from]));
}

static const OxBathCue asked_for[N_TASKS + 1] = {
    OX_CUE_ADD_STOCK,  OX_CUE_ADD_TAP,     OX_CUE_ADD_DRAIN,    OX_CUE_LINK_DRAIN,
    OX_CUE_NAME_LOOP,  OX_CUE_ADD_SETTING, OX_CUE_LINK_SETTING, OX_CUE_OPEN_TAP,
    OX_CUE_CHART_FLOW, OX_CUE_ADD_SLIDER,  OX_CUE_DONE};

static void test_there_and_back(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    for (Task task = STOCK; task < N_TASKS; task++) {
        assert_cue(model, asked_for[task]);
        perform(model, task);
    }
    assert_cue(model, OX_CUE_DONE);
    g_assert_cmpint(ox_bathtub_judge(model, (OxBathDeeds){0}).cue, ==, OX_CUE_MOVE_SLIDER);
    g_assert_cmpint(ox_bathtub_judge(model, (OxBathDeeds){TRUE}).cue, ==, OX_CUE_PLAY);
    for (Task task = N_TASKS; task-- > STOCK;) {
        ox_model_undo(model);
        assert_cue(model, asked_for[task]);
    }
}

/* In whatever order, the lesson is over when the last task is done and no sooner. */
static void test_any_order(void)
{
    static const guint needs[N_TASKS] = {[TAP] = 1 << STOCK,
                                         [DRAIN] = 1 << STOCK,
                                         [LINK] = 1 << DRAIN,
                                         [NAME] = 1 << LINK,
                                         [SETTING_LINK] = 1 << SETTING | 1 << TAP,
                                         [NUMBER] = 1 << SETTING,
                                         [CHART] = 1 << DRAIN,
                                         [SLIDER] = 1 << SETTING};
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (guint round = 0; round < 100; round++) {
        g_autoptr(OxModel) model = ox_model_new();
        OxBathStep reached = OX_BATH_STEP_STOCK;
        for (guint done = 0; done + 1 < 1 << N_TASKS;) {
            Task task = g_rand_int_range(random, STOCK, N_TASKS);
            if (done & 1 << task || needs[task] & ~done)
                continue;
            g_assert_cmpint(reached, <, OX_BATH_STEP_DONE);
            perform(model, task);
            done |= 1 << task;
            OxBathtub bathtub = ox_bathtub_judge(model, all_deeds);
            assert_cue(model, bathtub.cue);
            g_assert_cmpint(bathtub.step, >=, reached);
            reached = bathtub.step;
        }
        assert_cue(model, OX_CUE_DONE);
    }
}

static void assert_wrong_turn(OxModel *model, OxBathCue cue, Task task)
{
    assert_cue(model, cue);
    g_assert_true(ox_bath_prompt(cue)->wrong_turn);
    ox_model_undo(model);
    assert_cue(model, asked_for[task]);
}

static void test_wrong_flows(void)
{
    static const struct {
        const char *from, *to;
        Task task;
        OxBathCue cue;
    } turns[] = {{NULL, NULL, TAP, OX_CUE_TAP_LOOSE},
                 {"Bath", NULL, TAP, OX_CUE_TAP_BACKWARDS},
                 {NULL, NULL, DRAIN, OX_CUE_DRAIN_LOOSE},
                 {NULL, "Bath", DRAIN, OX_CUE_DRAIN_BACKWARDS}};
    for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
        g_autoptr(OxModel) model = build_up_to(turns[i].task);
        add_flow(model, "slip", turns[i].from, turns[i].to);
        g_assert_cmpuint(ox_bathtub_judge(model, all_deeds).cast[OX_CAST_STRAY], ==,
                         build_id(model, "slip"));
        assert_wrong_turn(model, turns[i].cue, turns[i].task);
    }
}

static void test_wrong_links(void)
{
    static const struct {
        Task task;
        const char *from, *to;
        OxSign sign;
        OxBathCue cue;
    } turns[] = {{LINK, "plug", "Bath", OX_SIGN_PLUS, OX_CUE_LINK_BACKWARDS},
                 {LINK, "Bath", "faucet", OX_SIGN_PLUS, OX_CUE_LINK_TO_TAP},
                 {CHART, "Bath", "faucet", OX_SIGN_PLUS, OX_CUE_LINK_TO_TAP},
                 {LINK, "Bath", "plug", OX_SIGN_MINUS, OX_CUE_LINK_MINUS},
                 {LINK, "Bath", "plug", OX_SIGN_UNKNOWN, OX_CUE_LINK_UNSIGNED},
                 {SETTING_LINK, "faucet", "knob", OX_SIGN_PLUS, OX_CUE_SETTING_BACKWARDS},
                 {SETTING_LINK, "knob", "plug", OX_SIGN_PLUS, OX_CUE_SETTING_TO_DRAIN},
                 {SETTING_LINK, "knob", "faucet", OX_SIGN_MINUS, OX_CUE_SETTING_SIGN}};
    for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
        g_autoptr(OxModel) model = build_up_to(turns[i].task);
        add_link(model, turns[i].from, turns[i].to, turns[i].sign);
        assert_wrong_turn(model, turns[i].cue, turns[i].task);
    }
}

static void test_wrong_rules(void)
{
    g_autoptr(OxModel) model = build_up_to(N_TASKS);
    OxId plug = build_id(model, "plug"), faucet = build_id(model, "faucet");
    EDIT(model, ox_model_set_rule(model, plug, ox_rule_kind_find("constant")));
    assert_wrong_turn(model, OX_CUE_DRAIN_RULE, N_TASKS);
    EDIT(model, ox_model_set_rule(model, faucet, ox_rule_kind_find("constant")));
    assert_wrong_turn(model, OX_CUE_TAP_RULE, N_TASKS);
    EDIT(model, ox_model_set_number(model, plug, "factor", -0.1));
    assert_wrong_turn(model, OX_CUE_DRAIN_FACTOR, N_TASKS);
    EDIT(model, ox_model_set_rule(model, build_id(model, "knob"), ox_rule_kind_find("gap")));
    assert_wrong_turn(model, OX_CUE_CANNOT_RUN, N_TASKS);
    EDIT(model, ox_model_set_form(model, build_id(model, "Bath"), OX_FORM_OVEN));
    assert_wrong_turn(model, OX_CUE_NOT_PLAIN, N_TASKS);
    ox_model_begin(model, "Sketch");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    ox_model_commit(model);
    assert_wrong_turn(model, OX_CUE_SKETCH, N_TASKS);
}

static void test_deleting(void)
{
    static const struct {
        const char *name;
        OxBathCue cue;
    } losses[] = {{"Bath", OX_CUE_NOT_A_STOCK},
                  {"faucet", OX_CUE_ADD_TAP},
                  {"plug", OX_CUE_ADD_DRAIN},
                  {"knob", OX_CUE_ADD_SETTING}};
    g_autoptr(OxModel) model = build_up_to(N_TASKS);
    for (guint i = 0; i < G_N_ELEMENTS(losses); i++) {
        EDIT(model, ox_model_remove(model, build_id(model, losses[i].name)));
        assert_cue(model, losses[i].cue);
        ox_model_undo(model);
        assert_cue(model, OX_CUE_DONE);
    }
}

static void test_false_starts(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    add(model, OX_STOCK, "First try");
    add(model, OX_CONVERTER, "doodle");
    perform(model, STOCK);
    add_flow(model, "leak", "Bath", NULL);
    add_flow(model, "rain", NULL, "Bath");
    for (Task task = TAP; task < N_TASKS; task++)
        perform(model, task);
    assert_cue(model, OX_CUE_DONE);
}

static void test_names_stay_text(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    add(model, OX_STOCK, "{tap} <b> %s \\1");
    OxBathtub bathtub = ox_bathtub_judge(model, all_deeds);
    g_autofree char *advice = ox_bathtub_dup_advice(&bathtub, model, NULL);
    g_assert_nonnull(strstr(advice, "“{tap} <b> %s \\1”"));
}

static void test_every_term_is_met(void)
{
    gboolean met[OX_N_TERMS] = {0};
    for (OxBathCue cue = OX_CUE_ADD_STOCK; cue < OX_N_CUES; cue++)
        met[ox_bath_prompt(cue)->term] |= !ox_bath_prompt(cue)->wrong_turn;
    for (OxTerm term = OX_TERM_STOCK; term < OX_N_TERMS; term++)
        g_assert_true(met[term] && ox_term_title(term) && ox_term_meaning(term));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bathtub/there-and-back", test_there_and_back);
    g_test_add_func("/bathtub/any-order", test_any_order);
    g_test_add_func("/bathtub/wrong-flows", test_wrong_flows);
    g_test_add_func("/bathtub/wrong-links", test_wrong_links);
    g_test_add_func("/bathtub/wrong-rules", test_wrong_rules);
    g_test_add_func("/bathtub/deleting", test_deleting);
    g_test_add_func("/bathtub/false-starts", test_false_starts);
    g_test_add_func("/bathtub/names-stay-text", test_names_stay_text);
    g_test_add_func("/bathtub/every-term-is-met", test_every_term_is_met);
    return g_test_run();
}
