/* The series of data, as marks on the charts of what they measure. */
#pragma once

#include "app/document.h"

/* Keeps the document's overlays of data up to date for as long as the document lasts. */
void ox_data_marks_follow(OxDocument *document);
