/* What the lesson of the bathtub says, and where it points. */
#include "model/lessons/bathtub.h"

#include "model/readiness.h"

#include <glib/gi18n.h>

#define TASK FALSE
#define WRONG_TURN TRUE

static const char *const step_titles[] = {
    [OX_BATH_STEP_STOCK] = N_("Make a bathtub"),
    [OX_BATH_STEP_TAP] = N_("Let water in"),
    [OX_BATH_STEP_DRAIN] = N_("Let water out"),
    [OX_BATH_STEP_LINK] = N_("Close a loop"),
    [OX_BATH_STEP_LOOP] = N_("Name the feedback"),
    [OX_BATH_STEP_SETTING] = N_("Give the tap a handle"),
    [OX_BATH_STEP_CHART] = N_("Read the chart"),
    [OX_BATH_STEP_SLIDER] = N_("Turn the tap"),
    [OX_BATH_STEP_PLAY] = N_("Watch it run"),
    [OX_BATH_STEP_DONE] = N_("Your first model runs"),
};

static const OxBathPrompt prompts[OX_N_CUES] = {
    [OX_CUE_ADD_STOCK] = {N_("Pick the marked Stock tool and click on the canvas. Type a name, "
                             "such as “Water”, and press Enter."),
                          OX_TERM_STOCK, TASK, "tool-stock", OX_AIM_FOR_TUB},
    /* Translators: in the guide's texts, keep the words in braces. They stand for the names that
     * the learner has given. */
    [OX_CUE_NOT_A_STOCK] = {N_("“{stray}” is a variable, which cannot hold water. Keep it for "
                               "later, pick the marked Stock tool and click on the canvas."),
                            OX_TERM_STOCK, WRONG_TURN, "tool-stock", OX_AIM_FOR_TUB},
    [OX_CUE_NOT_PLAIN] = {N_("A bathtub is a plain stock. Click “{tub}”, and choose the type Plain "
                             "in the inspector."),
                          OX_TERM_STOCK, WRONG_TURN, "form plain", OX_AIM_ITEM, OX_CAST_TUB},
    [OX_CUE_ADD_TAP] = {N_("Pick the marked Flow tool and drag from empty canvas into “{tub}”. "
                           "Give the flow a name, such as “tap”."),
                        OX_TERM_FLOW, TASK, "tool-flow", OX_AIM_INTO, OX_CAST_TUB},
    [OX_CUE_TAP_LOOSE] = {N_("“{stray}” does not reach “{tub}”. Drag the cloud at its arrow onto "
                             "“{tub}”."),
                          OX_TERM_FLOW, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_TAP_BACKWARDS] = {N_("“{stray}” runs out of “{tub}”. Undo it with Ctrl+Z, or keep it "
                                 "as the drain. For a tap, drag from empty canvas into “{tub}”."),
                              OX_TERM_FLOW, WRONG_TURN, "tool-flow", OX_AIM_INTO, OX_CAST_TUB},
    [OX_CUE_ADD_DRAIN] = {N_("Pick the Flow tool again and drag from “{tub}” out to empty canvas. "
                             "Give this flow a name, such as “drain”."),
                          OX_TERM_FLOW, TASK, "tool-flow", OX_AIM_OUT_OF, OX_CAST_TUB},
    [OX_CUE_DRAIN_LOOSE] = {N_("“{stray}” does not start at “{tub}”. Drag the cloud that it comes "
                               "from onto “{tub}”."),
                            OX_TERM_FLOW, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_DRAIN_BACKWARDS] = {N_("“{stray}” runs into “{tub}”, like a second tap. Undo it with "
                                   "Ctrl+Z. For a drain, start the drag on “{tub}”."),
                                OX_TERM_FLOW, WRONG_TURN, "tool-flow", OX_AIM_OUT_OF, OX_CAST_TUB},
    [OX_CUE_LINK_DRAIN] = {N_("A fuller tub drains faster. Pick the marked Link tool and drag "
                              "from “{tub}” to the valve of “{drain}”."),
                           OX_TERM_POLARITY, TASK, "tool-link", OX_AIM_LINK, OX_CAST_DRAIN,
                           OX_CAST_TUB},
    [OX_CUE_LINK_BACKWARDS] = {N_("A link goes from a cause to its effect, and here “{tub}” is "
                                  "the cause. Click the marked link and press Delete."),
                               OX_TERM_POLARITY, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_LINK_TO_TAP] = {N_("Now a fuller tub opens “{tap}” wider and fills it further: a "
                               "reinforcing loop. Click the marked link and press Delete."),
                            OX_TERM_REINFORCING, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_LINK_MINUS] = {N_("With −, a fuller tub would drain more slowly: a reinforcing loop. "
                              "Click the marked link and press the + key."),
                           OX_TERM_REINFORCING, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_LINK_UNSIGNED] = {N_("The link to “{drain}” has no polarity yet. Click it and press "
                                 "the + key."),
                              OX_TERM_POLARITY, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_DRAIN_RULE] = {N_("“{drain}” does not use its link yet. Click its valve, and choose "
                              "the rule Proportional in the inspector."),
                           OX_TERM_POLARITY, WRONG_TURN, "rule proportional", OX_AIM_ITEM,
                           OX_CAST_DRAIN},
    [OX_CUE_DRAIN_FACTOR] = {N_("“{drain}” lets no water out with this number. Click its valve, "
                                "and type a small number above zero in the inspector."),
                             OX_TERM_FLOW, WRONG_TURN, "number factor", OX_AIM_ITEM, OX_CAST_DRAIN},
    [OX_CUE_NAME_LOOP] = {N_("More water drains faster, which leaves less water. That is the loop "
                             "{loop}. Double-click its badge and name it, such as “Draining”."),
                          OX_TERM_BALANCING, TASK, NULL, OX_AIM_BADGE},
    [OX_CUE_ADD_SETTING] = {N_("Pick the marked Variable tool and click near “{tap}”. Give the "
                               "variable a name, such as “tap setting”."),
                            OX_TERM_CONVERTER, TASK, "tool-variable", OX_AIM_FOR_SETTING,
                            OX_CAST_TAP},
    [OX_CUE_LINK_SETTING] = {N_("Pick the Link tool and drag from “{setting}” to the valve of "
                                "“{tap}”."),
                             OX_TERM_CONVERTER, TASK, "tool-link", OX_AIM_LINK, OX_CAST_TAP,
                             OX_CAST_SETTING},
    [OX_CUE_SETTING_BACKWARDS] = {N_("A link goes from a cause to its effect, and here "
                                     "“{setting}” is the cause. Click the marked link and press "
                                     "Delete."),
                                  OX_TERM_CONVERTER, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_SETTING_TO_DRAIN] = {N_("“{setting}” is to work “{tap}”, and not “{drain}”. Click the "
                                    "marked link and press Delete."),
                                 OX_TERM_CONVERTER, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_SETTING_SIGN] = {N_("More of “{setting}” should give more of “{tap}”. Click the "
                                "marked link and press the + key."),
                             OX_TERM_POLARITY, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_TAP_RULE] = {N_("“{tap}” does not use its link yet. Click its valve, and choose the "
                            "rule Proportional in the inspector."),
                         OX_TERM_POLARITY, WRONG_TURN, "rule proportional", OX_AIM_ITEM,
                         OX_CAST_TAP},
    [OX_CUE_OPEN_TAP] = {N_("The tap only drips. Click “{setting}”, type 20 as its number in the "
                            "inspector, and press Enter."),
                         OX_TERM_CONVERTER, TASK, "number value", OX_AIM_ITEM, OX_CAST_SETTING},
    [OX_CUE_CHART_FLOW] = {N_("The chart shows “{tub}” levelling off. To see why, click the valve "
                              "of “{drain}” and tick Chart in the inspector."),
                           OX_TERM_BALANCING, TASK, "charted", OX_AIM_ITEM, OX_CAST_DRAIN},
    [OX_CUE_ADD_SLIDER] = {N_("The level settles once as much runs out as runs in. Now click "
                              "“{setting}”, and then Slider in the inspector."),
                           OX_TERM_CONVERTER, TASK, "slider for value", OX_AIM_ITEM,
                           OX_CAST_SETTING},
    [OX_CUE_MOVE_SLIDER] = {N_("Drag the marked slider. The model runs again as you move it, and "
                               "the loop finds a new level each time."),
                            OX_TERM_BALANCING, TASK, "scale"},
    [OX_CUE_PLAY] = {N_("Press the marked Play button to watch the water flow, step by step. You "
                        "can move the slider while it plays."),
                     OX_TERM_DT, TASK, "play"},
    [OX_CUE_SKETCH] = {N_("This is now a diagram without numbers. Press the marked Simulate "
                          "button to give it numbers again."),
                       OX_TERM_NONE, WRONG_TURN, "simulate_button"},
    /* Translators: {problem} is a whole sentence. */
    [OX_CUE_CANNOT_RUN] = {N_("The model cannot run. {problem} Mend that in the sidebar, or undo "
                              "with Ctrl+Z."),
                           OX_TERM_NONE, WRONG_TURN, NULL, OX_AIM_ITEM, OX_CAST_STRAY},
    [OX_CUE_DONE] = {N_("You built a stock, two flows and a balancing loop. The examples have the "
                        "other kind of loop too: it makes savings and populations grow."),
                     OX_TERM_REINFORCING},
};

