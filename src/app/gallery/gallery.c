#include "app/gallery/gallery.h"

void ox_window_show_gallery(OxWindow *window)
{
}
