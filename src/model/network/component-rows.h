/* Shorthand for the tables of components, one for each domain. Private to this folder. */
#pragma once

#include "model/network/components.h"

#include <glib/gi18n.h>

/* Each ends with an empty row. */
extern const OxComponent ox_electrical_components[], ox_thermal_components[],
    ox_hydraulic_components[], ox_mechanical_components[], ox_general_components[];

#define KIND(key_, title_, ...)                                                                    \
    .rule = {.key = (key_), .title = (title_), .is_component = TRUE, .numbers = {__VA_ARGS__}}

/* One that must be given, one with a default, and a value at the start. `first` is the editor's. */
#define NEEDS(key_, title_, unit_, first_)                                                         \
    {                                                                                              \
        (key_), (title_), NAN, (first_), .unit = (unit_)                                           \
    }
#define TAKES(key_, title_, unit_, fallback_, first_)                                              \
    {                                                                                              \
        (key_), (title_), (fallback_), (first_), .unit = (unit_)                                   \
    }
#define START(variable, title_, unit_, first_)                                                     \
    {                                                                                              \
        variable "_start", (title_), NAN, (first_), .optional = TRUE, .unit = (unit_)              \
    }
#define NO_NUMBERS                                                                                 \
    {                                                                                              \
        0                                                                                          \
    }

#define VARIABLE(name, title, unit)                                                                \
    {                                                                                              \
        (name), (title), (unit)                                                                    \
    }

#define EDGE OX_COMPONENT_REACH
#define LEFT(name, domain, ...)                                                                    \
    {                                                                                              \
        (name), OX_DOMAIN_##domain, {-EDGE, 0}, {-1, 0}, __VA_ARGS__                               \
    }
#define RIGHT(name, domain, ...)                                                                   \
    {                                                                                              \
        (name), OX_DOMAIN_##domain, {EDGE, 0}, {1, 0}, __VA_ARGS__                                 \
    }
#define TOP(name, domain, ...)                                                                     \
    {                                                                                              \
        (name), OX_DOMAIN_##domain, {0, -EDGE}, {0, -1}, __VA_ARGS__                               \
    }
#define BOTTOM(name, domain, ...)                                                                  \
    {                                                                                              \
        (name), OX_DOMAIN_##domain, {0, EDGE}, {0, 1}, __VA_ARGS__                                 \
    }
#define OPTIONAL .optional = TRUE
#define GIVES .gives = TRUE
#define LIST(...) __VA_ARGS__

#define OFFSET(unit) TAKES("offset", N_("offset"), unit, 0, 0)
#define START_TIME(first) TAKES("startTime", N_("start time"), "s", 0, first)

#define SHAPE(key_, title_, shape, wave_, rest, ...)                                               \
    {                                                                                              \
        .rule = {.key = (key_),                                                                    \
                 .variant_key = "shape",                                                           \
                 .variant = (shape),                                                               \
                 .title = (title_),                                                                \
                 .is_component = TRUE,                                                             \
                 .numbers = {__VA_ARGS__}},                                                        \
        .wave = OX_WAVE_##wave_, LIST rest                                                         \
    }

/* A source in each of its shapes. `rest`, in brackets, is the members that they share. */
#define SHAPES(key, title, height, height_title, unit, first, rest)                                \
    SHAPE(key, title, "constant", CONSTANT, rest, NEEDS(height, height_title, unit, first)),       \
        VARYING_SHAPES(key, title, height, unit, first, rest)
#define VARYING_SHAPES(key, title, height, unit, first, rest)                                      \
    SHAPE(key, title, "step", STEP, rest, NEEDS(height, N_("height"), unit, first), OFFSET(unit),  \
          START_TIME(0)),                                                                          \
        SHAPE(key, title, "ramp", RAMP, rest, NEEDS(height, N_("height"), unit, first),            \
              NEEDS("duration", N_("duration"), "s", 1), OFFSET(unit), START_TIME(0)),             \
        SHAPE(key, title, "sine", SINE, rest, NEEDS(height, N_("amplitude"), unit, first),         \
              NEEDS("f", N_("frequency"), "Hz", 50), TAKES("phase", N_("phase"), "rad", 0, 0),     \
              OFFSET(unit), START_TIME(0)),                                                        \
        SHAPE(key, title, "pulse", PULSE, rest, NEEDS(height, N_("height"), unit, first),          \
              NEEDS("period", N_("period"), "s", 1), TAKES("width", N_("width"), "%", 50, 50),     \
              TAKES("nperiod", N_("number of periods"), NULL, -1, -1), OFFSET(unit),               \
              START_TIME(0))

/* The same, and one that follows a signal at `input`. The others are in brackets too. */
#define SOURCE(key, title, height, height_title, unit, first, ports, input, rest)                  \
    SHAPES(key, title, height, height_title, unit, first, (.terminals = {LIST ports}, LIST rest)), \
        SHAPE(key, title, "input", INPUT,                                                          \
              (.terminals = {LIST ports, input("u", SIGNAL)}, LIST rest), NO_NUMBERS)
