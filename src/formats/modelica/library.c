#include "formats/modelica/library.h"

#define ANALOG "Modelica.Electrical.Analog."
#define HEAT "Modelica.Thermal.HeatTransfer."
#define SLIDING "Modelica.Mechanics.Translational."
#define TURNING "Modelica.Mechanics.Rotational."
#define BLOCKS "Modelica.Blocks.Sources."

/* clang-format off */
#define DEFAULT(name, value) {name, name, value}
#define STARTS(name, value) {name, name, value, TRUE}
#define NEEDED(name) {name, name, NAN}
#define INERT(name) {name, .use = OX_MODELICA_INERT}
#define SWITCH(name, port, value) {name, port, value, .use = OX_MODELICA_PORT_SWITCH}
#define SUPPORT SWITCH("useSupport", "support", FALSE)
#define HEAT_PORT(used) SWITCH("useHeatPort", "heatPort", used)
#define HEATING(used) DEFAULT("T_ref", 300.15), DEFAULT("alpha", 0), HEAT_PORT(used), \
    {"T", "heatPort", .use = OX_MODELICA_PORT_TEMPERATURE}
#define DAMPING(nominal) HEAT_PORT(FALSE), INERT("stateSelect"), INERT(nominal)
#define TIMING DEFAULT("offset", 0), DEFAULT("startTime", 0)
#define WAVE(lead) {"f", "f", 1, TRUE, .old_name = "freqHz"}, \
    {"phase", "phase", 0, .shift = (lead)}, TIMING

#define ELECTRICAL_SOURCES(What, part, height, input_) \
    {ANALOG "Sources.Constant" What, part, "constant", {STARTS(height, 1)}}, \
    {ANALOG "Sources.Step" What, part, "step", {STARTS(height, 1), TIMING}}, \
    {ANALOG "Sources.Ramp" What, part, "ramp", {STARTS(height, 1), STARTS("duration", 2), TIMING}}, \
    {ANALOG "Sources.Sine" What, part, "sine", {STARTS(height, 1), WAVE(0)}}, \
    {ANALOG "Sources.Cosine" What, part, "sine", {STARTS(height, 1), WAVE(G_PI_2)}}, \
    {ANALOG "Sources.Pulse" What, part, "pulse", \
     {STARTS(height, 1), STARTS("width", 50), STARTS("period", 1), TIMING}}, \
    {ANALOG "Sources.Signal" What, part, "input", .input = (input_)}

