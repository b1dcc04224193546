/* The names of parts. As in Modelica, they are identifiers and their case matters. */
#pragma once

#include "model/model.h"

gboolean ox_part_check_name(const char *name, GError **error);

/* The stem with the first number from 1 that makes it unused, for the caller to free. */
char *ox_network_unused_name(const OxModel *model, const char *stem);

/* Replaces each name that is a key of `renames` in a draft's expressions and starts. Names that are
 * its own, as in a law, stay. */
void ox_part_respell(OxElement *draft, GHashTable *renames);

/* Makes all expressions follow a part to its new name. */
void ox_network_respell(OxModel *model, const char *old_name, const char *new_name);

/* The part and its variable that "R1.p.v" or an output's name stands for; NULL if there is none. */
const OxElement *ox_network_find_variable(const OxModel *model, const char *name, guint *variable);

/* The name of a variable's column, "R1.p.v", for the caller to free. */
char *ox_part_dup_variable_name(const OxElement *part, guint variable);
