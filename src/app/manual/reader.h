/* The manual's window. It is no window of the application's, since those all show documents. */
#pragma once

#include "app/manual/book.h"

#define OX_TYPE_READER (ox_reader_get_type())
G_DECLARE_FINAL_TYPE(OxReader, ox_reader, OX, READER, AdwWindow)

OxReader *ox_reader_new(void);

/* Follows a link such as "loops.md#names". Returns whether it leads anywhere. */
gboolean ox_reader_open(OxReader *self, const char *target);

/* The page on show, and its first passage in sight. */
OxBookPlace ox_reader_get_place(OxReader *self);
