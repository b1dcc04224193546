/* What a window without a document offers: the guide, new, open, recent files and examples. */
#pragma once

#include <adwaita.h>

#define OX_TYPE_START_PAGE (ox_start_page_get_type())
G_DECLARE_FINAL_TYPE(OxStartPage, ox_start_page, OX, START_PAGE, GtkBox)

GtkWidget *ox_start_page_new(void);
void ox_start_page_focus_examples(OxStartPage *self);
