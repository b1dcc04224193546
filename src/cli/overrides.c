#include "cli/overrides.h"

#include "cli/input.h"
#include "cli/options.h"
#include "model/edit.h"
#include "model/network/components.h"
#include "model/network/quantities/quantity.h"
#include "model/readiness.h"
#include "model/scenarios/picking.h"
#include "model/scenarios/scenarios.h"

#include <glib/gi18n.h>

/* The seed is kept in a double. */
#define MAX_SEED (G_GUINT64_CONSTANT(1) << 53)

const OxElement *ox_cli_find_number(const char *option, const OxModel *model, const char *text,
                                    char **key, GArray **picked)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GError) error = NULL;
    const OxElement *element = ox_pick_number(model, valid, key, picked, &error);
    ox_option_refuse(option, error);
    return element;
}

static gboolean read_quantity(const char *option, const char *text, const char *unit, double *value)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return !text || ox_quantity_read(valid, unit, value, &error) ||
           ox_usage_error("%s: %s", option, error->message);
}

gboolean ox_cli_read_value(const char *option, const OxElement *element, const char *key,
                           const char *text, double *value)
{
    if (!ox_part_component(element))
        return ox_option_number(option, text, value);
    return read_quantity(option, text, ox_picked_number_unit(element, key), value);
}

/* A name may itself hold an equals sign. */
static gboolean assign(OxModel *model, const char *assignment)
{
    g_autofree char *name = g_utf8_make_valid(assignment, -1);
    char *equals = strrchr(name, '=');
    if (!equals)
        return ox_usage_error(_("--set needs NAME=VALUE, not “%s”."), name);
    *equals = '\0';

    g_autofree char *key = NULL;
    g_autoptr(GArray) picked = NULL;
    const OxElement *element = ox_cli_find_number("--set", model, name, &key, &picked);
    double value;
    if (!element || !ox_cli_read_value("--set", element, key, equals + 1, &value))
        return FALSE;
    g_autoptr(GError) error = NULL;
    return ox_picked_number_set(model, element, key, picked, value, &error) ||
           ox_option_refuse("--set", error);
}

static gboolean read_method(const char *text, OxSettings *draft)
{
    static const char *const names[] = {
        [OX_METHOD_EULER] = "euler",
        [OX_METHOD_RK4] = "rk4",
        [OX_METHOD_RK2] = "rk2",
        [OX_METHOD_RADAU] = "radau",
        [OX_METHOD_TRAPEZOIDAL] = "trapezoidal",
        [OX_METHOD_BACKWARD_EULER] = "backward_euler",
    };
    if (!text)
        return TRUE;
    g_autofree char *name = g_strdelimit(g_utf8_make_valid(text, -1), "-", '_');
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0 && !draft->network == (i < OX_METHOD_RADAU)) {
            draft->method = i;
            return TRUE;
        }
    }
    return ox_usage_error(draft->network
                              ? _("--method must be radau, trapezoidal or backward_euler "
                                  "for a network, not “%s”.")
                              : _("--method must be euler, rk2 or rk4, not “%s”."),
                          text);
}

static gboolean read_stock_times(const OxOverrides *overrides, OxSettings *draft)
{
    if (overrides->rtol)
        return ox_usage_error(
            _("--rtol is for networks. Stocks and flows take a fixed step, --dt."));
    return ox_option_number("--dt", overrides->dt, &draft->dt) &&
           ox_option_number("--stop", overrides->stop, &draft->stop);
}

/* The interval between rows stays as it is. */
static gboolean read_network_times(const OxOverrides *overrides, OxSettings *draft)
{
    if (overrides->dt && overrides->rtol)
        return ox_usage_error(_("--dt fixes the step, and --rtol controls it. Choose one."));
    if (!read_quantity("--dt", overrides->dt, "s", &draft->step) ||
        !read_quantity("--stop", overrides->stop, "s", &draft->stop) ||
        !ox_option_number("--rtol", overrides->rtol, &draft->rtol))
        return FALSE;
    if (overrides->dt || overrides->rtol)
        draft->fixed_step = overrides->dt != NULL;
    if (overrides->rtol && !(draft->rtol > 0 && draft->rtol < 1))
        return ox_usage_error(_("--rtol must be above 0 and below 1."));
    g_autoptr(GError) error = NULL;
    return !overrides->dt || ox_time_check(draft->start, draft->stop, draft->step, &error) ||
           ox_usage_error("%s", error->message);
}

static gboolean set_time(const OxOverrides *overrides, OxSettings *draft)
{
    guint64 seed = 0;
    if (!read_method(overrides->method, draft) ||
        !(draft->network ? read_network_times : read_stock_times)(overrides, draft) ||
        !ox_option_whole_number("--seed", overrides->seed, 0, MAX_SEED, &seed))
        return FALSE;
    if (overrides->seed)
        draft->seed = (double)seed;

    g_autoptr(GError) error = NULL;
    return (!overrides->dt && !overrides->stop) ||
           ox_time_check(draft->start, draft->stop, draft->dt, &error) ||
           ox_usage_error("%s", error->message);
}

/* An element that decided a time of the run now reads it. */
static void follow_setting(OxModel *model, OxId *source, const char *formula)
{
    if (!*source)
        return;
    ox_model_set_formula(model, *source, formula);
    g_autoptr(GPtrArray) links = ox_model_links_into(model, *source);
    OX_FOR_EACH(OxItem, link, links)
        ox_model_remove(model, link->id);
    *source = 0;
}

static gboolean adopt_scenario(OxModel *model, const char *given)
{
    g_autofree char *name = g_utf8_make_valid(given, -1);
    const OxScenario *found = ox_model_find_scenario(model, name);
    if (found) {
        ox_model_adopt_scenario(model, found->item.id);
        return TRUE;
    }
    g_autoptr(GString) known = g_string_new(NULL);
    OX_FOR_EACH(OxScenario, scenario, ox_model_items(model, OX_ITEM_SCENARIO))
        g_string_append_printf(known, "%s“%s”", known->len ? ", " : "", scenario->name);
    if (known->len == 0)
        return ox_usage_error(_("--scenario: There is no scenario named “%s”. The model has none."),
                              name);
    g_autofree char *line = ox_input_one_line(known->str);
    return ox_usage_error(_("--scenario: There is no scenario named “%s”. The model has %s."), name,
                          line);
}

gboolean ox_cli_overrides_apply(const OxOverrides *overrides, OxModel *model)
{
    if (overrides->scenario && !adopt_scenario(model, overrides->scenario))
        return FALSE;
    for (char **assignment = overrides->assignments; assignment && *assignment; assignment++)
        if (!assign(model, *assignment))
            return FALSE;
    OxSettings *draft = ox_item_copy(ox_model_settings(model));
    gboolean sound = set_time(overrides, draft);
    if (overrides->dt)
        follow_setting(model, &draft->dt_from, "DT()");
    if (overrides->stop)
        follow_setting(model, &draft->stop_from, "STOPTIME()");
    ox_model_put(model, draft);
    return sound;
}

void ox_cli_overrides_clear(OxOverrides *overrides)
{
    g_free(overrides->scenario);
    g_strfreev(overrides->assignments);
    g_free(overrides->method);
    g_free(overrides->dt);
    g_free(overrides->rtol);
    g_free(overrides->stop);
    g_free(overrides->seed);
}
