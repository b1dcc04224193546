/* json-c builds the tree, but keeps no positions and lets some damage through. A second pass over
 * the text, in step with the tree, supplies both. */
#include "formats/native/json.h"

#include "model/readiness.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_EXACT_DIGITS 18

typedef struct {
    const char *at;
    guint line;
    GHashTable *lines;
    GPtrArray *problems;
} Walk;

#define FAIL(walk, ...)                                                                            \
    ox_problems_add_at((walk)->problems, OX_SEVERITY_ERROR, (walk)->line, __VA_ARGS__)

static guint line_at(const char *text, const char *place)
{
    guint line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

/* From an opening quote to just after the closing one, or to the end of the text. */
static const char *skip_string(const char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += at[0] == '\\' && at[1];
    return *at ? at + 1 : at;
}

/* Respells, in place, what a word processor puts between the strings. Counts the containers. */
static gsize tidy_typography(char *text)
{
    static const char *const respellings[][2] = {{"−", "  -"}, {"\u00a0", "  "}};
    gsize containers = 0;
    for (char *at = text; *at; at = *at == '"' ? (char *)skip_string(at) : at + 1) {
        containers += *at == '{' || *at == '[';
        for (guint i = 0; (guchar)*at >= 0x80 && i < G_N_ELEMENTS(respellings); i++)
            if (strncmp(at, respellings[i][0], strlen(respellings[i][0])) == 0)
                memcpy(at, respellings[i][1], strlen(respellings[i][1]));
    }
    return containers;
}

/* The syntax is known to be right, so separators are as good as blanks. */
static char next_token(Walk *walk)
{
    for (; g_ascii_isspace(*walk->at) || *walk->at == ',' || *walk->at == ':'; walk->at++)
        walk->line += *walk->at == '\n';
    return *walk->at;
}

static gboolean walk_string(Walk *walk)
{
    const char *end = skip_string(walk->at);
    for (; walk->at < end; walk->at++) {
        walk->line += *walk->at == '\n';
        if (*walk->at == '\\' && strncmp(++walk->at, "u0000", 5) == 0)
            return FAIL(walk, _("A text holds the character U+0000, which is not allowed."));
    }
    return TRUE;
}

static gboolean walk_word(Walk *walk, json_object **value)
{
    gsize length = strcspn(walk->at, " \t\r\n,]}");
    g_autofree char *word = g_strndup(walk->at, length);
    walk->at += length;
    if (strchr("tfn", word[0]) && g_ascii_strcasecmp(word, "nan") != 0)
        return TRUE;

    char *end;
    double number = g_ascii_strtod(word, &end);
    if (*end || !isfinite(number))
        return FAIL(walk, _("%s is not a finite number."), word);
    /* json-c clamps a long whole number to 64 bits. */
    if (json_object_is_type(*value, json_type_int) && length > MAX_EXACT_DIGITS)
        *value = json_object_new_double_s(number, word);
    return TRUE;
}

static gboolean walk_value(Walk *walk, json_object **value);

static char *walk_key(Walk *walk)
{
    const char *start = walk->at;
    if (*start != '"') {
        FAIL(walk, _("A key must be in double quotes."));
        return NULL;
    }
    if (!walk_string(walk))
        return NULL;
    if (!memchr(start, '\\', walk->at - start))
        return g_strndup(start + 1, walk->at - start - 2);
    g_autofree char *quoted = g_strndup(start, walk->at - start);
    g_autoptr(json_object) key = json_tokener_parse(quoted);
    return g_strdup(json_object_get_string(key));
}

/* Under a key that comes twice the tree holds the later value, so it may not match the text. */
static gboolean walk_object(Walk *walk, json_object *object)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (walk->at++; next_token(walk) != '}';) {
        char *key = walk_key(walk);
        if (!key)
            return FALSE;
        if (!g_hash_table_add(seen, key))
            return FAIL(walk, _("The key “%s” is given twice."), key);
        json_object *parsed = json_object_object_get(object, key), *member = parsed;
        if (!walk_value(walk, &member))
            return FALSE;
        if (member != parsed)
            json_object_object_add(object, key, member);
    }
    walk->at++;
    return TRUE;
}

static gboolean walk_array(Walk *walk, json_object *array)
{
    gboolean matches = json_object_is_type(array, json_type_array);
    walk->at++;
    for (gsize i = 0; next_token(walk) != ']'; i++) {
        json_object *parsed = matches ? json_object_array_get_idx(array, i) : NULL,
                    *member = parsed;
        if (!walk_value(walk, &member))
            return FALSE;
        if (member != parsed)
            json_object_array_put_idx(array, i, member);
    }
    walk->at++;
    return TRUE;
}

