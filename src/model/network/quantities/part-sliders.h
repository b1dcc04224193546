/* The sliders of a network's numbers. */
#pragma once

#include "model/model.h"

/* Changes a new slider's range, which is from 0 to beyond the value, where another suits better:
 * a decade either way for sizes such as resistances. */
void ox_part_fit_slider(const OxModel *model, OxSlider *draft);

/* Whether it moves by factors: it is a network's, and spans more than a decade above zero. */
gboolean ox_slider_is_logarithmic(const OxModel *model, const OxSlider *slider);

/* Gives sliders to the parameters and then to the numbers that say most about each part, until the
 * model has `most`. The caller opens the transaction. */
void ox_network_offer_sliders(OxModel *model, guint most);
