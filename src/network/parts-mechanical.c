/* The laws of what slides and what turns. Every node has a velocity and a position, its integral.
 * Rigid parts tie velocities, and positions only at the start: tying positions all along would make
 * forces the second derivatives of a constraint, which no method follows well. */
#include "network/builder.h"

#define POSITION "s phi"
#define VELOCITY "v w"
#define FORCE "f tau"
#define EXTENSION "s_rel phi_rel"
#define STRETCHING "v_rel w_rel"

static OxSum distance(const OxBuilder *builder, guint from, guint to)
{
    return ox_sum_minus(ox_build_position(builder, to), ox_build_position(builder, from));
}

/* Joins the first two ports at a length, and gives the force that goes in at the first. */
static OxSum join_rigidly(OxBuilder *builder, double length)
{
    OxSum force = ox_build_unknown(builder);
    ox_build_equation(builder, force, ox_build_drop(builder, 0, 1));
    ox_build_placing(builder, ox_sum_minus(distance(builder, 0, 1), ox_sum_constant(length)));
    ox_build_flow(builder, 0, 1, force);
    return force;
}

static void mass(OxBuilder *builder)
{
    double length = ox_build_number(builder, "L"), amount = ox_build_first_number(builder);
    OxSum velocity = ox_build_across(builder, 0);
    OxSum acceleration = ox_build_rate(builder, velocity);
    join_rigidly(builder, length);
    ox_build_inflow(builder, 0, ox_sum_scaled(acceleration, amount));
    ox_build_report(builder, POSITION,
                    ox_sum_plus(ox_build_position(builder, 0), ox_sum_constant(length / 2)));
    ox_build_report(builder, VELOCITY, velocity);
    ox_build_report(builder, "a", acceleration);
    ox_build_store(builder, POSITION, 0, OX_RANK_USUAL, OX_STORE_IS_PLACE);
    if (amount != 0)
        ox_build_store(builder, VELOCITY, 0, OX_RANK_USUAL, OX_STORE_IS_STATE | OX_STORE_RESTS);
}

static OxSum spring_force(OxBuilder *builder)
{
    double relaxed = ox_build_number(builder, "s_rel0 phi_rel0");
    double stiffness = ox_build_number(builder, "c");
    OxSum force =
        ox_sum_scaled(ox_sum_minus(distance(builder, 0, 1), ox_sum_constant(relaxed)), stiffness);
    ox_build_report(builder, "f_c tau_c", force);
    if (stiffness != 0)
        ox_build_store(builder, EXTENSION, relaxed, OX_RANK_SPRING,
                       OX_STORE_STAYS | OX_STORE_IS_PLACE);
    return force;
}

static OxSum damper_force(OxBuilder *builder)
{
    OxSum stretching = ox_build_drop(builder, 1, 0);
    OxSum force = builder->part->law ? ox_build_law(builder, stretching)
                                     : ox_sum_scaled(stretching, ox_build_number(builder, "d"));
    ox_build_report(builder, STRETCHING, stretching);
    ox_build_report(builder, "f_d tau_d", force);
    if (builder->part->component->domain == OX_DOMAIN_ROTATIONAL)
        ox_build_report(builder, "a_rel", ox_build_rate(builder, stretching));
    ox_build_store(builder, EXTENSION, 0, OX_RANK_RELATIVE, OX_STORE_IS_PLACE);
    ox_build_store(builder, STRETCHING, 0, OX_RANK_RELATIVE, 0);
    return force;
}

static void compliance(OxBuilder *builder, OxRole role)
{
    ox_build_report(builder, EXTENSION, distance(builder, 0, 1));
    OxSum force = role == OX_ROLE_DAMPER ? (OxSum){0} : spring_force(builder);
    if (role != OX_ROLE_SPRING)
        force = ox_sum_plus(force, damper_force(builder));
    ox_build_flow(builder, 1, 0, force);
    ox_build_report(builder, FORCE, force);
    ox_build_report_product(builder, "lossPower", role == OX_ROLE_DAMPER ? FORCE : "f_d tau_d",
                            STRETCHING);
}

/* Pushes a flange forwards, against the support that is the next port. */
static void push(OxBuilder *builder, guint flange, OxSum force)
{
    ox_build_flow(builder, flange + 1, flange, force);
    ox_build_report(builder, POSITION, distance(builder, flange + 1, flange));
}

/* In the Modelica library, the `f` of ConstantForce and ForceStep is that of their flange. */
static gboolean reports_reaction(const OxBuilder *builder)
{
    const OxComponent *component = builder->part->component;
    return builder->system->network->follows_library && component->role == OX_ROLE_THROUGH_SOURCE &&
           component->domain == OX_DOMAIN_TRANSLATIONAL &&
           (component->wave == OX_WAVE_CONSTANT || component->wave == OX_WAVE_STEP);
}

