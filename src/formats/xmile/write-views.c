/* The diagram: a <view> for each of Oxbow's, and one more for the helpers. */
#include "formats/enlarge.h"
#include "formats/xmile/writer.h"
#include "model/modules.h"
#include "model/views.h"

/* Other programs draw smaller symbols. */
#define SCALE 0.6
#define MARGIN 100.0

/* In Oxbow's pixels. */
#define CLOUD_DISTANCE 80.0
#define GHOST_DISTANCE 70.0
#define LOOP_NAME_CLEARANCE 30.0
static const OxPoint stock_size = {OX_ROOM_STOCK_WIDTH, OX_ROOM_STOCK_HEIGHT};
static const OxPoint note_size = {240, 80}, loop_name_size = {160, 40};

#define PIPE_BEND 0.35
#define PAIR_BEND 0.2

#define HELPERS_IN_A_ROW 6
static const OxPoint helper_spacing = {140, 90};

static const char *const colours[OX_N_COLOURS] = {
    NULL, "#C01C28", "#E66100", "#C88800", "#26A269", "#1C71D8", "#813D9C", "#77767B",
};

typedef struct {
    OxId module;
    xmlNode *node;
    OxPoint least, most; /* of what is on it */
} Page;

typedef struct {
    OxXmileWriter *writer;
    const OxModel *model;
    Page *pages; /* by the view's id */
    guint next_uid;
} Diagram;

static OxPoint size_or(OxPoint size, OxPoint usual)
{
    return (OxPoint){isnan(size.x) ? usual.x : size.x, size.y > 0 ? size.y : usual.y};
}

static void cover(Page *page, OxPoint at, OxPoint size)
{
    size = size_or(size, (OxPoint){0, 0});
    page->least.x = fmin(page->least.x, at.x - size.x / 2);
    page->least.y = fmin(page->least.y, at.y - size.y / 2);
    page->most.x = fmax(page->most.x, at.x + size.x / 2);
    page->most.y = fmax(page->most.y, at.y + size.y / 2);
}

static void measure(const Diagram *self)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(self->model, OX_ITEM_ELEMENT)) {
        cover(&self->pages[element->view], element->at, element->size);
        for (guint i = 0; element->pipe && i < element->pipe->len; i++)
            cover(&self->pages[element->view], g_array_index(element->pipe, OxPoint, i),
                  OX_NOWHERE);
    }
    OX_FOR_EACH(OxGhost, ghost, ox_model_items(self->model, OX_ITEM_GHOST))
        cover(&self->pages[ghost->view], ghost->at, OX_NOWHERE);
    OX_FOR_EACH(OxNote, note, ox_model_items(self->model, OX_ITEM_NOTE))
        cover(&self->pages[note->view], note->at, note->size);
    OX_FOR_EACH(OxModule, module, ox_model_items(self->model, OX_ITEM_MODULE))
        cover(&self->pages[module->view], module->at, module->size);
}

static double tenths(double number)
{
    return round(10 * number) / 10;
}

/* XMILE has no room above or to the left of the origin. */
static void set_position(const Page *page, xmlNode *node, OxPoint at)
{
    ox_xml_set_number(node, "x", tenths(MARGIN + SCALE * (at.x - page->least.x)));
    ox_xml_set_number(node, "y", tenths(MARGIN + SCALE * (at.y - page->least.y)));
}

/* A symbol that states its size is placed by its top left corner. */
static void set_box(const Page *page, xmlNode *node, OxPoint at, OxPoint size)
{
    set_position(page, node, (OxPoint){at.x - size.x / 2, at.y - size.y / 2});
    ox_xml_set_number(node, "width", tenths(SCALE * size.x));
    ox_xml_set_number(node, "height", tenths(SCALE * size.y));
}

static char *name_on(const Diagram *self, const Page *page, const OxElement *element)
{
    return ox_xmile_qualify(self->writer, page->module, element->module,
                            self->writer->variables[element->item.id].identifier);
}

