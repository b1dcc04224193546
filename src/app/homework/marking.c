#include "app/homework/marking.h"

void ox_window_mark_folder(OxWindow *window)
{
}
