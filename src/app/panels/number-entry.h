/* A compact entry for one number, as wide as its text. It is typed into as typing.h says.
 *
 * Signals:
 *   "committed"  the user gave it another value; never emitted by ox_number_entry_set_value() */
#pragma once

#include "app/panels/typing.h"

#define OX_TYPE_NUMBER_ENTRY (ox_number_entry_get_type())
G_DECLARE_FINAL_TYPE(OxNumberEntry, ox_number_entry, OX, NUMBER_ENTRY, GtkEntry)

/* `title` is its accessible name and tooltip. */
GtkWidget *ox_number_entry_new(const char *title);

/* Lets it be left empty, which is NAN and shows `placeholder`. */
void ox_number_entry_set_optional(OxNumberEntry *self, const char *placeholder);

/* Shows at most so many significant digits; 0, the default, shows the number exactly. */
void ox_number_entry_set_digits(OxNumberEntry *self, int digits);

/* Makes it show and take quantities, such as "4.7 kΩ", of an SI unit, or with "" of none. NULL, the
 * default, is for plain numbers. */
void ox_number_entry_set_unit(OxNumberEntry *self, const char *unit);

/* Hands what is typed to `store`, for an owner who also calls ox_typing_show() itself. */
void ox_number_entry_delegate(OxNumberEntry *self, OxTypingStore store, gpointer data);

/* Setting leaves half-typed text alone. */
void ox_number_entry_set_value(OxNumberEntry *self, double value);
double ox_number_entry_get_value(OxNumberEntry *self);

/* Whether Enter took the number, and it has not been edited, clicked or left since. */
gboolean ox_number_entry_was_just_entered(OxNumberEntry *self);
