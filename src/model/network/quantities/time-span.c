#include "model/network/quantities/time-span.h"

#include "expr/number.h"
#include "model/network/components.h"

#define N_PACES 5
#define MOST_SWINGS 4 /* times N_PACES */
/* Where laws that are not linear are taken to work: 4σT³ at 300 K, and a metre of water. */
#define RADIATED_PER_KELVIN 6.1
#define USUAL_PRESSURE 1e4

/* A domain's parts lumped into one of each kind, the slowest. A mass counts as a capacitance, a
 * damper as a conductance and a spring as an inductance. NAN where there is none. */
typedef struct {
    double resistance, capacitance, inductance;
} Lump;

typedef struct {
    OxPartNumberFunc number;
    gpointer data;
    Lump lumps[OX_N_DOMAINS];
    double period, last_change, motor_constant;
} Survey;

static double number_of(const Survey *survey, const OxElement *part, const char *key)
{
    return ox_rule_kind_find_number(part->rule.kind, key) < 0
               ? (double)NAN
               : survey->number(part, key, survey->data);
}

static void raise_to(double *most, double value)
{
    if (value > 0 && isfinite(value))
        *most = fmax(*most, value);
}

static void survey_source(Survey *survey, const OxElement *part)
{
    raise_to(&survey->period, 1 / fabs(number_of(survey, part, "f")));
    raise_to(&survey->period, number_of(survey, part, "period"));
    raise_to(&survey->last_change,
             number_of(survey, part, "startTime") + fmax(0, number_of(survey, part, "duration")));
}

static void survey_part(Survey *survey, const OxElement *part)
{
    const OxComponent *component = ox_part_component(part);
    Lump *lump = &survey->lumps[component->domain];
    double first = number_of(survey, part, component->rule.numbers[0].key);
    switch (component->role) {
    case OX_ROLE_RESISTANCE:
        raise_to(&lump->resistance, first);
        break;
    case OX_ROLE_CONDUCTANCE:
    case OX_ROLE_DAMPER:
        raise_to(&lump->resistance, 1 / first);
        break;
    case OX_ROLE_RADIATION:
        raise_to(&lump->resistance, 1 / (RADIATED_PER_KELVIN * first));
        break;
    case OX_ROLE_ORIFICE:
        raise_to(&lump->resistance, sqrt(first * USUAL_PRESSURE));
        break;
    case OX_ROLE_CAPACITANCE:
    case OX_ROLE_MASS:
        raise_to(&lump->capacitance, first);
        break;
    case OX_ROLE_TANK:
        raise_to(&lump->capacitance,
                 first / (number_of(survey, part, "rho") * number_of(survey, part, "g")));
        break;
    case OX_ROLE_INDUCTANCE:
    case OX_ROLE_TRANSFORMER:
        raise_to(&lump->inductance, first);
        break;
    case OX_ROLE_SPRING:
    case OX_ROLE_SPRING_DAMPER:
        raise_to(&lump->inductance, 1 / first);
        raise_to(&lump->resistance, 1 / number_of(survey, part, "d"));
        break;
    case OX_ROLE_MOTOR:
        raise_to(&survey->motor_constant, fabs(first));
        break;
    default:
        if (component->wave)
            survey_source(survey, part);
    }
}

/* What swings is followed for some swings, however slowly they die away. */
static double pace_of(Lump lump)
{
    double decay = fmax(lump.resistance * lump.capacitance, lump.inductance / lump.resistance);
    double swing = 2 * G_PI * sqrt(lump.inductance * lump.capacitance);
    return isnan(swing) ? decay : isnan(decay) ? swing : CLAMP(decay, swing, MOST_SWINGS * swing);
}

static double with_digits(double value, const char *format)
{
    char text[OX_NUMBER_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, value), NULL);
}

double ox_network_fitting_stop(const OxModel *model, OxPartNumberFunc number, gpointer data)
{
    Survey survey = {number, data, .period = NAN, .motor_constant = NAN};
    for (guint i = 0; i < OX_N_DOMAINS; i++)
        survey.lumps[i] = (Lump){NAN, NAN, NAN};
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
        survey_part(&survey, part);

    /* A motor brakes its shaft through the resistance of its circuit. */
    Lump *shaft = &survey.lumps[OX_DOMAIN_ROTATIONAL];
    shaft->resistance = fmin(shaft->resistance, survey.lumps[OX_DOMAIN_ELECTRICAL].resistance /
                                                    pow(survey.motor_constant, 2));
    double start = ox_model_settings(model)->start, wait = fmax(0, survey.last_change - start);
    double pace = NAN;
    for (guint i = 0; i < OX_N_DOMAINS; i++)
        raise_to(&pace, pace_of(survey.lumps[i]));
    raise_to(&pace, wait / N_PACES);
    double span = isnan(survey.period) ? with_digits(wait + N_PACES * pace, "%.1g")
                                       : with_digits(wait + N_PACES * survey.period, "%.3g");
    return isnormal(span) && start + span > start ? with_digits(start + span, "%.15g")
                                                  : (double)NAN;
}
