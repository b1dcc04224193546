#include "run/checks/words.h"

#include "expr/number.h"
#include "run/checks/lines.h"

#include <glib/gi18n.h>

#define USUAL_TOLERANCE 0.01

double ox_check_tolerance(const OxCheck *check)
{
    if (!isnan(check->tolerance))
        return fabs(check->tolerance);
    return check->relation == OX_RELATION_ABOUT ? USUAL_TOLERANCE * fabs(check->value) : 0;
}

static char *dup_subject(const OxCheck *check)
{
    g_auto(GStrv) names = ox_check_lines(check->names);
    GString *subject = g_string_new(*names ? NULL : "…");
    for (char **name = names; *name; name++) {
        g_string_append(subject, name == names ? "" : " + ");
        g_string_append_printf(subject, _("“%s”"), *name);
    }
    return g_string_free(subject, FALSE);
}

static char *dup_amount(const OxCheck *check)
{
    char value[OX_NUMBER_SIZE], tolerance[OX_NUMBER_SIZE];
    if (isnan(check->value))
        return g_strdup("…");
    ox_number_show(value, check->value, 0);
    if (ox_check_tolerance(check) == 0)
        return g_strdup(value);
    if (isnan(check->tolerance))
        /* Translators: a number, give or take a percentage. */
        return g_strdup_printf(_("%s ± %.0f%%"), value, 100 * USUAL_TOLERANCE);
    return g_strdup_printf("%s ± %s", value,
                           ox_number_show(tolerance, ox_check_tolerance(check), 6));
}

static char *say_final_value(OxRelation relation, const char *subject, const char *amount)
{
    if (relation == OX_RELATION_AT_LEAST)
        /* Translators: here and below, an element's name in quotes, and a number. */
        return g_strdup_printf(_("%s is at least %s at the end."), subject, amount);
    if (relation == OX_RELATION_AT_MOST)
        return g_strdup_printf(_("%s is at most %s at the end."), subject, amount);
    return g_strdup_printf(_("%s is %s at the end."), subject, amount);
}

static char *say_value(const OxCheck *check, const char *subject)
{
    char time[OX_NUMBER_SIZE];
    g_autofree char *amount = dup_amount(check);
    if (isnan(check->time))
        return say_final_value(check->relation, subject, amount);
    ox_number_show(time, check->time, 0);
    if (check->relation == OX_RELATION_AT_LEAST)
        return g_strdup_printf(_("%s is at least %s at time %s."), subject, amount, time);
    if (check->relation == OX_RELATION_AT_MOST)
        return g_strdup_printf(_("%s is at most %s at time %s."), subject, amount, time);
    return g_strdup_printf(_("%s is %s at time %s."), subject, amount, time);
}

static char *say_total(const OxCheck *check, const char *subject)
{
    char tolerance[OX_NUMBER_SIZE];
    if (isnan(check->tolerance))
        /* Translators: %s is a sum, such as “Sick” + “Well”. */
        return g_strdup_printf(_("%s stays the same."), subject);
    return g_strdup_printf(_("%s stays the same, within %s."), subject,
                           ox_number_show(tolerance, fabs(check->tolerance), 0));
}

static char *say_shape(const OxCheck *check, const char *subject)
{
    switch (check->shape) {
    case OX_CURVE_FALLS:
        /* Translators: here and below, %s is an element's name in quotes. */
        return g_strdup_printf(_("%s falls."), subject);
    case OX_CURVE_SETTLES:
        return g_strdup_printf(_("%s settles."), subject);
    case OX_CURVE_OSCILLATES:
        return g_strdup_printf(_("%s oscillates."), subject);
    case OX_CURVE_OVERSHOOTS:
        return g_strdup_printf(_("%s overshoots."), subject);
    default:
        return g_strdup_printf(_("%s grows."), subject);
    }
}

static char *say_loop(const OxCheck *check, const char *subject)
{
    if (check->polarity == OX_SOUGHT_REINFORCING)
        return g_strdup_printf(_("A reinforcing loop passes through %s."), subject);
    if (check->polarity == OX_SOUGHT_BALANCING)
        return g_strdup_printf(_("A balancing loop passes through %s."), subject);
    return g_strdup_printf(_("A loop passes through %s."), subject);
}

static char *say_claim(const OxCheck *check)
{
    static char *(*const say[])(const OxCheck *, const char *) = {
        [OX_CHECK_VALUE] = say_value,
        [OX_CHECK_SHAPE] = say_shape,
        [OX_CHECK_LOOP] = say_loop,
        [OX_CHECK_CONSERVED] = say_total,
    };
    g_autofree char *subject = dup_subject(check);
    return say[check->kind](check, subject);
}

static void append_setting(GString *list, char *line)
{
    char shown[OX_NUMBER_SIZE];
    const char *text = ox_check_split_setting(line);
    double value;
    if (text && ox_number_read(text, &value))
        text = ox_number_show(shown, value, 0);
    g_string_append_printf(list, "%s%s = %s", list->len ? "; " : "", line, text ? text : "…");
}

char *ox_check_sentence(const OxCheck *check)
{
    g_autofree char *claim = say_claim(check);
    g_auto(GStrv) settings = ox_check_lines(check->settings);
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **line = settings; *line; line++)
        append_setting(list, *line);
    /* Translators: changed numbers such as "workers = 0", and then a whole sentence. */
    return *settings ? g_strdup_printf(_("With %s: %s"), list->str, claim)
                     : g_steal_pointer(&claim);
}

char *ox_check_heading(const OxCheck *check)
{
    return check->title ? g_strdup(check->title) : ox_check_sentence(check);
}

char *ox_checks_tally(guint n_passed, guint n_checks)
{
    return g_strdup_printf(ngettext("%u of %u check passed", "%u of %u checks passed", n_checks),
                           n_passed, n_checks);
}