static OxPoint position_of(const OxModel *model, OxId picture)
{
    const OxGhost *ghost = ox_model_get(model, OX_ITEM_GHOST, picture);
    const OxElement *element = ox_model_element(model, picture);
    return ghost ? ghost->at : element ? element->at : OX_NOWHERE;
}

/* Runs level from the valve to the stock's side, or turns a corner to its top or bottom. A cloud
 * lies on the `side` (-1 or 1) given. Gives the points from the valve outward. */
static guint route_end(const OxElement *flow, const OxElement *stock, double side, OxPoint *points)
{
    OxPoint valve = flow->at;
    if (!stock || stock->view != flow->view || !ox_point_is_set(stock->at)) {
        points[0] = (OxPoint){valve.x + side * CLOUD_DISTANCE, valve.y};
        return 1;
    }
    OxPoint size = size_or(stock->size, stock_size);
    OxPoint gap = {valve.x - stock->at.x, valve.y - stock->at.y};
    if (fabs(gap.y) < size.y / 2) {
        points[0] = (OxPoint){stock->at.x + copysign(size.x / 2, gap.x), valve.y};
        return 1;
    }
    double lane = fabs(gap.x) < size.x / 2 ? valve.x : stock->at.x;
    points[0] = (OxPoint){lane, valve.y};
    points[1] = (OxPoint){lane, stock->at.y + copysign(size.y / 2, gap.y)};
    return 2;
}

static GArray *route(const OxModel *model, const OxElement *flow)
{
    const OxElement *from = ox_model_element(model, flow->from);
    const OxElement *to = ox_model_element(model, flow->to);
    gboolean leftward = from ? from->at.x > flow->at.x : to && to->at.x < flow->at.x;
    GArray *pipe = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    OxPoint points[2];
    for (guint i = route_end(flow, from, leftward ? 1 : -1, points); i-- > 0;)
        g_array_append_val(pipe, points[i]);
    guint count = route_end(flow, to, leftward ? -1 : 1, points);
    gboolean repeats = points[0].x == g_array_index(pipe, OxPoint, pipe->len - 1).x && count > 1;
    return g_array_append_vals(pipe, points + repeats, count - repeats);
}

static void add_pipe(const Diagram *self, const OxElement *flow, xmlNode *symbol)
{
    g_autoptr(GArray) pipe = flow->pipe ? g_array_ref(flow->pipe) : route(self->model, flow);
    xmlNode *points = ox_xml_add(symbol, "pts");
    for (guint i = 0; i < pipe->len; i++)
        set_position(&self->pages[flow->view], ox_xml_add(points, "pt"),
                     g_array_index(pipe, OxPoint, i));
}

static const char *label_side(OxPoint label)
{
    if (!ox_point_is_set(label))
        return NULL;
    if (fabs(label.x) > 2 * fabs(label.y))
        return label.x < 0 ? "left" : "right";
    return label.y < 0 ? "top" : label.y > 0 ? "bottom" : "center";
}

static gboolean has_symbol(const Diagram *self, const OxElement *element)
{
    xmlNode *variable = self->writer->variables[element->item.id].node;
    return variable && !ox_xml_is(variable, "gf");
}

static void add_alias(const Diagram *self, OxId view, const OxElement *element, OxPoint at,
                      guint uid)
{
    const Page *page = &self->pages[view];
    g_autofree char *name = name_on(self, page, element);
    xmlNode *alias = ox_xml_add(page->node, "alias");
    ox_xml_set_number(alias, "uid", uid);
    set_position(page, alias, at);
    ox_xml_add_text(alias, "of", name);
    if (element->kind == OX_CONVERTER && ox_model_settings(self->model)->names_only)
        ox_xml_set(ox_xml_add(alias, "shape"), "type", "name_only");
}

