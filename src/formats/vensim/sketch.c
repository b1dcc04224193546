/* The order of the stages of reading a sketch. */
#include "formats/vensim/sketch.h"

#include "formats/loop-labels.h"
#include "formats/vensim/sketch/stages.h"
#include "model/edit.h"
#include "model/views.h"

#include <glib/gi18n.h>

/* Finding a free name takes longer with each view. */
#define MOST_VIEWS 300

static void name_view(OxModel *model, OxId view, const char *name)
{
    g_autofree char *unique = g_strdup(name);
    for (guint number = 2; *name && !ox_model_rename_view(model, view, unique, NULL); number++) {
        g_free(unique);
        unique = g_strdup_printf("%s %u", name, number + ox_model_n_views(model) - 2);
    }
}

OxId ox_mdl_add_view(OxModel *model, const char *name)
{
    OxId view = ox_model_add_view(model);
    name_view(model, view, name);
    return view;
}

static void open_views(const OxMdlSketch *sketch)
{
    GPtrArray *views = sketch->views;
    for (guint i = views->len; i-- > 0;)
        if (((const OxMdlView *)views->pdata[i])->shapes->len == 0)
            g_ptr_array_remove_index(views, i);
    if (views->len > MOST_VIEWS) {
        OX_MDL_REMARK(sketch, ((const OxMdlView *)views->pdata[MOST_VIEWS])->line,
                      _("Only the first %d views are drawn."), MOST_VIEWS);
        g_ptr_array_set_size(views, MOST_VIEWS);
    }
    for (guint i = 0; i < views->len; i++) {
        OxMdlView *view = views->pdata[i];
        if (i == 0)
            name_view(sketch->model, 0, view->name);
        else
            view->id = ox_mdl_add_view(sketch->model, view->name);
    }
}

static void draw_views(const OxMdlSketch *sketch)
{
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(OxLoopLabel));
    open_views(sketch);
    ox_mdl_match_words(sketch);
    for (guint i = 0; i < sketch->views->len; i++) {
        ox_mdl_choose_scale(sketch->model, sketch->views->pdata[i]);
        ox_mdl_part_words(sketch->model, sketch->views->pdata[i]);
    }
    ox_mdl_place_words(sketch);
    OX_FOR_EACH(OxMdlView, view, sketch->views) {
        ox_mdl_lay_pipes(sketch, view);
        ox_mdl_add_comments(sketch, view, labels);
    }
    ox_model_settle(sketch->model);
    ox_mdl_shape_links(sketch);
    ox_loop_labels_attach(sketch->model, labels, sketch->problems);
}

void ox_vensim_draw_sketch(OxModel *model, OxMdlDrawing *drawing, GPtrArray *problems)
{
    OX_FOR_EACH(OxProblem, problem, drawing->problems)
        ox_problems_share(problems, problem);
    OxMdlSketch sketch = {model, problems, drawing->strings, drawing->views};
    draw_views(&sketch);
    ox_mdl_add_controls(&sketch, drawing->sequel, drawing->sequel_line);
    ox_mdl_house_undrawn(&sketch);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, names_only, drawing->views->len > 0);
}
