#include "app/export/choices.h"

#include "app/charts/wording.h"
#include "formats/formats.h"
#include "model/charts.h"
#include "model/views.h"

#include <glib/gi18n.h>

/* In characters, of which file systems take at least 63 in a name. */
#define LONGEST_STEM 58

static void add_if(GtkStringList *list, gboolean condition)
{
    if (condition)
        gtk_string_list_append(list, "");
}

static void list_views(GtkStringList *list, OxDocument *document)
{
    const OxModel *model = ox_document_get_model(document);
    guint count = ox_model_n_views(model);
    for (guint i = 0; i < count; i++)
        gtk_string_list_append(
            list, count > 1 ? ox_model_view_name(model, ox_model_view_at(model, i)) : "");
}

static void list_selection(GtkStringList *list, OxDocument *document)
{
    add_if(list, ox_document_get_selection(document)->len > 0);
}

static void list_loops(GtkStringList *list, OxDocument *document)
{
    OX_FOR_EACH(OxLoop, loop, ox_document_get_loops(document)->loops)
        gtk_string_list_take(list, ox_loop_dup_title(loop, ox_document_get_model(document)));
}

static void list_charts(GtkStringList *list, OxDocument *document)
{
    if (!ox_session_get_results(ox_document_get_session(document)))
        return;
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(ox_document_get_model(document));
    for (guint i = 0; i < charts->len; i++) {
        const OxChart *chart = charts->pdata[i];
        const char *title = chart->title ? chart->title : ox_wording_chart_kind(chart->kind);
        gtk_string_list_take(list, g_strdup_printf("%u. %s", i + 1, title));
    }
}

static void list_links(GtkStringList *list, OxDocument *document)
{
    add_if(list, ox_model_items(ox_document_get_model(document), OX_ITEM_ELEMENT)->len > 0);
}

static void list_loop_table(GtkStringList *list, OxDocument *document)
{
    add_if(list, ox_document_get_loops(document)->loops->len > 0);
}

static const struct {
    void (*list)(GtkStringList *list, OxDocument *document);
    const char *suffix; /* of a file's name, where the choice gives none */
} subjects[OX_N_SUBJECTS] = {
    [OX_SUBJECT_DIAGRAM] = {list_views},
    [OX_SUBJECT_SELECTION] = {list_selection, N_("selection")},
    [OX_SUBJECT_LOOP] = {list_loops},
    [OX_SUBJECT_CHART] = {list_charts},
    [OX_SUBJECT_LINKS] = {list_links, N_("links")},
    [OX_SUBJECT_LOOP_TABLE] = {list_loop_table, N_("loops")},
    [OX_SUBJECT_MODEL] = {list_links},
};

GtkStringList *ox_export_list_choices(OxDocument *document, OxSubject subject)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    subjects[subject].list(list, document);
    return list;
}

guint ox_export_first_choice(OxDocument *document, OxCanvas *canvas, OxSubject subject)
{
    if (subject == OX_SUBJECT_DIAGRAM)
        return ox_model_view_place(ox_document_get_model(document), ox_canvas_get_view(canvas));
    guint place;
    return subject == OX_SUBJECT_LOOP &&
                   g_ptr_array_find(ox_document_get_loops(document)->loops,
                                    ox_document_get_lit_loop(document), &place)
               ? place
               : 0;
}

char *ox_export_suggest_stem(OxDocument *document, OxSubject subject, const char *choice)
{
    g_autofree char *name = ox_document_dup_name(document);
    if (ox_format_for_path(name))
        *strrchr(name, '.') = '\0';
    const char *suffix = subjects[subject].suffix ? _(subjects[subject].suffix) : choice;
    char *stem = g_strjoin(" – ", name, *suffix ? suffix : NULL, NULL);
    if (g_utf8_strlen(stem, -1) > LONGEST_STEM)
        *g_utf8_offset_to_pointer(stem, LONGEST_STEM) = '\0';
    return g_strdelimit(stem, "/\\\n", '-');
}