/* The tools need a pointer, so by keys the same model is typed. */
static const char *const keys[OX_N_CUES] = {
    [OX_CUE_ADD_STOCK] = N_("By keys: press A, type the name, and press Enter and Shift+S."),
    [OX_CUE_NOT_A_STOCK] = N_("By keys: Shift+S turns the selected variable into a stock."),
    [OX_CUE_ADD_TAP] =
        N_("By keys: press Ctrl+L, type “{tub} <- tap +”, and press Enter, Escape and Shift+F."),
    [OX_CUE_ADD_DRAIN] =
        N_("By keys: press Ctrl+L, type “{tub} <- drain -”, and press Enter, Escape and Shift+F."),
    [OX_CUE_LINK_DRAIN] =
        N_("By keys: press Ctrl+L, type “{tub} -> {drain} +”, and press Enter and Escape."),
    [OX_CUE_NAME_LOOP] = N_("By keys: press Ctrl+2, type the name, and press Enter and Escape."),
    [OX_CUE_ADD_SETTING] =
        N_("By keys: press Ctrl+L, type “{tap} <- tap setting +”, and press Enter and Escape."),
};

const OxBathPrompt *ox_bath_prompt(OxBathCue cue)
{
    return &prompts[cue];
}

const char *ox_bath_step_title(OxBathStep step)
{
    return _(step_titles[step]);
}

