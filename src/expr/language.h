/* The user's language and way of writing numbers. Files have neither: they are the same in every
 * locale. */
#pragma once

#include <glib.h>
#include <locale.h>

/* Takes up the user's locale, and finds the translations: in the folder that OXBOW_LOCALEDIR
 * names, as for a program that is not installed, or else where they are installed. Call it first
 * in main(). */
void ox_language_init(void);

/* From here on, the whole program writes English and decimal points. For a command whose results
 * are a file with words in it. Call it before any thread starts. */
void ox_language_abandon(void);

/* The same for this thread, until the result goes out of scope:
 *     g_auto(OxNoLanguage) neutral = ox_language_suspend(); */
typedef locale_t OxNoLanguage;
OxNoLanguage ox_language_suspend(void);
void ox_language_resume(OxNoLanguage suspended);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(OxNoLanguage, ox_language_resume, NULL)
