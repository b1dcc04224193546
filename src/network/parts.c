/* The laws of the parts, by role, except those that only mechanics has. */
#include "network/builder-private.h"

#include <glib/gi18n.h>

#define ACROSS "v dT dp T"
#define THROUGH "i Q_flow q"
#define HEAT_PORT 2
#define STEFAN_BOLTZMANN 5.670374419e-8
#define ZERO_CELSIUS 273.15
#define STRAIGHT_FROM 40

/* In siemens. Without it nothing would settle a voltage between diodes that all block. */
#define FLOATING_LEAK 1e-12

/* Below this, a resistance's flow is an unknown: it may be 0, and the drop across it may be too
 * small to tell the flow from. */
#define LEAST_PLAIN_RESISTANCE 0.1

static const OxSum nil = {0};

static gboolean has_two_ends(const OxBuilder *builder)
{
    const OxTerminal *ports = builder->part->component->terminals;
    return ports[1].name && ports[1].domain == ports[0].domain;
}

static OxSum drop_of(const OxBuilder *builder)
{
    return has_two_ends(builder) ? ox_build_drop(builder, 0, 1) : ox_build_across(builder, 0);
}

/* An unknown flow, which is whatever makes the drop equal to `wanted`. */
static OxSum hold_drop(OxBuilder *builder, OxSum flow, OxSum wanted)
{
    ox_build_equation(builder, flow, ox_sum_minus(drop_of(builder), wanted));
    return flow;
}

static void conduct(OxBuilder *builder, OxSum flow)
{
    ox_build_flow(builder, 0, 1, flow);
    ox_build_report(builder, ACROSS, drop_of(builder));
    ox_build_report(builder, THROUGH, flow);
}

static void dissipate(OxBuilder *builder, OxSum flow)
{
    conduct(builder, flow);
    if (!ox_build_is_wired(builder, HEAT_PORT)) {
        ox_build_report_product(builder, "LossPower", "v", "i");
        return;
    }
    OxSum loss = ox_build_times(builder, drop_of(builder), flow);
    ox_build_report(builder, "LossPower", loss);
    ox_build_inflow(builder, HEAT_PORT, ox_sum_scaled(loss, -1));
}

static gboolean is_warmed(const OxBuilder *builder)
{
    return ox_build_is_wired(builder, HEAT_PORT) && ox_build_number(builder, "alpha") != 0;
}

/* 1 + alpha (T − T_ref), at a port. */
static OxSum warmth(const OxBuilder *builder, guint port)
{
    double alpha = ox_build_number(builder, "alpha");
    return ox_sum_plus(ox_sum_scaled(ox_build_across(builder, port), alpha),
                       ox_sum_constant(1 - alpha * ox_build_number(builder, "T_ref")));
}

/* What a resistance is multiplied by. */
static OxSum warming(OxBuilder *builder)
{
    ox_build_report(builder, "T_heatPort", ox_build_across(builder, HEAT_PORT));
    return is_warmed(builder) ? warmth(builder, HEAT_PORT) : ox_sum_constant(1);
}

/* With a law, the number that it replaces may be absent. */
static double nominal(const OxBuilder *builder)
{
    return isnan(ox_build_first_number(builder)) ? 0 : ox_build_first_number(builder);
}

static OxSum resistance_flow(OxBuilder *builder)
{
    double resistance = nominal(builder);
    OxSum actual = ox_sum_scaled(warming(builder), resistance);
    ox_build_report(builder, "R_actual", actual);
    if (builder->part->law)
        return ox_build_law(builder, drop_of(builder));
    if (!is_warmed(builder) && fabs(resistance) >= LEAST_PLAIN_RESISTANCE)
        return ox_sum_scaled(drop_of(builder), 1 / resistance);
    OxSum flow = ox_build_unknown(builder);
    return hold_drop(builder, flow,
                     is_warmed(builder) ? ox_build_times(builder, flow, actual)
                                        : ox_sum_scaled(flow, resistance));
}

static OxSum conductance_flow(OxBuilder *builder)
{
    OxSum factor = warming(builder), actual = ox_sum_constant(nominal(builder));
    if (is_warmed(builder)) {
        OxSum cold = actual;
        actual = ox_build_unknown(builder);
        ox_build_equation(builder, actual,
                          ox_sum_minus(ox_build_times(builder, actual, factor), cold));
    }
    ox_build_report(builder, "G_actual", actual);
    return builder->part->law   ? ox_build_law(builder, drop_of(builder))
           : is_warmed(builder) ? ox_build_times(builder, drop_of(builder), actual)
                                : ox_sum_scaled(drop_of(builder), nominal(builder));
}

