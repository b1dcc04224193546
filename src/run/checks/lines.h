/* The lists that a check keeps as lines of text: its names and its changed settings. */
#pragma once

#include "model/model.h"

/* The lines that are not blank, trimmed, for the caller to free. The text may be NULL. */
GStrv ox_check_lines(const char *text);

/* Cuts "NAME=VALUE" in place at its last equals sign, as a name may hold one, and lends the value.
 * NULL if there is no such sign. */
char *ox_check_split_setting(char *line);

/* Applies the lines as `--set` would. The decimal mark is a point in every locale. */
gboolean ox_check_apply_settings(OxModel *model, const char *settings, GError **error);

/* Drafts (OxCheck), owned by the array, of the checks that name elements which had other names in
 * `before`: with the new names. A name that another element has taken over stays. */
GPtrArray *ox_checks_after_renames(const OxModel *model, const OxModel *before);
