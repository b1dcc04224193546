#include "expr/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void ox_language_init(void)
{
    const char *folder = g_getenv("OXBOW_LOCALEDIR");
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : OX_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
