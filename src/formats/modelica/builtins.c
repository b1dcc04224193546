#include "formats/modelica/builtins.h"

/* clang-format off */
static const OxMoType plain_types[] = {
    {"Real", NULL, TRUE}, {"Integer", NULL, TRUE}, {"Boolean", NULL, TRUE},
    {"Modelica.Blocks.Interfaces.RealOutput", NULL, TRUE}, {"String"}, {"StateSelect"},
};

/* Any other quantity is a Real too, and only goes without a unit. */
static const OxMoType quantities[] = {
    {"Voltage", "V", TRUE}, {"ElectricPotential", "V", TRUE}, {"Current", "A", TRUE},
    {"Resistance", "Ω", TRUE}, {"Conductance", "S", TRUE}, {"Capacitance", "F", TRUE},
    {"Inductance", "H", TRUE}, {"Frequency", "Hz", TRUE}, {"Time", "s", TRUE},
    {"Power", "W", TRUE}, {"Energy", "J", TRUE}, {"Temperature", "K", TRUE},
    {"TemperatureDifference", "K", TRUE}, {"HeatCapacity", "J/K", TRUE},
    {"HeatFlowRate", "W", TRUE}, {"ThermalConductance", "W/K", TRUE},
    {"ThermalResistance", "K/W", TRUE}, {"Mass", "kg", TRUE}, {"Length", "m", TRUE},
    {"Position", "m", TRUE}, {"Distance", "m", TRUE}, {"Area", "m²", TRUE},
    {"Velocity", "m/s", TRUE}, {"Acceleration", "m/s²", TRUE}, {"Force", "N", TRUE},
    {"Angle", "rad", TRUE}, {"AngularVelocity", "rad/s", TRUE}, {"Torque", "N·m", TRUE},
    {"Inertia", "kg·m²", TRUE}, {"MomentOfInertia", "kg·m²", TRUE},
    {"TranslationalSpringConstant", "N/m", TRUE}, {"TranslationalDampingConstant", "N·s/m", TRUE},
    {"RotationalSpringConstant", "N·m/rad", TRUE}, {"RotationalDampingConstant", "N·m·s/rad", TRUE},
};

#define CALL(name, function) {name, function "($1)", 1, OX_MO_LEVEL_PRIMARY}
static const OxMoFunction functions[] = {
    CALL("sin", "SIN"), CALL("cos", "COS"), CALL("tan", "TAN"), CALL("asin", "ARCSIN"),
    CALL("acos", "ARCCOS"), CALL("atan", "ARCTAN"), CALL("sinh", "SINH"), CALL("cosh", "COSH"),
    CALL("tanh", "TANH"), CALL("exp", "EXP"), CALL("log", "LN"), CALL("log10", "LOG10"),
    CALL("sqrt", "SQRT"), CALL("abs", "ABS"), CALL("floor", "INT"), CALL("integer", "INT"),
    CALL("noEvent", ""),
    {"smooth", "($2)", 2, OX_MO_LEVEL_PRIMARY},
    {"homotopy", "($1)", 2, OX_MO_LEVEL_PRIMARY},
    {"min", "MIN($1, $2)", 2, OX_MO_LEVEL_PRIMARY},
    {"max", "MAX($1, $2)", 2, OX_MO_LEVEL_PRIMARY},
    {"rem", "REM($1, $2)", 2, OX_MO_LEVEL_PRIMARY},
    {"div", "TRUNC($1 / $2)", 2, OX_MO_LEVEL_PRIMARY},
    {"mod", "$1 MOD $2", 2, OX_MO_LEVEL_PRODUCT},
    {"ceil", "-INT(-$1)", 1, OX_MO_LEVEL_PREFIX},
    {"sign", "($1 > 0) - ($1 < 0)", 1, OX_MO_LEVEL_SUM},
    {"asinh", "LN($1 + SQRT($1^2 + 1))", 1, OX_MO_LEVEL_PRIMARY},
    {"acosh", "LN($1 + SQRT($1^2 - 1))", 1, OX_MO_LEVEL_PRIMARY},
    {"atan2", "IF $2 = 0 THEN (($1 > 0) - ($1 < 0)) * $p / 2 "
                 "ELSE ARCTAN($1 / $2) + ($2 < 0) * (1 - 2 * ($1 < 0)) * $p", 2, OX_MO_LEVEL_IF},
};

#define SCALE(unit, factor) {"from_" unit, "$1 * " factor, 1, OX_MO_LEVEL_PRODUCT}, \
                            {"to_" unit, "$1 / (" factor ")", 1, OX_MO_LEVEL_PRODUCT}