static OxBend bend_of(const OxBuilder *builder)
{
    double size = ox_build_first_number(builder), thermal = ox_build_number(builder, "Vt");
    switch (builder->part->component->role) {
    case OX_ROLE_DIODE:
        return (OxBend){OX_BEND_JUNCTION, size, thermal * ox_build_number(builder, "n"),
                        STRAIGHT_FROM, builder->part->floats ? FLOATING_LEAK : 0};
    case OX_ROLE_LIBRARY_DIODE:
        return (OxBend){OX_BEND_JUNCTION, size, thermal, ox_build_number(builder, "Maxexp"),
                        1 / ox_build_number(builder, "R")};
    case OX_ROLE_ORIFICE:
        return (OxBend){OX_BEND_ORIFICE, size, fabs(ox_build_number(builder, "eps"))};
    default:
        return (OxBend){OX_BEND_RADIATION, size * STEFAN_BOLTZMANN};
    }
}

static OxSum bent_flow(OxBuilder *builder)
{
    if (builder->part->law)
        return ox_build_law(builder, drop_of(builder));
    OxBend bend = bend_of(builder);
    if (bend.kind != OX_BEND_RADIATION && !(bend.size > 0 && bend.width > 0 && isfinite(bend.leak)))
        builder->complaint = _("The numbers of %s must be above 0.");
    return ox_build_bend(builder, bend, drop_of(builder),
                         bend.kind == OX_BEND_RADIATION ? ox_build_across(builder, 1) : nil);
}

static void capacitance(OxBuilder *builder)
{
    OxSum level = drop_of(builder);
    OxSum stored = builder->part->law ? ox_build_law(builder, level)
                                      : ox_sum_scaled(level, ox_build_first_number(builder));
    OxSum flow = ox_build_rate(builder, stored);
    /* In a short step, this would swamp all else in the balances of two free nodes. */
    if (level.terms[0].a && level.terms[0].b)
        flow = ox_build_named(builder, flow);
    conduct(builder, flow);
    if (stored.n == 0)
        return;
    ox_build_report(builder, "der_T", ox_build_rate(builder, level));
    ox_build_store(builder, ACROSS, has_two_ends(builder) ? 0 : OX_ROOM_TEMPERATURE, OX_RANK_USUAL,
                   OX_STORE_IS_STATE | OX_STORE_RESTS);
}

static void tank(OxBuilder *builder)
{
    OxSum pressure = drop_of(builder);
    OxSum level = ox_sum_scaled(
        pressure, 1 / (ox_build_number(builder, "rho") * ox_build_number(builder, "g")));
    OxSum volume = builder->part->law ? ox_build_law(builder, pressure)
                                      : ox_sum_scaled(level, ox_build_first_number(builder));
    ox_build_inflow(builder, 0, ox_build_rate(builder, volume));
    ox_build_report(builder, "level", level);
    ox_build_report(builder, "p", pressure);
    ox_build_report(builder, "V", volume);
    if (volume.n == 0)
        return;
    ox_build_rate(builder, level);
    ox_build_store(builder, "level", 0, OX_RANK_USUAL, OX_STORE_IS_STATE | OX_STORE_RESTS);
}

static void store_flow(OxBuilder *builder, const char *names, double inductance)
{
    if (inductance != 0)
        ox_build_store(builder, names, 0, OX_RANK_USUAL, OX_STORE_IS_STATE | OX_STORE_RESTS);
}

static void inductance(OxBuilder *builder)
{
    OxSum flow = ox_build_unknown(builder);
    OxSum flux = ox_sum_scaled(flow, ox_build_first_number(builder));
    conduct(builder, hold_drop(builder, flow, ox_build_rate(builder, flux)));
    store_flow(builder, THROUGH, ox_build_first_number(builder));
}

static void through_source(OxBuilder *builder)
{
    OxSum flow = ox_build_course(builder);
    OxSum given = ox_build_number(builder, "alpha") == 0
                      ? flow
                      : ox_build_times(builder, flow, warmth(builder, 0));
    conduct(builder, has_two_ends(builder) ? given : ox_sum_scaled(given, -1));
    ox_build_report(builder, THROUGH, flow);
}

static void wind(OxBuilder *builder, OxSum primary, OxSum secondary)
{
    ox_build_flow(builder, 0, 1, primary);
    ox_build_flow(builder, 2, 3, secondary);
    ox_build_report(builder, "v1", ox_build_drop(builder, 0, 1));
    ox_build_report(builder, "v2", ox_build_drop(builder, 2, 3));
    ox_build_report(builder, "i1", primary);
    ox_build_report(builder, "i2", secondary);
}

static void ideal_transformer(OxBuilder *builder)
{
    double ratio = ox_build_first_number(builder), coil = ox_build_number(builder, "Lm1");
    OxSum load = hold_drop(builder, ox_build_unknown(builder),
                           ox_sum_scaled(ox_build_drop(builder, 2, 3), ratio));
    OxSum magnetising = isnan(coil) ? nil : ox_build_unknown(builder);
    wind(builder, ox_sum_plus(load, magnetising), ox_sum_scaled(load, -ratio));
    if (isnan(coil))
        return;
    hold_drop(builder, magnetising, ox_build_rate(builder, ox_sum_scaled(magnetising, coil)));
    ox_build_report(builder, "im1", magnetising);
    store_flow(builder, "im1", coil);
}