/* Of the rows for one component, the first is the one to write. */
static const OxModelicaClass classes[] = {
    {ANALOG "Basic.Ground", "ground"},
    {ANALOG "Basic.Resistor", "resistor", NULL, {STARTS("R", 1), HEATING(FALSE)}},
    {ANALOG "Basic.HeatingResistor", "resistor", NULL, {{"R_ref", "R", 1, TRUE}, HEATING(TRUE)}},
    {ANALOG "Basic.Conductor", "conductor", NULL, {STARTS("G", 1), HEATING(FALSE)}},
    {ANALOG "Basic.Capacitor", "capacitor", NULL, {STARTS("C", 1)}},
    {ANALOG "Basic.Inductor", "inductor", NULL, {STARTS("L", 1)}},
    {ANALOG "Basic.Transformer", "transformer", NULL,
     {STARTS("L1", 1), STARTS("L2", 1), STARTS("M", 1)}},
    {ANALOG "Basic.RotationalEMF", "motor", NULL, {STARTS("k", 1), SUPPORT},
     .old_name = ANALOG "Basic.EMF"},
    {ANALOG "Ideal.IdealTransformer", "ideal_transformer", NULL,
     {STARTS("n", 1), {"considerMagnetization", "Lm1", FALSE, .use = OX_MODELICA_NUMBER_SWITCH},
      STARTS("Lm1", 1)}},
    {ANALOG "Semiconductors.Diode", "library_diode", NULL,
     {DEFAULT("Ids", 1e-6), DEFAULT("Vt", 0.04), DEFAULT("Maxexp", 15), DEFAULT("R", 1e8),
      HEAT_PORT(FALSE), DEFAULT("useTemperatureDependency", FALSE), INERT("T"), INERT("EG"),
      INERT("N"), INERT("TNOM"), INERT("XTI")}},
    ELECTRICAL_SOURCES("Voltage", "voltage_source", "V", "v"),
    ELECTRICAL_SOURCES("Current", "current_source", "I", "i"),
    {ANALOG "Sensors.VoltageSensor", "voltmeter"},
    {ANALOG "Sensors.CurrentSensor", "ammeter"},
    {ANALOG "Sensors.PotentialSensor", "potential_sensor"},
    {ANALOG "Sensors.PowerSensor", "wattmeter"},
    {ANALOG "Sensors.MultiSensor", "wattmeter"},

    {HEAT "Components.HeatCapacitor", "heat_capacity", NULL, {NEEDED("C")}},
    {HEAT "Components.ThermalConductor", "thermal_conductance", NULL, {NEEDED("G")}},
    {HEAT "Components.ThermalResistor", "thermal_resistance", NULL, {NEEDED("R")}},
    {HEAT "Components.BodyRadiation", "radiation", NULL, {NEEDED("Gr")}},
    {HEAT "Sources.FixedTemperature", "temperature_source", "constant", {STARTS("T", 288.15)}},
    {HEAT "Celsius.FixedTemperature", "temperature_source", "constant",
     {{"T", "T", NAN, .shift = 273.15}}},
    {HEAT "Sources.PrescribedTemperature", "temperature_source", "input", .input = "T"},
    {HEAT "Sources.FixedHeatFlow", "heat_source", "constant",
     {NEEDED("Q_flow"), DEFAULT("T_ref", 293.15), DEFAULT("alpha", 0)}},
    {HEAT "Sources.PrescribedHeatFlow", "heat_source", "input",
     {DEFAULT("T_ref", 293.15), DEFAULT("alpha", 0)}, .input = "Q_flow"},
    {HEAT "Sensors.TemperatureSensor", "thermometer"},
    {HEAT "Celsius.TemperatureSensor", "celsius_thermometer"},
    {HEAT "Sensors.RelTemperatureSensor", "temperature_difference_sensor"},
    {HEAT "Sensors.HeatFlowSensor", "heat_meter"},

    {SLIDING "Components.Fixed", "frame", NULL, {DEFAULT("s0", 0)}},
    {SLIDING "Components.Mass", "mass", NULL,
     {STARTS("m", 1), DEFAULT("L", 0), INERT("stateSelect")}},
    {SLIDING "Components.Rod", "mass", NULL, {{"", "m", 0}, STARTS("L", 0)}},
    {SLIDING "Components.Spring", "spring", NULL, {STARTS("c", 1), DEFAULT("s_rel0", 0)}},
    {SLIDING "Components.Damper", "damper", NULL, {STARTS("d", 0), DAMPING("s_nominal")}},
    {SLIDING "Components.SpringDamper", "spring_damper", NULL,
     {STARTS("c", 1), STARTS("d", 1), DEFAULT("s_rel0", 0), DAMPING("s_nominal")}},
    {SLIDING "Sources.ConstantForce", "force_source", "constant",
     {{"f_constant", "force", NAN}, SUPPORT}},
    {SLIDING "Sources.ForceStep", "force_source", "step",
     {{"stepForce", "force", 1, TRUE}, {"offsetForce", "offset", 0, TRUE}, DEFAULT("startTime", 0),
      SUPPORT}},
    {SLIDING "Sources.Force", "force_source", "input", {SUPPORT}, .input = "f"},
    {SLIDING "Sources.ConstantSpeed", "velocity_source", "constant",
     {{"v_fixed", "v", NAN}, SUPPORT}},
    {SLIDING "Sensors.PositionSensor", "position_sensor"},
    {SLIDING "Sensors.SpeedSensor", "speed_sensor"},
    {SLIDING "Sensors.AccSensor", "acceleration_sensor"},
    {SLIDING "Sensors.ForceSensor", "force_sensor"},
    {SLIDING "Sensors.PowerSensor", "power_sensor"},
    {SLIDING "Sensors.MultiSensor", "power_sensor"},

    {TURNING "Components.Fixed", "rotational_frame", NULL, {DEFAULT("phi0", 0)}},
    {TURNING "Components.Inertia", "inertia", NULL, {STARTS("J", 1), INERT("stateSelect")}},
    {TURNING "Components.Spring", "rotational_spring", NULL,
     {STARTS("c", 1e5), DEFAULT("phi_rel0", 0)}},
    {TURNING "Components.Damper", "rotational_damper", NULL,
     {STARTS("d", 0), DAMPING("phi_nominal")}},
    {TURNING "Components.SpringDamper", "rotational_spring_damper", NULL,
     {STARTS("c", 1e5), STARTS("d", 0), DEFAULT("phi_rel0", 0), DAMPING("phi_nominal")}},
    {TURNING "Components.IdealGear", "gear", NULL, {STARTS("ratio", 1), SUPPORT}},
    {TURNING "Sources.ConstantTorque", "torque_source", "constant",
     {{"tau_constant", "tau", NAN}, SUPPORT}},
    {TURNING "Sources.TorqueStep", "torque_source", "step",
     {{"stepTorque", "tau", 1, TRUE}, {"offsetTorque", "offset", 0, TRUE}, DEFAULT("startTime", 0),
      SUPPORT}},
    {TURNING "Sources.Torque", "torque_source", "input", {SUPPORT}, .input = "tau"},
    {TURNING "Sources.ConstantSpeed", "rotational_velocity_source", "constant",
     {{"w_fixed", "w", NAN}, SUPPORT}},
    {TURNING "Sensors.AngleSensor", "angle_sensor"},
    {TURNING "Sensors.SpeedSensor", "rotational_speed_sensor"},
    {TURNING "Sensors.AccSensor", "rotational_acceleration_sensor"},
    {TURNING "Sensors.TorqueSensor", "torque_sensor"},
    {TURNING "Sensors.PowerSensor", "rotational_power_sensor"},
    {TURNING "Sensors.MultiSensor", "rotational_power_sensor"},

    {BLOCKS "Constant", "signal", "constant", {STARTS("k", 1)}},
    {BLOCKS "Step", "signal", "step", {{"height", "k", 1}, TIMING}},
    {BLOCKS "Ramp", "signal", "ramp", {{"height", "k", 1}, STARTS("duration", 2), TIMING}},
    {BLOCKS "Sine", "signal", "sine", {{"amplitude", "k", 1}, WAVE(0)}},
    {BLOCKS "Cosine", "signal", "sine", {{"amplitude", "k", 1}, WAVE(G_PI_2)}},
    {BLOCKS "Pulse", "signal", "pulse",
     {{"amplitude", "k", 1}, DEFAULT("width", 50), STARTS("period", 1), DEFAULT("nperiod", -1),
      TIMING}},
};
/* clang-format on */

