/* Every file format behind one table. Readers and writers print nothing: whatever they drop, repair
 * or refuse is added to the caller's list of problems, with its line. */
#pragma once

#include "formats/lines.h"

#define OX_MAX_FILE_BYTES (64 * 1024 * 1024)

typedef struct {
    const char *title;             /* untranslated */
    const char *const *extensions; /* lower case, without the dot; ends with NULL */
    /* Either may be NULL. Both give NULL after adding an error to `problems`. */
    OxModel *(*read)(GBytes *bytes, GPtrArray *problems);
    GBytes *(*write)(const OxModel *model, GPtrArray *problems);
    /* As `read`, and notes in `lines`, if given, where each item came from. */
    OxModel *(*read_located)(GBytes *bytes, OxLines *lines, GPtrArray *problems);
    gboolean has_equations; /* of another program, which are read as formulas */
} OxFormat;

guint ox_format_count(void);
const OxFormat *ox_format_at(guint index);
const OxFormat *ox_format_native(void);

/* By extension, in any letter case; NULL if it is none of ours. */
const OxFormat *ox_format_for_path(const char *path);

/* A file's contents for the caller, or NULL after adding an error, as when it is too large. */
GBytes *ox_format_load_bytes(const char *path, GPtrArray *problems);

/* A new model for the caller, or NULL with an error among the problems. */
OxModel *ox_format_open(const char *path, GPtrArray *problems);
OxModel *ox_format_open_located(const char *path, OxLines *lines, GPtrArray *problems);

/* Whether a file of this size may be saved. On FALSE it has added an error. */
gboolean ox_format_check_size(gsize n_bytes, GPtrArray *problems);

/* Replaces the file atomically, in the format that its extension names. */
gboolean ox_format_save(const OxModel *model, const char *path, GPtrArray *problems);
