/* Texts are only estimated, as fonts belong to a higher layer and differ between machines. */
#include "formats/vensim/sketch/stages.h"

#define LINE_HEIGHT 17.5
#define SPACE_WIDTH 4.4
/* The widths of letters. */
#define NARROW 4.8
#define USUAL 8.4
#define BROAD 10.4
#define SQUARE 14.0

#define BOLD_WIDER 1.12
#define NARROWEST_WRAP 64.0
#define WIDEST_WRAP 260.0
#define STOCK_PADDING 8.0
#define STOCK_LEAST_WIDTH 72.0
#define STOCK_LEAST_HEIGHT 50.0 /* room for a name and a graph */
#define VALVE_CLEARANCE 16.0
#define BADGE_SIZE 26.0 /* of the square within it */

/* Below this height of Vensim's font, in pixels, Oxbow's names are the larger. */
#define OWN_FONT_HEIGHT 15.0
#define LEAST_SCALE 0.6
#define MOST_SCALE 2.2
#define SCALE_STEP 0.05
#define WORST_SHORTFALL 30.0
#define WORD_GAP 8.0
#define ARROW_GAP 36.0
#define PIPE_GAP 42.0 /* from a valve's centre to a stock */
/* Keeps a large view from taking quadratic time. */
#define MOST_NEIGHBOURS 48
#define MOST_TO_PART 1500
#define ASIDE_STEP 5.0
#define ASIDE_TRIES 25

static double ascii_width(char letter)
{
    static const double unusual[128] = {
        ['f'] = NARROW, ['i'] = NARROW, ['j'] = NARROW, ['l'] = NARROW, ['r'] = NARROW,
        ['t'] = NARROW, ['I'] = NARROW, ['.'] = NARROW, [','] = NARROW, ['\''] = NARROW,
        ['-'] = NARROW, ['('] = NARROW, [')'] = NARROW, ['m'] = BROAD,  ['w'] = BROAD};
    return unusual[(int)letter] > 0  ? unusual[(int)letter]
           : g_ascii_isupper(letter) ? BROAD
                                     : USUAL;
}

/* Steps over the letter. */
static double letter_width(const char **at)
{
    if ((guchar) * *at < 128)
        return ascii_width(*(*at)++);
    gunichar letter = g_utf8_get_char(*at);
    *at = g_utf8_next_char(*at);
    return g_unichar_iswide(letter) ? SQUARE : g_unichar_isupper(letter) ? BROAD : USUAL;
}

static OxPoint estimate_text(const char *text, double wrap, double widening)
{
    OxPoint size = {0, LINE_HEIGHT};
    double line = 0;
    for (const char *at = text; *at; at += *at == ' ') {
        double word = 0;
        while (*at && *at != ' ')
            word += widening * letter_width(&at);
        gboolean breaks = line > 0 && line + SPACE_WIDTH + word > wrap;
        size.y += breaks ? LINE_HEIGHT : 0;
        line = breaks || line == 0 ? word : line + SPACE_WIDTH + word;
        size.x = MAX(size.x, line);
    }
    return size;
}

static OxMdlRoom room_of_stock(const OxMdlView *view, const OxMdlShape *word)
{
    OxPoint box = {MAX(2 * round(word->half.x * view->scale), STOCK_LEAST_WIDTH),
                   MAX(2 * round(word->half.y * view->scale), STOCK_LEAST_HEIGHT)};
    double wrap = box.x - 2 * STOCK_PADDING;
    OxPoint text = estimate_text(word->text, wrap, BOLD_WIDER);
    box.x = MAX(box.x, 2 * ceil(text.x / 2 + STOCK_PADDING));
    wrap = box.x - 2 * STOCK_PADDING;
    box.y = MAX(box.y, 2 * ceil(estimate_text(word->text, wrap, BOLD_WIDER).y / 2 + 5));
    return (OxMdlRoom){ox_mdl_scaled(view, word->at), box, wrap};
}

