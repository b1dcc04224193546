#include "app/canvas/pasting.h"

#include "app/canvas/arrival.h"
#include "app/canvas/circuit/circuit.h"
#include "formats/links.h"
#include "formats/loopy.h"
#include "formats/native/native.h"
#include "model/graft.h"
#include "model/modules.h"

#include <glib/gi18n.h>

static gboolean check_size(guint n_elements, guint n_links, GError **error)
{
    if (n_elements <= OX_PASTE_MAX_ELEMENTS && n_links <= OX_PASTE_MAX_LINKS)
        return TRUE;
    g_set_error(error, OX_ERROR, OX_ERROR_LIMIT,
                _("The limit is %d elements and %d links at a time."), OX_PASTE_MAX_ELEMENTS,
                OX_PASTE_MAX_LINKS);
    return FALSE;
}

gboolean ox_paste_check_model(const OxModel *part, GError **error)
{
    return check_size(ox_model_items(part, OX_ITEM_ELEMENT)->len,
                      ox_model_items(part, OX_ITEM_LINK)->len, error);
}

gboolean ox_canvas_check_text(OxCanvas *self, OxQuickText *text, GError **error)
{
    ox_quick_text_enter_module(text, self->model, ox_view_module(self->model, self->view));
    return check_size(text->names->len, text->links->len, error) &&
           ox_quick_text_check(text, self->model, error);
}

static OxId id_at(OxCanvas *self, const OxQuickText *text, guint place)
{
    return ox_model_find(self->model, text->names->pdata[place])->item.id;
}

GArray *ox_canvas_add_text(OxCanvas *self, const OxQuickText *text, const char *label)
{
    OxId first_new = ox_model_id_limit(self->model);
    GArray *items = g_array_new(FALSE, FALSE, sizeof(OxId));

    ox_model_begin(self->model, label);
    ox_quick_text_apply(text, self->model, self->view);
    ox_canvas_place_arrivals(self, first_new);
    ox_model_commit(self->model);
    for (guint i = 0; i < text->names->len; i++) {
        OxId picture = ox_canvas_picture_of(self, id_at(self, text, i));
        g_array_append_val(items, picture);
    }
    for (guint i = 0; i < text->links->len; i++) {
        const OxQuickLink *typed = &g_array_index(text->links, OxQuickLink, i);
        const OxLink *link = ox_model_find_link(self->model, id_at(self, text, typed->from),
                                                id_at(self, text, typed->to));
        g_array_append_vals(items, &link->item.id, 1);
    }
    return items;
}

/* How far a model's placed items must move to lie in free room. */
static OxPoint shift_into_room(OxCanvas *self, const OxModel *part)
{
    g_autoptr(OxScene) scene = ox_scene_new();

    ox_scene_update(scene, part, 0, NULL);
    OxBox bounds = ox_scene_bounds(scene);
    if (ox_box_is_empty(bounds))
        return (OxPoint){0, 0};
    OxPoint centre = ox_box_centre(bounds);
    OxPoint near = ox_canvas_shows_point(self, centre) ? centre : ox_canvas_middle(self);
    OxPoint shift = ox_point_subtract(ox_canvas_find_room(self, ox_box_size(bounds), near), centre);
    return self->is_network ? ox_point_on_grid(shift) : ox_point_whole(shift);
}

/* A link that the model has already keeps its own sign, which must not go unsaid. */
static void report_disputes(OxCanvas *self, const OxModel *part, const OxGraft *graft)
{
    guint count = 0;

    OX_FOR_EACH(OxLink, link, ox_model_items(part, OX_ITEM_LINK)) {
        const OxLink *kept = ox_model_link(self->model, ox_graft_id(graft, link->item.id));
        count += kept && !ox_graft_is_new(graft, link->item.id) &&
                 ((link->sign && link->sign != kept->sign) || (link->delay && !kept->delay));
    }
    g_autofree char *message = g_strdup_printf(
        ngettext("%u link was there already with another sign or delay, and was left as it is.",
                 "%u links were there already with another sign or delay, and were left as they "
                 "are.",
                 count),
        count);
    if (count > 0)
        ox_document_message(self->document, message);
}

