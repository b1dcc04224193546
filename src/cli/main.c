#include "cli/options.h"
#include "config.h"
#include "expr/language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static const OxCommand commands[] = {
    {"run", N_("FILE"), N_("Simulate a model and print its values as CSV"), 1, 1, ox_command_run},
    {"steady", N_("FILE"), N_("Print a network’s operating point as CSV"), 1, 1, ox_command_steady},
    {"loops", N_("FILE"), N_("List a model’s feedback loops, shortest first"), 1, 1,
     ox_command_loops},
    {"dominance", N_("FILE"), N_("Print each feedback loop’s share in driving a run as CSV"), 1, 1,
     ox_command_dominance},
    {"sweep", N_("FILE"), N_("Make many runs with varied numbers, and print their outcomes as CSV"),
     1, 1, ox_command_sweep},
    {"data", N_("TABLE"), N_("Print a table of observations as it is read"), 1, 1, ox_command_data},
    {"check", N_("FILE…"), N_("Report what is wrong with models, and mark them against checks"), 1,
     G_MAXUINT, ox_command_check},
    {"convert", N_("IN OUT"), N_("Save a model in the format that OUT’s extension names"), 2, 2,
     ox_command_convert},
    {"bench", N_("FILE"), N_("Time opening and running a model, and print the times as JSON"), 1, 1,
     ox_command_bench},
};

static void print_help(FILE *stream)
{
    fprintf(stream, "%s\n\n", _("Usage: oxbow-cli COMMAND [OPTION…] FILE"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-11s%s\n", commands[i].name, _(commands[i].summary));
    fprintf(stream, "\n%s\n",
            _("“oxbow-cli COMMAND --help” lists a command’s options, and “oxbow-cli --version” "
              "gives the version."));
}

int main(int argc, char **argv)
{
    ox_language_init();
    /* Options and results have a point everywhere, so the numbers in messages do too. */
    setlocale(LC_NUMERIC, "C");
    /* A cap on the size of files then fails a write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);

    if (argc < 2) {
        print_help(stderr);
        return OX_EXIT_USAGE;
    }
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_help(stdout);
        return OX_EXIT_DONE;
    }
    if (g_str_equal(argv[1], "--version")) {
        printf("oxbow-cli %s\n", OX_VERSION);
        return OX_EXIT_DONE;
    }
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(argv[1], commands[i].name))
            return commands[i].run(&commands[i], argv + 1);
    ox_usage_error(_("There is no command “%s”. “oxbow-cli --help” lists the commands."), argv[1]);
    return OX_EXIT_USAGE;
}
