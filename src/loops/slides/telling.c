#include "loops/slides/telling.h"

#include "loops/slides/lit-loop.h"
#include "loops/slides/order.h"
#include "model/network/editing/searching.h"
#include "model/slides/slides.h"
#include "model/views.h"

#include <glib/gi18n.h>

#define MOST_NAMES 6U

char *ox_elements_dup_names(const OxModel *model, const GArray *ids)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < ids->len; i++) {
        const OxElement *element = ox_model_element(model, g_array_index(ids, OxId, i));
        if (element && count++ < MOST_NAMES)
            g_string_append_printf(names, "%s%s", count > 1 ? ", " : "", element->name);
    }
    if (count <= MOST_NAMES)
        return g_strdup(names->str);
    guint more = count - MOST_NAMES;
    /* Translators: %s is a list of names. */
    return g_strdup_printf(ngettext("%s and %u more", "%s and %u more", more), names->str, more);
}

/* A flow is no use without the stocks at the ends of its pipe. */
static void bring(GArray *cast, const OxModel *model, OxId id)
{
    const OxElement *element = ox_model_element(model, id);
    g_array_append_val(cast, id);
    if (element->from)
        g_array_append_val(cast, element->from);
    if (element->to)
        g_array_append_val(cast, element->to);
}

/* In a model these are the numbers that a loop works with. In a diagram they are influences from
 * outside, which can wait for the end. */
static void bring_constants(GArray *cast, const OxModel *model, OxId id)
{
    g_autoptr(GPtrArray) inputs = ox_model_links_into(model, id);
    OX_FOR_EACH(OxLink, input, inputs) {
        g_autoptr(GPtrArray) causes = ox_model_links_into(model, input->from);
        if (causes->len == 0 && ox_model_element(model, input->from)->kind == OX_CONVERTER)
            g_array_append_val(cast, input->from);
    }
}

/* A step on the page of the first of the cast. It takes over the caption. */
static OxSlide *slide_new(const OxModel *model, const GArray *cast, char *caption)
{
    OxSlide *slide = ox_item_new(OX_ITEM_SLIDE);
    slide->caption = caption;
    slide->view = ox_model_view_of(model, g_array_index(cast, OxId, 0));
    ox_slide_reveal(slide, model, cast);
    return slide;
}

static void tell_opening(OxModel *model, OxId first)
{
    const char *title = ox_model_settings(model)->title;
    g_autofree char *start =
        g_strdup_printf(_("It all starts with “%s”."), ox_model_element(model, first)->name);
    g_autoptr(GArray) cast = g_array_new(FALSE, FALSE, sizeof(OxId));
    bring(cast, model, first);
    char *caption = title ? g_strjoin("\n", title, start, NULL) : g_strdup(start);
    ox_model_put(model, slide_new(model, cast, caption));
}

static void tell_loop(OxModel *model, const OxLoop *loop)
{
    g_autoptr(GArray) cast = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (guint i = 0; i < loop->length; i++)
        bring(cast, model, loop->steps[i].element);
    for (guint i = 0; !ox_model_settings(model)->sketch && i < loop->length; i++)
        bring_constants(cast, model, loop->steps[i].element);
    OxSlide *slide = slide_new(model, cast, ox_loop_dup_caption(loop, model));
    ox_slide_light_loop(slide, loop);
    ox_model_put(model, slide);
}

static char *dup_summing_up(const OxLoopList *loops, guint n_told)
{
    guint count = loops->loops->len;
    if (count < 2)
        return NULL;
    if (n_told == count && loops->complete)
        return g_strdup_printf(ngettext("Its %u loop is at work. What will it do?",
                                        "Its %u loops work at the same time. Which is the "
                                        "strongest, and when?",
                                        count),
                               count);
    return g_strdup(_("It has more loops than these, and they all work at the same time."));
}

static void tell_ending(OxModel *model, const OxLoopList *loops, guint n_told)
{
    g_autofree char *sum = dup_summing_up(loops, n_told);
    OxSlide *slide = ox_item_new(OX_ITEM_SLIDE);
    slide->caption = g_strjoin("\n", _("The whole system"), sum, NULL);
    slide->everything = TRUE;
    slide->view = ox_model_first_drawn_view(model);
    ox_model_put(model, slide);
}

static guint tell_loops(OxModel *model, const OxLoopList *loops)
{
    g_autoptr(GPtrArray) told = ox_loops_in_teaching_order(loops, model);
    tell_opening(model, ((const OxLoop *)told->pdata[0])->steps[0].element);
    OX_FOR_EACH(OxLoop, loop, told)
        tell_loop(model, loop);
    return told->len;
}

/* One element comes with its comment, or with what kind of part it is. */
static char *dup_introduction(const OxModel *model, const GArray *cast)
{
    const OxElement *first = ox_model_element(model, g_array_index(cast, OxId, 0));
    const OxComponent *component = ox_part_component(first);
    g_autofree char *names = ox_elements_dup_names(model, cast);
    g_autofree char *kind = component ? ox_component_dup_title(component) : NULL;
    /* Translators: %s is a name or a list of names, which appear in this step of a story. */
    g_autofree char *heading = g_strdup_printf(_("Next: %s"), names);
    const char *about = first->comment ? first->comment : kind;
    return g_strjoin("\n", heading, cast->len == 1 ? about : NULL, NULL);
}

static void tell_parts(OxModel *model, const GArray *order)
{
    guint at_a_time = (order->len - 1 + OX_USUAL_STEPS_TOLD - 1) / OX_USUAL_STEPS_TOLD;
    tell_opening(model, g_array_index(order, OxId, 0));
    for (guint first = 1; first < order->len; first += at_a_time) {
        g_autoptr(GArray) cast = g_array_new(FALSE, FALSE, sizeof(OxId));
        g_array_append_vals(cast, &g_array_index(order, OxId, first),
                            MIN(at_a_time, order->len - first));
        char *caption = dup_introduction(model, cast);
        for (guint i = cast->len; i-- > 0;)
            bring(cast, model, g_array_index(cast, OxId, i));
        ox_model_put(model, slide_new(model, cast, caption));
    }
}

void ox_model_tell_story(OxModel *model, const OxLoopList *loops)
{
    ox_model_clear_slides(model);
    if (loops->loops->len > 0) {
        tell_ending(model, loops, tell_loops(model, loops));
        return;
    }
    g_autoptr(GArray) order = ox_elements_in_teaching_order(model);
    if (order->len == 0)
        return;
    tell_parts(model, order);
    tell_ending(model, loops, 0);
}
