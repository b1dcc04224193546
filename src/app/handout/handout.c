#include "app/handout/handout.h"

void ox_window_make_handout(OxWindow *window)
{
}
