#include "app/present/present.h"

void ox_window_present_story(OxWindow *window)
{
}
