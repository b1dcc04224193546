/* What lets Oxbow read its own export back whole, and notice what was edited since.
 *
 * The header carries the model as it was, in `oxbow:source`, and a seal on the rest of the file.
 * Variables that only make sense together, such as a flow and its helpers, are a family, and share
 * a seal on just themselves. A seal is the sum of the digests of what it covers, so it breaks when
 * any of that is changed or removed, and not when the file is merely indented anew. */
#pragma once

#include "formats/xmile/xml.h"

/* For the writer. Each family is a GPtrArray of variables' nodes. */
char *ox_xmile_write_source(const OxModel *model);
void ox_xmile_seal(xmlNode *root, const char *source, const GPtrArray *families);

/* The model that was exported, if the file is just as Oxbow wrote it; else NULL. */
OxModel *ox_xmile_read_sealed(xmlNode *root, OxLines *lines);

/* The model that was exported, whatever has become of the file since; or NULL. */
OxModel *ox_xmile_read_source(xmlNode *root);

/* The families whose seals hold, for the caller to free. */
GPtrArray *ox_xmile_intact_families(xmlNode *root);

/* For a model that was read from the standard part of an edited export: gives the intact families
 * their rules and forms back, and removes their helpers. Does nothing with any other file. */
void ox_xmile_restore(OxModel *model, xmlNode *root, GPtrArray *problems);
