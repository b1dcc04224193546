#include "formats/vensim/sketch/records.h"

#include "formats/vensim/sketch/fields.h"
#include "formats/vensim/tokens.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define RECORD_ARROW 1
#define USUAL_FONT_POINTS 12.0
#define USUAL_PIXELS_PER_INCH 96.0

/* A shape's fields, from the one after its name. */
enum {
    SHAPE_X,
    SHAPE_Y,
    SHAPE_HALF_WIDTH,
    SHAPE_HALF_HEIGHT,
    SHAPE_OUTLINE,
    SHAPE_FLAGS,
    SHAPE_HIDE_LEVEL,
    SHAPE_OWN_STYLE,
    SHAPE_TEXT_PLACE,
    SHAPE_BOX_COLOUR = 12,
    SHAPE_FILL_COLOUR,
    SHAPE_FONT,
};

/* An arrow's fields, from the one after its id. */
enum {
    ARROW_FROM,
    ARROW_TO,
    ARROW_COURSE,
    ARROW_HIDE_LEVEL,
    ARROW_POLARITY,
    ARROW_THICKNESS,
    ARROW_OWN_STYLE,
    ARROW_DELAY,
    ARROW_COLOUR = 9,
};

enum {
    FONT_POINTS = 1,
    FONT_ATTRIBUTES,
    FONT_COLOUR,
    FONT_RESOLUTION = 8, /* only in a view's defaults */
};

#define OUTLINE_MASK 31
#define OUTLINE_ATTACHED 32
#define OUTLINE_BOX 3
#define OUTLINE_LOOP 4
#define OUTLINE_OTHER_LOOP 5
#define FLAG_DEFINED 1
#define FLAG_TEXT_FOLLOWS 4
#define FLAG_CONTROL 8
#define OWN_LINE_COLOUR 1
#define OWN_TEXT_COLOUR 2
#define OWN_FILL_COLOUR 4
#define OWN_FONT_SIZE 8
#define OWN_FONT_ATTRIBUTES 16
#define ICON_LAST_LOOP 4
#define ICON_CLOUD 48
#define COURSE_MASK 31
#define COURSE_HEADLESS 64
#define THICKEST_ARROW 20
#define MOST_POINTS 32

typedef struct {
    char *const *lines;
    guint first_line, index;
    GStringChunk *strings;
    GPtrArray *problems;
    GString *record; /* a copy of the present one, to be cut into fields */

    OxMdlView *view;
    double font_points;
    gboolean bold;
    GHashTable *by_id;
    GArray *arrow_lines; /* guint: read last, as an arrow may come before its ends */
} Parser;

static const char *after_comma(const char *text)
{
    text += strcspn(text, ",");
    return text + (*text == ',');
}

static void cut_record(const Parser *parser, const char *text, char separator, OxMdlFields *fields)
{
    ox_mdl_fields_cut(fields, g_string_assign(parser->record, text)->str, separator);
}

static void pass_over(const Parser *parser, guint index)
{
    ox_problems_add_at(parser->problems, OX_SEVERITY_NOTE, parser->first_line + index,
                       _("This line of the diagram is not understood, and is left out."));
}

static void read_defaults(Parser *parser, const char *line)
{
    OxMdlFields font;
    cut_record(parser, line, '|', &font);
    double points = ox_mdl_field_length(&font, FONT_POINTS);
    double resolution = ox_mdl_field_length(&font, FONT_RESOLUTION);
    parser->font_points = points > 0 ? points : USUAL_FONT_POINTS;
    parser->bold = strchr(ox_mdl_field(&font, FONT_ATTRIBUTES), 'B') != NULL;
    parser->view->font_height =
        parser->font_points * (resolution > 0 ? resolution : USUAL_PIXELS_PER_INCH) / 72;
}

static void read_style(const Parser *parser, OxMdlFields *fields, OxMdlShape *shape)
{
    long own = ox_mdl_field_whole(fields, SHAPE_OWN_STYLE);
    OxMdlFields font;
    ox_mdl_fields_cut(&font, ox_mdl_field(fields, SHAPE_FONT), '|');
    if (own & OWN_TEXT_COLOUR)
        shape->colour = ox_mdl_field_colour(&font, FONT_COLOUR);
    if (!shape->colour && own & OWN_FILL_COLOUR)
        shape->colour = ox_mdl_field_colour(fields, SHAPE_FILL_COLOUR);
    if (!shape->colour && own & OWN_LINE_COLOUR && (shape->boxed || shape->loop))
        shape->colour = ox_mdl_field_colour(fields, SHAPE_BOX_COLOUR);
    shape->strong =
        (own & OWN_FONT_SIZE && ox_mdl_field_length(&font, FONT_POINTS) > parser->font_points) ||
        (own & OWN_FONT_ATTRIBUTES && !parser->bold &&
         strchr(ox_mdl_field(&font, FONT_ATTRIBUTES), 'B'));
}

