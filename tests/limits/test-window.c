/* The window at its limits, and on a full disk. With "-m thorough" it opens every case. */
#include "app/window.h"
#include "limits/capped.h"
#include "limits/cases.h"
#include "support/build.h"
#include "window/gestures.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

/* The seconds include showing the window. */
static const Caps to_refuse = {.seconds = 6, .megabytes = 1024};

static const char *const usual_cases[] = {
    "range.mdl",   "array.oxbow",   "calls.xmile", "brackets.mo", "order.oxbow",
    "steps.oxbow", "members.oxbow", "law.oxbow",   NULL,
};

static const char *dialog_body(void)
{
    return adw_message_dialog_get_body(
        ADW_MESSAGE_DIALOG(driver_find_type(NULL, ADW_TYPE_MESSAGE_DIALOG)));
}

static void open_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    ox_window_open(OX_WINDOW(driver_window()), file);
}

/* Where a reader has left a variable without a rule, it is its warning that names the limit. */
static const char *find_problem(const char *refusal)
{
    if (!driver_document() || !ox_problems_first_error(ox_document_get_problems(driver_document())))
        return NULL;
    OX_FOR_EACH(OxProblem, problem, ox_document_get_problems(driver_document()))
        if (limit_is_named(refusal, problem->message))
            return problem->message;
    return NULL;
}

static void expect_refusal(const char *path, LimitStage stage, const char *refusal)
{
    driver_open(NULL);
    clock_t start = clock();
    capped_self(&to_refuse);
    open_file(path);
    if (stage == LIMIT_ON_OPENING)
        g_assert_true(limit_is_named(refusal, dialog_body()));
    else
        DRIVER_WAIT(find_problem(refusal));
    driver_settle();
    capped_self(NULL);
    g_test_message("%.2f s: %s", (double)(clock() - start) / CLOCKS_PER_SEC,
                   strrchr(path, '/') + 1);
    g_assert_cmpint(g_unlink(path), ==, 0);
    driver_close();
}

static void test_case(gconstpointer data)
{
    const LimitCase *limit = data;
    g_autofree char *path = limit_case_write(limit, limit->above, g_get_home_dir());
    expect_refusal(path, limit->stage, limit->refusal);
}

static void test_endless_file(void)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "endless.oxbow", NULL);
    g_assert_cmpint(symlink("/dev/zero", path), ==, 0);
    expect_refusal(path, LIMIT_ON_OPENING, "limit of 64 MB");
}

static void test_results_past_the_limit(void)
{
    g_autofree char *path =
        limit_case_write(&limit_wide_run, LIMIT_STEPS_PAST_2_GB, g_get_home_dir());
    driver_open(NULL);
    capped_self(&(Caps){.seconds = 120, .megabytes = 1024});
    open_file(path);
    driver_find(NULL, "Every step is computed, but the run is too long to keep them all.");
    if (g_test_thorough())
        gesture_await_run();
    driver_screenshot("fewer-rows");
    capped_self(NULL);
}

static char *load(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : NULL;
}

static gboolean holds(const char *folder, const char *name, const char *words)
{
    g_autofree char *text = load(folder, name);
    return text && strstr(text, words) && g_str_has_suffix(text, "}\n");
}

static guint count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (listing && g_dir_read_name(listing))
        count++;
    return count;
}

static char *await_draft_folder(void)
{
    g_autofree char *home = g_build_filename(g_get_user_state_dir(), "oxbow", "drafts", NULL);
    DRIVER_WAIT(count_files(home) == 1);
    g_autoptr(GDir) listing = g_dir_open(home, 0, NULL);
    return g_build_filename(home, g_dir_read_name(listing), NULL);
}

static void add_constant(const char *name)
{
    ox_model_begin(driver_model(), "Add");
    build_converter(driver_model(), name, "constant", 1);
    ox_model_commit(driver_model());
}

/* Room for a draft's note, but not for a model. */
static void fill_disk(void)
{
    signal(SIGXFSZ, SIG_IGN);
    capped_self(&(Caps){.seconds = 600, .file_bytes = 512});
}

static void count_warning(OxDocument *document, const char *text, guint *count)
{
    *count += g_str_has_prefix(text, "No draft can be kept, so save often. The file could not be");
}

static void test_drafts_on_a_full_disk(void)
{
    guint n_warnings = 0;
    driver_open(build_predator_and_prey());
    g_signal_connect(driver_document(), "message", G_CALLBACK(count_warning), &n_warnings);
    add_constant("kept 0");
    g_autofree char *folder = await_draft_folder();

    /* The second time is after there has been room again, and must be told too. */
    for (guint i = 0; i < 2; i++) {
        g_autofree char *kept = g_strdup_printf("kept %u", i);
        g_autofree char *next = g_strdup_printf("kept %u", i + 1);
        DRIVER_WAIT(holds(folder, "model.oxbow", kept));
        fill_disk();
        add_constant(i ? "late" : "early");
        DRIVER_WAIT(n_warnings == i + 1);
        capped_self(NULL);
        g_assert_true(holds(folder, "model.oxbow", kept));
        g_assert_cmpuint(count_files(folder), ==, 3);
        g_assert_true(ox_document_is_modified(driver_document()));
        add_constant(next);
    }
    g_signal_handlers_disconnect_by_data(driver_document(), &n_warnings);
}

static void test_saving_on_a_full_disk(void)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "full", NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "model.oxbow", NULL);
    g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
    driver_open(build_predator_and_prey());
    g_assert_true(ox_document_save(driver_document(), file, NULL));
    g_autofree char *old = load(folder, "model.oxbow");
    add_constant("unsaved");

    /* Closing must not go ahead when its save has failed. */
    fill_disk();
    driver_key("ctrl+w");
    driver_answer("Save");
    driver_find(NULL, "Could Not Save “model.oxbow”");
    capped_self(NULL);
    g_assert_nonnull(strstr(dialog_body(), "could not be written: File too large"));
    driver_answer("Cancel");
    g_autofree char *now = load(folder, "model.oxbow");
    g_assert_cmpstr(now, ==, old);
    g_assert_cmpuint(count_files(folder), ==, 1);
    g_assert_true(ox_document_is_modified(driver_document()));

    driver_focus(GTK_WIDGET(driver_window()));
    driver_key("ctrl+s");
    g_assert_true(holds(folder, "model.oxbow", "unsaved"));
    g_assert_false(ox_document_is_modified(driver_document()));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/limits/drafts-on-a-full-disk", test_drafts_on_a_full_disk);
    driver_add("/limits/saving-on-a-full-disk", test_saving_on_a_full_disk);
    driver_add("/limits/endless-file", test_endless_file);
    for (const LimitCase *limit = limit_cases; limit->name; limit++) {
        g_autofree char *path = g_strconcat("/limits/above/", limit->name, NULL);
        if (limit->above && (g_test_thorough() || g_strv_contains(usual_cases, limit->name)))
            g_test_add_data_func(path, limit, test_case);
    }
    driver_add("/limits/memory/results-past-the-limit", test_results_past_the_limit);
    return g_test_run();
}