static void add_symbol(const Diagram *self, const OxElement *element)
{
    const Page *page = &self->pages[element->view];
    const char *tag = ox_xml_tag(self->writer->variables[element->item.id].node);
    g_autofree char *name = name_on(self, page, element);
    xmlNode *symbol = ox_xml_add_named(page->node, tag, name);
    if (element->kind == OX_STOCK)
        set_box(page, symbol, element->at, size_or(element->size, stock_size));
    else
        set_position(page, symbol, element->at);
    ox_xml_set(symbol, "label_side", label_side(element->label_at));
    ox_xml_set(symbol, "color", colours[element->colour]);
    ox_xml_set(symbol, "font_weight", element->emphasis ? "bold" : NULL);
    if (element->kind == OX_CONVERTER && ox_model_settings(self->model)->names_only)
        ox_xml_set(ox_xml_add(symbol, "shape"), "type", "name_only");
    if (element->kind == OX_FLOW)
        add_pipe(self, element, symbol);
}

/* The painter's choice of an automatic bend is out of reach here. These keep a link off its flow's
 * pipe, and off the link that runs the other way. */
static double bend_of(const OxModel *model, const OxLink *link)
{
    const OxElement *from = ox_model_element(model, link->from);
    const OxElement *to = ox_model_element(model, link->to);
    if (!isnan(link->bend))
        return link->bend;
    if (to->from == link->from || to->to == link->from)
        return to->at.x > from->at.x ? PIPE_BEND : -PIPE_BEND;
    return ox_model_find_link(model, link->to, link->from) ? PAIR_BEND : 0;
}

/* In degrees anticlockwise from east, where the arc leaves its source. */
static double take_off_angle(OxPoint from, OxPoint to, double bend)
{
    double angle = atan2(from.y - to.y, to.x - from.x) + 2 * atan(2 * bend);
    return fmod(tenths(angle * 180 / G_PI) + 720, 360);
}

/* A connector cannot end at an alias, so it is drawn where its target is at home. */
static void add_connector(Diagram *self, const OxLink *link)
{
    static const char *const polarities[] = {NULL, "+", "-"};
    const OxElement *from = ox_model_element(self->model, link->from);
    const OxElement *to = ox_model_element(self->model, link->to);
    if (!has_symbol(self, from) || !has_symbol(self, to) || !ox_point_is_set(to->at))
        return;

    const Page *page = &self->pages[to->view];
    const OxGhost *ghost = ox_model_get(self->model, OX_ITEM_GHOST, link->from_ghost);
    guint picture = ghost && ghost->view == to->view
                        ? ghost->item.id
                        : ox_model_picture_on(self->model, link->from, to->view);
    OxPoint start = position_of(self->model, picture);
    if (!ox_point_is_set(start) && from->module != to->module)
        return;
    if (!ox_point_is_set(start)) {
        start = (OxPoint){to->at.x - GHOST_DISTANCE, to->at.y - GHOST_DISTANCE};
        add_alias(self, to->view, from, start, picture = self->next_uid++);
    }

    g_autofree char *source = name_on(self, page, from);
    g_autofree char *target = name_on(self, page, to);
    xmlNode *connector = ox_xml_add(page->node, "connector");
    ox_xml_set_number(connector, "uid", link->item.id);
    ox_xml_set_number(connector, "angle",
                      tenths(take_off_angle(start, to->at, bend_of(self->model, link))));
    ox_xml_set(connector, "polarity", polarities[link->sign]);
    ox_xml_set(connector, "delay_mark", link->delay ? "true" : NULL);
    ox_xml_set(connector, "color", colours[link->colour]);
    if (picture == link->from)
        ox_xml_add_text(connector, "from", source);
    else
        ox_xml_set_number(ox_xml_add(ox_xml_add(connector, "from"), "alias"), "uid", picture);
    ox_xml_add_text(connector, "to", target);
}

static void add_note(const Diagram *self, const OxNote *note)
{
    const Page *page = &self->pages[note->view];
    xmlNode *node;
    if (note->frame) {
        g_autofree char *name = ox_xmile_identifier(note->text ? note->text : "Frame");
        node = ox_xml_add_named(page->node, "group", name);
    } else {
        node = ox_xml_add_prose(page->node, "text_box", note->text ? note->text : "");
        ox_xml_set_number(node, "uid", note->item.id);
    }
    set_box(page, node, note->at, size_or(note->size, note_size));
    ox_xml_set(node, "color", colours[note->colour]);
    ox_xml_set(node, "font_weight", note->emphasis ? "bold" : NULL);
}

