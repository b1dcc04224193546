#include "formats/vensim/sketch/fields.h"

#include "formats/colour.h"

#include <stdlib.h>

#define FARTHEST 1e5
#define MOST_PLAIN_DIGITS 9

char **ox_mdl_cut_lines(char *text)
{
    GPtrArray *lines = g_ptr_array_new();
    for (char *next = *text ? text : NULL; next;) {
        char *line = next;
        if ((next = strchr(line, '\n')))
            *next++ = '\0';
        g_ptr_array_add(lines, g_strstrip(line));
    }
    g_ptr_array_add(lines, NULL);
    return (char **)g_ptr_array_free(lines, FALSE);
}

void ox_mdl_fields_cut(OxMdlFields *fields, char *text, char separator)
{
    guint count = 0;
    fields->texts[count++] = text;
    for (; *text && count < OX_MDL_MOST_FIELDS; text++) {
        if (*text == separator) {
            *text = '\0';
            fields->texts[count++] = text + 1;
        }
    }
    fields->count = count;
}

char *ox_mdl_field(const OxMdlFields *fields, guint index)
{
    return index < fields->count ? fields->texts[index] : strchr(fields->texts[0], '\0');
}

/* Nearly all of a sketch's thousands of numbers are a few digits and nothing else. */
static gboolean read_plain(const char *text, long *value)
{
    guint length = 0;
    for (*value = 0; length < MOST_PLAIN_DIGITS && g_ascii_isdigit(text[length]); length++)
        *value = 10 * *value + (text[length] - '0');
    return length > 0 && (text[length] == '\0' || text[length] == ',' || text[length] == ')');
}

long ox_mdl_field_whole(const OxMdlFields *fields, guint index)
{
    const char *text = ox_mdl_field(fields, index);
    long value;
    return read_plain(text, &value) ? value : strtol(text, NULL, 10);
}

double ox_mdl_read_length(const char *text)
{
    long plain;
    char *end = NULL;
    double value = read_plain(text, &plain) ? (double)plain : g_ascii_strtod(text, &end);
    return end != text && fabs(value) <= FARTHEST ? value : (double)NAN;
}

double ox_mdl_field_length(const OxMdlFields *fields, guint index)
{
    return ox_mdl_read_length(ox_mdl_field(fields, index));
}

OxColour ox_mdl_field_colour(OxMdlFields *fields, guint index)
{
    OxMdlFields parts;
    ox_mdl_fields_cut(&parts, ox_mdl_field(fields, index), '-');
    if (parts.count != 3)
        return OX_COLOUR_NONE;
    return ox_colour_nearest(ox_mdl_field_whole(&parts, 0), ox_mdl_field_whole(&parts, 1),
                             ox_mdl_field_whole(&parts, 2));
}
