/* The real program is killed while it edits, saves and writes drafts. The file must be the old or
 * the new one, and the next start must give back what was in the draft. OXBOW_KILLS sets how many
 * times. The arguments are the program and GLib's options, of which --seed repeats the moments. */
#include "formats/formats.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define BALLAST_BYTES (4 << 20) /* so that writing takes long enough to be hit */
#define TITLE "Victim"
#define PATIENCE (300 * G_TIME_SPAN_SECOND)

#define WAIT(condition)                                                                            \
    for (gint64 since = g_get_monotonic_time(); !(condition); g_usleep(100000))                    \
        if (g_get_monotonic_time() - since > PATIENCE)                                             \
    g_error("%s: waited in vain for %s", G_STRLOC, #condition)

typedef enum {
    ANY_MOMENT,
    IN_SAVE,
    IN_DRAFT,
    N_MOMENTS,
} Moment;

typedef struct {
    const char *program;
    char *folder, *path, *drafts;
    GSubprocess *process;
    guint n_hits[N_MOMENTS], n_old, n_recovered, n_strays;
} Trial;

static GSubprocess *start_words(const char *line)
{
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    GSubprocess *process =
        g_subprocess_newv((const char *const *)argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
    g_assert_nonnull(process);
    return process;
}

/* Gives the lines that it prints. */
G_GNUC_PRINTF(1, 2) static GStrv xdotool(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *arguments = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *line = g_strconcat("xdotool ", arguments, NULL), *output = NULL;
    g_autoptr(GSubprocess) process = start_words(line);
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, NULL));
    return g_strsplit(g_strchomp(output), "\n", -1);
}

/* Gives the keyboard to the newest window, if just so many with such a title are on show. */
static gboolean focus(const Trial *trial, guint count, const char *title)
{
    const char *pid = g_subprocess_get_identifier(trial->process);
    g_assert_nonnull(pid);
    g_auto(GStrv) windows = xdotool("search --all --onlyvisible --pid %s --name %s", pid, title);
    if (g_strv_length(windows) != count)
        return FALSE;
    guint64 newest = 0;
    for (GStrv window = windows; *window; window++)
        newest = MAX(newest, g_ascii_strtoull(*window, NULL, 10));
    g_strfreev(xdotool("windowfocus --sync %" G_GUINT64_FORMAT, newest));
    return TRUE;
}

static GBytes *load(const char *path)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    GBytes *bytes = ox_format_load_bytes(path, problems);
    g_assert_nonnull(bytes);
    return bytes;
}

static OxModel *read_whole(GBytes *bytes)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_format_native()->read(bytes, problems);
    g_assert_nonnull(model);
    g_assert_cmpuint(g_bytes_get_size(bytes), >, BALLAST_BYTES);
    return model;
}

static gboolean has(const OxModel *model, char letter, guint round)
{
    g_autofree char *name = g_strdup_printf("%c%03u", letter, round);
    return ox_model_find(model, name) != NULL;
}

static char *spell_edit(char letter, guint round)
{
    return g_strdup_printf("ctrl+l %c %u %u %u Return", letter, round / 100, round / 10 % 10,
                           round % 10);
}

