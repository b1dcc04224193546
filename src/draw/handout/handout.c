#include "draw/handout/handout.h"

#include "draw/handout/pages.h"
#include "draw/handout/rules.h"
#include "draw/layout/place.h"
#include "draw/number-titles.h"
#include "draw/predictions/sketch-scene.h"
#include "draw/predictions/verdict.h"
#include "model/cell-numbers.h"
#include "model/charts.h"
#include "model/edit.h"
#include "model/network/quantities/part-numbers.h"
#include "model/predictions/sketch.h"
#include "model/units.h"
#include "model/views.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define LETTER_MILLIMETRES 216
/* Of loops with neither a name nor a note, only so many of the shortest are told. */
#define MOST_PLAIN_LOOPS 20
#define ANSWER_LINES 3
#define CHART_HEIGHT 270.0
#define TALL_CHART_HEIGHT 360.0
#define READOUT_ROW 70.0

/* The one that the locale's LC_PAPER asks for. */
static OxPaper paper_of_locale(void)
{
    /* The C library hands this number over in a pointer's place. */
    union {
        const char *text;
        unsigned int number;
    } width = {nl_langinfo(_NL_PAPER_WIDTH)};
    return width.number == LETTER_MILLIMETRES ? OX_PAPER_LETTER : OX_PAPER_A4;
}

static GPtrArray *list_scenes(const OxModel *model)
{
    GPtrArray *scenes = g_ptr_array_new_with_free_func((GDestroyNotify)ox_chart_scene_free);
    if (!ox_model_wants_to_run(model))
        return scenes;
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        OxChartScene *scene = ox_sketch_scene_new(model, prediction);
        if (scene)
            g_ptr_array_add(scenes, scene);
    }
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    OX_FOR_EACH(OxChart, chart, charts) {
        g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, chart);
        if (!scene->hidden)
            g_ptr_array_add(scenes, g_steal_pointer(&scene));
    }
    return scenes;
}

OxHandout *ox_handout_new(const OxModel *model, const OxLoopList *loops, const char *name)
{
    const char *title = ox_model_settings(model)->title;
    const GPtrArray *sliders = ox_model_items(model, OX_ITEM_SLIDER);
    OxHandout *self = g_new(OxHandout, 1);
    *self = (OxHandout){
        .model = ox_model_copy(model),
        .loops = ox_loop_list_copy(loops),
        .title = g_strdup(title ? title : name),
        .paper = paper_of_locale(),
        .scenes = list_scenes(model),
        .slider_values = g_new(double, sliders->len),
    };
    for (guint i = 0; i < sliders->len; i++) {
        const OxSlider *slider = sliders->pdata[i];
        self->slider_values[i] = ox_model_get_number(model, slider->element, slider->number);
    }
    ox_layout_place_missing(self->model);
    return self;
}

void ox_handout_free(OxHandout *self)
{
    ox_model_free(self->model);
    ox_loop_list_free(self->loops);
    g_free(self->title);
    g_free(self->family);
    g_ptr_array_unref(self->scenes);
    g_free(self->slider_values);
    g_free(self);
}

static void add(OxBlocks *blocks, OxProse style, const char *text)
{
    ox_blocks_add_text(blocks, text, (OxParagraph){style});
}

/* Adds a heading once, before the first thing that comes under it. */
static void open_section(OxBlocks *blocks, const char **heading)
{
    add(blocks, OX_PROSE_HEADING, g_steal_pointer(heading));
}

static GStrv dup_lines(const char *text)
{
    GStrv lines = g_strsplit(text ? text : "", "\n", -1);
    for (guint i = 0; lines[i]; i++)
        g_strstrip(lines[i]);
    return lines;
}

static void add_opening(OxBlocks *blocks, const OxHandout *self)
{
    add(blocks, OX_PROSE_TITLE, self->title);
    g_auto(GStrv) paragraphs = dup_lines(ox_model_settings(self->model)->explanation);
    for (guint i = 0; paragraphs[i]; i++)
        add(blocks, OX_PROSE_BODY, paragraphs[i]);
}

