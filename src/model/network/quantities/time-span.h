/* How long a network has to run to show what it does, judged from its numbers without solving. */
#pragma once

#include "model/model.h"

/* What a part's number comes to, expressions included; NAN if nothing. */
typedef double (*OxPartNumberFunc)(const OxElement *part, const char *key, gpointer data);

/* Five periods of the slowest source that repeats; or else until the sources have changed and about
 * five time constants have passed. NAN if nothing in it has a pace. */
double ox_network_fitting_stop(const OxModel *model, OxPartNumberFunc number, gpointer data);
