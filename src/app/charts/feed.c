#include "app/charts/feed.h"

void ox_chart_scene_feed(OxChartScene *scene, OxDocument *document)
{
    OxSession *session = ox_document_get_session(document);
    ox_chart_scene_set_runs(scene, ox_session_get_results(session),
                            ox_session_get_baseline(session));
    ox_text_set(&scene->baseline_name, ox_session_get_baseline_name(session));
    ox_chart_scene_set_overlays(scene, ox_document_get_overlays(document));
    ox_chart_scene_set_story(scene, ox_document_get_story(document));
}
