/* Usage: with-display test-window-monkey [SEED [ROUNDS [EVENTS]]]
 *
 * Each round opens one document, sends it that many events, undoes and redoes everything, and
 * closes all windows. Rounds count the seed up, and a seed also picks the document, so any round
 * can be played again alone. */
#include "window/monkey/monkey.h"

#include "app/application.h"
#include "app/window.h"
#include "formats/formats.h"

#include <glib/gstdio.h>

#define LONG_RUN_STEPS 50000
#define MOVES_AS_GUEST 12

static const struct {
    const char *kind, *path; /* from the folder of tests */
} subjects[] = {
    {"a causal-loop diagram", "../data/examples/overtime.oxbow"},
    {"stocks and flows with rules", "../data/examples/hares-and-lynx.oxbow"},
    {"arrays", "formats/towns.oxbow"},
    {"modules", "formats/farm.oxbow"},
    {"a conveyor and an oven", "../data/examples/pottery.oxbow"},
    {"chance", "../data/examples/school-flu.oxbow"},
    {"a network", "../data/examples/rectifier.oxbow"},
    {"a Vensim file", "formats/orchard.mdl"},
    {"a Stella file", "formats/pond.stmx"},
    {"a lesson", "window/monkey/lesson.oxbow"},
};

static guint first_seed = 0, n_rounds = G_N_ELEMENTS(subjects), events_per_round = 60;

static struct {
    guint moves, events, events_in_runs, steps;
} tally;

/* A document, with its text from before the monkey touched it. */
typedef struct {
    OxDocument *document;
    GtkWindow *window;
    char *start;
    guint n_moves;
} Visit;

static char *dup_text(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) bytes = ox_format_native()->write(model, problems);
    g_assert_nonnull(bytes);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_text(const OxModel *model, const char *expected)
{
    g_autofree char *text = dup_text(model);
    g_assert_cmpstr(text, ==, expected);
}

static void assert_reopens(const char *text)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(OxModel) model = ox_format_native()->read(bytes, problems);
    if (!model)
        g_error("%s, in\n%s", ox_problems_first_error(problems)->message, text);
    /* Reading allows formulas in any model that has some. */
    if (!strstr(text, "\"allow_formulas\": true"))
        OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, allow_formulas, FALSE);
    assert_text(model, text);
}

static void check_history(const Visit *visit)
{
    OxModel *model = ox_document_get_model(visit->document);
    diary_note("check the history");
    g_assert_false(ox_model_in_transaction(model));
    g_autofree char *end = dup_text(model);
    assert_reopens(end);
    guint n_steps = 0;
    for (; ox_model_undo_label(model); n_steps++) {
        diary_note("  undo %s", ox_model_undo_label(model));
        ox_model_undo(model);
    }
    assert_text(model, visit->start);
    hands_wait();
    tally.steps += n_steps;
    while (n_steps-- > 0)
        ox_model_redo(model);
    assert_text(model, end);
}

static gboolean is_open(GtkWindow *window)
{
    return gtk_window_get_application(window) != NULL;
}

static gboolean is_at_rest(const Visit *visit)
{
    return !is_open(visit->window) ||
           (eyes_canvas() && eyes_front() == GTK_WIDGET(visit->window) &&
            !ox_model_in_transaction(ox_document_get_model(visit->document)));
}

/* Leaves whatever is half done, as a user would. */
static void come_to_rest(const Visit *visit)
{
    diary_note("come to rest");
    for (int tries = 0; tries < 12 && !is_at_rest(visit); tries++) {
        GtkWindow *front = eyes_front_window();
        if (front != visit->window && eyes_front() == GTK_WIDGET(front))
            gtk_window_close(front);
        else
            hands_key("Escape");
        hands_wait();
    }
    if (is_open(visit->window)) {
        gtk_window_set_focus(visit->window, NULL);
        hands_wait();
    }
}

static void end_visit(GArray *visits)
{
    Visit visit = g_array_index(visits, Visit, visits->len - 1);
    g_array_set_size(visits, visits->len - 1);
    come_to_rest(&visit);
    check_history(&visit);
    diary_note("close the window");
    hands_key("shift");
    hands_wait();
    gtk_window_destroy(visit.window);
    g_object_unref(visit.window);
    g_object_unref(visit.document);
    g_free(visit.start);
    hands_wait();
}

static gboolean is_visited(const GArray *visits, const GtkWindow *window)
{
    for (guint i = 0; i < visits->len; i++)
        if (g_array_index(visits, Visit, i).window == window)
            return TRUE;
    return FALSE;
}

