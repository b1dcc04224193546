#include "expr/language.h"

#include "config.h"
#include "expr/calendar.h"

#include <glib/gi18n.h>

void ox_language_init(void)
{
    const char *folder = g_getenv("OXBOW_LOCALEDIR");
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : OX_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* The calendar learns the user's words for its units when it is first asked. */
    ox_calendar_find("day");
}

void ox_language_abandon(void)
{
    setlocale(LC_MESSAGES, "C");
    setlocale(LC_NUMERIC, "C");
}

OxNoLanguage ox_language_suspend(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", NULL));
}

void ox_language_resume(OxNoLanguage suspended)
{
    freelocale(uselocale(suspended));
}