/* From the mean of the loop's elements. Between just two there is no room, so it goes aside. */
static OxPoint place_loop_name(const OxModel *model, const OxLoopNote *loop)
{
    if (ox_point_is_set(loop->badge_home) || loop->elements->len != 2)
        return ox_point_is_set(loop->badge_home) ? loop->badge_home : (OxPoint){0, 0};
    const OxId *ids = &g_array_index(loop->elements, OxId, 0);
    const OxLink *link = ox_model_find_link(model, ids[0], ids[1]);
    link = link ? link : ox_model_find_link(model, ids[1], ids[0]);
    OxPoint from = position_of(model, link ? link->from : ids[0]);
    OxPoint to = position_of(model, link ? link->to : ids[1]);
    double length = hypot(to.x - from.x, to.y - from.y), bend = link ? bend_of(model, link) : 0;
    if (!(length > 0))
        return (OxPoint){0, -LOOP_NAME_CLEARANCE};
    double aside = bend + copysign((bend == 0 ? 3 : 1) * LOOP_NAME_CLEARANCE / length, bend);
    return (OxPoint){(to.y - from.y) * aside, (from.x - to.x) * aside};
}

/* XMILE has no loops, so a loop's name is text in its middle. */
static void add_loop_name(const Diagram *self, const OxLoopNote *loop)
{
    if (!loop->name || !loop->elements || loop->elements->len == 0)
        return;
    OxId view = ox_model_view_of(self->model, g_array_index(loop->elements, OxId, 0));
    OxPoint sum = {0, 0}, offset = loop->badge_offset;
    guint count = 0;
    for (guint i = 0; i < loop->elements->len; i++) {
        OxId element = g_array_index(loop->elements, OxId, i);
        OxPoint at = position_of(self->model, ox_model_picture_on(self->model, element, view));
        if (ox_point_is_set(at)) {
            sum = (OxPoint){sum.x + at.x, sum.y + at.y};
            count++;
        }
    }
    if (count == 0)
        return;
    OxPoint home = place_loop_name(self->model, loop);
    offset = ox_point_is_set(offset) ? (OxPoint){home.x + offset.x, home.y + offset.y} : home;
    xmlNode *node = ox_xml_add_prose(self->pages[view].node, "text_box", loop->name);
    ox_xml_set_number(node, "uid", loop->item.id);
    set_box(&self->pages[view], node, (OxPoint){sum.x / count + offset.x, sum.y / count + offset.y},
            loop_name_size);
    ox_xml_set(node, "text_align", "center");
}

static xmlNode *add_view(const OxWriterScope *scope, const char *name)
{
    xmlNode *views = xmlLastElementChild(scope->model);
    xmlNode *view =
        ox_xml_add(ox_xml_is(views, "views") ? views : ox_xml_add(scope->model, "views"), "view");
    ox_xml_set_own(view, "name", name);
    return view;
}

static void add_helper_view(const OxWriterScope *scope)
{
    if (!scope->helpers || scope->helpers->len == 0)
        return;
    xmlNode *view = add_view(scope, "Helpers");
    for (guint i = 0; i < scope->helpers->len; i++) {
        xmlNode *helper = scope->helpers->pdata[i];
        g_autofree char *name = ox_xml_attribute(helper, "name");
        xmlNode *symbol = ox_xml_add_named(view, ox_xml_tag(helper), name);
        guint row = i / HELPERS_IN_A_ROW;
        double x = MARGIN + helper_spacing.x * (i % HELPERS_IN_A_ROW);
        double y = MARGIN + helper_spacing.y * row;
        ox_xml_set_number(symbol, "x", x);
        ox_xml_set_number(symbol, "y", y);
        xmlNode *points = ox_xml_is(helper, "flow") ? ox_xml_add(symbol, "pts") : NULL;
        for (int side = -1; points && side <= 1; side += 2) {
            xmlNode *point = ox_xml_add(points, "pt");
            ox_xml_set_number(point, "x", x + side * SCALE * CLOUD_DISTANCE);
            ox_xml_set_number(point, "y", y);
        }
    }
}

