#include "app/application.h"
#include "expr/language.h"

#include <signal.h>

/* GSettings passes over a folder that has no schemas, as an installed program's has not. */
static void find_uninstalled_schemas(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (folder)
        g_setenv("GSETTINGS_SCHEMA_DIR", folder, FALSE);
}

int main(int argc, char **argv)
{
    ox_language_init();
    find_uninstalled_schemas(argv[0]);
    signal(SIGXFSZ,
           SIG_IGN); /* A cap on the size of files then fails a save, as a full disk does. */

    g_autoptr(OxApplication) application = ox_application_new(G_APPLICATION_DEFAULT_FLAGS);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