static const OxMoFunction conversions[] = {
    {"from_degC", "$1 + 273.15", 1, OX_MO_LEVEL_SUM},
    {"to_degC", "$1 - 273.15", 1, OX_MO_LEVEL_SUM},
    {"from_degF", "($1 - 32) * 5 / 9 + 273.15", 1, OX_MO_LEVEL_SUM},
    {"to_degF", "($1 - 273.15) * 9 / 5 + 32", 1, OX_MO_LEVEL_SUM},
    SCALE("degRk", "5 / 9"), SCALE("deg", "$p / 180"), SCALE("rpm", "$p / 30"),
    SCALE("Hz", "2 * $p"), SCALE("kmh", "1000 / 3600"), SCALE("day", "86400"),
    SCALE("hour", "3600"), SCALE("minute", "60"), SCALE("litre", "0.001"), SCALE("cm2", "0.0001"),
    SCALE("Ah", "3600"), SCALE("Wh", "3600"), SCALE("kWh", "3600000"), SCALE("bar", "100000"),
    SCALE("gps", "0.001"), CALL("to_unit1", ""),
};

/* As in version 4.0, with the constants of nature of the SI of 2019. */
#define CHARGE 1.602176634e-19
#define BOLTZMANN 1.380649e-23
#define AVOGADRO 6.02214076e23
#define LIGHT 299792458.0
#define MAGNETIC (4 * G_PI * 1.00000000055e-7)
static const OxMoConstant constants[] = {
    {"pi", G_PI}, {"e", G_E}, {"D2R", G_PI / 180}, {"R2D", 180 / G_PI},
    {"gamma", 0.57721566490153286}, {"eps", 1e-15}, {"small", 1e-60}, {"inf", 1e60},
    {"Integer_inf", 2147483647}, {"c", LIGHT}, {"g_n", 9.80665}, {"G", 6.67430e-11},
    {"q", CHARGE}, {"F", CHARGE * AVOGADRO}, {"h", 6.62607015e-34}, {"k", BOLTZMANN},
    {"R", BOLTZMANN * AVOGADRO}, {"sigma", 5.670374419184429e-8}, {"N_A", AVOGADRO},
    {"mu_0", MAGNETIC}, {"mue_0", MAGNETIC}, {"epsilon_0", 1 / (MAGNETIC * LIGHT * LIGHT)},
    {"T_zero", -273.15},
};
/* clang-format on */

/* A name without its package; NULL unless it lies directly in that. */
static const char *member_of(const char *name, const char *package)
{
    const char *member = g_str_has_prefix(name, package) ? name + strlen(package) : NULL;
    return member && !strchr(member, '.') ? member : NULL;
}

static const char *member_of_either(const char *name, const char *package, const char *other)
{
    const char *member = member_of(name, package);
    return member ? member : member_of(name, other);
}

/* Every kind of row starts with its name. */
static gconstpointer find_row(gconstpointer rows, gsize total, gsize size, const char *name)
{
    for (gsize offset = 0; name && offset < total; offset += size) {
        const char *const *row = (gconstpointer)((const char *)rows + offset);
        if (g_str_equal(*row, name))
            return row;
    }
    return NULL;
}

#define FIND(rows, name) find_row(rows, sizeof(rows), sizeof(rows)[0], name)

gconstpointer ox_mo_find_type(const char *name)
{
    const char *quantity = member_of_either(name, "Modelica.Units.SI.", "Modelica.SIunits.");
    if (quantity && FIND(quantities, quantity))
        return FIND(quantities, quantity);
    if (quantity ? !g_str_has_prefix(quantity, "Complex")
                 : member_of_either(name, "Modelica.Units.NonSI.",
                                    "Modelica.SIunits.Conversions.NonSIunits.") != NULL)
        return &plain_types[0];
    return FIND(plain_types, name);
}

gconstpointer ox_mo_find_function(const char *name)
{
    const char *conversion =
        member_of_either(name, "Modelica.Units.Conversions.", "Modelica.SIunits.Conversions.");
    return conversion ? FIND(conversions, conversion)
                      : FIND(functions, member_of_either(name, "Modelica.Math.", ""));
}

gconstpointer ox_mo_find_constant(const char *name)
{
    return FIND(constants, member_of(name, "Modelica.Constants."));
}

gconstpointer ox_mo_find_icon(const char *name)
{
    return g_str_has_prefix(name, "Modelica.") && strstr(name, ".Icons.") ? "" : NULL;
}
