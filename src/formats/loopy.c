/* A diagram is the JSON array [nodes, edges, notes, last id]. A node is [id, x, y, start, label,
 * colour], an edge [from, to, arc, strength, rotation] and a note [x, y, text]. */
#include "formats/loopy.h"

#include "expr/name.h"
#include "formats/decode.h"
#include "formats/native/json.h"
#include "formats/sketch.h"
#include "model/edit.h"

#include <glib/gi18n.h>

enum {
    NODES,
    EDGES,
    NOTES
};
enum {
    NODE_ID,
    NODE_X,
    NODE_Y,
    NODE_START,
    NODE_LABEL,
    NODE_COLOUR
};
enum {
    EDGE_FROM,
    EDGE_TO,
    EDGE_ARC,
    EDGE_STRENGTH,
    EDGE_ROTATION
};
enum {
    NOTE_X,
    NOTE_Y,
    NOTE_TEXT
};

#define LETTERS_IN_USUAL_NOTE 30
#define LETTER_WIDTH 8.0

typedef struct {
    OxSketch *sketch;
    GHashTable *elements; /* a node's id, as text, to its element's */
    GHashTable *copies;   /* a label's key to the last number put after it */
} Reader;

#define WARN(reader, ...) ox_sketch_remark((reader)->sketch, OX_SEVERITY_WARNING, __VA_ARGS__)
#define NOTE(reader, ...) ox_sketch_remark((reader)->sketch, OX_SEVERITY_NOTE, __VA_ARGS__)
#define FAIL(reader, ...)                                                                          \
    ox_problems_add_at((reader)->sketch->problems, OX_SEVERITY_ERROR, 1, __VA_ARGS__)

static gsize length_of(const json_object *list)
{
    return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

static json_object *member(const json_object *list, gsize index)
{
    return index < length_of(list) ? json_object_array_get_idx(list, index) : NULL;
}

static double number_at(const json_object *list, gsize index)
{
    const json_object *value = member(list, index);
    gboolean is_number =
        json_object_is_type(value, json_type_int) || json_object_is_type(value, json_type_double);
    double number = is_number ? json_object_get_double(value) : (double)NAN;
    return isfinite(number) ? number : (double)NAN;
}

static OxPoint point_at(const json_object *list, gsize index)
{
    OxPoint point = {number_at(list, index), number_at(list, index + 1)};
    return ox_point_is_set(point) ? point : OX_NOWHERE;
}

static const char *word_at(const json_object *list, gsize index)
{
    json_object *value = member(list, index);
    return value ? json_object_get_string(value) : "";
}

/* Text that is not percent-encoded, such as a "100%" typed into the file, stands for itself. */
static char *text_at(const json_object *list, gsize index)
{
    const char *word = word_at(list, index);
    g_autofree char *decoded = g_uri_unescape_string(word, NULL);
    return g_utf8_make_valid(decoded && g_utf8_validate(decoded, -1, NULL) ? decoded : word, -1);
}

static void place_node(Reader *reader, const json_object *node, OxId id)
{
    static const OxColour colours[] = {OX_COLOUR_RED,   OX_COLOUR_ORANGE, OX_COLOUR_YELLOW,
                                       OX_COLOUR_GREEN, OX_COLOUR_BLUE,   OX_COLOUR_PURPLE};
    OxElement *draft = ox_item_copy(ox_model_element(reader->sketch->model, id));
    draft->at = point_at(node, NODE_X);
    for (guint i = 0; i < G_N_ELEMENTS(colours); i++)
        if (number_at(node, NODE_COLOUR) == i)
            draft->colour = colours[i];
    ox_model_put(reader->sketch->model, draft);
    g_hash_table_insert(reader->elements, (char *)word_at(node, NODE_ID), GUINT_TO_POINTER(id));
}

/* Counts on from the last number, so that many equal labels take no longer than different ones. */
static char *number_name(Reader *reader, const char *base)
{
    char *key = ox_name_key(base), *name = g_strdup(base);
    guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(reader->copies, key)), 1);
    while (ox_model_find(reader->sketch->model, name)) {
        g_free(name);
        name = g_strdup_printf("%s %u", base, ++number);
    }
    g_hash_table_insert(reader->copies, key, GUINT_TO_POINTER(number));
    return name;
}