static void source(OxBuilder *builder, gboolean of_velocity)
{
    OxSum course = ox_build_course(builder), velocity = ox_build_drop(builder, 0, 1);
    OxSum force = of_velocity ? ox_build_unknown(builder) : course;
    if (of_velocity)
        ox_build_equation(builder, force, ox_sum_minus(velocity, course));
    push(builder, 0, force);
    ox_build_report(builder, VELOCITY, velocity);
    ox_build_report(builder, FORCE, ox_sum_scaled(force, reports_reaction(builder) ? -1 : 1));
}

static void gear(OxBuilder *builder)
{
    double ratio = ox_build_first_number(builder);
    OxSum torque = ox_build_unknown(builder);
    OxSum input = distance(builder, 2, 0), output = distance(builder, 2, 1);
    ox_build_equation(builder, torque,
                      ox_sum_minus(ox_build_drop(builder, 0, 2),
                                   ox_sum_scaled(ox_build_drop(builder, 1, 2), ratio)));
    ox_build_placing(builder, ox_sum_minus(input, ox_sum_scaled(output, ratio)));
    ox_build_flow(builder, 0, 2, torque);
    ox_build_flow(builder, 2, 1, ox_sum_scaled(torque, ratio));
    ox_build_report(builder, "phi_a", input);
    ox_build_report(builder, "phi_b", output);
}

static void motor(OxBuilder *builder)
{
    double constant = ox_build_first_number(builder);
    OxSum voltage = ox_build_drop(builder, 0, 1), speed = ox_build_drop(builder, 2, 3);
    OxSum current = ox_build_unknown(builder), torque = ox_sum_scaled(current, constant);
    ox_build_equation(builder, current, ox_sum_minus(voltage, ox_sum_scaled(speed, constant)));
    ox_build_flow(builder, 0, 1, current);
    push(builder, 2, torque);
    ox_build_report(builder, "v", voltage);
    ox_build_report(builder, "i", current);
    ox_build_report(builder, "w", speed);
    ox_build_report(builder, "tau", ox_sum_scaled(torque, -1));
    ox_build_report(builder, "tauElectrical", torque);
}

static void piston(OxBuilder *builder)
{
    double area = ox_build_first_number(builder);
    OxSum drop = ox_build_drop(builder, 0, 1), velocity = ox_build_drop(builder, 2, 3);
    OxSum flow = ox_sum_scaled(velocity, area), force = ox_sum_scaled(drop, area);
    ox_build_flow(builder, 0, 1, flow);
    push(builder, 2, force);
    ox_build_report(builder, "dp", drop);
    ox_build_report(builder, "q", flow);
    ox_build_report(builder, "v", velocity);
    ox_build_report(builder, "f", force);
}

static OxSum power(OxBuilder *builder, OxSum force, OxSum velocity)
{
    ox_build_report(builder, FORCE, force);
    ox_build_report(builder, VELOCITY, velocity);
    return ox_build_times(builder, force, velocity);
}

static OxSum sensed(OxBuilder *builder, OxRole role)
{
    OxSum velocity = ox_build_across(builder, 0);
    switch (role) {
    case OX_ROLE_ACROSS_SENSOR:
        return ox_build_position(builder, 0);
    case OX_ROLE_SPEED_SENSOR:
        return velocity;
    case OX_ROLE_ACCELERATION_SENSOR:
        return ox_build_rate(builder, velocity);
    case OX_ROLE_THROUGH_SENSOR:
        return join_rigidly(builder, 0);
    default:
        return power(builder, join_rigidly(builder, 0), velocity);
    }
}

void ox_build_mechanical_part(OxBuilder *builder)
{
    OxRole role = builder->part->component->role;
    if (role == OX_ROLE_MASS)
        mass(builder);
    else if (role == OX_ROLE_SPRING || role == OX_ROLE_DAMPER || role == OX_ROLE_SPRING_DAMPER)
        compliance(builder, role);
    else if (role == OX_ROLE_ACROSS_SOURCE || role == OX_ROLE_THROUGH_SOURCE)
        source(builder, role == OX_ROLE_ACROSS_SOURCE);
    else if (role == OX_ROLE_GEAR)
        gear(builder);
    else if (role == OX_ROLE_MOTOR)
        motor(builder);
    else if (role == OX_ROLE_PISTON)
        piston(builder);
    else
        ox_build_signal(builder, sensed(builder, role));
}
