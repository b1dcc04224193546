#include "draw/circuit/symbols.h"

#define ELECTRICAL OX_DOMAIN_ELECTRICAL
#define THERMAL OX_DOMAIN_THERMAL
#define HYDRAULIC OX_DOMAIN_HYDRAULIC
#define SLIDING OX_DOMAIN_TRANSLATIONAL
#define TURNING OX_DOMAIN_ROTATIONAL
#define ANY OX_DOMAIN_ANY

/* clang-format off */
#define DISC {-18, -18, 18, 18}, "O0 0 18p"
#define METER {-15, -15, 15, 15}, "O0 0 15p q0 0"
#define FIRST " o-31 -7"
#define COIL "M-24 0 A-18 0 6 180 360 A-6 0 6 180 360 A6 0 6 180 360 A18 0 6 180 360s"
#define DIODE {-10, -10, 10, 10}, "M-10 -10L10 0 -10 10Zp M10 -10L10 10s"
#define WINDINGS {-16, -40, 16, 40}, \
    "M-16 -40L-16 -24 A-16 -18 6 270 450 A-16 -6 6 270 450 A-16 6 6 270 450 A-16 18 6 270 450" \
    "L-16 40 M16 40L16 24 A16 18 6 90 270 A16 6 6 90 270 A16 -6 6 90 270 A16 -18 6 90 270" \
    "L16 -40s O-23 -29 2.2 O23 -29 2.2f"