typedef struct {
    const OxBathtub *bathtub;
    const OxModel *model;
    const char *loop;
} Blanks;

static void append_problem(GString *text, const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    const OxProblem *error = ox_problems_first_error(problems);
    if (error)
        g_string_append(text, error->message);
}

static gboolean fill_blank(const GMatchInfo *match, GString *text, gpointer data)
{
    static const char *const role_keys[OX_CAST_SIZE] = {[OX_CAST_TUB] = "tub",
                                                        [OX_CAST_TAP] = "tap",
                                                        [OX_CAST_DRAIN] = "drain",
                                                        [OX_CAST_SETTING] = "setting",
                                                        [OX_CAST_STRAY] = "stray"};
    const Blanks *blanks = data;
    g_autofree char *key = g_match_info_fetch(match, 1);
    if (g_str_equal(key, "loop") && blanks->loop)
        g_string_append(text, blanks->loop);
    if (g_str_equal(key, "problem"))
        append_problem(text, blanks->model);
    for (OxBathRole role = OX_CAST_TUB; role < OX_CAST_SIZE; role++) {
        const OxElement *element = ox_model_element(blanks->model, blanks->bathtub->cast[role]);
        if (element && g_str_equal(key, role_keys[role]))
            g_string_append(text, element->name);
    }
    return FALSE;
}

static char *dup_filled(const char *text, Blanks blanks)
{
    g_autoptr(GRegex) blank = g_regex_new("\\{([a-z]+)\\}", 0, 0, NULL);
    return g_regex_replace_eval(blank, _(text), -1, 0, 0, fill_blank, &blanks, NULL);
}

char *ox_bathtub_dup_advice(const OxBathtub *bathtub, const OxModel *model, const char *loop)
{
    return dup_filled(prompts[bathtub->cue].text, (Blanks){bathtub, model, loop});
}

char *ox_bathtub_dup_keys(const OxBathtub *bathtub, const OxModel *model)
{
    if (keys[bathtub->cue])
        return dup_filled(keys[bathtub->cue], (Blanks){bathtub, model});
    const OxBathPrompt *prompt = &prompts[bathtub->cue];
    if (prompt->aim == OX_AIM_ITEM && prompt->control)
        return g_strdup(_("By keys: Tab selects, and Alt+Enter goes to the inspector."));
    return NULL;
}
