#include "app/data/data-page.h"

GtkWidget *ox_data_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
}
