#include "loops/slides/lit-loop.h"

#include <glib/gi18n.h>

static gboolean has_element(const GArray *ids, OxId element, guint *place)
{
    for (*place = 0; *place < ids->len; ++*place) {
        if (g_array_index(ids, OxId, *place) == element)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_made_of(const OxLoop *loop, const GArray *ids, gboolean in_order)
{
    guint start, place;
    if (!ids || ids->len != loop->length || !has_element(ids, loop->steps[0].element, &start))
        return FALSE;
    for (guint i = 1; i < loop->length; i++) {
        if (!has_element(ids, loop->steps[i].element, &place) ||
            (in_order && place != (start + i) % loop->length))
            return FALSE;
    }
    return TRUE;
}

static const OxLoop *find(const OxLoopList *loops, const GArray *ids, gboolean in_order)
{
    OX_FOR_EACH(OxLoop, loop, loops->loops) {
        if (is_made_of(loop, ids, in_order))
            return loop;
    }
    return NULL;
}

const OxLoop *ox_slide_find_loop(const OxSlide *slide, const OxLoopList *loops)
{
    return find(loops, slide->loop, TRUE);
}

const OxLoop *ox_slide_guess_loop(const OxSlide *slide, const OxLoopList *loops)
{
    return find(loops, slide->reveals, FALSE);
}

void ox_slide_light_loop(OxSlide *draft, const OxLoop *loop)
{
    g_clear_pointer(&draft->loop, g_array_unref);
    if (!loop)
        return;
    draft->loop = g_array_sized_new(FALSE, FALSE, sizeof(OxId), loop->length);
    for (guint i = 0; i < loop->length; i++)
        g_array_append_val(draft->loop, loop->steps[i].element);
}

static char *dup_heading(OxPolarity polarity, const char *name, const char *first)
{
    if (polarity == OX_POLARITY_REINFORCING)
        /* Translators: %s is the name of a loop, such as "Word of mouth". */
        return name ? g_strdup_printf(_("%s: a reinforcing loop"), name)
                    : g_strdup_printf(_("A reinforcing loop through “%s”"), first);
    if (polarity == OX_POLARITY_BALANCING)
        /* Translators: %s is the name of a loop, such as "Saturation". */
        return name ? g_strdup_printf(_("%s: a balancing loop"), name)
                    : g_strdup_printf(_("A balancing loop through “%s”"), first);
    return name ? g_strdup(name) : g_strdup_printf(_("A feedback loop through “%s”"), first);
}

char *ox_loop_dup_caption(const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    g_autofree char *heading = dup_heading(loop->polarity, note ? note->name : NULL,
                                           ox_model_element(model, loop->steps[0].element)->name);
    g_autofree char *sentence = ox_loop_describe(loop, model);
    return g_strjoin("\n", heading, sentence, note ? note->note : NULL, NULL);
}