static void add_renamed_node(Reader *reader, const json_object *node)
{
    g_autofree char *label = text_at(node, NODE_LABEL), *key = ox_name_key(label);
    g_autofree char *name = number_name(reader, *key ? label : "variable");
    if (*key)
        WARN(reader, _("Several variables are called “%s”, so one is now “%s”."), label, name);
    else
        WARN(reader, _("A variable had no name, so it is now “%s”."), name);
    place_node(reader, node, ox_sketch_variable(reader->sketch, name));
}

/* Those that need another name come last, so that they take none that is in use further on. */
static gboolean read_nodes(Reader *reader, const json_object *nodes)
{
    g_autoptr(GPtrArray) nameless = g_ptr_array_new();
    for (gsize i = 0; i < length_of(nodes); i++) {
        json_object *node = member(nodes, i);
        if (!g_hash_table_insert(reader->elements, (char *)word_at(node, NODE_ID), NULL))
            return FAIL(reader, _("Two variables have the number %s, so their links are unclear."),
                        word_at(node, NODE_ID));
        g_autofree char *label = text_at(node, NODE_LABEL);
        gboolean taken = ox_model_find(reader->sketch->model, label) != NULL;
        OxId id = taken ? 0 : ox_sketch_variable(reader->sketch, label);
        if (id)
            place_node(reader, node, id);
        else
            g_ptr_array_add(nameless, node);
    }
    OX_FOR_EACH(json_object, node, nameless)
        add_renamed_node(reader, node);
    return TRUE;
}

static const OxElement *end_of(const Reader *reader, const json_object *edge, gsize index)
{
    gpointer id = g_hash_table_lookup(reader->elements, word_at(edge, index));
    return ox_model_element(reader->sketch->model, GPOINTER_TO_UINT(id));
}

/* A self-link's bend is its side, in turns clockwise from the top. LOOPY gives that in degrees, and
 * a negative arc puts the ring opposite. */
static double bend_of(const json_object *edge, const OxElement *from, const OxElement *to)
{
    double arc = number_at(edge, EDGE_ARC);
    if (from == to)
        return remainder(number_at(edge, EDGE_ROTATION) / 360 + (arc < 0 ? 0.5 : 0), 1);
    return arc / hypot(to->at.x - from->at.x, to->at.y - from->at.y);
}

static void read_edge(Reader *reader, const json_object *edge)
{
    const OxElement *from = end_of(reader, edge, EDGE_FROM), *to = end_of(reader, edge, EDGE_TO);
    if (!from || !to) {
        WARN(reader, _("A link was left out, because there is no variable number %s."),
             word_at(edge, from ? EDGE_TO : EDGE_FROM));
        return;
    }
    OxLink *link = ox_item_new(OX_ITEM_LINK);
    link->from = from->item.id;
    link->to = to->item.id;
    double strength = number_at(edge, EDGE_STRENGTH);
    link->sign = strength > 0 ? OX_SIGN_PLUS : strength < 0 ? OX_SIGN_MINUS : OX_SIGN_UNKNOWN;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (!isnan(strength) && fabs(strength) != 1)
        link->comment = g_strconcat(
            "Strength in LOOPY: ", g_ascii_formatd(digits, sizeof digits, "%g", strength), NULL);
    double bend = bend_of(edge, from, to);
    if (isfinite(bend))
        link->bend = round(bend * 1000) / 1000;
    ox_sketch_add_link(reader->sketch, link);
}

/* LOOPY does not wrap notes, so their authors broke the lines, and those must fit. */
static OxPoint size_to_fit(const char *text)
{
    guint longest = 0;
    for (guint letters = 0; *text; text = g_utf8_next_char(text)) {
        letters = *text == '\n' ? 0 : letters + 1;
        longest = MAX(longest, letters);
    }
    return longest > LETTERS_IN_USUAL_NOTE ? (OxPoint){longest * LETTER_WIDTH, 0} : OX_NOWHERE;
}

static void read_note(Reader *reader, const json_object *label)
{
    g_autofree char *text = text_at(label, NOTE_TEXT);
    if (!*g_strstrip(text))
        return;
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    OxPoint at = point_at(label, NOTE_X);
    note->text = g_steal_pointer(&text);
    note->at = ox_point_is_set(at) ? at : (OxPoint){0, 0};
    note->size = size_to_fit(note->text);
    ox_model_put(reader->sketch->model, note);
}