static void open_pages(const Diagram *self)
{
    OX_FOR_EACH(OxModule, module, ox_model_items(self->model, OX_ITEM_MODULE))
        if (module->page)
            self->pages[module->page].module = module->item.id;
    for (OxId id = 0; id < ox_model_id_limit(self->model); id++) {
        Page *page = &self->pages[id];
        if (id && !ox_model_get(self->model, OX_ITEM_VIEW, id))
            continue;
        page->node = add_view(&self->writer->scopes[page->module],
                              id ? ox_model_view_name(self->model, id)
                                 : ox_model_settings(self->model)->main_view);
        page->least = page->most = OX_NOWHERE;
    }
    measure(self);
}

static void add_items(Diagram *self)
{
    const OxModel *model = self->model;
    OX_FOR_EACH(OxNote, note, ox_model_items(model, OX_ITEM_NOTE))
        if (ox_point_is_set(note->at))
            add_note(self, note);
    OX_FOR_EACH(OxModule, module, ox_model_items(model, OX_ITEM_MODULE)) {
        const Page *page = &self->pages[module->view];
        const char *name = self->writer->scopes[module->item.id].name;
        if (ox_point_is_set(module->at))
            set_position(page, ox_xml_add_named(page->node, "module", name), module->at);
    }
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        if (has_symbol(self, element) && ox_point_is_set(element->at))
            add_symbol(self, element);
    OX_FOR_EACH(OxGhost, ghost, ox_model_items(model, OX_ITEM_GHOST)) {
        const OxElement *element = ox_model_element(model, ghost->element);
        if (has_symbol(self, element) && ox_point_is_set(ghost->at))
            add_alias(self, ghost->view, element, ghost->at, ghost->item.id);
    }
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK))
        add_connector(self, link);
    OX_FOR_EACH(OxLoopNote, loop, ox_model_items(model, OX_ITEM_LOOP_NOTE))
        add_loop_name(self, loop);
}

static double find_extent(xmlNode *view, const char *position, const char *size)
{
    double extent = 0;
    OX_XML_FOR_EACH(symbol, view)
    {
        extent =
            fmax(extent, ox_xml_number(symbol, position) + fmax(0, ox_xml_number(symbol, size)));
    }
    return ceil(extent + MARGIN);
}

/* The specification wants a size and a layout for printing. Each view is one page. */
static void add_paging(const OxWriterScope *scope)
{
    OX_XML_FOR_EACH(view, ox_xml_child(scope->model, "views"))
    {
        double width = find_extent(view, "x", "width"), height = find_extent(view, "y", "height");
        ox_xml_set_number(view, "width", width);
        ox_xml_set_number(view, "height", height);
        ox_xml_set_number(view, "page_width", width);
        ox_xml_set_number(view, "page_height", height);
        ox_xml_set(view, "page_sequence", "row");
        ox_xml_set(view, "page_orientation", width > height ? "landscape" : "portrait");
        ox_xml_set(view, "show_pages", "false");
        ox_xml_set(view, "home_page", "0");
        ox_xml_set(view, "home_view", scope->name || view->prev ? "false" : "true");
    }
}

void ox_xmile_write_views(OxXmileWriter *writer)
{
    OxId limit = ox_model_id_limit(writer->model);
    g_autofree Page *pages = g_new0(Page, limit);
    Diagram self = {writer, writer->model, pages, limit};

    open_pages(&self);
    add_items(&self);
    double width = fmax(0, SCALE * (pages->most.x - pages->least.x));
    ox_xmile_write_controls(writer, pages->node, (OxPoint){round(width) + 2 * MARGIN, MARGIN / 2},
                            self.next_uid);
    for (OxId id = 0; id < limit; id++) {
        add_helper_view(&writer->scopes[id]);
        add_paging(&writer->scopes[id]);
    }
}
