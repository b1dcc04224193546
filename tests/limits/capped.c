#include "limits/capped.h"

#include <sys/resource.h>
#include <sys/wait.h>

#if defined __SANITIZE_ADDRESS__
#define SLOWNESS 60
#elif !defined __OPTIMIZE__
#define SLOWNESS 5
#else
#define SLOWNESS 1
#endif

static void set_cap(int resource, rlim_t cap)
{
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = cap ? MIN(cap, limit.rlim_max) : limit.rlim_max;
    setrlimit(resource, &limit);
}

static double seconds_of(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / G_USEC_PER_SEC;
}

void capped_self(const Caps *caps)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    set_cap(RLIMIT_CPU,
            caps ? (rlim_t)(seconds_of(&usage) + 0.5) + (rlim_t)caps->seconds * SLOWNESS : 0);
    set_cap(RLIMIT_FSIZE, caps ? caps->file_bytes : 0);
#ifndef __SANITIZE_ADDRESS__
    set_cap(RLIMIT_DATA, caps ? (rlim_t)caps->megabytes << 20 : 0);
#endif
}

static void set_up_child(gpointer caps)
{
    capped_self(caps);
}

void outcome_clear(Outcome *outcome)
{
    g_clear_pointer(&outcome->errors, g_free);
}

static char *read_all(int descriptor)
{
    g_autoptr(GIOChannel) channel = g_io_channel_unix_new(descriptor);
    g_io_channel_set_close_on_unref(channel, TRUE);
    g_io_channel_set_encoding(channel, NULL, NULL);
    char *text = NULL;
    g_assert_cmpint(g_io_channel_read_to_end(channel, &text, NULL, NULL), ==, G_IO_STATUS_NORMAL);
    return text;
}

Outcome capped_run(const char *folder, const char *arguments, Caps caps)
{
    g_autofree char *line = g_strconcat("program ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_free(argv[0]);
    argv[0] = g_canonicalize_filename(
        g_test_get_filename(G_TEST_BUILT, "..", "src", "cli", "oxbow-cli", NULL), NULL);

    GPid child;
    int errors, status;
    g_assert_true(g_spawn_async_with_pipes(folder, argv, NULL,
                                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                                           set_up_child, &caps, &child, NULL, NULL, &errors, NULL));
    char *text = read_all(errors);
    struct rusage usage;
    g_assert_cmpint(wait4(child, &status, 0, &usage), ==, child);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), text,
                     seconds_of(&usage), (double)usage.ru_maxrss / 1024};
}
