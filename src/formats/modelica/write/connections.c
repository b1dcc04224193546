/* Wires as connect equations. Modelica has no junctions, so wires that meet in one are joined to
 * the port from which the junction was first reached. */
#include "formats/modelica/write/writer.h"

#include "expr/number.h"

/* A way along wires from a part's port. */
typedef struct {
    OxPin from, at;
    GArray *points;
} Way;

gboolean ox_modelica_is_wired(const OxModelicaWriter *writer, const OxElement *part,
                              const char *port)
{
    int terminal = ox_component_find_terminal(ox_part_component(part), port);
    g_autoptr(GPtrArray) wires =
        terminal < 0 ? NULL : ox_network_wires_at(writer->model, (OxPin){part->item.id, terminal});
    return wires && wires->len > 0;
}

void ox_modelica_append_point(GString *text, OxPoint point)
{
    char x[OX_NUMBER_SIZE], y[OX_NUMBER_SIZE];
    g_string_append_printf(text, "{%s, %s}", ox_number_write(x, point.x / OX_MODELICA_SCALE + 0.0),
                           ox_number_write(y, 0.0 - point.y / OX_MODELICA_SCALE));
}

static gboolean is_junction(const OxModelicaWriter *writer, OxPin pin)
{
    return writer->parts[pin.part].component->role == OX_ROLE_JUNCTION;
}

/* With a corner where the line would slant. */
static void go_to(GArray *points, OxPoint next)
{
    OxPoint last = points->len ? g_array_index(points, OxPoint, points->len - 1) : next;
    OxPoint corner = {last.x, next.y};
    if (last.x != next.x && last.y != next.y)
        g_array_append_val(points, corner);
    g_array_append_val(points, next);
}

static OxPoint place_of(const OxModelicaWriter *writer, OxPin pin)
{
    return ox_part_port_place(ox_model_element(writer->model, pin.part), pin.terminal);
}

static Way go_along(const OxModelicaWriter *writer, const Way *way, const OxWire *wire)
{
    OxPin start = ox_wire_end(writer->model, wire, 0);
    gboolean forwards = start.part == way->at.part && start.terminal == way->at.terminal;
    Way further = {way->from, ox_wire_end(writer->model, wire, forwards),
                   g_array_copy(way->points)};
    for (guint i = 0, n = wire->corners ? wire->corners->len : 0; i < n; i++)
        go_to(further.points, g_array_index(wire->corners, OxPoint, forwards ? i : n - 1 - i));
    go_to(further.points, place_of(writer, further.at));
    return further;
}

static void append_port(const OxModelicaWriter *writer, OxPin pin)
{
    const OxWritten *written = &writer->parts[pin.part];
    const char *port =
        ox_part_component(ox_model_element(writer->model, pin.part))->terminals[pin.terminal].name;
    gboolean is_input = g_str_equal(port, "u") && written->class;
    g_string_append_printf(writer->equations, "%s.%s", written->name,
                           is_input ? written->class->input : port);
}

static void write_connection(const OxModelicaWriter *writer, const Way *way)
{
    GString *text = writer->equations;
    gboolean placed = TRUE;
    for (guint i = 0; i < way->points->len; i++)
        placed &= ox_point_is_set(g_array_index(way->points, OxPoint, i));
    g_string_append(text, "  connect(");
    append_port(writer, way->from);
    g_string_append(text, ", ");
    append_port(writer, way->at);
    for (guint i = 0; placed && i < way->points->len; i++) {
        g_string_append(text, i ? ", " : ") annotation(\n    Line(points = {");
        ox_modelica_append_point(text, g_array_index(way->points, OxPoint, i));
    }
    g_string_append(text, placed ? "}));\n" : ");\n");
}

static void clear_way(gpointer way)
{
    g_array_unref(((Way *)way)->points);
}

/* Follows each wire that has not been `passed` from a part's port as far as the next parts. */
static void connect_from(const OxModelicaWriter *writer, OxPin pin, gboolean *passed)
{
    g_autoptr(GArray) ways = g_array_new(FALSE, FALSE, sizeof(Way));
    g_array_set_clear_func(ways, clear_way);
    Way first = {pin, pin, g_array_new(FALSE, FALSE, sizeof(OxPoint))};
    go_to(first.points, place_of(writer, pin));
    g_array_append_val(ways, first);
    for (guint i = 0; i < ways->len; i++) {
        const Way way = g_array_index(ways, Way, i);
        if (i > 0 && !is_junction(writer, way.at)) {
            if (way.at.part != pin.part || way.at.terminal != pin.terminal)
                write_connection(writer, &way);
            continue;
        }
        g_autoptr(GPtrArray) wires = ox_network_wires_at(writer->model, way.at);
        OX_FOR_EACH(OxWire, wire, wires) {
            if (passed[wire->item.id])
                continue;
            passed[wire->item.id] = TRUE;
            Way further = go_along(writer, &way, wire);
            g_array_append_val(ways, further);
        }
    }
}

void ox_modelica_connect(OxModelicaWriter *writer)
{
    g_autofree gboolean *passed = g_new0(gboolean, ox_model_id_limit(writer->model));
    OX_FOR_EACH(OxWire, wire, ox_model_items(writer->model, OX_ITEM_WIRE)) {
        for (guint end = 0; end < 2 && !passed[wire->item.id]; end++)
            if (!is_junction(writer, ox_wire_end(writer->model, wire, end)))
                connect_from(writer, ox_wire_end(writer->model, wire, end), passed);
    }
}
