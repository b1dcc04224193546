#include "formats/data/dates.h"

#include "formats/data/words.h"

#include <math.h>
#include <stdlib.h>

#define MOST_PARTS 3
#define LONGEST_DATE 64
#define PLAIN_YEAR 2001
#define FIRST_SHORT_YEAR 1969 /* as POSIX has it */
#define LAST_DAY 3652059      /* of the year 9999 */

/* A date without its clock. Its shape has a letter for each part: Y for four digits, n for one or
 * two, L for six or eight, b for a month's name, and q, h, m or w for the letter that marks a
 * quarter, a half, a month or a week. */
typedef struct {
    char shape[MOST_PARTS + 1];
    int parts[MOST_PARTS];
    gboolean is_one_digit[MOST_PARTS];
    char separator; /* the first that is no space */
} Spelling;

static gboolean add_part(Spelling *spelling, char letter, int value)
{
    gsize length = strlen(spelling->shape);
    if (length == MOST_PARTS)
        return FALSE;
    spelling->shape[length] = letter;
    spelling->parts[length] = value;
    return TRUE;
}

static gboolean add_word(Spelling *spelling, const char *start, const char *end)
{
    g_autofree char *word = g_utf8_casefold(start, end - start);
    if (!word[1] && strchr("qhmw", *word))
        return add_part(spelling, *word, 0);
    int month = ox_word_month(word);
    return month ? add_part(spelling, 'b', month) : ox_word_pads_date(word);
}

static gboolean spell(const char *text, Spelling *spelling)
{
    while (*text) {
        const char *end = text + strspn(text, "0123456789");
        if (end > text) {
            char letter = end - text > 8 ? '?' : "?nn?Y?L?L"[end - text];
            if (letter == '?' || !add_part(spelling, letter, (int)strtol(text, NULL, 10)))
                return FALSE;
            spelling->is_one_digit[strlen(spelling->shape) - 1] = end - text == 1;
        } else if (g_unichar_isalpha(g_utf8_get_char(text))) {
            while (g_unichar_isalpha(g_utf8_get_char(end)))
                end = g_utf8_next_char(end);
            if (!add_word(spelling, text, end))
                return FALSE;
        } else if (g_unichar_isspace(g_utf8_get_char(text))) {
            end = g_utf8_next_char(text);
        } else if (strchr("-/.,'", *text) && (*spelling->shape || *text != '-')) {
            if (!spelling->separator)
                spelling->separator = *text;
            end++;
        } else {
            return FALSE;
        }
        text = end;
    }
    return *spelling->shape != '\0';
}

static gint64 day_of(int year, int month, int day)
{
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day > 31 ||
        !g_date_valid_dmy(day, month, year))
        return 0;
    GDate date = {0};
    g_date_set_dmy(&date, day, month, year);
    return g_date_get_julian(&date);
}

/* The Monday of an ISO week. The first is that of 4 January, and day 1 was a Monday. */
static gint64 day_of_week(int year, int week)
{
    gint64 fourth = day_of(year, 1, 4);
    return fourth && week >= 1 && week <= 53 ? fourth - (fourth - 1) % 7 + 7 * (week - 1) : 0;
}

/* For each part of a shape, what it is: a year in full (Y) or short (y), a month (m), a day (d), a
 * quarter (q), a half (h), a week (w), or the year that ends a season (s). */
static const struct {
    const char *shape, *roles;
    OxTimeStyle only;
    const char *separators; /* one of which it needs */
} readings[] = {
    {"Y", "Y"},
    {"Yn", "Ys", OX_TIMES_YEARS, "-/"},
    {"YY", "Ys", OX_TIMES_YEARS, "-/"},
    {"Ynn", "Ymd"},
    {"nnY", "dmY", OX_TIMES_DAY_FIRST},
    {"nnY", "mdY", OX_TIMES_MONTH_FIRST},
    {"nnn", "dmy", OX_TIMES_DAY_FIRST, "-/."},
    {"nnn", "mdy", OX_TIMES_MONTH_FIRST, "-/."},
    {"nnn", "ymd", OX_TIMES_YEAR_FIRST, "-/."},
    {"nn", "dm", OX_TIMES_DAY_FIRST, "/"},
    {"nn", "md", OX_TIMES_MONTH_FIRST, "/"},
    {"nn", "my", OX_TIMES_MONTHS, "/"},
    {"bn", "my", OX_TIMES_MONTHS},
    {"nb", "ym", OX_TIMES_MONTHS},
    {"Yn", "Ym"},
    {"nY", "mY"},
    {"nbY", "dmY"},
    {"bnY", "mdY"},
    {"Ybn", "Ymd"},
    {"nbn", "dmy"},
    {"bnn", "mdy"},
    {"bY", "mY"},
    {"Yb", "Ym"},
    {"bn", "my", OX_TIMES_UNSAID, "-'/"},
    {"bn", "md"},
    {"nb", "dm"},
    {"b", "m"},
    {"Yqn", "Y q"},
    {"qnY", " qY"},
    {"qnn", " qy"},
    {"nqY", "q Y"},
    {"qn", " q"},
    {"Yhn", "Y h"},
    {"hnY", " hY"},
    {"Ymn", "Y m"},
    {"Ywn", "Y w"},
};

