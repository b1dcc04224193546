/* The user's language and way of writing numbers. */
#pragma once

/* Takes up the user's locale, and finds the translations: in the folder that OXBOW_LOCALEDIR
 * names, as for a program that is not installed, or else where they are installed. Call it first
 * in main(). */
void ox_language_init(void);