static void coupled_coils(OxBuilder *builder)
{
    OxSum currents[] = {ox_build_unknown(builder), nil};
    currents[1] = ox_build_unknown(builder);
    wind(builder, currents[0], currents[1]);
    for (guint side = 0; side < 2; side++) {
        double own = ox_build_number(builder, side ? "L2" : "L1");
        OxSum flux = ox_sum_plus(ox_sum_scaled(currents[side], own),
                                 ox_sum_scaled(currents[!side], ox_build_number(builder, "M")));
        ox_build_equation(builder, currents[side],
                          ox_sum_minus(ox_build_drop(builder, 2 * side, 2 * side + 1),
                                       ox_build_rate(builder, flux)));
        store_flow(builder, side ? "i2" : "i1", own);
    }
}

/* Of several on one node, the first takes all that flows. */
static void reference(OxBuilder *builder)
{
    const OxNode *node = ox_build_node(builder, 0);
    if (node->part == builder->part_index)
        ox_build_inflow(builder, 0, (OxSum){1, {{1, node->balance}}});
    else if (ox_domain_is_mechanical(node->domain))
        ox_build_placing(builder, ox_sum_minus(ox_build_position(builder, 0),
                                               ox_sum_constant(ox_build_first_number(builder))));
}

static void meter(OxBuilder *builder)
{
    OxSum flow = hold_drop(builder, ox_build_unknown(builder), nil);
    ox_build_flow(builder, 0, 1, flow);
    ox_build_signal(builder, flow);
}

static void wattmeter(OxBuilder *builder)
{
    conduct(builder, hold_drop(builder, ox_build_unknown(builder), nil));
    ox_build_report(builder, "v", ox_build_drop(builder, 2, 3));
    ox_build_report_product(builder, "power", "v", "i");
}

static void across_source(OxBuilder *builder)
{
    OxSum course = ox_build_course(builder);
    conduct(builder, hold_drop(builder, ox_build_unknown(builder), course));
}

static void output(OxBuilder *builder)
{
    ox_build_report(builder, "value", ox_sum_constant(nominal(builder)));
}

static void resistance(OxBuilder *builder)
{
    dissipate(builder, resistance_flow(builder));
}

static void conductance(OxBuilder *builder)
{
    dissipate(builder, conductance_flow(builder));
}

static void bent_resistance(OxBuilder *builder)
{
    dissipate(builder, bent_flow(builder));
}

static void signal_source(OxBuilder *builder)
{
    ox_build_signal(builder, ox_build_course(builder));
}

static void across_sensor(OxBuilder *builder)
{
    ox_build_signal(builder, drop_of(builder));
}

static void celsius_sensor(OxBuilder *builder)
{
    ox_build_signal(builder, ox_sum_minus(drop_of(builder), ox_sum_constant(ZERO_CELSIUS)));
}

static void (*const laws[OX_N_ROLES])(OxBuilder *builder) = {
    [OX_ROLE_OUTPUT] = output,
    [OX_ROLE_REFERENCE] = reference,
    [OX_ROLE_RESISTANCE] = resistance,
    [OX_ROLE_CONDUCTANCE] = conductance,
    [OX_ROLE_DIODE] = bent_resistance,
    [OX_ROLE_LIBRARY_DIODE] = bent_resistance,
    [OX_ROLE_RADIATION] = bent_resistance,
    [OX_ROLE_ORIFICE] = bent_resistance,
    [OX_ROLE_CAPACITANCE] = capacitance,
    [OX_ROLE_TANK] = tank,
    [OX_ROLE_INDUCTANCE] = inductance,
    [OX_ROLE_ACROSS_SOURCE] = across_source,
    [OX_ROLE_THROUGH_SOURCE] = through_source,
    [OX_ROLE_SIGNAL_SOURCE] = signal_source,
    [OX_ROLE_IDEAL_TRANSFORMER] = ideal_transformer,
    [OX_ROLE_TRANSFORMER] = coupled_coils,
    [OX_ROLE_MOTOR] = ox_build_mechanical_part,
    [OX_ROLE_PISTON] = ox_build_mechanical_part,
    [OX_ROLE_ACROSS_SENSOR] = across_sensor,
    [OX_ROLE_CELSIUS_SENSOR] = celsius_sensor,
    [OX_ROLE_POWER_SENSOR] = wattmeter,
    [OX_ROLE_THROUGH_SENSOR] = meter,
};

void ox_build_part(OxBuilder *builder)
{
    const OxComponent *component = builder->part->component;
    if (ox_domain_is_mechanical(component->domain) && component->role != OX_ROLE_REFERENCE)
        ox_build_mechanical_part(builder);
    else if (laws[component->role])
        laws[component->role](builder);
}