/* A value carries its own line, but for a fraction, whose digits json-c keeps in that place. */
static void note_line(const Walk *walk, json_object *value, guint line)
{
    if (json_object_is_type(value, json_type_double))
        g_hash_table_insert(walk->lines, value, GUINT_TO_POINTER(line));
    else
        json_object_set_userdata(value, GUINT_TO_POINTER(line), NULL);
}

/* May give a new value for the caller to put in the old one's place. */
static gboolean walk_value(Walk *walk, json_object **value)
{
    char first = next_token(walk);
    guint line = walk->line;
    gboolean sound = first == '{'   ? walk_object(walk, *value)
                     : first == '[' ? walk_array(walk, *value)
                     : first == '"' ? walk_string(walk)
                                    : walk_word(walk, value);
    if (*value)
        note_line(walk, *value, line);
    return sound;
}

static void report_syntax(const char *text, const char *place, enum json_tokener_error code,
                          GPtrArray *problems)
{
    Walk walk = {.line = line_at(text, place), .problems = problems};
    while (place > text && ((guchar)*place & 0xc0) == 0x80)
        place--;
    g_autofree char *near = g_strndup(place, MIN(strcspn(place, "\r\n"), 24));

    if (!*place)
        FAIL(&walk, _("The file ends too early. It may have been cut short."));
    else if (code == json_tokener_error_depth)
        FAIL(&walk, _("Brackets are nested deeper than the limit of %d."), OX_EXPR_MAX_DEPTH);
    else if (code == json_tokener_success)
        FAIL(&walk, _("There is more text after the end of the model: “%s”."), near);
    else
        FAIL(&walk,
             _("This is not valid JSON at “%s”. Look for a missing or extra comma, quote or "
               "bracket, or a number with a decimal comma."),
             near);
}

static gboolean parse_tree(const char *text, json_object **root, GPtrArray *problems)
{
    json_tokener *tokener = json_tokener_new_ex(OX_EXPR_MAX_DEPTH);
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT | JSON_TOKENER_ALLOW_TRAILING_CHARS);
    gsize length = strlen(text);
    *root = json_tokener_parse_ex(tokener, text, (int)length + 1);
    enum json_tokener_error code = json_tokener_get_error(tokener);
    const char *end = text + MIN(json_tokener_get_parse_end(tokener), length);
    json_tokener_free(tokener);

    end += strspn(end, " \t\r\n");
    if (code == json_tokener_success && !*end)
        return TRUE;
    report_syntax(text, end, code, problems);
    return FALSE;
}

static char *take_text(GBytes *bytes, GPtrArray *problems)
{
    gsize length;
    const char *data = g_bytes_get_data(bytes, &length), *end;
    if (length == 0) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 1, _("The file is empty."));
        return NULL;
    }
    if (!g_utf8_validate_len(data, length, &end)) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, line_at(data, end),
                           _("The text is not valid UTF-8. Save the file with that encoding."));
        return NULL;
    }
    gsize mark = length >= 3 && memcmp(data, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    return g_strndup(data + mark, length - mark);
}

OxJson *ox_json_parse(GBytes *bytes, GPtrArray *problems)
{
    g_autofree char *text = take_text(bytes, problems);
    if (!text)
        return NULL;
    if (tidy_typography(text) > OX_MAX_VALUES) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                           _("The file has more objects and lists than the limit of %d."),
                           OX_MAX_VALUES);
        return NULL;
    }

    g_autoptr(OxJson) json = g_new0(OxJson, 1);
    json->lines = g_hash_table_new(NULL, NULL);
    if (!parse_tree(text, &json->root, problems))
        return NULL;
    Walk walk = {text, 1, json->lines, problems};
    if (json_object_is_type(json->root, json_type_object) && !walk_value(&walk, &json->root))
        return NULL;
    return g_steal_pointer(&json);
}

guint ox_json_line(const OxJson *json, const json_object *value)
{
    return GPOINTER_TO_UINT(json_object_is_type(value, json_type_double)
                                ? g_hash_table_lookup(json->lines, value)
                                : json_object_get_userdata((json_object *)value));
}

void ox_json_free(OxJson *json)
{
    json_object_put(json->root);
    g_hash_table_unref(json->lines);
    g_free(json);
}
