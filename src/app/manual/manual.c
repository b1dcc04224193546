#include "app/manual/manual.h"

void ox_window_show_manual(OxWindow *window)
{
}