static void add_model(OxCanvas *self, const OxModel *part, OxGraftOptions options,
                      const char *label)
{
    OxId first_new = ox_model_id_limit(self->model);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(OxId));

    OxModel *before = ox_canvas_begin_step(self, label);
    g_autoptr(OxGraft) graft = ox_model_graft(self->model, part, options);
    ox_canvas_place_arrivals(self, first_new);
    ox_canvas_commit_step(self, before);
    for (OxId id = 0; id < ox_model_id_limit(part); id++) {
        OxId item = ox_graft_id(graft, id);
        if (ox_graft_is_new(graft, id) || (item && options.names == OX_GRAFT_MATCH))
            g_array_append_val(items, item);
    }
    if (items->len > 0)
        ox_canvas_show_arrivals(self, items);
    else
        ox_document_message(self->document, _("All of that is in the diagram already."));
    report_disputes(self, part, graft);
}

void ox_canvas_add_copies(OxCanvas *self, const OxModel *part, const char *label)
{
    add_model(self, part, (OxGraftOptions){OX_GRAFT_COPY, self->view, shift_into_room(self, part)},
              label);
}

void ox_canvas_refuse_paste(OxCanvas *self, const char *reason)
{
    g_autofree char *message = g_strdup_printf(_("Nothing was pasted. %s"), reason);

    ox_document_message(self->document, message);
}

static char *describe_problem(const OxProblem *problem)
{
    return problem->line ? g_strdup_printf(_("Line %u: %s"), problem->line, problem->message)
                         : g_strdup(problem->message);
}

static void report_problems(OxCanvas *self, const GPtrArray *problems)
{
    g_autofree char *first = describe_problem(problems->pdata[0]);
    guint more = problems->len - 1;
    g_autofree char *all = g_strdup_printf(
        ngettext("%s (and %u more remark)", "%s (and %u more remarks)", more), first, more);

    ox_document_message(self->document, more > 0 ? all : first);
}

/* Notes alone may go anywhere. */
static gboolean check_kind(OxCanvas *self, const OxModel *part, GError **error)
{
    if (ox_model_settings(part)->network == self->is_network ||
        ox_model_items(part, OX_ITEM_ELEMENT)->len + ox_model_items(part, OX_ITEM_MODULE)->len == 0)
        return TRUE;
    g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                        self->is_network
                            ? _("Variables, stocks and flows cannot go into a network.")
                            : _("Parts of a network can only go into a network."));
    return FALSE;
}

static void paste_model(OxCanvas *self, const OxModel *part, GPtrArray *problems,
                        OxGraftNames names)
{
    g_autoptr(GError) error = NULL;

    ox_problems_sort(problems);
    if (!part || !check_kind(self, part, &error) || !ox_paste_check_model(part, &error)) {
        g_autofree char *reason =
            error ? g_strdup(error->message) : describe_problem(problems->pdata[0]);
        ox_canvas_refuse_paste(self, reason);
        return;
    }
    add_model(self, part, (OxGraftOptions){names, self->view, shift_into_room(self, part)},
              _("Paste"));
    if (problems->len > 0)
        report_problems(self, problems);
}

void ox_canvas_paste_native(OxCanvas *self, GBytes *bytes)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) part = ox_native_read(bytes, NULL, problems);

    paste_model(self, part, problems, OX_GRAFT_COPY);
}

static void paste_quick_text(OxCanvas *self, const char *pasted)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OxQuickText) text = ox_quick_text_parse(pasted, self->model, NULL, &error);

    if (!text || !ox_canvas_check_text(self, text, &error)) {
        ox_canvas_refuse_paste(self, error->message);
        return;
    }
    g_autoptr(GArray) items = ox_canvas_add_text(self, text, _("Paste"));
    ox_canvas_show_arrivals(self, items);
}

void ox_canvas_paste_text(OxCanvas *self, GBytes *bytes)
{
    static const struct {
        gboolean (*recognise)(const char *text);
        OxModel *(*read)(const char *text, GPtrArray *problems);
    } readers[] = {{ox_loopy_recognise, ox_loopy_read_text},
                   {ox_links_recognise, ox_links_read_text}};
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_strndup(size > 0 ? data : "", size);

    if (self->is_network) {
        ox_canvas_refuse_paste(self,
                               _("Text cannot be pasted into a network; press A to add a part."));
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (!readers[i].recognise(text))
            continue;
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_autoptr(OxModel) part = readers[i].read(text, problems);
        paste_model(self, part, problems, OX_GRAFT_MATCH);
        return;
    }
    paste_quick_text(self, text);
}
