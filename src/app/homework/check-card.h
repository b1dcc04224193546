/* A check in words beside the mark of its verdict, and under it the reason and the hint while it
 * does not pass. It is a horizontal box, to which buttons may be added. */
#pragma once

#include "run/checks/verdict.h"

#include <gtk/gtk.h>

#define OX_TYPE_CHECK_CARD (ox_check_card_get_type())
G_DECLARE_FINAL_TYPE(OxCheckCard, ox_check_card, OX, CHECK_CARD, GtkBox)

GtkWidget *ox_check_card_new(void);

/* With no verdict it waits for one. A `veiled` card gives nothing of the run away. */
void ox_check_card_show(GtkWidget *card, const OxCheck *check, const OxVerdict *verdict,
                        gboolean veiled);

/* Makes an image a tick, a cross or, with no verdict, three dots. */
void ox_image_show_verdict(GtkWidget *image, const OxVerdict *verdict);
