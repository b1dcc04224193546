/* What a document that has just been opened shows first, and how that makes way for work. */
#pragma once

#include "app/window.h"

/* Turns the sidebar to the document's checks, or else to its explanation, if it has either. Unless
 * the user turns it elsewhere first, selecting something brings the inspector back. */
void ox_window_show_lesson_of_document(OxWindow *window);

/* Whenever something is selected while this page of the sidebar is on show, the inspector comes. */
void ox_page_yield_to_inspector(GtkWidget *page, OxDocument *document);
