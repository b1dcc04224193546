#include "app/homework/check-page.h"

GtkWidget *ox_check_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
}