/* On the side of the valve that the author chose, and just clear of it. */
static OxPoint beside_valve(const OxMdlView *view, const OxMdlShape *word, OxPoint size)
{
    OxPoint at = ox_mdl_scaled(view, word->partner->at);
    double across = word->at.x - word->partner->at.x, down = word->at.y - word->partner->at.y;
    if (fabs(across) > fabs(down))
        at.x += copysign(ceil(VALVE_CLEARANCE + 2 + size.x / 2), across);
    else
        at.y += copysign(ceil(VALVE_CLEARANCE + size.y / 2), down);
    return at;
}

double ox_mdl_widest_word(const char *text)
{
    return estimate_text(text, 0, BOLD_WIDER).x;
}

OxMdlRoom ox_mdl_room_of(const OxModel *model, const OxMdlView *view, const OxMdlShape *word)
{
    const OxElement *element = ox_model_element(model, word->element);
    if (element->kind == OX_STOCK && !word->shadow)
        return room_of_stock(view, word);
    double wrap = CLAMP(round(2 * word->half.x * view->scale), NARROWEST_WRAP, WIDEST_WRAP);
    OxPoint size = estimate_text(word->text, wrap, word->strong ? BOLD_WIDER : 1);
    /* In a narrower font a line would take a further word, and reach beyond this room. */
    if (size.y > LINE_HEIGHT)
        wrap = CLAMP(ceil(size.x) + 2, NARROWEST_WRAP, wrap);
    return (OxMdlRoom){
        word->partner ? beside_valve(view, word, size) : ox_mdl_scaled(view, word->at), size, wrap};
}

static gboolean counts(const OxMdlShape *shape)
{
    return shape->element && !shape->hidden;
}

/* How far short two rooms fall of having this gap between them. */
static double shortfall(const OxMdlRoom *a, const OxMdlRoom *b, double gap)
{
    double across = fabs(a->at.x - b->at.x) - (a->size.x + b->size.x) / 2;
    double down = fabs(a->at.y - b->at.y) - (a->size.y + b->size.y) / 2;
    return CLAMP(gap - MAX(across, down), 0, WORST_SHORTFALL);
}

static int from_the_left(gconstpointer a, gconstpointer b)
{
    double first = ((const OxMdlRoom *)a)->at.x, second = ((const OxMdlRoom *)b)->at.x;
    return (first > second) - (first < second);
}

/* A box may be a frame, which is meant to lie round other things. */
static gboolean is_bare_comment(const OxMdlShape *shape)
{
    return shape->type == OX_MDL_COMMENT && *shape->text && !shape->boxed && !shape->hidden;
}

static OxMdlRoom room_of_comment(const OxMdlView *view, const OxMdlShape *comment)
{
    double wrap = 2 * comment->half.x * view->scale;
    OxPoint size =
        comment->loop ? (OxPoint){BADGE_SIZE, BADGE_SIZE} : estimate_text(comment->text, wrap, 1);
    return (OxMdlRoom){ox_mdl_scaled(view, comment->at), size, wrap};
}

static gboolean is_loose(const OxMdlShape *shape)
{
    return shape->element && !shape->partner && !shape->boxed && !(shape->hidden && shape->shadow);
}

/* For the caller: the room of each shape that is in sight, by its index. */
static OxMdlRoom *measure_rooms(const OxModel *model, const OxMdlView *view)
{
    OxMdlRoom *rooms = g_new0(OxMdlRoom, view->shapes->len + 1);
    OX_FOR_EACH(OxMdlShape, shape, view->shapes) {
        if (counts(shape))
            rooms[shape->index] = ox_mdl_room_of(model, view, shape);
        else if (is_bare_comment(shape))
            rooms[shape->index] = room_of_comment(view, shape);
    }
    return rooms;
}

static GArray *visible_rooms(const OxMdlView *view, const OxMdlRoom *all, gboolean with_loose)
{
    GArray *rooms = g_array_sized_new(FALSE, FALSE, sizeof(OxMdlRoom), view->shapes->len);
    OX_FOR_EACH(OxMdlShape, shape, view->shapes) {
        if ((counts(shape) || is_bare_comment(shape)) && (with_loose || !is_loose(shape)))
            g_array_append_vals(rooms, &all[shape->index], 1);
    }
    return rooms;
}