static void add_views(OxBlocks *blocks, const OxHandout *self)
{
    const char *heading = _("Diagram");
    guint n_views = ox_model_n_views(self->model);
    for (guint i = 0; i < n_views; i++) {
        OxExcerpt whole = {ox_model_view_at(self->model, i)};
        OxFigure *figure =
            ox_figure_new_diagram(self->model, self->loops, whole, self->family, NULL);
        if (!figure)
            continue;
        open_section(blocks, &heading);
        if (n_views > 1)
            add(blocks, OX_PROSE_SUBHEADING, ox_model_view_name(self->model, whole.view));
        ox_blocks_add_figure(blocks, figure, FALSE);
    }
}

static void add_loop(OxBlocks *blocks, const OxModel *model, const OxLoop *loop)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    const char *name = note ? note->name : NULL;
    g_autofree char *words = ox_loop_describe(loop, model);
    ox_blocks_add_text(blocks, name ? name : words,
                       (OxParagraph){OX_PROSE_ENTRY, name ? strlen(name) : 0, loop->label,
                                     &ox_theme_get(FALSE, FALSE)->polarity[loop->polarity],
                                     ox_polarity_title(loop->polarity)});
    ox_blocks_add_text(blocks, name ? words : NULL,
                       (OxParagraph){OX_PROSE_ENTRY, .indented = TRUE, .follows = TRUE});
    ox_blocks_add_text(blocks, note ? note->note : NULL,
                       (OxParagraph){OX_PROSE_DETAIL, .indented = TRUE});
}

static void add_loops(OxBlocks *blocks, const OxHandout *self)
{
    const char *heading = _("Loops");
    guint n_plain = 0;
    OX_FOR_EACH(OxLoop, loop, self->loops->loops) {
        const OxLoopNote *note = ox_loop_get_note(loop, self->model);
        open_section(blocks, &heading);
        if ((note && (note->name || note->note)) || n_plain++ < MOST_PLAIN_LOOPS)
            add_loop(blocks, self->model, loop);
    }
    if (n_plain > MOST_PLAIN_LOOPS || !self->loops->complete)
        add(blocks, OX_PROSE_DETAIL,
            _("These are the shortest loops and those with a name. The model has more."));
}

static void add_slider(OxBlocks *blocks, const OxModel *model, const OxSlider *slider, double value)
{
    const OxElement *element = ox_model_element(model, slider->element);
    char now[OX_QUANTITY_SIZE], low[OX_QUANTITY_SIZE], high[OX_QUANTITY_SIZE];
    g_autofree char *name = ox_element_dup_number_title(element, slider->number);
    ox_element_show_number(now, element, slider->number, value, 6);
    ox_element_show_number(low, element, slider->number, slider->low, 6);
    ox_element_show_number(high, element, slider->number, slider->high, 6);
    /* Translators: a slider's name, its value, and the ends of its range. Keep the name first. */
    g_autofree char *text = g_strdup_printf(_("%s = %s  (from %s to %s)"), name, now, low, high);
    const char *units =
        ox_part_component(element) ? NULL : ox_number_units(model, slider->element, slider->number);
    ox_blocks_add_text(blocks, text, (OxParagraph){OX_PROSE_ENTRY, strlen(name), .aside = units});

    double saved = ox_model_get_number(model, slider->element, slider->number);
    g_autofree char *remark =
        g_strdup_printf(_("The charts use this value, in place of the saved %s."),
                        ox_element_show_number(now, element, slider->number, saved, 6));
    add(blocks, OX_PROSE_DETAIL, saved != value && !isnan(value) ? remark : NULL);
}

static void add_sliders(OxBlocks *blocks, const OxHandout *self)
{
    const GPtrArray *sliders = ox_model_items(self->model, OX_ITEM_SLIDER);
    add(blocks, OX_PROSE_HEADING, sliders->len > 0 ? _("Sliders") : NULL);
    for (guint i = 0; i < sliders->len; i++)
        add_slider(blocks, self->model, sliders->pdata[i], self->slider_values[i]);
}

static double height_of(const OxChartScene *scene)
{
    if (scene->kind == OX_CHART_READOUT)
        return fmin(CHART_HEIGHT, READOUT_ROW * (scene->series->len + 1));
    return scene->prediction || scene->kind == OX_CHART_PHASE ? TALL_CHART_HEIGHT : CHART_HEIGHT;
}

