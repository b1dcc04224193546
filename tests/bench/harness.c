#include "harness.h"

#include <glib/gstdio.h>
#include <json.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char *scratch_folder;

const char *bench_cli(void)
{
    const char *path = g_getenv("OXBOW_CLI");
    if (!path)
        g_error("OXBOW_CLI is not set; use meson test --benchmark");
    return path;
}

char *bench_shared_file(const char *name)
{
    const char *folder = g_getenv("OXBOW_SHARED");
    g_autofree char *path = g_build_filename(folder ? folder : BESIDE_CHECKOUT, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename(path, NULL);
    printf("Going without %s, which OXBOW_SHARED should hold\n", name);
    return NULL;
}

static void remove_scratch(void)
{
    g_autoptr(GDir) folder = g_dir_open(scratch_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(scratch_folder);
}

char *bench_scratch_file(const char *name)
{
    g_autoptr(GError) error = NULL;
    if (!scratch_folder) {
        scratch_folder = g_dir_make_tmp("oxbow-bench-XXXXXX", &error);
        g_assert_no_error(error);
        atexit(remove_scratch);
    }
    return g_build_filename(scratch_folder, name, NULL);
}

#define END "\n\t~\t\n\t~\t\t|\n\n"

char *bench_write_chain(guint n_stocks)
{
    g_autofree char *name = g_strdup_printf("chain-%u.mdl", n_stocks);
    char *path = bench_scratch_file(name);
    g_autoptr(GString) text = g_string_new("{UTF-8}\ntau=5" END "f0=10" END);
    g_autoptr(GError) error = NULL;

    for (guint i = 1; i <= n_stocks; i++) {
        g_string_append_printf(text, "s%u=INTEG(f%u-f%u,%u)" END, i, i - 1, i, 100 + i % 7);
        g_string_append_printf(text, "f%u=s%u/tau" END, i, i);
    }
    g_string_append(text, "FINAL TIME=250" END "INITIAL TIME=0" END "SAVEPER=TIME STEP" END
                          "TIME STEP=0.25" END);
    g_file_set_contents(path, text->str, (gssize)text->len, &error);
    g_assert_no_error(error);
    return path;
}

double bench_processor_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static char *read_to_end(int pipe)
{
    g_autoptr(GIOChannel) channel = g_io_channel_unix_new(pipe);
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_io_channel_set_close_on_unref(channel, TRUE);
    g_io_channel_read_to_end(channel, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

BenchCost bench_command(const char *const *command, char **printed)
{
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                        G_SPAWN_STDERR_TO_DEV_NULL | (printed ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL);
    g_autoptr(GError) error = NULL;
    gint64 began = g_get_monotonic_time();
    struct rusage usage;
    GPid pid = 0;
    int status = 0, pipe = -1;

    g_spawn_async_with_pipes(NULL, (char **)command, NULL, flags, NULL, NULL, &pid, NULL,
                             printed ? &pipe : NULL, NULL, &error);
    if (printed && !error)
        *printed = read_to_end(pipe);
    if (error || wait4(pid, &status, 0, &usage) < 0 || !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s", g_strjoinv(" ", (char **)command), error ? error->message : "lost");
    return (BenchCost){(double)(g_get_monotonic_time() - began) / 1e3,
                       ms_of(usage.ru_utime) + ms_of(usage.ru_stime),
                       (double)usage.ru_maxrss / 1024};
}

static BenchTimes ask_for_times(const char *const *command)
{
    g_autofree char *printed = NULL;
    bench_command(command, &printed);
    json_object *object = json_tokener_parse(printed);
    BenchTimes times = {json_object_get_double(json_object_object_get(object, "open_ms")),
                        json_object_get_double(json_object_object_get(object, "run_ms"))};

    json_object_put(object);
    if (!(times.open_ms > 0 && times.run_ms > 0))
        g_error("%s gave no times: %s", command[0], printed);
    return times;
}

BenchTimes bench_oxbow(const char *path, const char *variable)
{
    return ask_for_times(
        (const char *[]){bench_cli(), "bench", path, variable ? "--var" : NULL, variable, NULL});
}

BenchTimes bench_peer(const char *path, const char *variable)
{
    static gboolean is_missing;
    g_autofree char *peer = is_missing ? NULL : bench_shared_file("tools/peer-time");

    is_missing = !peer;
    if (is_missing)
        return (BenchTimes){NAN, NAN};
    return ask_for_times((const char *[]){peer, path, variable ? "--var" : NULL, variable, NULL});
}

void bench_row(const char *work, const char *unit, double figure, double against, double target)
{
    printf("%-58s %9.4g %-2s", work, figure, unit);
    if (!isnan(against))
        printf("  against %9.4g %-2s  %6.3g×", against, unit, figure / against);
    if (!isnan(against) && !isnan(target))
        printf("  target %g×: %s", target, figure / against <= target ? "met" : "MISSED");
    putchar('\n');
    fflush(stdout);
}