static gint64 apply_roles(const Spelling *spelling, const char *roles, OxMoment *moment)
{
    int year = PLAIN_YEAR, month = 1, day = 1;
    for (guint i = 0; roles[i]; i++) {
        int part = spelling->parts[i];
        if (roles[i] == 'y' && spelling->is_one_digit[i])
            return 0;
        if (roles[i] == 'Y')
            year = part;
        else if (roles[i] == 'y')
            year = FIRST_SHORT_YEAR + (part + 100 - FIRST_SHORT_YEAR % 100) % 100;
        else if (roles[i] == 'd')
            day = part;
        else if (strchr("mqh", roles[i]))
            month = 1 + (part - 1) * (roles[i] == 'm' ? 1 : roles[i] == 'q' ? 3 : 6);
        else if (roles[i] == 'w')
            return day_of_week(year, part);
        else if (roles[i] == 's' && part != year + 1 && part != (year + 1) % 100)
            return 0;
    }
    moment->traits |= (strpbrk(roles, "Yy") ? 0 : OX_MOMENT_NO_YEAR) |
                      (strchr(roles, 'y') ? OX_MOMENT_SHORT_YEAR : 0) |
                      (g_str_equal(roles, "Y") ? OX_MOMENT_ONLY_YEAR : 0) |
                      (spelling->separator == '.' ? OX_MOMENT_DOTTED : 0);
    return day_of(year, month, day);
}

/* 20240131, or 202401. Other long numbers are far more common than dates of other centuries. */
static gint64 read_compact(int number)
{
    int full = number < 1000000 ? number * 100 + 1 : number, year = full / 10000;
    return year >= 1800 && year <= 2200 ? day_of(year, full / 100 % 100, full % 100) : 0;
}

static gint64 read_day(const char *text, OxTimeStyle style, OxMoment *moment)
{
    Spelling spelling = {0};
    if (!spell(text, &spelling))
        return 0;
    if (g_str_equal(spelling.shape, "L"))
        return style == OX_TIMES_YEARS ? 0 : read_compact(spelling.parts[0]);
    for (guint i = 0; i < G_N_ELEMENTS(readings); i++) {
        const char *needed = readings[i].separators;
        gboolean suits =
            readings[i].only ? readings[i].only == style : style != OX_TIMES_YEARS || i == 0;
        if (!suits || !g_str_equal(readings[i].shape, spelling.shape) ||
            (needed && !(spelling.separator && strchr(needed, spelling.separator))))
            continue;
        moment->traits |= readings[i].only ? OX_MOMENT_NEEDS_ORDER : 0;
        return apply_roles(&spelling, readings[i].roles, moment);
    }
    return 0;
}

/* Moves past at most so many digits. -1 if there are none. */
static int take_digits(const char **text, int most)
{
    int value = g_ascii_isdigit(**text) ? 0 : -1;
    for (; most > 0 && g_ascii_isdigit(**text); most--)
        value = 10 * value + *(*text)++ - '0';
    return value;
}

