/* The widgets for the passages of a page: text, lists, tables, code and pictures. */
#pragma once

#include "app/manual/page.h"

#include <adwaita.h>

/* Fills a vertical box. Returns the widget of each passage, in an array for the caller to free. */
GPtrArray *ox_passages_lay_out(const OxManualPage *page, GtkWidget *column);

/* Highlights whatever these GRegex match. */
void ox_passage_mark_words(GtkLabel *label, const GPtrArray *words);
