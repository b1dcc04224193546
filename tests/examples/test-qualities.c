/* What every file in data/examples has, whatever it is about. */
#include "examples/trying.h"
#include "loops/loops.h"
#include "model/readiness.h"
#include "model/rules.h"
#include "model/units.h"
#include "run/checks/judge.h"

static void assert_saves_unchanged(const OxModel *model, const char *name)
{
    g_autofree char *path = example_path(name);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) bytes = ox_format_native()->write(model, problems);
    g_autofree char *saved = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_cmpstr(saved, ==, text);
}

static void assert_teaches(const OxSettings *settings)
{
    g_assert_nonnull(settings->title);
    g_assert_nonnull(settings->explanation);
    g_assert_cmpuint(strlen(settings->explanation), >, 100);
    g_assert_nonnull(settings->questions);
    g_auto(GStrv) questions = g_strsplit(settings->questions, "\n", -1);
    g_assert_cmpuint(g_strv_length(questions), >=, 3);
    g_assert_cmpuint(g_strv_length(questions), <=, 4);
}

static void assert_loops_are_named(const OxModel *model)
{
    g_autoptr(OxLoopList) list = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    OX_FOR_EACH(OxLoop, loop, list->loops) {
        const OxLoopNote *note = ox_loop_get_note(loop, model);
        g_assert_nonnull(note);
        g_assert_nonnull(note->name);
    }
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_LOOP_NOTE)->len, ==, list->loops->len);
}

static void assert_can_be_explored(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    assert_no_problems(problems);
    assert_no_problems(ox_model_unit_problems(model));
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_CHART)->len, >, 0);
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_SLIDER)->len, >, 0);
    OX_FOR_EACH(OxSlider, slider, ox_model_items(model, OX_ITEM_SLIDER)) {
        const OxElement *element = ox_model_element(model, slider->element);
        g_assert_cmpfloat(ox_element_get_number(element, slider->number), >=, slider->low);
        g_assert_cmpfloat(ox_element_get_number(element, slider->number), <=, slider->high);
    }
}

static void assert_all_has_units(const OxModel *model)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        if (!ox_element_inferred_units(model, element->item.id))
            g_error("“%s” has no units", element->name);
}

static void assert_passes_its_checks(const OxModel *model)
{
    g_autoptr(GPtrArray) verdicts =
        ox_checks_judge(ox_model_items(model, OX_ITEM_CHECK), model, NULL);
    OX_FOR_EACH(OxVerdict, verdict, verdicts)
        if (!verdict->passed)
            g_error("%s", verdict->reason);
}

static void test_example(gconstpointer name)
{
    g_autoptr(OxModel) model = open_example(name);
    const OxSettings *settings = ox_model_settings(model);
    assert_saves_unchanged(model, name);
    assert_teaches(settings);
    assert_loops_are_named(model);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        g_assert_true(ox_point_is_set(element->at));
    if (settings->sketch)
        return;
    assert_can_be_explored(model);
    assert_passes_its_checks(model);
    if (settings->network)
        return;
    assert_all_has_units(model);
    try_example(name, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *path = examples_folder();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_assert_nonnull(folder);
    for (const char *file = g_dir_read_name(folder); file; file = g_dir_read_name(folder)) {
        if (!g_str_has_suffix(file, ".oxbow"))
            continue;
        char *name = g_strndup(file, strlen(file) - strlen(".oxbow"));
        g_autofree char *test = g_strconcat("/qualities/", name, NULL);
        g_test_add_data_func_full(test, name, test_example, g_free);
    }
    return g_test_run();
}