static gboolean take(const char **text, const char *word)
{
    const char *at = *text;
    while (g_unichar_isspace(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    if (g_ascii_strncasecmp(at, word, strlen(word)) != 0)
        return FALSE;
    *text = at + strlen(word);
    return TRUE;
}

static gboolean read_zone(const char *text, OxMoment *moment)
{
    if (take(&text, "Z") || take(&text, "UTC") || take(&text, "GMT"))
        moment->traits |= OX_MOMENT_ZONED;
    int sign = take(&text, "+") ? 1 : take(&text, "-") ? -1 : 0;
    if (!sign)
        return !*text;
    int hours = take_digits(&text, 2);
    text += *text == ':';
    int minutes = *text ? take_digits(&text, 2) : 0;
    moment->at -= sign * (hours * G_TIME_SPAN_HOUR + minutes * G_TIME_SPAN_MINUTE);
    moment->traits |= OX_MOMENT_ZONED;
    return !*text && hours >= 0 && hours <= 14 && minutes >= 0 && minutes < 60;
}

/* Without a date it may be a duration, of any number of hours. */
static gboolean read_clock(const char *text, gboolean has_date, OxMoment *moment)
{
    int hours = take_digits(&text, 4), seconds = 0;
    int minutes = take(&text, ":") ? take_digits(&text, 2) : -1;
    if (take(&text, ":")) {
        seconds = take_digits(&text, 2);
        text += (*text == '.' || *text == ',') && g_ascii_isdigit(text[1]);
        for (gint64 worth = G_TIME_SPAN_SECOND / 10; g_ascii_isdigit(*text); worth /= 10)
            moment->at += worth * (*text++ - '0');
    } else {
        moment->traits |= OX_MOMENT_NO_SECONDS;
    }
    gboolean after_noon = take(&text, "pm") || take(&text, "p.m.");
    if (after_noon || take(&text, "am") || take(&text, "a.m."))
        hours = hours < 1 || hours > 12 ? -1 : hours % 12 + 12 * after_noon;
    moment->at +=
        hours * G_TIME_SPAN_HOUR + minutes * G_TIME_SPAN_MINUTE + seconds * G_TIME_SPAN_SECOND;
    return hours >= 0 && (hours <= 24 || !has_date) && minutes >= 0 && minutes < 60 &&
           seconds >= 0 && seconds <= 60 && read_zone(text, moment);
}

gboolean ox_moment_read(const char *text, OxTimeStyle style, OxMoment *moment)
{
    *moment = (OxMoment){0};
    if (strlen(text) > LONGEST_DATE)
        return FALSE;
    const char *clock = strchr(text, ':');
    while (clock && clock > text && g_ascii_isdigit(clock[-1]))
        clock--;
    /* Statistics offices add a code to a year: 2020 [YR2020]. */
    g_autofree char *date = g_strndup(text, clock ? (gsize)(clock - text) : strcspn(text, "["));
    gint64 day = clock == text ? day_of(PLAIN_YEAR, 1, 1) : read_day(date, style, moment);
    moment->at = day * G_TIME_SPAN_DAY;
    moment->traits |= clock == text ? OX_MOMENT_NO_DATE : 0;
    return day && (!clock || (style != OX_TIMES_YEARS && read_clock(clock, clock != text, moment)));
}

gboolean ox_moment_from_number(double number, OxTimeStyle style, OxMoment *moment)
{
    double days = style == OX_TIMES_UNIX ? number / 86400 : number;
    if (!(fabs(days) < LAST_DAY))
        return FALSE;
    /* Spreadsheets save a day's fraction with too few digits for parts of a second. */
    if (style == OX_TIMES_SERIAL)
        *moment = (OxMoment){day_of(1899, 12, 30) * G_TIME_SPAN_DAY +
                             llround(days * 86400) * G_TIME_SPAN_SECOND};
    else if (style == OX_TIMES_UNIX)
        *moment = (OxMoment){day_of(1970, 1, 1) * G_TIME_SPAN_DAY + llround(number * 1e6)};
    else
        *moment =
            (OxMoment){number == floor(number) ? day_of((int)number, 1, 1) * G_TIME_SPAN_DAY : 0,
                       OX_MOMENT_ONLY_YEAR};
    return moment->at >= G_TIME_SPAN_DAY && moment->at / G_TIME_SPAN_DAY <= LAST_DAY;
}

static GDate date_at(gint64 at)
{
    GDate date = {0};
    g_date_set_julian(&date, CLAMP(at / G_TIME_SPAN_DAY, 1, LAST_DAY));
    return date;
}

double ox_moment_months(gint64 at)
{
    GDate date = date_at(at);
    double days = g_date_get_day(&date) - 1 + (double)(at % G_TIME_SPAN_DAY) / G_TIME_SPAN_DAY;
    return 12 * g_date_get_year(&date) + g_date_get_month(&date) - 1 +
           days / g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));
}

char *ox_moment_print(OxMoment moment)
{
    GDate date = date_at(moment.at);
    int seconds = (int)(moment.at % G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND);
    int rest = (int)(moment.at % G_TIME_SPAN_SECOND);
    GString *text = g_string_new(NULL);
    if (moment.traits & OX_MOMENT_NO_YEAR)
        g_string_printf(text, "%d %s ", g_date_get_day(&date),
                        ox_month_name(g_date_get_month(&date)));
    else if (!(moment.traits & OX_MOMENT_NO_DATE))
        g_string_printf(text, "%04d-%02d-%02d ", g_date_get_year(&date), g_date_get_month(&date),
                        g_date_get_day(&date));
    if (seconds || rest || text->len == 0)
        g_string_append_printf(text, "%02d:%02d", seconds / 3600, seconds / 60 % 60);
    if (seconds % 60 || rest)
        g_string_append_printf(text, rest ? ":%02d.%06d" : ":%02d", seconds % 60, rest);
    return g_strchomp(g_string_free(text, FALSE));
}
