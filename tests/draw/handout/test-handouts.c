/* Handouts are read back as another program reads them, and their pages are dealt fairly. */
#include "draw/handout/handout.h"
#include "draw/handout/pages.h"
#include "draw/predictions/runs.h"
#include "model/edit.h"
#include "model/predictions/predictions.h"
#include "model/views.h"
#include "support/netlist.h"
#include "support/pictures.h"

#include <glib/gstdio.h>

static char *path;

static void print(const OxModel *model, OxPaper paper, gboolean runs)
{
    g_autoptr(OxLoopList) loops = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    g_autoptr(OxHandout) handout = ox_handout_new(model, loops, "Nameless");
    g_autoptr(OxResults) run = runs ? run_whole(model) : NULL;
    handout->paper = paper;
    for (guint i = 0; i < handout->scenes->len; i++) {
        ox_chart_scene_set_runs(handout->scenes->pdata[i], run, NULL);
        ox_chart_scene_fit(handout->scenes->pdata[i]);
    }
    g_autoptr(GBytes) bytes = ox_handout_print(handout, NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
}

static OxModel *new_lesson(void)
{
    OxModel *model = build_tub(2, 0.1);
    ox_model_set_text(model, OX_SETTINGS_ID, "title", "Tub <b> & 100%s");
    ox_model_set_text(model, OX_SETTINGS_ID, "explanation", "Water comes in.\n\nWater goes out.");
    ox_model_set_text(model, OX_SETTINGS_ID, "questions", "Why does it settle?\n\nAnd where?");
    ox_model_set_text(model, build_id(model, "Level"), "units", "litres");
    ox_model_set_text(model, build_id(model, "drain"), "comment", "The plug is loose.");
    ox_model_add_slider(model, build_id(model, "drain"), "factor");
    return model;
}

/* The level ends at 20 + 60 e^(−4), which is 21.1. */
static void test_model(void)
{
    g_autoptr(OxModel) model = new_lesson();
    OxId view = ox_model_add_view(model);
    ox_model_rename_view(model, view, "Upstairs", NULL);
    ox_model_add_ghost(model, build_id(model, "tap"), view, (OxPoint){0, 0});
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    ox_text_set(&note->text, "Mind the floor.");
    note->at = (OxPoint){0, -200};
    ox_model_put(model, note);
    print(model, OX_PAPER_A4, TRUE);
    assert_pdf_words(path,
                     "Tub <b> & 100%s|Water comes in.|Water goes out.|Upstairs|B1|balancing|"
                     "More Level → more drain → a drop in Level|from 0 to 40 days|"
                     "Level starts at 80|litres|It is filled by tap. It is drained by drain.|"
                     "drain = 0.1 × Level|The plug is loose.|drain, factor = 0.1|Time (days)|21.1|"
                     "Notes|Mind the floor.|Why does it settle?|2.|And where?|Page 1 of ",
                     "Nameless|Predictions");
    g_assert_cmpfloat_with_epsilon(pdf_page_size(path).y, 841.9, 0.1);
}

static void test_prediction(void)
{
    g_autoptr(OxModel) model = new_lesson();
    OxId id = ox_model_add_prediction(model, (OxSeries){build_id(model, "Level")});
    ox_model_set_text(model, id, "question", "Does it run dry?");
    print(model, OX_PAPER_LETTER, TRUE);
    assert_pdf_words(path, "Does it run dry?|starts at 80|Time (days)", "21.1|Charts");
    g_assert_cmpfloat(pdf_page_size(path).x, ==, 612);
    g_assert_cmpfloat(pdf_page_size(path).y, ==, 792);

    OxPrediction *draft = ox_item_copy(ox_model_prediction(model, id));
    draft->sketch = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OxPoint)),
                                        (OxPoint[]){{0, 80}, {40, 80}}, 2);
    draft->revealed = TRUE;
    ox_model_put(model, draft);
    print(model, OX_PAPER_A4, TRUE);
    assert_pdf_words(path, "Your sketch is too high from 1 to 40 days.|21.1", "Draw the curve");
}

static void test_map(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    ox_model_set_text(model, build_converter(model, "Stress", NULL, 0), "comment",
                      "As it is felt.");
    build_converter(model, "Errors", NULL, 0);
    build_link(model, "Stress", "Errors", OX_SIGN_PLUS);
    ox_model_set_text(model, build_link(model, "Errors", "Stress", OX_SIGN_PLUS), "comment",
                      "Blame.");
    print(model, OX_PAPER_A4, FALSE);
    assert_pdf_words(path,
                     "Nameless|R1|reinforcing|Variables|As it is felt.|Errors → Stress|Blame.",
                     "Rules|Charts|Sliders|Questions");

    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, FALSE);
    build_stock(model, "Backlog", 1);
    print(model, OX_PAPER_A4, FALSE);
    assert_pdf_words(path, "Rules|does not run yet", NULL);
}

