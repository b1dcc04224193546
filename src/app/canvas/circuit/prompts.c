/* Adding a part by typing its kind, and a wire by typing its ports. */
#include "app/canvas/circuit/circuit.h"
#include "app/canvas/name-prompt.h"
#include "model/network/editing/searching.h"

#include <glib/gi18n.h>

static GPtrArray *list_kinds(const OxModel *model, OxId subject, const char *typed, guint most)
{
    g_autoptr(GPtrArray) found = ox_component_search(typed);
    GPtrArray *titles = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < MIN(found->len, most); i++)
        g_ptr_array_add(titles, ox_component_dup_title(found->pdata[i]));
    return titles;
}

static const OxComponent *read_kind(const char *text, GError **error)
{
    g_autoptr(GPtrArray) found = ox_component_search(text);

    if (found->len > 0)
        return found->pdata[0];
    g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("No kind of part is called “%s”."), text);
    return NULL;
}

static char *preview_kind(OxCanvas *self, OxId subject, const char *text, GError **error)
{
    read_kind(text, error);
    return NULL;
}

static gboolean accept_kind(OxCanvas *self, OxId subject, const char *text, GError **error)
{
    const OxComponent *component = read_kind(text, error);

    if (!component)
        return FALSE;
    ox_canvas_take_part(self, component);
    ox_canvas_place_part(self, self->asked_at);
    return TRUE;
}

void ox_canvas_ask_for_part(OxCanvas *self, OxPoint at)
{
    static const OxPromptKind kind = {
        accept_kind, preview_kind, .hint = N_("Type a kind, such as “sine”, “tank” or “spring”."),
        .only_existing = TRUE, .list = list_kinds};

    self->asked_at = at;
    ox_canvas_prompt(self, &kind, _("Add part"), 0);
}

static OxSpan find_last_word(const OxModel *model, const char *text)
{
    const char *space = strrchr(text, ' ');

    return (OxSpan){space ? (guint)(space + 1 - text) : 0, (guint)strlen(text)};
}

static GPtrArray *list_ports(const OxModel *model, OxId subject, const char *typed, guint most)
{
    g_autoptr(GArray) pins = ox_pin_search(model, typed, *typed ? most : 0);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < pins->len; i++)
        g_ptr_array_add(names, ox_pin_dup_name(model, g_array_index(pins, OxPin, i)));
    return names;
}

/* A port of the selected part may go by its own name alone, if it comes first. */
static gboolean read_ends(OxCanvas *self, const char *text, OxSpot ends[2], GError **error)
{
    g_auto(GStrv) words = g_regex_split_simple(" +", text, 0, 0);
    OxPin pin;

    for (guint i = 0; i < 2 && words[i]; i++) {
        if (!ox_pin_read(self->model, i == 0 ? ox_canvas_only_selected(self) : 0, words[i], &pin,
                         error))
            return FALSE;
        ends[i] = ox_spot_at_port(self->model, pin);
    }
    if (g_strv_length(words) == 2)
        return ox_network_check_join(self->model, ends[0], ends[1], error);
    g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                        _("Type two ports with a space between them."));
    return FALSE;
}

static char *preview_wire(OxCanvas *self, OxId subject, const char *text, GError **error)
{
    OxSpot ends[2] = {0};

    if (!read_ends(self, text, ends, error))
        return NULL;
    g_autofree char *from = ox_pin_dup_name(self->model, ends[0].pin);
    g_autofree char *to = ox_pin_dup_name(self->model, ends[1].pin);
    return g_strdup_printf(_("Enter draws a wire from %s to %s."), from, to);
}

static gboolean accept_wire(OxCanvas *self, OxId subject, const char *text, GError **error)
{
    OxSpot ends[2] = {0};

    if (!read_ends(self, text, ends, error))
        return FALSE;
    OxModel *before = ox_canvas_begin_step(self, _("Add wire"));
    ox_network_join(self->model, ox_canvas_routes(self), ends[0], ends[1], NULL);
    ox_canvas_commit_step(self, before);
    return TRUE;
}

void ox_canvas_ask_for_wire(OxCanvas *self)
{
    static const OxPromptKind kind = {
        accept_wire,        preview_wire,
        find_last_word,     N_("Type two ports, such as “R1.n C1.p”."),
        .stays_open = TRUE, .list = list_ports};

    ox_canvas_prompt(self, &kind, _("Connect"), 0);
}
