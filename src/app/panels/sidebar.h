/* The panel beside the canvas: the inspector, the loops, tracing and the problems, as tabs. It
 * keeps a reference to its document. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_sidebar_new(OxDocument *document);

/* `page` is "inspector", "loops", "trace" or "problems". */
void ox_sidebar_show(GtkWidget *sidebar, const char *page);

/* Gives the keys to a loop's name. The loops must be on show. */
void ox_sidebar_start_naming_loops(GtkWidget *sidebar);

/* Adds a tab, in place of any other of that name. */
void ox_sidebar_set_page(GtkWidget *sidebar, const char *name, const char *title, GtkWidget *page);

/* Gives the keys to the first fix. The problems must be on show. */
void ox_sidebar_start_fixing(GtkWidget *sidebar);

/* Traces the selection. That page must be on show. */
void ox_sidebar_start_tracing(GtkWidget *sidebar);

/* Turns to the face "explore" or "lesson", at a tab of faces.h. */
void ox_sidebar_turn(GtkWidget *sidebar, const char *face, const char *tab);

/* Turns to the document's checks, or else to its explanation, if it has either. Unless the user
 * turns it elsewhere first, selecting something brings the inspector back. */
void ox_sidebar_open_lesson(GtkWidget *sidebar, OxDocument *document);

/* Whenever something is selected while this page of a sidebar is on show, the inspector comes. */
void ox_sidebar_yield_to_inspector(GtkWidget *page, OxDocument *document);

/* The button turns the sidebar to that face and back, and is down while it is on show. */
void ox_sidebar_bind_face(GtkWidget *sidebar, const char *face, GtkToggleButton *toggle);