static char *find_draft(const Trial *trial)
{
    g_autoptr(GDir) folder = g_dir_open(trial->drafts, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(trial->drafts, name, "model.oxbow", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static gboolean has_draft(const Trial *trial)
{
    g_autofree char *path = find_draft(trial);
    return path != NULL;
}

/* What the program is writing, by the files that it has open. A draft's lock is empty. */
static Moment observe(const Trial *trial)
{
    g_autofree char *home =
        g_strdup_printf("/proc/%s/fd", g_subprocess_get_identifier(trial->process));
    g_autoptr(GDir) descriptors = g_dir_open(home, 0, NULL);
    g_assert_nonnull(descriptors);
    for (const char *name; (name = g_dir_read_name(descriptors));) {
        g_autofree char *link = g_build_filename(home, name, NULL);
        g_autofree char *file = g_file_read_link(link, NULL);
        GStatBuf status;
        if (!file || g_stat(link, &status) != 0 || status.st_size < 8192)
            continue;
        if (g_str_has_prefix(file, trial->folder))
            return IN_SAVE;
        if (g_str_has_prefix(file, trial->drafts))
            return IN_DRAFT;
    }
    return ANY_MOMENT;
}

static guint64 inode_of(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_ino : 0;
}

/* A save deletes the draft's folder, and the next draft gets another. */
static gboolean has_new_draft(const Trial *trial, const char *old_path, guint64 old_inode)
{
    g_autofree char *path = find_draft(trial);
    return path && (!g_str_equal(path, old_path) || inode_of(path) != old_inode);
}

/* Edits, perhaps saves, and edits again, which ends with a new draft. Without the save, that one
 * replaces the last. Gives what the kill interrupted. */
static Moment kill_at_work(Trial *trial, guint round, Moment aim)
{
    gboolean saves = aim != IN_DRAFT || round % 2 == 0;
    g_autofree char *first = spell_edit('b', round), *second = spell_edit('c', round);
    g_autofree char *line =
        g_strdup_printf("xdotool key %s%s %s", first, saves ? " ctrl+s" : "", second);
    g_autofree char *old_draft = find_draft(trial);
    guint64 old_file = inode_of(trial->path), old_inode = inode_of(old_draft);
    g_autoptr(GSubprocess) typing = start_words(line);

    gint64 since = g_get_monotonic_time();
    while (aim != ANY_MOMENT && observe(trial) != aim &&
           ((saves && inode_of(trial->path) == old_file) ||
            !has_new_draft(trial, old_draft, old_inode))) {
        g_assert_cmpint(g_get_monotonic_time() - since, <, PATIENCE);
        g_usleep(2000);
    }
    g_usleep(g_test_rand_int_range(0, aim == ANY_MOMENT ? 2500000 : 5000));
    Moment moment = observe(trial);
    g_subprocess_force_exit(trial->process);
    g_assert_true(g_subprocess_wait(trial->process, NULL, NULL));
    g_assert_true(g_subprocess_get_if_signaled(trial->process));
    g_assert_cmpint(g_subprocess_get_term_sig(trial->process), ==, SIGKILL);
    g_assert_true(g_subprocess_wait(typing, NULL, NULL));
    return moment;
}

static void start(Trial *trial, const char *path)
{
    g_clear_object(&trial->process);
    trial->process = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, trial->program, path, NULL);
    g_assert_nonnull(trial->process);
}

/* A kill just after a save leaves a draft from before it, and saving that asks first. */
static gboolean finish_saving(const Trial *trial)
{
    if (has_draft(trial) && focus(trial, 2, ".*"))
        g_strfreev(xdotool("key alt+r"));
    return !has_draft(trial);
}

static void recover_and_save(Trial *trial, GBytes *draft)
{
    start(trial, NULL);
    WAIT(focus(trial, 2, ".*"));
    g_strfreev(xdotool("key alt+r"));
    WAIT(focus(trial, 1, TITLE) && focus(trial, 1, ".*"));
    g_strfreev(xdotool("key ctrl+s"));
    WAIT(finish_saving(trial));
    g_autoptr(GBytes) saved = load(trial->path);
    g_assert_true(g_bytes_equal(saved, draft));
    trial->n_recovered++;
}

static guint remove_strays(const Trial *trial)
{
    guint count = 0;
    g_autoptr(GDir) folder = g_dir_open(trial->folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(trial->folder, name, NULL);
        count += !g_str_equal(path, trial->path) && g_unlink(path) == 0;
    }
    return count;
}

/* Starts and ends with the program showing the file, and no draft. */
static void play_round(Trial *trial, guint round)
{
    WAIT(focus(trial, 1, TITLE));
    g_autoptr(GBytes) old = load(trial->path);
    g_autofree char *edit = spell_edit('a', round);
    g_strfreev(xdotool("key %s", edit));
    WAIT(has_draft(trial));
    trial->n_hits[kill_at_work(trial, round, (round + 1) % N_MOMENTS)]++;

    g_autoptr(GBytes) now = load(trial->path);
    g_autoptr(OxModel) model = read_whole(now);
    gboolean is_old = g_bytes_equal(now, old);
    g_assert_true(is_old || (has(model, 'a', round) && has(model, 'b', round)));
    g_assert_false(has(model, 'c', round));
    trial->n_old += is_old;
    trial->n_strays += remove_strays(trial);

    g_autofree char *path = find_draft(trial);
    g_assert_true(path || !is_old);
    if (!path) {
        start(trial, trial->path);
        return;
    }
    g_autoptr(GBytes) draft = load(path);
    g_autoptr(OxModel) drafted = read_whole(draft);
    g_assert_true(has(drafted, 'a', round));
    recover_and_save(trial, draft);
}

static void write_first_file(const Trial *trial)
{
    g_autofree char *ballast = g_strnfill(BALLAST_BYTES, 'x');
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"oxbow\", \"version\": 1, \"title\": \"" TITLE "\", \"sketch\": true, "
        "\"elements\": [{\"kind\": \"converter\", \"name\": \"first\"}], \"ballast\": \"%s\"}",
        ballast);
    g_assert_cmpint(g_mkdir_with_parents(trial->folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(trial->path, text, -1, NULL));
}

static void test_kills(gconstpointer program)
{
    const char *wanted = g_getenv("OXBOW_KILLS");
    guint n_kills = wanted ? (guint)MIN(g_ascii_strtoull(wanted, NULL, 10), 1000) : N_MOMENTS;
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "work", NULL);
    g_autofree char *path = g_build_filename(folder, "victim.oxbow", NULL);
    g_autofree char *drafts = g_build_filename(g_get_user_state_dir(), "oxbow", "drafts", NULL);
    Trial trial = {program, folder, path, drafts};

    write_first_file(&trial);
    g_strfreev(xdotool("mousemove 9999 9999"));
    start(&trial, path);
    for (guint round = 0; round < n_kills; round++) {
        play_round(&trial, round);
        g_test_message("%u kills: %u while saving, %u while writing a draft; %u left the old file, "
                       "%u a draft, %u a stray file",
                       round + 1, trial.n_hits[IN_SAVE], trial.n_hits[IN_DRAFT], trial.n_old,
                       trial.n_recovered, trial.n_strays);
    }
    g_subprocess_force_exit(trial.process);
    g_assert_true(g_subprocess_wait(trial.process, NULL, NULL));
    g_object_unref(trial.process);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    g_test_add_data_func("/kills/nothing-is-lost", argv[1], test_kills);
    return g_test_run();
}
