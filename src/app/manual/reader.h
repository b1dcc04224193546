/* The manual's window. It is no window of the application's, since those all show documents. */
#pragma once

#include "app/manual/book.h"

#define OX_TYPE_MANUAL_READER (ox_manual_reader_get_type())
G_DECLARE_FINAL_TYPE(OxManualReader, ox_manual_reader, OX, MANUAL_READER, AdwWindow)

OxManualReader *ox_manual_reader_new(void);

/* Follows a link such as "loops.md#names". Returns whether it leads anywhere. */
gboolean ox_manual_reader_open(OxManualReader *self, const char *target);

/* The page on show, and its first passage in sight. */
OxBookPlace ox_manual_reader_get_place(OxManualReader *self);
