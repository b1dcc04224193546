#include "loops/loops.h"

#include "loops/filter.h"

OxLoopList *ox_loop_list_new(void)
{
    OxLoopList *list = g_new(OxLoopList, 1);
    *list = (OxLoopList){g_ptr_array_new_with_free_func(g_free), TRUE};
    return list;
}

OxLoopList *ox_loops_find(const OxModel *model, guint max, OxId through)
{
    guint reached;
    OxLoopList *list = ox_loops_filter(model, &(OxLoopFilter){through}, max, G_MAXUINT64, &reached);
    OxLoopLabels *labels = ox_loop_labels_new();
    ox_loop_labels_apply(labels, list);
    ox_loop_labels_free(labels);
    return list;
}

void ox_loop_list_free(OxLoopList *list)
{
    if (!list)
        return;
    g_ptr_array_unref(list->loops);
    g_free(list);
}

const OxLoop *ox_loop_list_find(const OxLoopList *list, const char *label)
{
    OX_FOR_EACH(OxLoop, loop, list->loops) {
        if (g_strcmp0(loop->label, label) == 0)
            return loop;
    }
    return NULL;
}

OxLoopList *ox_loop_list_copy(const OxLoopList *list)
{
    OxLoopList *copy = ox_loop_list_new();
    copy->complete = list->complete;
    OX_FOR_EACH(OxLoop, loop, list->loops)
        g_ptr_array_add(copy->loops, ox_loop_copy(loop));
    return copy;
}
