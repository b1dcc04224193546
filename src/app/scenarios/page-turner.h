/* Buttons that go through a list a page at a time. They are hidden while one page holds it all. */
#pragma once

#include <gtk/gtk.h>

#define OX_TYPE_PAGE_TURNER (ox_page_turner_get_type())
G_DECLARE_FINAL_TYPE(OxPageTurner, ox_page_turner, OX, PAGE_TURNER, GtkBox)

/* The entries from `first` up to `end`. */
typedef struct {
    guint first, end;
} OxPage;

/* `title` says what is counted, and the other two name the buttons. It emits "turned". */
GtkWidget *ox_page_turner_new(guint page_length, const char *title, const char *back,
                              const char *on);

/* The page on show, of a list that has so many entries now. */
OxPage ox_page_turner_fit(OxPageTurner *self, guint count);