static void add_chart(OxBlocks *blocks, const OxHandout *self, const OxChartScene *scene)
{
    OxFigure *figure = ox_figure_new_chart(scene, ox_blocks_room(blocks, FALSE).x, 0, self->family);
    figure->height = height_of(scene);
    ox_blocks_add_figure(blocks, figure, scene->prediction != NULL);
    if (scene->kind == OX_CHART_TABLE)
        add(blocks, OX_PROSE_DETAIL, _("A table shows only its first rows here."));
}

static void add_prediction(OxBlocks *blocks, const OxHandout *self, const OxChartScene *scene)
{
    const OxPrediction *prediction = scene->prediction;
    g_autofree char *question = ox_sketch_scene_dup_question(scene);
    ox_blocks_add_text(blocks, question, (OxParagraph){OX_PROSE_BODY, strlen(question)});
    gboolean is_drawn = ox_sketch_is_drawn(prediction->sketch);
    if (!prediction->revealed && !is_drawn)
        add(blocks, OX_PROSE_DETAIL, _("Draw the curve that you expect, starting from the dot."));
    add_chart(blocks, self, scene);
    g_autofree char *verdict =
        prediction->revealed && is_drawn ? ox_sketch_scene_dup_verdict(scene) : NULL;
    ox_blocks_add_text(blocks, verdict, (OxParagraph){OX_PROSE_ENTRY, .follows = TRUE});
}

static void add_charts(OxBlocks *blocks, const OxHandout *self)
{
    const char *predictions = _("Predictions"), *charts = _("Charts");
    OX_FOR_EACH(OxChartScene, scene, self->scenes) {
        open_section(blocks, scene->prediction && scene->results ? &predictions : &charts);
        if (!scene->results) {
            add(blocks, OX_PROSE_ENTRY, _("There are no charts, as the model does not run yet."));
            return;
        }
        (scene->prediction ? add_prediction : add_chart)(blocks, self, scene);
    }
}

/* A frame's title and a bare caption mean nothing away from their place in the diagram. */
static void add_notes(OxBlocks *blocks, const OxModel *model)
{
    const char *heading = _("Notes");
    OX_FOR_EACH(OxNote, note, ox_model_items(model, OX_ITEM_NOTE)) {
        if (note->frame || note->bare || !note->text)
            continue;
        open_section(blocks, &heading);
        add(blocks, OX_PROSE_ENTRY, note->text);
    }
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
        if (!link->comment)
            continue;
        g_autofree char *ends = g_strconcat(ox_model_element(model, link->from)->name, _(" → "),
                                            ox_model_element(model, link->to)->name, NULL);
        open_section(blocks, &heading);
        ox_blocks_add_text(blocks, ends, (OxParagraph){OX_PROSE_ENTRY, strlen(ends)});
        add(blocks, OX_PROSE_DETAIL, link->comment);
    }
}

static void add_questions(OxBlocks *blocks, const OxModel *model)
{
    const char *heading = _("Questions");
    g_auto(GStrv) questions = dup_lines(ox_model_settings(model)->questions);
    for (guint i = 0, count = 0; questions[i]; i++) {
        if (!*questions[i])
            continue;
        g_autofree char *number = g_strdup_printf("%u.", ++count);
        open_section(blocks, &heading);
        ox_blocks_add_text(blocks, questions[i], (OxParagraph){OX_PROSE_BODY, .label = number});
        ox_blocks_add_lines(blocks, ANSWER_LINES);
    }
}

GBytes *ox_handout_print(const OxHandout *self, GError **error)
{
    static const OxPoint papers[] = {
        [OX_PAPER_A4] = {210 / 25.4 * 96, 297 / 25.4 * 96},
        [OX_PAPER_LETTER] = {8.5 * 96, 11 * 96},
    };
    g_autoptr(OxBlocks) blocks = ox_blocks_new(papers[self->paper], self->family);
    add_opening(blocks, self);
    add_views(blocks, self);
    add_loops(blocks, self);
    ox_blocks_add_rules(blocks, self->model);
    add_sliders(blocks, self);
    add_charts(blocks, self);
    add_notes(blocks, self->model);
    add_questions(blocks, self->model);
    return ox_blocks_print(blocks, self->title, error);
}
