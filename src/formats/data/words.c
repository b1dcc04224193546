#include "formats/data/words.h"

#include "expr/name.h"
#include "model/observations/headings.h"

#include <glib/gi18n.h>

#define LONGEST_WORD 80

/* English, German, French and Spanish. Three letters or more of a name stand for it. */
static const char *const months[12][4] = {
    {"january", "januar", "janvier", "enero"},
    {"february", "februar", "février", "febrero"},
    {"march", "märz", "mars", "marzo"},
    {"april", "april", "avril", "abril"},
    {"may", "mai", "mai", "mayo"},
    {"june", "juni", "juin", "junio"},
    {"july", "juli", "juillet", "julio"},
    {"august", "august", "août", "agosto"},
    {"september", "september", "septembre", "septiembre"},
    {"october", "oktober", "octobre", "octubre"},
    {"november", "november", "novembre", "noviembre"},
    {"december", "dezember", "décembre", "diciembre"},
};

/* Whether it is one of the words between bars. */
static gboolean is_among(const char *word, const char *list)
{
    gsize length = strlen(word);
    for (const char *at = list; length && (at = strstr(at + 1, word));)
        if (at[-1] == '|' && at[length] == '|')
            return !strchr(word, '|');
    return FALSE;
}

int ox_word_month(const char *word)
{
    int found = g_str_equal(word, "mrz") ? 3 : 0;
    for (int month = 1; month <= 12 && g_utf8_strlen(word, -1) >= 3; month++) {
        for (guint i = 0; i < G_N_ELEMENTS(months[0]); i++) {
            if (!g_str_has_prefix(months[month - 1][i], word))
                continue;
            if (found && found != month)
                return 0;
            found = month;
        }
    }
    return found;
}

const char *ox_month_name(int month)
{
    static const char names[][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                    "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    return names[month - 1];
}

gboolean ox_word_pads_date(const char *word)
{
    return is_among(word,
                    "|t|st|nd|rd|th|of|at|de|年|月|日|mon|tue|tues|wed|thu|thur|thurs|fri|sat|"
                    "sun|monday|tuesday|wednesday|thursday|friday|saturday|sunday|");
}

gboolean ox_word_means_missing(const char *text)
{
    if (strlen(text) > LONGEST_WORD)
        return FALSE;
    g_autofree char *word = g_ascii_strdown(text, -1);
    return is_among(word, "|na|n/a|n.a.|n.a|n.d.|nd|nan|null|none|missing|no data|-|--|---|–|—|−|.|"
                          "..|...|…|:|?|\\n|<na>|#n/a|#na|#nv|#div/0!|#value!|#ref!|#num!|#name?|"
                          "#null!|");
}

gboolean ox_word_means_total(const char *text)
{
    g_autofree char *word = g_utf8_casefold(text, -1);
    const char *start = word + (g_str_has_prefix(word, "grand ") ? strlen("grand ") : 0);
    g_autofree char *first = g_strndup(start, strcspn(start, " :.("));
    return is_among(first, "|total|totals|subtotal|sum|average|avg|mean|median|summe|gesamt|"
                           "mittelwert|moyenne|somme|suma|promedio|");
}

/* The key of a heading's name, and what it has in brackets. */
static char *dup_key(const char *heading, char **bracketed)
{
    g_autofree char *name = ox_heading_split(heading + strspn(heading, "# "), bracketed);
    return ox_name_key(g_strdelimit(name, "/,-", ' '));
}

/* Abbreviations are left out: a column "y" or "min" is seldom one of years or minutes. */
static const OxCalendarUnit *find_unit(const char *key)
{
    static const char *const foreign[][2] = {{"year", "|jahr|année|año|"},
                                             {"month", "|monat|mois|mes|"},
                                             {"week", "|woche|semaine|semana|"},
                                             {"day", "|day|tag|jour|día|"}};
    for (guint i = 0; i < G_N_ELEMENTS(foreign); i++)
        if (is_among(key, foreign[i][1]))
            return ox_calendar_find(foreign[i][0]);
    return strlen(key) > 3 ? ox_calendar_find(key) : NULL;
}

static gboolean is_time(const char *word)
{
    return is_among(word, "|time|period|step|tick|elapsed|zeit|temps|tiempo|");
}

static gboolean is_date(const char *word)
{
    return is_among(word, "|date|dates|datetime|date time|timestamp|time stamp|datum|fecha|");
}

OxTimely ox_heading_timeliness(const char *heading)
{
    if (strlen(heading) > LONGEST_WORD)
        return OX_TIMELY_NOT;
    g_autofree char *bracketed = NULL;
    g_autofree char *key = dup_key(heading, &bracketed);
    g_autofree char *translated = ox_name_key(_("Time"));
    if (is_date(key))
        return OX_TIMELY_DATE;
    if (is_time(key) || g_str_equal(key, translated))
        return OX_TIMELY_TIME;
    if (find_unit(key))
        return OX_TIMELY_UNIT;
    if (g_str_equal(key, "t"))
        return OX_TIMELY_LETTER;
    g_auto(GStrv) words = g_strsplit(key, " ", -1);
    if (g_strv_length(words) == 2 && (is_time(words[0]) || g_str_equal(words[0], "t")) &&
        ox_calendar_find(words[1]))
        return OX_TIMELY_TIME;
    for (guint i = 0; words[i]; i++)
        if (is_time(words[i]) || is_date(words[i]) || (i == 0 && find_unit(words[i])))
            return OX_TIMELY_IN_PART;
    return OX_TIMELY_NOT;
}

const OxCalendarUnit *ox_heading_time_unit(const char *heading)
{
    g_autofree char *bracketed = NULL;
    g_autofree char *key = dup_key(heading, &bracketed);
    if (bracketed && ox_calendar_find(bracketed))
        return ox_calendar_find(bracketed);
    g_auto(GStrv) words = g_strsplit(key, " ", -1);
    guint count = g_strv_length(words);
    if (count > 1 && (is_time(words[0]) || g_str_equal(words[0], "t")))
        return ox_calendar_find(words[count - 1]);
    return count ? find_unit(words[0]) : NULL;
}