/* Equal amounts say nothing about the system. */
static void remark_on_starts(Reader *reader, const json_object *nodes)
{
    for (gsize i = 1; i < length_of(nodes); i++) {
        if (islessgreater(number_at(member(nodes, i), NODE_START),
                          number_at(member(nodes, 0), NODE_START))) {
            NOTE(reader, _("The variables’ start amounts were left out: a causal-loop diagram has "
                           "no numbers."));
            return;
        }
    }
}

static gboolean is_table(const json_object *rows, gsize least_width)
{
    for (gsize i = 0; i < length_of(rows); i++)
        if (length_of(member(rows, i)) < least_width)
            return FALSE;
    return json_object_is_type(rows, json_type_array);
}

static gboolean read_diagram(Reader *reader, const json_object *root)
{
    const json_object *nodes = member(root, NODES), *edges = member(root, EDGES);
    const json_object *notes = member(root, NOTES);
    if (!is_table(nodes, NODE_LABEL + 1) || !is_table(edges, EDGE_STRENGTH + 1) ||
        (notes && !is_table(notes, NOTE_TEXT + 1)))
        return FAIL(reader, _("This is not a LOOPY diagram: it lacks whole lists of variables, "
                              "links and notes."));
    if (!read_nodes(reader, nodes))
        return FALSE;
    for (gsize i = 0; i < length_of(edges); i++)
        read_edge(reader, member(edges, i));
    for (gsize i = 0; i < length_of(notes); i++)
        read_note(reader, member(notes, i));
    remark_on_starts(reader, nodes);
    return TRUE;
}

/* Where the array starts in a link, an Internet shortcut or the code that embeds a diagram. */
static const char *find_data(const char *text)
{
    for (const char *at = text; (at = strstr(at, "data=")); at++) {
        const char *data = at + strlen("data=");
        if (at > text && strchr("?&;", at[-1]) &&
            (*data == '[' || g_ascii_strncasecmp(data, "%5B", 3) == 0))
            return data;
    }
    return NULL;
}

static gboolean is_bare_array(const char *text)
{
    return g_regex_match_simple("^\\s*\\[\\s*\\[\\s*(\\[\\s*\\d|\\])", text, G_REGEX_RAW, 0);
}

gboolean ox_loopy_recognise(const char *text)
{
    return is_bare_array(text) || find_data(text);
}

/* The JSON in a link, without whatever follows it; NULL if an escape is broken. */
static char *decode_link(const char *data)
{
    char *json = g_uri_unescape_segment(data, data + strcspn(data, "&#\r\n"), NULL);
    char *last = json ? strrchr(json, ']') : NULL;
    if (last)
        last[1] = '\0';
    return json;
}

static OxJson *parse(const char *json, GPtrArray *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(json, strlen(json));
    return ox_json_parse(bytes, problems);
}

static OxJson *parse_link(const char *data, GPtrArray *problems)
{
    g_autofree char *decoded = decode_link(data);
    g_autoptr(GPtrArray) details = ox_problems_new();
    OxJson *json = decoded ? parse(decoded, details) : NULL;
    if (!json)
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 1,
                           _("The link is cut short or damaged. Copy all of it, on one line."));
    return json;
}

static OxJson *parse_any(const char *text, GPtrArray *problems)
{
    const char *start = text + strspn(text, " \t\r\n");
    if (is_bare_array(text))
        return strstr(text, "%5D") && !strchr(text, '"') ? parse_link(start, problems)
                                                         : parse(text, problems);
    const char *data = find_data(text);
    if (data)
        return parse_link(data, problems);
    ox_problems_add_at(problems, OX_SEVERITY_ERROR, 1,
                       _("There is no LOOPY diagram in this. A link that holds one contains "
                         "“?data=”. Oxbow does not go online, so open a shortened link in a "
                         "browser and copy the full address."));
    return NULL;
}

OxModel *ox_loopy_read(GBytes *bytes, OxLines *lines, GPtrArray *problems)
{
    g_autofree char *text = ox_decode_text(bytes, problems);
    g_autoptr(OxJson) json = text ? parse_any(text, problems) : NULL;
    if (!json)
        return NULL;
    g_auto(OxSketch) sketch = ox_sketch_begin(lines, problems);
    g_autoptr(GHashTable) elements = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {&sketch, elements, copies};
    return read_diagram(&reader, json->root) ? ox_sketch_finish(&sketch) : NULL;
}

OxModel *ox_loopy_read_text(const char *text, GPtrArray *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return ox_loopy_read(bytes, NULL, problems);
}
