#include "formats/native/json.h"

#include "expr/number.h"

json_object *ox_json_new_number(double number)
{
    char digits[OX_NUMBER_SIZE];
    return json_object_new_double_s(number, ox_number_write(digits, number));
}

static void print_scalar(GString *out, json_object *value)
{
    g_string_append(out, json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE));
}

/* Nearly all texts need no escapes, and then none of json-c's buffers. */
static void print_text(GString *out, const char *text)
{
    const char *at = text;
    while ((guchar)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    if (*at) {
        g_autoptr(json_object) escaped = json_object_new_string(text);
        print_scalar(out, escaped);
        return;
    }
    g_string_append_c(out, '"');
    g_string_append_len(out, text, at - text);
    g_string_append_c(out, '"');
}

static void print_object(GString *out, json_object *object)
{
    const char *separator = "";
    g_string_append_c(out, '{');
    json_object_object_foreach(object, key, member) {
        g_string_append(out, separator);
        print_text(out, key);
        g_string_append(out, ": ");
        ox_json_print(out, member);
        separator = ", ";
    }
    g_string_append_c(out, '}');
}

static void print_array(GString *out, json_object *array)
{
    g_string_append_c(out, '[');
    for (gsize i = 0; i < json_object_array_length(array); i++) {
        g_string_append(out, i ? ", " : "");
        ox_json_print(out, json_object_array_get_idx(array, i));
    }
    g_string_append_c(out, ']');
}

void ox_json_print(GString *out, json_object *value)
{
    if (json_object_is_type(value, json_type_object))
        print_object(out, value);
    else if (json_object_is_type(value, json_type_array))
        print_array(out, value);
    else if (json_object_is_type(value, json_type_string))
        print_text(out, json_object_get_string(value));
    else
        print_scalar(out, value);
}
