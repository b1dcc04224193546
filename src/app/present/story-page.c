#include "app/present/story-page.h"

GtkWidget *ox_story_page_new(OxDocument *document)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
}
