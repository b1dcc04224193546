/* The guide's card: a strip above the panes, so that it covers nothing. It only shows what it is
 * told, and its buttons are the actions "guide.close" and "guide.examples". */
#pragma once

#include "model/lessons/bathtub.h"

#include <adwaita.h>

#define OX_TYPE_GUIDE_CARD (ox_guide_card_get_type())
G_DECLARE_FINAL_TYPE(OxGuideCard, ox_guide_card, OX, GUIDE_CARD, AdwBin)

OxGuideCard *ox_guide_card_new(void);
void ox_guide_card_show(OxGuideCard *self, const OxBathtub *bathtub, const char *advice);
