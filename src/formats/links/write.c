#include "formats/links.h"
#include "formats/rows.h"
#include "formats/table.h"

#include <glib/gi18n.h>

typedef struct {
    const OxModel *model;
    GString *out;
    char separator;
    gboolean with_comments;
    gboolean *mentioned; /* by id */
} Writer;

static void write_name(Writer *writer, OxId element)
{
    if (element)
        ox_table_append_text(writer->out, ox_model_element(writer->model, element)->name);
    g_string_append_c(writer->out, writer->separator);
    writer->mentioned[element] = TRUE;
}

/* A sign alone is no formula, so it needs no guard. */
static void write_row(Writer *writer, const OxLink *link)
{
    static const char *const signs[] = {
        [OX_SIGN_UNKNOWN] = "", [OX_SIGN_PLUS] = "+", [OX_SIGN_MINUS] = "-"};
    write_name(writer, link->from);
    write_name(writer, link->to);
    g_string_append_printf(writer->out, "%s%c%s", signs[link->sign], writer->separator,
                           link->delay ? "yes" : "");
    if (writer->with_comments) {
        g_string_append_c(writer->out, writer->separator);
        ox_table_append_text(writer->out, link->comment ? link->comment : "");
    }
    g_string_append_c(writer->out, '\n');
}

/* A flow acts on its stocks without a link, and a list that lacked this would lack the loops. */
static void write_pipe_end(Writer *writer, OxId flow, OxId stock, OxSign sign)
{
    const OxLink *beside = ox_model_find_link(writer->model, flow, stock);
    if (stock && !(beside && beside->sign == sign))
        write_row(writer, &(OxLink){.from = flow, .to = stock, .sign = sign});
}

static gboolean has_comments(const GPtrArray *elements, const GPtrArray *links)
{
    OX_FOR_EACH(OxElement, element, elements)
        if (element->comment)
            return TRUE;
    OX_FOR_EACH(OxLink, link, links)
        if (link->comment)
            return TRUE;
    return FALSE;
}

static GBytes *write_list(const OxModel *model, char separator, GPtrArray *problems)
{
    if (ox_model_settings(model)->network) {
        ox_problems_add(problems, OX_SEVERITY_ERROR, 0,
                        _("A network has wires and no causal links to list. Save it as .oxbow, or "
                          "as Modelica (.mo)."));
        return NULL;
    }
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    const GPtrArray *links = ox_model_items(model, OX_ITEM_LINK);
    g_autofree gboolean *mentioned = g_new0(gboolean, ox_model_id_limit(model));
    Writer writer = {model, g_string_new("From,To,Sign,Delay"), separator,
                     has_comments(elements, links), mentioned};
    g_string_append(writer.out, writer.with_comments ? ",Comment\n" : "\n");
    g_strdelimit(writer.out->str, ",", separator);

    OX_FOR_EACH(OxLink, link, links)
        write_row(&writer, link);
    OX_FOR_EACH(OxElement, element, elements) {
        write_pipe_end(&writer, element->item.id, element->from, OX_SIGN_MINUS);
        write_pipe_end(&writer, element->item.id, element->to, OX_SIGN_PLUS);
    }
    OX_FOR_EACH(OxElement, element, elements)
        if (!mentioned[element->item.id] || element->comment)
            write_row(&writer, &(OxLink){.from = element->item.id, .comment = element->comment});

    return ox_rows_to_file(writer.out);
}

GBytes *ox_links_write_csv(const OxModel *model, GPtrArray *problems)
{
    return write_list(model, ',', problems);
}

GBytes *ox_links_write_tsv(const OxModel *model, GPtrArray *problems)
{
    return write_list(model, '\t', problems);
}