static void note_new_documents(GArray *visits)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    for (const GList *node = gtk_application_get_windows(application); node; node = node->next) {
        OxDocument *document = OX_IS_WINDOW(node->data) ? ox_window_get_document(node->data) : NULL;
        if (!document || is_visited(visits, node->data))
            continue;
        /* The keys that were meant for another window may have reached it already. */
        OxModel *model = ox_document_get_model(document);
        if (ox_model_in_transaction(model))
            continue;
        while (ox_model_undo_label(model))
            ox_model_undo(model);
        Visit visit = {g_object_ref(document), g_object_ref(node->data), dup_text(model)};
        g_array_append_val(visits, visit);
    }
}

static void lengthen_run(OxModel *model)
{
    const OxSettings *settings = ox_model_settings(model);
    double dt = (settings->stop - settings->start) / LONG_RUN_STEPS;
    ox_model_begin(model, "Lengthen the Run");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, dt, dt);
    ox_model_commit(model);
}

/* The monkey may save, so it is given a copy. */
static void open_subject(const char *path, GArray *visits)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GFile) original = g_file_new_for_path(path);
    g_autoptr(GFile) copy = g_file_new_build_filename(g_get_home_dir(), name, NULL);
    g_assert_true(g_file_copy(original, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
    diary_note("open %s", name);
    OxWindow *window = ox_window_new(GTK_APPLICATION(g_application_get_default()));
    ox_window_open(window, copy);
    DRIVER_WAIT(ox_window_get_document(window));
    note_new_documents(visits);
    if (dice_chance(0.5))
        lengthen_run(ox_document_get_model(ox_window_get_document(window)));
    hands_wait();
}

static void make_move(Visit *visit)
{
    OxSession *session = ox_document_get_session(visit->document);
    gboolean in_run = ox_session_is_busy(session) || ox_session_is_playing(session);
    guint before = hands_count_events();
    moves_make_one();
    visit->n_moves++;
    tally.moves++;
    tally.events += hands_count_events() - before;
    tally.events_in_runs += in_run ? hands_count_events() - before : 0;
}

static void reset_settings(void)
{
    GSettings *settings = ox_application_settings();
    g_settings_reset(settings, "style");
    g_settings_reset(settings, "recent-files");
    g_settings_set(settings, "window-size", "(ii)", 1200, 760);
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), "");
}

static void play_round(guint seed, const char *folder)
{
    guint subject = seed % G_N_ELEMENTS(subjects), goal = tally.events + events_per_round;
    g_autofree char *path = g_build_filename(folder, subjects[subject].path, NULL);
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_test_message("Seed %u: %s", seed, subjects[subject].kind);
    diary_begin_round(seed, subjects[subject].kind);
    dice_seed(seed);
    eyes_forget();
    reset_settings();
    while (tally.events < goal) {
        if (visits->len == 0)
            open_subject(path, visits);
        Visit *visit = &g_array_index(visits, Visit, visits->len - 1);
        if (!is_open(visit->window) || (visits->len > 1 && visit->n_moves > MOVES_AS_GUEST))
            end_visit(visits);
        else
            make_move(visit);
        note_new_documents(visits);
    }
    g_autofree char *shot = g_strdup_printf("monkey-%u", seed);
    driver_screenshot(shot);
    while (visits->len > 0)
        end_visit(visits);
    while (eyes_front_window())
        gtk_window_destroy(eyes_front_window());
}

static void test_monkey(void)
{
    g_autofree char *folder = g_canonicalize_filename(g_test_get_dir(G_TEST_DIST), NULL);
    guards_install();
    diary_open();
    /* Only clicks that are sent together make a double click, however slow the machine is. */
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 15, NULL);
    for (guint round = 0; round < n_rounds; round++) {
        play_round(first_seed + round, folder);
        g_test_message("So far: %u events in %u moves, %u of them during runs; %u steps undone",
                       tally.events, tally.moves, tally.events_in_runs, tally.steps);
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    guint *const numbers[] = {&first_seed, &n_rounds, &events_per_round};
    for (guint i = 1; i < (guint)argc; i++) {
        guint64 number;
        if (i > G_N_ELEMENTS(numbers) ||
            !g_ascii_string_to_unsigned(argv[i], 10, 0, G_MAXINT, &number, NULL))
            g_error("Usage: test-window-monkey [SEED [ROUNDS [EVENTS]]]");
        *numbers[i - 1] = (guint)number;
    }
    driver_add("/monkey/rounds", test_monkey);
    return g_test_run();
}