static double overlap_of_words(const OxMdlView *view, const OxMdlRoom *all)
{
    g_autoptr(GArray) rooms = visible_rooms(view, all, TRUE);
    g_array_sort(rooms, from_the_left);
    double sum = 0;
    for (guint i = 0; i < rooms->len; i++)
        for (guint j = i + 1; j < MIN(rooms->len, i + MOST_NEIGHBOURS); j++)
            sum += shortfall(&g_array_index(rooms, OxMdlRoom, i),
                             &g_array_index(rooms, OxMdlRoom, j), WORD_GAP);
    return sum;
}

static double crush_of_arrow(const OxMdlView *view, const OxMdlRoom *rooms, const OxMdlArrow *arrow)
{
    const OxMdlShape *from = ox_mdl_word_of(arrow->from), *to = ox_mdl_word_of(arrow->to);
    if (!counts(from) || !counts(to) || from == to || arrow->hidden)
        return 0;
    const OxMdlRoom *target = &rooms[to->index];
    if (arrow->pipe)
        return shortfall(&(OxMdlRoom){ox_mdl_scaled(view, arrow->from->at)}, target, PIPE_GAP);
    return shortfall(&rooms[from->index], target, ARROW_GAP) / 2;
}

/* Growth has a price, so that words which the author let overlap do not blow up the whole view. */
void ox_mdl_choose_scale(const OxModel *model, OxMdlView *view)
{
    double least = CLAMP(OWN_FONT_HEIGHT / view->font_height, LEAST_SCALE, 1.4);
    double price = 10 + 1.5 * view->shapes->len, best = least, best_cost = HUGE_VAL;
    for (int step = 0; least + step * SCALE_STEP <= MOST_SCALE; step++) {
        view->scale = least + step * SCALE_STEP;
        double cost = price * view->scale;
        if (cost >= best_cost)
            break;
        g_autofree OxMdlRoom *rooms = measure_rooms(model, view);
        cost += overlap_of_words(view, rooms);
        OX_FOR_EACH(OxMdlArrow, arrow, view->arrows)
            cost += crush_of_arrow(view, rooms, arrow);
        if (cost < best_cost) {
            best_cost = cost;
            best = view->scale;
        }
    }
    view->scale = best;
}

static gboolean is_clear(const GArray *rooms, const OxMdlRoom *room)
{
    for (guint i = 0; i < rooms->len; i++)
        if (shortfall(room, &g_array_index(rooms, OxMdlRoom, i), 1) > 0)
            return FALSE;
    return TRUE;
}

static void step_aside(const OxModel *model, const OxMdlView *view, OxMdlShape *word, GArray *rooms)
{
    OxMdlRoom room = ox_mdl_room_of(model, view, word);
    double home = room.at.y;
    for (int i = 1; i <= ASIDE_TRIES; i++) {
        int steps = i % 2 ? -(i / 2) : i / 2;
        room.at.y = home + steps * ASIDE_STEP;
        if (is_clear(rooms, &room)) {
            word->at.y += steps * ASIDE_STEP / view->scale;
            g_array_append_val(rooms, room);
            return;
        }
    }
}

void ox_mdl_part_words(const OxModel *model, const OxMdlView *view)
{
    if (view->shapes->len > MOST_TO_PART)
        return;
    g_autofree OxMdlRoom *all = measure_rooms(model, view);
    g_autoptr(GArray) rooms = visible_rooms(view, all, FALSE);
    for (gboolean hidden = FALSE; hidden <= TRUE; hidden++) {
        for (guint i = 0; i < view->shapes->len; i++) {
            OxMdlShape *word = view->shapes->pdata[i];
            if (is_loose(word) && word->hidden == hidden)
                step_aside(model, view, word, rooms);
        }
    }
}
