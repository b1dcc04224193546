#include "app/gallery/shelf.h"

#define LEAST_CARD_WIDTH 200
#define GAP 14

#define OX_TYPE_SHELF (ox_shelf_get_type())
G_DECLARE_FINAL_TYPE(OxShelf, ox_shelf, OX, SHELF, GtkWidget)

struct _OxShelf {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(OxShelf, ox_shelf, GTK_TYPE_WIDGET)

static GPtrArray *shown_cards(GtkWidget *shelf)
{
    GPtrArray *cards = g_ptr_array_new();
    for (GtkWidget *card = gtk_widget_get_first_child(shelf); card;
         card = gtk_widget_get_next_sibling(card)) {
        if (gtk_widget_should_layout(card))
            g_ptr_array_add(cards, card);
    }
    return cards;
}

static int tallest(const GPtrArray *cards, guint first, guint end, int width)
{
    int most = 0;
    for (guint i = first; i < end; i++) {
        int height;
        gtk_widget_measure(cards->pdata[i], GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                           NULL);
        most = MAX(most, height);
    }
    return most;
}

/* Gives the height that the cards take, and puts them in their places if asked to. */
static int arrange(GtkWidget *shelf, int width, gboolean placing)
{
    g_autoptr(GPtrArray) cards = shown_cards(shelf);
    gboolean mirrored = gtk_widget_get_direction(shelf) == GTK_TEXT_DIR_RTL;
    int n_columns = MAX(1, (width + GAP) / (LEAST_CARD_WIDTH + GAP));
    int card_width = (width + GAP) / n_columns - GAP;
    int top = 0;
    for (guint first = 0; first < cards->len; first += n_columns) {
        guint end = MIN(first + n_columns, cards->len);
        int height = tallest(cards, first, end, card_width);
        for (guint i = first; placing && i < end; i++) {
            int start = (int)(i - first) * (card_width + GAP);
            int left = mirrored ? width - start - card_width : start;
            gtk_widget_size_allocate(cards->pdata[i],
                                     &(GtkAllocation){left, top, card_width, height}, -1);
        }
        top += height + GAP;
    }
    return MAX(0, top - GAP);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = *natural = LEAST_CARD_WIDTH;
    else
        *minimum = *natural = for_size < 0 ? 0 : arrange(widget, for_size, FALSE);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    arrange(widget, width, TRUE);
}

static void dispose(GObject *object)
{
    for (GtkWidget *card; (card = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(card);
    G_OBJECT_CLASS(ox_shelf_parent_class)->dispose(object);
}

static void ox_shelf_class_init(OxShelfClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
}

static void ox_shelf_init(OxShelf *self)
{
}

GtkWidget *ox_shelf_new(void)
{
    return g_object_new(OX_TYPE_SHELF, NULL);
}