static void test_network(void)
{
    g_autoptr(OxModel) model = netlist_new(
        "voltage_source V1 a 0 V=10; resistor R1 a b R=4700; capacitor C1 b 0 C=1e-6; ground G 0");
    print(model, OX_PAPER_A4, TRUE);
    assert_pdf_words(path, "Parts|R1: Resistor; resistance 4.7 k|capacitance 1 |Charts",
                     "Loops|Rules");
}

static void paint_nothing(const OxFigure *figure, cairo_t *cr)
{
}

static void add_random_block(OxBlocks *blocks, GRand *random)
{
    int kind = g_rand_int_range(random, 0, 12);
    if (kind == 0) {
        OxFigure figure = {g_rand_double_range(random, 50, 3000),
                           g_rand_double_range(random, 50, 2000), .paint = paint_nothing};
        ox_blocks_add_figure(blocks, g_memdup2(&figure, sizeof figure), FALSE);
        return;
    }
    g_autofree char *text = g_strnfill(g_rand_int_range(random, 1, kind < 4 ? 30 : 600), 'x');
    gboolean after_heading =
        blocks->blocks->len > 0 &&
        g_array_index(blocks->blocks, OxBlock, blocks->blocks->len - 1).how.style ==
            OX_PROSE_HEADING;
    ox_blocks_add_text(
        blocks, text, (OxParagraph){kind < 3 && !after_heading ? OX_PROSE_HEADING : OX_PROSE_BODY});
    if (kind == 4)
        ox_blocks_add_lines(blocks, 3);
}

static void test_no_block_is_cut(void)
{
    GRand *random = g_rand_new_with_seed(6);
    g_autoptr(OxBlocks) blocks = ox_blocks_new((OxPoint){794, 1123}, NULL);
    for (guint i = 0; i < 600; i++)
        add_random_block(blocks, random);
    g_rand_free(random);
    g_autoptr(GArray) placings = ox_blocks_paginate(blocks);
    g_assert_cmpuint(placings->len, ==, blocks->blocks->len);
    for (guint i = 1; i < placings->len; i++) {
        const OxBlock *block = &g_array_index(blocks->blocks, OxBlock, i);
        const OxPlacing *here = &g_array_index(placings, OxPlacing, i), *before = here - 1;
        g_assert_cmpfloat(here->top + here->height, <=,
                          ox_blocks_room(blocks, here->wide).y + 1e-9);
        g_assert_cmpfloat(here->height, >=, block->height * (block->figure ? 0.8 : 1));
        g_assert_true(!block->figure || here->wide == block->wide);
        if (here->page == before->page)
            g_assert_true(here->top >= before->top + before->height && here->wide == before->wide);
        else
            g_assert_true(here->page == before->page + 1 && here->top == 0 && !block->follows);
    }
}

static void test_long_text_is_whole(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < 9000; i++)
        g_string_append_printf(text, "wörd%u%s", i, i % 50 == 49 ? "\n" : " ");
    g_autoptr(OxBlocks) blocks = ox_blocks_new((OxPoint){794, 1123}, NULL);
    ox_blocks_add_text(blocks, text->str, (OxParagraph){OX_PROSE_BODY});
    g_autoptr(GString) joined = g_string_new(NULL);
    for (guint i = 0; i < blocks->blocks->len; i++) {
        const OxBlock *block = &g_array_index(blocks->blocks, OxBlock, i);
        g_assert_cmpfloat(block->height, <, ox_blocks_room(blocks, FALSE).y);
        g_string_append(joined, pango_layout_get_text(block->text));
    }
    g_assert_true(g_string_equal(joined, text));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_dir_make_tmp("oxbow-handouts-XXXXXX", NULL);
    path = g_build_filename(folder, "handout.pdf", NULL);
    g_test_add_func("/handouts/model", test_model);
    g_test_add_func("/handouts/prediction", test_prediction);
    g_test_add_func("/handouts/map", test_map);
    g_test_add_func("/handouts/network", test_network);
    g_test_add_func("/handouts/no-block-is-cut", test_no_block_is_cut);
    g_test_add_func("/handouts/long-text-is-whole", test_long_text_is_whole);
    int status = g_test_run();
    g_remove(path);
    g_rmdir(folder);
    g_free(path);
    return status;
}