const OxComponent *ox_modelica_class_component(const OxModelicaClass *class)
{
    return ox_component_find(class->component, class->shape);
}

const OxModelicaClass *ox_modelica_class_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(classes); i++)
        if (g_str_equal(classes[i].name, name) || g_strcmp0(classes[i].old_name, name) == 0)
            return ox_modelica_class_component(&classes[i]) ? &classes[i] : NULL;
    return NULL;
}

const OxModelicaClass *ox_modelica_class_for(const OxComponent *component)
{
    for (guint i = 0; i < G_N_ELEMENTS(classes); i++)
        if (g_str_equal(classes[i].component, component->rule.key) &&
            g_strcmp0(classes[i].shape, component->rule.variant) == 0)
            return &classes[i];
    return NULL;
}

guint ox_modelica_class_n_parameters(const OxModelicaClass *class)
{
    guint count = 0;
    while (count < OX_MODELICA_MAX_PARAMETERS && class->parameters[count].name)
        count++;
    return count;
}

const OxModelicaParameter *ox_modelica_class_parameter(const OxModelicaClass *class,
                                                       const char *name)
{
    for (guint i = 0, n = ox_modelica_class_n_parameters(class); i < n; i++)
        if (g_str_equal(class->parameters[i].name, name) ||
            g_strcmp0(class->parameters[i].old_name, name) == 0)
            return &class->parameters[i];
    return NULL;
}

const OxModelicaParameter *ox_modelica_class_parameter_for(const OxModelicaClass *class,
                                                           OxModelicaUse use, const char *key)
{
    for (guint i = 0, n = ox_modelica_class_n_parameters(class); i < n; i++)
        if (class->parameters[i].use == use && g_strcmp0(class->parameters[i].key, key) == 0)
            return &class->parameters[i];
    return NULL;
}
