#include "app/guide/guide.h"

void ox_window_start_guide(OxWindow *window)
{
}
