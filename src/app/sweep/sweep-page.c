#include "app/sweep/sweep-page.h"

GtkWidget *ox_sweep_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
}
