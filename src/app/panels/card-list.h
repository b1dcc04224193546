/* A scrolling list of cards over something that the document numbers from 0, such as its loops.
 * Cards are kept and shown afresh in place, and only as many are made as the user has scrolled
 * near, so a refresh costs the same however long the list is. */
#pragma once

#include "app/document.h"

#include <adwaita.h>

/* Static, with untranslated texts. */
typedef struct {
    const char *title;
    const char *empty_icon, *empty_title, *empty_advice; /* may be NULL */
    guint (*count)(OxDocument *document);
    GtkWidget *(*new_card)(OxDocument *document);
    void (*show)(GtkWidget *card, guint place);
    /* Lights on the canvas what is at this place, while its card has the pointer or the keys. */
    void (*light)(OxDocument *document, guint place);
    void (*activate)(OxDocument *document, guint place);
    /* A line to go under the list, for the caller to free; may be NULL or give NULL. Under
     * an empty list it takes the place of the icon and the advice. */
    char *(*footnote)(OxDocument *document);
    gboolean rows_take_keys; /* for cards with no control of their own */
} OxCardKind;

#define OX_TYPE_CARD_LIST (ox_card_list_get_type())
G_DECLARE_FINAL_TYPE(OxCardList, ox_card_list, OX, CARD_LIST, AdwBin)

GtkWidget *ox_card_list_new(OxDocument *document, const OxCardKind *kind);

OxDocument *ox_card_list_get_document(OxCardList *self);

/* Takes effect before the next event, or once the list is on show. */
void ox_card_list_refresh(OxCardList *self);

/* Brings a card into sight, unless the user is busy in the list. */
void ox_card_list_reveal(OxCardList *self, guint place);

/* Gives the keys to a card, at once. FALSE if there is none at that place. */
gboolean ox_card_list_focus(OxCardList *self, guint place);

/* Whether a card has the focus, and got it by keyboard. */
gboolean ox_card_list_was_reached_by_keys(OxCardList *self);
