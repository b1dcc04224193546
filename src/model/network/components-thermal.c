/* Thermal parts. */
#include "model/network/component-rows.h"

#define ENDS LEFT("port_a", THERMAL), RIGHT("port_b", THERMAL)
#define TEMPERATURE VARIABLE("T", N_("temperature"), "K")
#define DROP VARIABLE("dT", N_("temperature drop"), "K")
#define HEAT_FLOW VARIABLE("Q_flow", N_("heat flow"), "W")
#define HEATER                                                                                     \
    .role = OX_ROLE_THROUGH_SOURCE, .domain = OX_DOMAIN_THERMAL, .stem = "heater",                 \
    .variables = {HEAT_FLOW}
/* What it gives is multiplied by 1 + alpha (T − T_ref). */
#define WARMING                                                                                    \
    TAKES("T_ref", N_("reference temperature"), "K", 293.15, 293.15),                              \
        TAKES("alpha", N_("temperature coefficient"), "1/K", 0, 0)

const OxComponent ox_thermal_components[] = {
    {KIND("heat_capacity", N_("Heat capacity"), NEEDS("C", N_("heat capacity"), "J/K", 1000),
          START("T", N_("temperature at the start"), "K", 293.15)),
     .role = OX_ROLE_CAPACITANCE, .domain = OX_DOMAIN_THERMAL, .stem = "body",
     .terminals = {BOTTOM("port", THERMAL)},
     .variables = {TEMPERATURE, {"der_T", N_("rate of warming"), "K/s"}}, .law_of = "T"},
    {KIND("thermal_resistance", N_("Thermal resistance"),
          NEEDS("R", N_("thermal resistance"), "K/W", 0.1)),
     .role = OX_ROLE_RESISTANCE, .domain = OX_DOMAIN_THERMAL, .stem = "wall", .terminals = {ENDS},
     .variables = {DROP, HEAT_FLOW}, .through = "Q_flow", .law_of = "dT"},
    {KIND("thermal_conductance", N_("Thermal conductance"),
          NEEDS("G", N_("thermal conductance"), "W/K", 10)),
     .role = OX_ROLE_CONDUCTANCE, .domain = OX_DOMAIN_THERMAL, .stem = "contact",
     .terminals = {ENDS}, .variables = {DROP, HEAT_FLOW}, .through = "Q_flow", .law_of = "dT"},
    {KIND("radiation", N_("Radiation"), NEEDS("Gr", N_("radiating area"), "m²", 1)),
     .role = OX_ROLE_RADIATION, .domain = OX_DOMAIN_THERMAL, .stem = "radiation",
     .terminals = {ENDS}, .variables = {DROP, HEAT_FLOW}, .through = "Q_flow", .law_of = "dT"},
    SOURCE("temperature_source", N_("Temperature source"), "T", N_("temperature"), "K", 293.15,
           (RIGHT("port", THERMAL)), LEFT,
           (.role = OX_ROLE_ACROSS_SOURCE, .domain = OX_DOMAIN_THERMAL, .stem = "ambient",
            .variables = {TEMPERATURE})),
    SHAPE("heat_source", N_("Heat flow source"), "constant", CONSTANT,
          (.terminals = {RIGHT("port", THERMAL)}, HEATER),
          NEEDS("Q_flow", N_("heat flow"), "W", 100), WARMING),
    VARYING_SHAPES("heat_source", N_("Heat flow source"), "Q_flow", "W", 100,
                   (.terminals = {RIGHT("port", THERMAL)}, HEATER)),
    SHAPE("heat_source", N_("Heat flow source"), "input", INPUT,
          (.terminals = {RIGHT("port", THERMAL), LEFT("u", SIGNAL)}, HEATER), WARMING),
    {KIND("thermometer", N_("Thermometer"), NO_NUMBERS), .role = OX_ROLE_ACROSS_SENSOR,
     .domain = OX_DOMAIN_THERMAL, .stem = "thermometer",
     .terminals = {LEFT("port", THERMAL), RIGHT("T", SIGNAL, GIVES)}, .variables = {TEMPERATURE}},
    {KIND("celsius_thermometer", N_("Celsius thermometer"), NO_NUMBERS),
     .role = OX_ROLE_CELSIUS_SENSOR, .domain = OX_DOMAIN_THERMAL, .stem = "thermometer",
     .terminals = {LEFT("port", THERMAL), RIGHT("T", SIGNAL, GIVES)},
     .variables = {{"T", N_("temperature"), "°C"}}},
    {KIND("temperature_difference_sensor", N_("Temperature difference sensor"), NO_NUMBERS),
     .role = OX_ROLE_ACROSS_SENSOR, .domain = OX_DOMAIN_THERMAL, .stem = "difference",
     .terminals = {ENDS, BOTTOM("T_rel", SIGNAL, GIVES)},
     .variables = {{"T_rel", N_("temperature drop"), "K"}}},
    {KIND("heat_meter", N_("Heat flow meter"), NO_NUMBERS), .role = OX_ROLE_THROUGH_SENSOR,
     .domain = OX_DOMAIN_THERMAL, .stem = "meter",
     .terminals = {ENDS, BOTTOM("Q_flow", SIGNAL, GIVES)}, .variables = {HEAT_FLOW},
     .through = "Q_flow"},
    {{0}},
};
