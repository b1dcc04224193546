/* What a user should know about a fit, in sentences. */
#pragma once

#include "run/fit/fit.h"

/* A slider's title, for the caller to free. */
typedef char *(*OxSliderNamer)(const OxElement *element, const char *key);

/* A new list of problems, warnings first, on a fit of this model that was measured or computed. */
GPtrArray *ox_fit_dup_remarks(const OxFit *fit, const OxModel *model, OxSliderNamer namer);
