#include "app/gallery/about-page.h"

GtkWidget *ox_about_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
}