static const OxSketch sketches[] = {
    {OX_ROLE_REFERENCE, ELECTRICAL, {-15, -20, 15, -8},
     "M-15 -20L15 -20 M-9.5 -14L9.5 -14 M-4 -8L4 -8s"},
    {OX_ROLE_REFERENCE, HYDRAULIC, {-18, -24, 18, -6},
     "M-18 -24L-18 -6 18 -6 18 -24 M0 -24L0 -12s M-18 -17L-5 -17 M5 -17L18 -17t"},
    {OX_ROLE_REFERENCE, ANY, {-22, 14, 22, 24}, "M-22 14L22 14b H-22 14 22 24"},

    {OX_ROLE_RESISTANCE, THERMAL, {-12, -22, 12, 22}, "R-12 -22 12 22p H-12 -22 12 22" FIRST},
    {OX_ROLE_RESISTANCE, HYDRAULIC, {-22, -12, 22, 12},
     "M-22 0L22 0s M-22 -12C-10 -3 10 -3 22 -12 M-22 12C-10 3 10 3 22 12s" FIRST},
    {OX_ROLE_RESISTANCE, ANY, {-22, -8, 22, 8}, "R-22 -8 22 8p" FIRST},
    {OX_ROLE_CONDUCTANCE, THERMAL, {-22, -10, 22, 10}, "R-22 -10 22 10p H-22 -10 22 10" FIRST},
    {OX_ROLE_CONDUCTANCE, ANY, {-22, -8, 22, 8}, "R-22 -8 22 8p M-22 8L22 -8t" FIRST},
    {OX_ROLE_CAPACITANCE, THERMAL, {-24, -22, 24, 22},
     "A14 -12 10 270 360 A14 12 10 0 90 A-14 12 10 90 180 A-14 -12 10 180 270Zl q0 0",
     .letter = "C"},
    {OX_ROLE_CAPACITANCE, ANY, {-5, -15, 5, 15}, "M-4.5 -15L-4.5 15 M4.5 -15L4.5 15b o-14 -7"},
    {OX_ROLE_INDUCTANCE, HYDRAULIC, {-26, -8, 26, 8},
     "R-26 -8 26 8p R-12 -4.5 12 4.5f o-33 -8"},
    {OX_ROLE_INDUCTANCE, ANY, {-24, -7, 24, 3}, COIL FIRST},
    {OX_ROLE_DIODE, ANY, DIODE},
    {OX_ROLE_LIBRARY_DIODE, ANY, DIODE},
    {OX_ROLE_RADIATION, ANY, {-24, -20, 24, 20},
     "R-24 -20 -19 20 R19 -20 24 20f"
     "M-15 -11C-11 -19 -7 -3 -3 -11C1 -19 4 -7 9 -11 M-15 0C-11 -8 -7 8 -3 0C1 -8 4 4 9 0"
     "M-15 11C-11 3 -7 19 -3 11C1 3 4 15 9 11t >15 -11 0 7 >15 0 0 7 >15 11 0 7" FIRST},
    {OX_ROLE_ORIFICE, ANY, {-10, -16, 10, 16},
     "M-10 0L10 0 M-9 -16L0 -4 9 -16 M-9 16L0 4 9 16s o-21 -8"},
    {OX_ROLE_TANK, ANY, {-28, -32, 28, 26}, "M-28 -32L-28 26 28 26 28 -32l"},

    {OX_ROLE_MASS, TURNING, {-14, -26, 14, 26},
     "R-14 -26 14 26p M-14 -20L14 -20 M-14 20L14 20t q0 0 o-24 -8", .letter = "J"},
    {OX_ROLE_MASS, ANY, {-24, -18, 24, 18}, "R-24 -18 24 18p q0 0 o-32 -8", .letter = "m"},
    {OX_ROLE_SPRING, TURNING, {-24, -11, 24, 11},
     "M-24 0C-22 -13 -9 -15 -9 2C-9 14 -16 14 -16 2C-16 -15 3 -15 3 2C3 14 -4 14 -4 2"
     "C-4 -15 15 -15 15 2C15 14 8 14 8 2C8 -15 22 -13 24 0s o-32 -8"},
    {OX_ROLE_SPRING, ANY, {-24, -10, 24, 10},
     "M-24 0L-21 -10 -15 10 -9 -10 -3 10 3 -10 9 10 15 -10 21 10 24 0s o-32 -8"},
    {OX_ROLE_DAMPER, ANY, {-14, -11, 14, 11},
     "M14 -11L-14 -11 -14 11 14 11 M0 0L14 0s M0 -7L0 7b o-24 -8"},
    {OX_ROLE_SPRING_DAMPER, ANY, {-26, -21, 26, 21},
     "M-26 0L-26 -13 -18 -13 -15 -21 -9 -5 -3 -21 3 -5 9 -21 15 -5 18 -13 26 -13 26 13 0 13"
     "M-26 0L-26 13 -11 13 M10 5L-11 5 -11 21 10 21s M0 8.5L0 17.5b o-33 -8"},

    {OX_ROLE_ACROSS_SOURCE, THERMAL, {-20, -20, 20, 20},
     "R-20 -20 20 20p H-20 -20 -12 20 M-12 -20L-12 20t", "q4 0", "w4 0", "T"},
    {OX_ROLE_ACROSS_SOURCE, HYDRAULIC, DISC " +-27 -11", "M-16.5 0L-3 -8 -3 8Zs q7 0", "w0 0", "p"},
    {OX_ROLE_ACROSS_SOURCE, SLIDING, DISC " M-9 11L4 11t >11 11 0 7", "q0 -3", "w0 -3", "v"},
    {OX_ROLE_ACROSS_SOURCE, TURNING, DISC " A0 0 13.5 50 140t >11 8 -48 7", "q0 -2", "w0 -3", "ω"},
    {OX_ROLE_ACROSS_SOURCE, ANY, DISC, "+-8 0 _8 0", "w0 0 +-26 -10"},
    {OX_ROLE_THROUGH_SOURCE, THERMAL, {-24, -18, 24, 18},
     "M-24 -11L6 -11 6 -18 24 0 6 18 6 11 -24 11Zp", "q-6 0", "w-6 0", "Q"},
    {OX_ROLE_THROUGH_SOURCE, HYDRAULIC, DISC, "M18 0L3 -9 3 9Zf", "w-3 0 M18 0L10 -5 10 5Zf"},
    {OX_ROLE_THROUGH_SOURCE, SLIDING, {-26, -22, 26, 4},
     "M-26 -3.5L8 -3.5 8 -10 27 0 8 10 8 3.5 -26 3.5Zf", "q-10 -14", "w-10 -14", "F"},
    {OX_ROLE_THROUGH_SOURCE, TURNING, {-22, -22, 22, 22},
     "A0 0 19 130 400b >8 18 146 12 M19 0L22 0s", "q0 0", "w0 0", "τ"},
    {OX_ROLE_THROUGH_SOURCE, ANY, DISC, "M-11 0L4 0s >12 0 0 9", "w0 0 >33 0 0 10"},
    {OX_ROLE_SIGNAL_SOURCE, ANY, {-22, -18, 22, 18}, "R-22 -18 22 18p", "q0 0", "w0 0", "k"},

    {OX_ROLE_IDEAL_TRANSFORMER, ANY, WINDINGS " M-2.5 -24L-2.5 24 M2.5 -24L2.5 24t"},
    {OX_ROLE_TRANSFORMER, ANY, WINDINGS},
    {OX_ROLE_GEAR, ANY, {-28, -19, 28, 19},
     "G-18.5 0 9 7p G10 0 17 13p O-18.5 0 2 O10 0 2.5f"},
    {OX_ROLE_MOTOR, ANY, {-18, -22, 18, 22}, "R-6 -22 6 -16 R-6 16 6 22f O0 0 18p q0 0 +-12 -29",
     .letter = "M"},
    {OX_ROLE_PISTON, ANY, {-26, -20, 26, 20},
     "R-26 -14 26 14p R-4 -14 2 14f M2 0L26 0b M0 -20L-15 -20 -15 -14s",
     .second_line = "M0 20L15 20 15 14s"},

    {OX_ROLE_ACROSS_SENSOR, ELECTRICAL, METER " +-24 -9", .letter = "V"},
    {OX_ROLE_ACROSS_SENSOR, THERMAL, METER FIRST, .letter = "T"},
    {OX_ROLE_ACROSS_SENSOR, SLIDING, METER, .letter = "s"},
    {OX_ROLE_ACROSS_SENSOR, ANY, METER, .letter = "φ"},
    {OX_ROLE_CELSIUS_SENSOR, ANY, METER, .letter = "°C"},
    {OX_ROLE_THROUGH_SENSOR, ELECTRICAL, METER " +-24 -9", .letter = "A"},
    {OX_ROLE_THROUGH_SENSOR, THERMAL, METER FIRST, .letter = "Q"},
    {OX_ROLE_THROUGH_SENSOR, SLIDING, METER FIRST, .letter = "F"},
    {OX_ROLE_THROUGH_SENSOR, ANY, METER FIRST, .letter = "τ"},
    {OX_ROLE_SPEED_SENSOR, SLIDING, METER, .letter = "v"},
    {OX_ROLE_SPEED_SENSOR, ANY, METER, .letter = "ω"},
    {OX_ROLE_ACCELERATION_SENSOR, SLIDING, METER, .letter = "a"},
    {OX_ROLE_ACCELERATION_SENSOR, ANY, METER, .letter = "α"},
    {OX_ROLE_POWER_SENSOR, ELECTRICAL, METER " +-24 -9 +-9 -24", .letter = "W"},
    {OX_ROLE_POWER_SENSOR, ANY, METER FIRST, .letter = "P"},

    {OX_ROLE_JUNCTION, ANY, {-4, -4, 4, 4}, "O0 0 4.2f"},
    /* These two are drawn so only as icons; in a diagram they are text. */
    {OX_ROLE_PARAMETER, ANY, {-24, -14, 24, 14}, "R-24 -14 24 14p q0 0", .letter = "k ="},
    {OX_ROLE_OUTPUT, ANY, {-24, -14, 24, 14}, "R-24 -14 24 14p q0 0", .letter = "f(x)"},
};

static const OxSketch plain_box = {OX_N_ROLES, ANY, {-20, -20, 20, 20}, "R-20 -20 20 20p"};
/* clang-format on */

const OxSketch *ox_component_sketch(const OxComponent *component)
{
    for (guint i = 0; i < G_N_ELEMENTS(sketches); i++) {
        const OxSketch *sketch = &sketches[i];
        if (sketch->role == component->role &&
            (sketch->domain == component->domain || sketch->domain == ANY))
            return sketch;
    }
    return &plain_box;
}
