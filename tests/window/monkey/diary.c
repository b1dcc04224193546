/* Lines are kept ready to write, as a signal's handler may not format or allocate. */
#include "window/monkey/monkey.h"

#include <signal.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

#define N_LINES 60
#define HANG_SECONDS 240

static char heading[128], lines[N_LINES][160];
static guint n_notes;

static void put(const char *line)
{
    if (*line &&
        (write(STDERR_FILENO, line, strlen(line)) < 0 || write(STDERR_FILENO, "\n", 1) < 0))
        _exit(EXIT_FAILURE);
}

static void print_diary(void)
{
    put(heading);
    for (guint i = 0; i < N_LINES; i++)
        put(lines[(n_notes + i) % N_LINES]);
}

static void on_fatal_signal(int number)
{
    if (number == SIGALRM)
        put("The window hangs.");
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_print_stack_trace();
#endif
    print_diary();
    _exit(EXIT_FAILURE);
}

void diary_open(void)
{
    struct sigaction action = {.sa_handler = on_fatal_signal};
    sigaction(SIGABRT, &action, NULL);
    sigaction(SIGTRAP, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_set_death_callback(print_diary);
#else
    sigaction(SIGSEGV, &action, NULL);
#endif
}

void diary_begin_round(guint32 seed, const char *kind)
{
    g_snprintf(heading, sizeof heading, "Seed %u, %s. The last events:", seed, kind);
    memset(lines, 0, sizeof lines);
}

void diary_note(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_vsnprintf(lines[n_notes++ % N_LINES], sizeof *lines, format, args);
    va_end(args);
    alarm(HANG_SECONDS);
}
