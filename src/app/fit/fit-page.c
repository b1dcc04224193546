#include "app/fit/fit-page.h"

GtkWidget *ox_fit_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
}
