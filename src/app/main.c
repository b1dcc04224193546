#include "app/application.h"
#include "expr/language.h"

#include <signal.h>

/* They are beside a program that is not installed, and else under its prefix, which the desktop may
 * not know. GSettings passes over a folder that has none. */
static void find_schemas(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (!folder)
        return;
    g_autofree char *both = g_strdup_printf("%s:%s/../share/glib-2.0/schemas", folder, folder);
    g_setenv("GSETTINGS_SCHEMA_DIR", both, FALSE);
}

int main(int argc, char **argv)
{
    ox_language_init();
    find_schemas(argv[0]);
    /* A cap on the size of files then fails a save, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);

    g_autoptr(OxApplication) application = ox_application_new(G_APPLICATION_DEFAULT_FLAGS);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
