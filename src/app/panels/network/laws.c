#include "app/panels/network/pages.h"

#include <glib/gi18n.h>

static const char *const laws[][2] = {
    {"resistor", "v = R · i"},
    {"conductor", "i = G · v"},
    {"capacitor", "i = C · dv/dt"},
    {"inductor", "v = L · di/dt"},
    {"diode", "i = Is · (exp(v / (n · Vt)) − 1)"},
    {"library_diode", "i = Ids · (exp(v / Vt) − 1) + v / R"},
    {"ground", "v = 0"},
    {"ideal_transformer", "v1 = n · v2,  i2 = −n · (i1 − im1)"},
    {"transformer", "v1 = L1 · di1/dt + M · di2/dt\nv2 = M · di1/dt + L2 · di2/dt"},
    {"motor", "v = k · w,  tau = −k · i"},
    {"heat_capacity", "Q_flow = C · dT/dt"},
    {"thermal_resistance", "dT = R · Q_flow"},
    {"thermal_conductance", "Q_flow = G · dT"},
    {"radiation", "Q_flow = Gr · σ · (Ta⁴ − Tb⁴)"},
    {"tank", "q = A · dlevel/dt,  p = rho · g · level"},
    {"restriction", "dp = R · q"},
    {"orifice", "q = dp / √(K · √(dp² + eps²))"},
    {"inertance", "dp = L · dq/dt"},
    {"open_air", "p = 0"},
    {"piston", "q = A · v,  f = A · dp"},
    {"mass", "m · a = Σ f"},
    {"spring", "f = c · (s_rel − s_rel0)"},
    {"damper", "f = d · v_rel"},
    {"spring_damper", "f = c · (s_rel − s_rel0) + d · v_rel"},
    {"frame", "s = s0"},
    {"inertia", "J · a = Σ tau"},
    {"rotational_spring", "tau = c · (phi_rel − phi_rel0)"},
    {"rotational_damper", "tau = d · w_rel"},
    {"rotational_spring_damper", "tau = c · (phi_rel − phi_rel0) + d · w_rel"},
    {"rotational_frame", "phi = phi0"},
    {"gear", "phi_a = ratio · phi_b"},
};

static const char *const courses[] = {
    [OX_WAVE_CONSTANT] = N_("Its %s stays the same, whatever it is wired to."),
    [OX_WAVE_STEP] = N_("Its %s is the offset, and from the start time the height more."),
    [OX_WAVE_RAMP] = N_("From the start time its %s rises evenly by the height."),
    [OX_WAVE_SINE] = N_("From the start time its %s swings about the offset."),
    [OX_WAVE_PULSE] = N_("Its %s is the height above the offset for a part of each period."),
    [OX_WAVE_INPUT] = N_("Its %s follows the signal at its port u."),
};

char *ox_component_dup_law(const OxComponent *component)
{
    if (component->wave) {
        const OxComponent *constant = ox_component_find(component->rule.key, NULL);
        GString *sentence = g_string_new(_(courses[component->wave]));
        g_string_replace(sentence, "%s", _(constant->rule.numbers[0].title), 1);
        return g_string_free(sentence, FALSE);
    }
    for (guint i = 0; i < G_N_ELEMENTS(laws); i++)
        if (g_str_equal(laws[i][0], component->rule.key))
            return g_strdup(laws[i][1]);
    if (component->role == OX_ROLE_PARAMETER)
        return g_strdup(_("Type its name in any number of a part."));
    if (component->role == OX_ROLE_OUTPUT)
        return g_strdup(_("An expression of variables, such as R1.v * R1.i."));
    return g_strdup_printf(_("It measures the %s, and disturbs nothing."),
                           _(component->variables[0].title));
}

const char *ox_component_law_gives(const OxComponent *component)
{
    if (component->role == OX_ROLE_TANK)
        return _("volume");
    if (component->role == OX_ROLE_CAPACITANCE)
        return component->domain == OX_DOMAIN_THERMAL ? _("stored heat") : _("charge");
    return _(component->variables[1].title);
}
