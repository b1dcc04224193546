#include "app/canvas/speech.h"

#include "app/canvas/circuit/words.h"
#include "model/combine.h"
#include "model/forms.h"
#include "run/held.h"

#include <glib/gi18n.h>

/* More than this is too much to take in by ear. */
#define LONGEST_LIST 8

static const char *name_of(const OxModel *model, OxId element)
{
    return ox_model_element(model, element)->name;
}

static const OxElement *element_shown_by(const OxModel *model, OxId item)
{
    const OxGhost *ghost = ox_model_get(model, OX_ITEM_GHOST, item);

    return ox_model_element(model, ghost ? ghost->element : item);
}

/* Takes over the text. */
static char *qualify(char *text, const char *more)
{
    g_autofree char *old = text;

    /* Translators: read aloud, as in "fatigue, variable". */
    return g_strdup_printf(C_("speech", "%s, %s"), old, more);
}

static char *name_link(const OxModel *model, const OxLink *link)
{
    const char *from = name_of(model, link->from), *to = name_of(model, link->to);
    char *text =
        g_strdup_printf(link->sign == OX_SIGN_PLUS    ? _("Positive link from %s to %s")
                        : link->sign == OX_SIGN_MINUS ? _("Negative link from %s to %s")
                                                      : _("Link of unknown sign from %s to %s"),
                        from, to);

    if (ox_link_is_disputed(link))
        text = qualify(text, _("disputed"));
    return link->delay ? qualify(text, _("delayed")) : text;
}

static const char *name_kind(const OxModel *model, const OxElement *element)
{
    static const char *const kinds[] = {
        [OX_STOCK] = N_("stock"), [OX_FLOW] = N_("flow"), [OX_CONVERTER] = N_("variable")};
    static const char *const forms[] = {[OX_FORM_CONVEYOR] = N_("conveyor"),
                                        [OX_FORM_OVEN] = N_("oven"),
                                        [OX_FORM_STORE] = N_("store")};

    if (ox_flow_is_leak(model, element))
        return _("leak");
    return _(element->form == OX_FORM_PLAIN ? kinds[element->kind] : forms[element->form]);
}

static char *name_item(const OxModel *model, OxId item)
{
    const OxElement *element = element_shown_by(model, item);
    const OxNote *note = ox_model_get(model, OX_ITEM_NOTE, item);
    const OxLink *link = ox_model_link(model, item);
    const OxModule *module = ox_model_get(model, OX_ITEM_MODULE, item);
    char *in_network = ox_circuit_name_item(model, item);

    if (in_network)
        return in_network;
    if (link)
        return name_link(model, link);
    if (note)
        return qualify(g_strdup(note->text ? note->text : _("Untitled")),
                       note->frame ? _("frame") : _("note"));
    if (module)
        return qualify(g_strdup(module->name), _("module"));
    if (!element)
        return g_strdup("");
    char *text = qualify(g_strdup(element->name), name_kind(model, element));
    return element->item.id == item ? text : qualify(text, _("ghost"));
}

char *ox_speech_name(OxDocument *document)
{
    const GArray *selection = ox_document_get_selection(document);

    if (selection->len == 1)
        return name_item(ox_document_get_model(document), g_array_index(selection, OxId, 0));
    return g_strdup_printf(ngettext("%u item selected", "%u items selected", selection->len),
                           selection->len);
}

static GPtrArray *list_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* Adds "Title: one; two." unless the list, which it takes over, is empty. */
static void say_list(GString *text, const char *title, GPtrArray *taken)
{
    g_autoptr(GPtrArray) list = taken;

    if (list->len == 0)
        return;
    if (list->len > LONGEST_LIST + 1) {
        guint rest = list->len - LONGEST_LIST;
        g_ptr_array_set_size(list, LONGEST_LIST);
        g_ptr_array_add(list, g_strdup_printf(ngettext("and %u more", "and %u more", rest), rest));
    }
    g_ptr_array_add(list, NULL);
    g_autofree char *members = g_strjoinv("; ", (char **)list->pdata);
    /* Translators: read aloud, as in "Causes: overtime, positive." */
    g_string_append_printf(text, C_("speech", "%s: %s. "), title, members);
}

static void add_links(GPtrArray *list, const OxModel *model, OxId element, gboolean causes)
{
    static const char *const signs[] = {[OX_SIGN_UNKNOWN] = N_("unknown sign"),
                                        [OX_SIGN_PLUS] = N_("positive"),
                                        [OX_SIGN_MINUS] = N_("negative")};
    g_autoptr(GPtrArray) links =
        (causes ? ox_model_links_into : ox_model_links_from)(model, element);

    OX_FOR_EACH(OxLink, link, links) {
        char *text =
            qualify(g_strdup(name_of(model, causes ? link->from : link->to)), _(signs[link->sign]));
        g_ptr_array_add(list, link->delay ? qualify(text, _("delayed")) : text);
    }
}

