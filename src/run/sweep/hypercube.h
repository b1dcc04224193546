/* Latin hypercube sampling with no table: any run's sample is worked out by itself. */
#pragma once

#include <glib.h>

/* Where one of `n_runs`, counted from 0, lies in an input's distribution: from 0 to 1. Each of
 * `n_runs` equal parts of that range gets exactly one run. Inputs with different keys, which come
 * from ox_key_mix(), are independent. */
double ox_hypercube_place(double key, guint run, guint n_runs);
