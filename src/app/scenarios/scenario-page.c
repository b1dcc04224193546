#include "app/scenarios/scenario-page.h"

GtkWidget *ox_scenario_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
}
