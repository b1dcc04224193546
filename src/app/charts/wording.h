/* Phrases that several parts of the results pane share. The caller frees what is not const. */
#pragma once

#include "draw/chart/scene.h"
#include "run/session.h"

const char *ox_wording_chart_kind(OxChartKind kind);

/* The element's name, with which of its numbers is meant unless that goes without saying. */
char *ox_wording_number(const OxElement *element, const char *key);

/* Says that the run on show was ended by the model's stop_when; else NULL. */
char *ox_wording_ending(const OxModel *model, OxSession *session);

/* Gives a time chart the marks of the changes made in playback, and of such an ending. */
void ox_wording_mark_chart(OxChartScene *scene, const OxModel *model, OxSession *session);
