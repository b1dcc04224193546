/* Hydraulic parts. Pressures are above that of the open air. */
#include "model/network/component-rows.h"

#define ENDS LEFT("a", HYDRAULIC), RIGHT("b", HYDRAULIC)
#define DROP VARIABLE("dp", N_("pressure drop"), "Pa")
#define FLOW VARIABLE("q", N_("flow"), "m³/s")

const OxComponent ox_hydraulic_components[] = {
    {KIND("tank", N_("Tank"), NEEDS("A", N_("area"), "m²", 1),
          START("level", N_("level at the start"), "m", 1),
          TAKES("rho", N_("density"), "kg/m³", 1000, 1000),
          TAKES("g", N_("gravity"), "m/s²", 9.80665, 9.80665)),
     .role = OX_ROLE_TANK, .domain = OX_DOMAIN_HYDRAULIC, .stem = "tank",
     .terminals = {BOTTOM("port", HYDRAULIC)},
     .variables = {{"level", N_("level"), "m"},
                   {"p", N_("pressure"), "Pa"},
                   {"V", N_("volume"), "m³"}},
     .law_of = "p"},
    {KIND("restriction", N_("Linear restriction"), NEEDS("R", N_("resistance"), "Pa·s/m³", 1e5)),
     .role = OX_ROLE_RESISTANCE, .domain = OX_DOMAIN_HYDRAULIC, .stem = "pipe", .terminals = {ENDS},
     .variables = {DROP, FLOW}, .through = "q", .law_of = "dp"},
    {KIND("orifice", N_("Orifice"), NEEDS("K", N_("loss coefficient"), "Pa·s²/m⁶", 1e7),
          TAKES("eps", N_("smoothing"), "Pa", 1e-3, 1e-3)),
     .role = OX_ROLE_ORIFICE, .domain = OX_DOMAIN_HYDRAULIC, .stem = "orifice", .terminals = {ENDS},
     .variables = {DROP, FLOW}, .through = "q", .law_of = "dp"},
    {KIND("inertance", N_("Inertance"), NEEDS("L", N_("inertance"), "Pa·s²/m³", 1e5),
          START("q", N_("flow at the start"), "m³/s", 0)),
     .role = OX_ROLE_INDUCTANCE, .domain = OX_DOMAIN_HYDRAULIC, .stem = "column",
     .terminals = {ENDS}, .variables = {DROP, FLOW}, .through = "q"},
    SOURCE("pressure_source", N_("Pressure source"), "dp", N_("pressure"), "Pa", 1e4, (ENDS), TOP,
           (.role = OX_ROLE_ACROSS_SOURCE, .domain = OX_DOMAIN_HYDRAULIC, .stem = "pump",
            .variables = {DROP, FLOW}, .through = "q")),
    SOURCE("flow_source", N_("Flow source"), "q", N_("flow"), "m³/s", 0.01, (ENDS), TOP,
           (.role = OX_ROLE_THROUGH_SOURCE, .domain = OX_DOMAIN_HYDRAULIC, .stem = "feed",
            .variables = {FLOW, DROP}, .through = "q")),
    {KIND("open_air", N_("Open air"), NO_NUMBERS), .role = OX_ROLE_REFERENCE,
     .domain = OX_DOMAIN_HYDRAULIC, .stem = "air", .terminals = {TOP("port", HYDRAULIC)}},
    {KIND("piston", N_("Piston"), NEEDS("A", N_("area"), "m²", 0.01)), .role = OX_ROLE_PISTON,
     .domain = OX_DOMAIN_HYDRAULIC, .stem = "piston",
     .terminals = {TOP("a", HYDRAULIC), BOTTOM("b", HYDRAULIC, OPTIONAL),
                   RIGHT("flange", TRANSLATIONAL), LEFT("support", TRANSLATIONAL, OPTIONAL)},
     .variables = {DROP,
                   FLOW,
                   {"s", N_("position"), "m"},
                   {"v", N_("velocity"), "m/s"},
                   {"f", N_("force"), "N"}},
     .through = "q"},
    {{0}},
};
