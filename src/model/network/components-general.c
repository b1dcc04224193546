/* What belongs to no physical domain. */
#include "model/network/component-rows.h"

const OxComponent ox_general_components[] = {
    SHAPES("signal", N_("Signal"), "k", N_("value"), NULL, 1,
           (.role = OX_ROLE_SIGNAL_SOURCE, .domain = OX_DOMAIN_SIGNAL, .stem = "signal",
            .terminals = {RIGHT("y", SIGNAL, GIVES)}, .variables = {{"y", N_("value")}})),
    {KIND("parameter", N_("Parameter"), NEEDS("value", N_("value"), NULL, 1)),
     .role = OX_ROLE_PARAMETER, .domain = OX_DOMAIN_ANY, .stem = "k"},
    {KIND("output", N_("Output"), NEEDS("value", N_("value"), NULL, 0)), .role = OX_ROLE_OUTPUT,
     .domain = OX_DOMAIN_ANY, .stem = "y", .variables = {{"value", N_("value"), NULL}}},
    {KIND("junction", N_("Junction"), NO_NUMBERS), .role = OX_ROLE_JUNCTION,
     .domain = OX_DOMAIN_ANY, .stem = "node", .terminals = {{"port", OX_DOMAIN_ANY}}},
    {{0}},
};