static GPtrArray *list_causes(const OxModel *model, OxId element)
{
    g_autoptr(GPtrArray) referrers = ox_model_referrers(model, element, OX_ITEM_ELEMENT);
    GPtrArray *list = list_new();

    OX_FOR_EACH(OxElement, flow, referrers) {
        if (flow->to == element || flow->from == element)
            g_ptr_array_add(list, qualify(g_strdup(flow->name),
                                          flow->to == element ? _("inflow") : _("outflow")));
    }
    add_links(list, model, element, TRUE);
    return list;
}

static GPtrArray *list_effects(const OxModel *model, const OxElement *element)
{
    GPtrArray *list = list_new();

    if (element->from)
        g_ptr_array_add(list, g_strdup_printf(_("drains %s"), name_of(model, element->from)));
    if (element->to)
        g_ptr_array_add(list, g_strdup_printf(_("fills %s"), name_of(model, element->to)));
    add_links(list, model, element->item.id, FALSE);
    return list;
}

static gboolean passes_through(const OxLoop *loop, OxId item)
{
    for (guint i = 0; i < loop->length; i++) {
        if (loop->steps[i].element == item || loop->steps[i].link == item)
            return TRUE;
    }
    return FALSE;
}

/* "R1, Burnout, reinforcing". */
static char *name_loop(const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    char *text = g_strdup(loop->label);

    if (note && note->name)
        text = qualify(text, note->name);
    return qualify(text, ox_polarity_title(loop->polarity));
}

static GPtrArray *list_loops(OxDocument *document, OxId item)
{
    const GPtrArray *loops = ox_document_get_loops(document)->loops;
    GPtrArray *list = list_new();

    OX_FOR_EACH(OxLoop, loop, loops) {
        if (passes_through(loop, item))
            g_ptr_array_add(list, name_loop(loop, ox_document_get_model(document)));
    }
    return list;
}

static void say_problems(GString *text, OxDocument *document, OxId element)
{
    const GPtrArray *problems = ox_document_get_problems(document);

    OX_FOR_EACH(OxProblem, problem, problems) {
        if (problem->element == element)
            g_string_append_printf(text, "%s ", problem->message);
    }
}

static void say_network_item(GString *text, OxDocument *document, OxId item)
{
    g_autofree char *values = ox_circuit_tell_values(document, item);
    g_autofree char *part = ox_circuit_tell_part(document, item);

    if (values)
        g_string_append_printf(text, "%s. ", values);
    g_string_replace(text, "\n", "; ", 0);
    g_string_append(text, part ? part : "");
}

static void say_item(GString *text, OxDocument *document, OxId item)
{
    const OxModel *model = ox_document_get_model(document);
    const OxElement *element = element_shown_by(model, item);
    const OxLink *link = ox_model_link(model, item);
    const char *comment = element ? element->comment : link ? link->comment : NULL;

    if (ox_model_settings(model)->network) {
        say_network_item(text, document, item);
    } else if (element) {
        item = element->item.id;
        g_autofree char *inside =
            ox_session_describe_inside(ox_document_get_session(document), model, item);
        if (inside)
            g_string_append_printf(text, "%s ", inside);
        say_list(text, _("Causes"), list_causes(model, item));
        say_list(text, _("Effects"), list_effects(model, element));
    }
    if (ox_model_get(model, OX_ITEM_MODULE, item))
        g_string_append_printf(text, "%s ", _("Enter opens it, and Shift+Enter leads back."));
    say_list(text, _("Loops"), list_loops(document, item));
    say_problems(text, document, item);
    if (comment)
        g_string_append_printf(text, _("Comment: %s"), comment);
}

char *ox_speech_details(OxDocument *document)
{
    const GArray *selection = ox_document_get_selection(document);
    GString *text = g_string_new(NULL);

    if (selection->len == 1) {
        say_item(text, document, g_array_index(selection, OxId, 0));
    } else {
        GPtrArray *list = list_new();
        /* The newest first, as that is the news. */
        for (guint i = selection->len; i-- > 0;)
            g_ptr_array_add(list, name_item(ox_document_get_model(document),
                                            g_array_index(selection, OxId, i)));
        say_list(text, _("Selection"), list);
    }
    return g_strchomp(g_string_free(text, FALSE));
}
