#include "app/predict/predict-page.h"

GtkWidget *ox_predict_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
}
