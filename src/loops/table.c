#include "loops/table.h"

const char *ox_polarity_key(OxPolarity polarity)
{
    static const char *const keys[] = {
        [OX_POLARITY_REINFORCING] = "reinforcing",
        [OX_POLARITY_BALANCING] = "balancing",
        [OX_POLARITY_UNKNOWN] = "unknown",
    };
    return keys[polarity];
}

static void add_row(GPtrArray *rows, const char *const *cells)
{
    g_ptr_array_add(rows, g_strdupv((char **)cells));
}

static void add_loop(GPtrArray *rows, const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    g_autofree char *length = g_strdup_printf("%u", loop->length);
    g_autoptr(GString) elements = g_string_new(NULL);
    for (guint i = 0; i < loop->length; i++)
        g_string_append_printf(elements, "%s%s", i ? " → " : "",
                               ox_model_element(model, loop->steps[i].element)->name);
    add_row(rows, (const char *[]){loop->label, note && note->name ? note->name : "",
                                   ox_polarity_key(loop->polarity), length, elements->str,
                                   note && note->note ? note->note : "", NULL});
}

GPtrArray *ox_loop_table_new(const OxLoopList *list, const OxModel *model)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    add_row(rows,
            (const char *[]){"Label", "Name", "Polarity", "Length", "Elements", "Note", NULL});
    OX_FOR_EACH(OxLoop, loop, list->loops)
        add_loop(rows, loop, model);
    if (!list->complete)
        add_row(rows, (const char *[]){"", "", "", "", "",
                                       "The list is incomplete: there are more loops.", NULL});
    return rows;
}