/* Gives the fields after the name, which is a number unless this is a word or an old comment. */
static const char *read_name(const Parser *parser, const char *at, OxMdlShape *shape)
{
    shape->text = "";
    if (shape->type == OX_MDL_WORD || !g_ascii_isdigit(*at)) {
        OxMdlScanner scanner = {at, parser->strings};
        OxMdlToken name = ox_mdl_scan(&scanner);
        if (name.key) {
            shape->text = name.text;
            shape->key = name.key;
            at = scanner.at;
        }
    }
    return after_comma(at);
}

static void read_comment(OxMdlFields *fields, long icon, OxMdlShape *shape)
{
    long flags = ox_mdl_field_whole(fields, SHAPE_FLAGS),
         kind = ox_mdl_field_whole(fields, SHAPE_TEXT_PLACE);
    if (flags & FLAG_CONTROL)
        shape->control = kind == 0 ? OX_MDL_SLIDER : kind == 1 ? OX_MDL_CUSTOM_GRAPH : OX_MDL_TOOL;
    if (!(flags & FLAG_TEXT_FOLLOWS)) {
        shape->cloud = icon == ICON_CLOUD;
        shape->loop |= icon > 0 && icon <= ICON_LAST_LOOP;
    }
}

static void pair_with_valve(const OxMdlView *view, OxMdlShape *word)
{
    OxMdlShape *last = view->shapes->len ? view->shapes->pdata[view->shapes->len - 1] : NULL;
    if (last && last->type == OX_MDL_VALVE) {
        last->partner = word;
        word->partner = last;
    }
}

static void read_shape(Parser *parser, OxMdlShapeType type, const char *record)
{
    guint index = parser->index;
    OxMdlShape shape = {
        .type = type, .line = parser->first_line + index, .index = parser->view->shapes->len};
    const char *name = after_comma(record);
    OxMdlFields cut, *fields = &cut;
    cut_record(parser, read_name(parser, name, &shape), ',', fields);
    long outline = ox_mdl_field_whole(fields, SHAPE_OUTLINE) & OUTLINE_MASK,
         flags = ox_mdl_field_whole(fields, SHAPE_FLAGS);
    if (type != OX_MDL_WORD && flags & FLAG_TEXT_FOLLOWS && parser->lines[index + 1])
        shape.text = parser->lines[++parser->index];
    shape.at =
        (OxPoint){ox_mdl_field_length(fields, SHAPE_X), ox_mdl_field_length(fields, SHAPE_Y)};
    shape.half = (OxPoint){fabs(ox_mdl_field_length(fields, SHAPE_HALF_WIDTH)),
                           fabs(ox_mdl_field_length(fields, SHAPE_HALF_HEIGHT))};
    if (!ox_point_is_set(shape.at) || !ox_point_is_set(shape.half) ||
        !*ox_mdl_field(fields, SHAPE_FLAGS) || (type == OX_MDL_WORD && !shape.key)) {
        pass_over(parser, index);
        return;
    }
    shape.boxed = outline == OUTLINE_BOX;
    shape.shadow = type == OX_MDL_WORD && !(flags & FLAG_DEFINED);
    shape.hidden = ox_mdl_field_whole(fields, SHAPE_HIDE_LEVEL) > 0;
    if (type == OX_MDL_COMMENT) {
        shape.loop = outline == OUTLINE_LOOP || outline == OUTLINE_OTHER_LOOP;
        read_comment(fields, strtol(name, NULL, 10), &shape);
    }
    read_style(parser, fields, &shape);

    OxMdlShape *kept = g_memdup2(&shape, sizeof shape);
    if (type == OX_MDL_WORD && ox_mdl_field_whole(fields, SHAPE_OUTLINE) & OUTLINE_ATTACHED)
        pair_with_valve(parser->view, kept);
    g_ptr_array_add(parser->view->shapes, kept);
    g_hash_table_insert(parser->by_id, GINT_TO_POINTER(strtol(record, NULL, 10)), kept);
}

static GArray *read_points(const char *record)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (const char *at = record; (at = strstr(at, "|(")) && points->len < MOST_POINTS; at += 2) {
        OxPoint point = {ox_mdl_read_length(at + 2), ox_mdl_read_length(after_comma(at))};
        /* Vensim writes the origin for a point that it has not worked out. */
        if (ox_point_is_set(point) && (point.x != 0 || point.y != 0))
            g_array_append_val(points, point);
    }
    return points;
}

static void read_polarity(long code, OxMdlArrow *arrow)
{
    if (code == '+' || code == 'S' || code == 's')
        arrow->sign = OX_SIGN_PLUS;
    else if (code == '-' || code == 'O' || code == 'o')
        arrow->sign = OX_SIGN_MINUS;
    arrow->lettered = arrow->sign && code != '+' && code != '-';
}

