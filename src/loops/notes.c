/* Matches the notes that a model stores with the loops that are derived from it. */
#include "loops/loops.h"

static GArray *elements_of(const OxLoop *loop)
{
    GArray *elements = g_array_sized_new(FALSE, FALSE, sizeof(OxId), loop->length);
    for (guint i = 0; i < loop->length; i++)
        g_array_append_vals(elements, &loop->steps[i].element, 1);
    return elements;
}

const OxLoopNote *ox_loop_get_note(const OxLoop *loop, const OxModel *model)
{
    const GPtrArray *notes = ox_model_items(model, OX_ITEM_LOOP_NOTE);
    g_autoptr(GArray) elements = notes->len > 0 ? elements_of(loop) : NULL;
    OX_FOR_EACH(OxLoopNote, note, notes) {
        if (ox_loop_note_goes_round(note, elements))
            return note;
    }
    return NULL;
}

OxLoopNote *ox_loop_draft_note(const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    if (note)
        return ox_item_copy(note);
    OxLoopNote *draft = ox_item_new(OX_ITEM_LOOP_NOTE);
    draft->elements = elements_of(loop);
    return draft;
}

char *ox_loop_dup_title(const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    return g_strjoin(" ", loop->label, note ? note->name : NULL, NULL);
}
