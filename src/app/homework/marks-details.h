/* What is said beside the table of marks: one file's name, and each check with its verdict. */
#pragma once

#include "run/checks/marks.h"

#include <gtk/gtk.h>

/* Fills a vertical box afresh. With no mark it is left empty. */
void ox_box_show_mark(GtkWidget *box, const GPtrArray *checks, const OxFileMark *mark);