static void read_arrow(const Parser *parser, guint index)
{
    const char *record = after_comma(after_comma(parser->lines[index]));
    OxMdlFields cut, *fields = &cut;
    cut_record(parser, record, ',', fields);
    long course = ox_mdl_field_whole(fields, ARROW_COURSE),
         thickness = ox_mdl_field_whole(fields, ARROW_THICKNESS);
    OxMdlArrow arrow = {.line = parser->first_line + index,
                        .from = g_hash_table_lookup(
                            parser->by_id, GINT_TO_POINTER(ox_mdl_field_whole(fields, ARROW_FROM))),
                        .to = g_hash_table_lookup(
                            parser->by_id, GINT_TO_POINTER(ox_mdl_field_whole(fields, ARROW_TO))),
                        .headless = (course & COURSE_HEADLESS) != 0,
                        .straight = (course & COURSE_MASK) == 0,
                        .hidden = ox_mdl_field_whole(fields, ARROW_HIDE_LEVEL) > 0,
                        .delay = ox_mdl_field_whole(fields, ARROW_DELAY) % 2 != 0,
                        .strong = thickness > 1};
    if (!arrow.from || !arrow.to || !*ox_mdl_field(fields, ARROW_DELAY)) {
        pass_over(parser, index);
        return;
    }
    arrow.pipe = thickness > THICKEST_ARROW && arrow.from->type == OX_MDL_VALVE;
    if (ox_mdl_field_whole(fields, ARROW_OWN_STYLE) & OWN_LINE_COLOUR)
        arrow.colour = ox_mdl_field_colour(fields, ARROW_COLOUR);
    read_polarity(ox_mdl_field_whole(fields, ARROW_POLARITY), &arrow);
    arrow.points = read_points(record);
    g_ptr_array_add(parser->view->arrows, g_memdup2(&arrow, sizeof arrow));
}

static void read_record(Parser *parser, const char *line)
{
    long type = strtol(line, NULL, 10);
    if (type == RECORD_ARROW)
        g_array_append_val(parser->arrow_lines, parser->index);
    else if ((type >= OX_MDL_WORD && type <= OX_MDL_COMMENT) || type == OX_MDL_BITMAP ||
             type == OX_MDL_METAFILE)
        read_shape(parser, (OxMdlShapeType)type, after_comma(line));
    else
        pass_over(parser, parser->index);
}

static void free_arrow(gpointer arrow)
{
    g_array_unref(((OxMdlArrow *)arrow)->points);
    g_free(arrow);
}

static void free_view(gpointer data)
{
    OxMdlView *view = data;
    g_ptr_array_unref(view->shapes);
    g_ptr_array_unref(view->arrows);
    g_free(view);
}

static void finish_view(Parser *parser)
{
    for (guint i = 0; parser->view && i < parser->arrow_lines->len; i++)
        read_arrow(parser, g_array_index(parser->arrow_lines, guint, i));
    g_array_set_size(parser->arrow_lines, 0);
    g_hash_table_remove_all(parser->by_id);
}

static void begin_view(Parser *parser, GPtrArray *views)
{
    finish_view(parser);
    parser->view = g_new(OxMdlView, 1);
    *parser->view = (OxMdlView){.name = "",
                                .line = parser->first_line + parser->index,
                                .shapes = g_ptr_array_new_with_free_func(g_free),
                                .arrows = g_ptr_array_new_with_free_func(free_arrow)};
    read_defaults(parser, "");
    g_ptr_array_add(views, parser->view);
}

static GPtrArray *read_views(char *const *lines, guint line, GStringChunk *strings,
                             GPtrArray *problems)
{
    GPtrArray *views = g_ptr_array_new_with_free_func(free_view);
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) arrow_lines = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) record = g_string_new(NULL);
    Parser parser = {
        lines, line, 0, strings, problems, record, .by_id = by_id, .arrow_lines = arrow_lines};
    for (; lines[parser.index]; parser.index++) {
        const char *text = lines[parser.index];
        if (!parser.view || (*text == '\\' && strstr(text, "---///")))
            begin_view(&parser, views);
        else if (*text == '*')
            parser.view->name = text + 1;
        else if (*text == '$')
            read_defaults(&parser, text);
        else if (*text && *text != 'V')
            read_record(&parser, text);
    }
    finish_view(&parser);
    return views;
}

OxMdlDrawing *ox_mdl_drawing_read(const char *text, guint line)
{
    OxMdlDrawing *drawing = g_new(OxMdlDrawing, 1);
    drawing->strings = g_string_chunk_new(4096);
    drawing->problems = ox_problems_new();
    char *copy = g_string_chunk_insert(drawing->strings, text), *end = strstr(copy, "\n///---\\");
    if (end)
        *end = '\0';
    drawing->sequel = ox_mdl_cut_lines(end ? end + 1 : strchr(copy, '\0'));
    g_autofree char **lines = ox_mdl_cut_lines(copy);
    drawing->sequel_line = line + g_strv_length(lines);
    drawing->views = read_views(lines, line, drawing->strings, drawing->problems);
    return drawing;
}

void ox_mdl_drawing_free(OxMdlDrawing *drawing)
{
    g_ptr_array_unref(drawing->views);
    g_ptr_array_unref(drawing->problems);
    g_free(drawing->sequel);
    g_string_chunk_free(drawing->strings);
    g_free(drawing);
}
