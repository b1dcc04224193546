#include "model/network/editing/searching.h"

#include <glib/gi18n.h>

char *ox_component_dup_title(const OxComponent *component)
{
    static const char *const shapes[] = {[OX_WAVE_CONSTANT] = NC_("shape", "constant"),
                                         [OX_WAVE_STEP] = NC_("shape", "step"),
                                         [OX_WAVE_RAMP] = NC_("shape", "ramp"),
                                         [OX_WAVE_SINE] = NC_("shape", "sine"),
                                         [OX_WAVE_PULSE] = NC_("shape", "pulse"),
                                         [OX_WAVE_INPUT] = NC_("shape", "controlled")};

    if (component->wave == OX_WAVE_NONE)
        return g_strdup(_(component->rule.title));
    /* Translators: a source and its shape, as in "Voltage source, sine". */
    return g_strdup_printf(C_("source", "%s, %s"), _(component->rule.title),
                           g_dpgettext2(NULL, "shape", shapes[component->wave]));
}

typedef enum {
    BY_LETTER, /* "L" is an inductor */
    BY_START,
    BY_WORDS,
    BY_DOMAIN,
    NO_MATCH,
} Match;

static Match match(const OxComponent *component, const char *typed)
{
    g_autofree char *title = ox_component_dup_title(component);
    g_autofree char *folded = g_utf8_casefold(title, -1), *start = g_utf8_casefold(typed, -1);
    g_autofree char *all =
        g_strjoin(" ", title, _(ox_domain_facts(component->domain)->title), NULL);

    if (component->role == OX_ROLE_JUNCTION)
        return NO_MATCH;
    if (strlen(typed) == 1 && g_ascii_isupper(*component->stem) &&
        g_ascii_strcasecmp(typed, component->stem) == 0)
        return BY_LETTER;
    if (g_str_has_prefix(folded, start))
        return BY_START;
    if (g_str_match_string(typed, title, TRUE))
        return BY_WORDS;
    return g_str_match_string(typed, all, TRUE) ? BY_DOMAIN : NO_MATCH;
}

GPtrArray *ox_component_search(const char *typed)
{
    g_autofree char *words = g_strstrip(g_strdup(typed));
    g_autofree Match *matches = g_new(Match, ox_component_count());
    guint count = ox_component_count();
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < count; i++)
        matches[i] = match(ox_component_at(i), words);
    for (Match rank = 0; rank < NO_MATCH; rank++) {
        for (guint i = 0; i < count; i++) {
            if (matches[i] == rank)
                g_ptr_array_add(found, (gpointer)ox_component_at(i));
        }
    }
    return found;
}

char *ox_pin_dup_name(const OxModel *model, OxPin pin)
{
    const OxElement *part = ox_model_element(model, pin.part);
    const OxComponent *component = ox_part_component(part);

    if (ox_component_n_terminals(component) == 1)
        return g_strdup(part->name);
    return g_strconcat(part->name, ".", component->terminals[pin.terminal].name, NULL);
}

GArray *ox_pin_search(const OxModel *model, const char *typed, guint most)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(OxPin));

    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        guint count = ox_component_n_terminals(ox_part_component(part));
        for (OxPin pin = {part->item.id, 0}; pin.terminal < count && found->len < most;
             pin.terminal++) {
            g_autofree char *name = ox_pin_dup_name(model, pin);
            if (g_ascii_strncasecmp(name, typed, strlen(typed)) == 0)
                g_array_append_val(found, pin);
        }
    }
    return found;
}

static const OxElement *find_part(const OxModel *model, const char *name)
{
    const OxElement *exact = ox_model_find(model, name), *alike = NULL;
    guint n_alike = 0;

    if (exact)
        return exact;
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (g_ascii_strcasecmp(part->name, name) == 0) {
            alike = part;
            n_alike++;
        }
    }
    return n_alike == 1 ? alike : NULL;
}

static void refuse_port(const OxElement *part, GError **error)
{
    const OxComponent *component = ox_part_component(part);
    g_autoptr(GString) ports = g_string_new(NULL);

    for (guint i = 0; i < ox_component_n_terminals(component); i++)
        g_string_append_printf(ports, "%s%s.%s", i ? ", " : "", part->name,
                               component->terminals[i].name);
    if (ports->len > 0)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("Choose a port: %s."), ports->str);
    else
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no ports."), part->name);
}

gboolean ox_pin_read(const OxModel *model, OxId home, const char *text, OxPin *pin, GError **error)
{
    const OxComponent *own = ox_part_component(ox_model_element(model, home));
    int terminal = own ? ox_component_find_terminal(own, text) : -1;

    if (terminal >= 0) {
        *pin = (OxPin){home, terminal};
        return TRUE;
    }
    gsize length = strcspn(text, ".");
    g_autofree char *name = g_strndup(text, length);
    const OxElement *part = find_part(model, name);
    if (!part) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("There is no part called “%s”."), name);
        return FALSE;
    }
    if (text[length])
        terminal = ox_component_find_terminal(ox_part_component(part), text + length + 1);
    else if (ox_component_n_terminals(ox_part_component(part)) == 1)
        terminal = 0;
    if (terminal < 0)
        refuse_port(part, error);
    else
        *pin = (OxPin){part->item.id, terminal};
    return terminal >= 0;
}
