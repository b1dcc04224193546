#include "network-cases.h"

#include <math.h>

#define FREQUENCY 50.0
#define LADDER_R 100.0
#define LADDER_C 1e-6
#define STEP_TIME 0.0101

#define PEAK 17.0
#define WINDING 1.5
#define SMOOTHING 470e-6
#define LOAD 100.0
#define SATURATION 1e-14
#define THERMAL_VOLTAGE 0.025864917 /* ngspice's, at 27 °C */
#define SUBSTEPS 200

typedef struct {
    Case *problem;
    GString *wires;
    GPtrArray *last_ports; /* of each node */
} Writer;

static Writer begin(char *title)
{
    Writer writer = {g_new0(Case, 1), g_string_new(NULL), g_ptr_array_new_with_free_func(g_free)};
    writer.problem->title = title;
    writer.problem->spice = g_string_new("network\n");
    writer.problem->native = g_string_new(NULL);
    g_string_printf(writer.problem->native,
                    "{\"format\":\"oxbow\",\"version\":1,\"network\":true,"
                    "\"time\":{\"stop\":%g,\"dt\":%g},\"elements\":[\n"
                    "{\"kind\":\"part\",\"part\":\"ground\",\"name\":\"ground\"}",
                    STOP, STOP / N_INTERVALS);
    g_ptr_array_add(writer.last_ports, g_strdup("ground.p"));
    return writer;
}

static void wire(Writer *writer, guint node, char *port)
{
    g_ptr_array_set_size(writer->last_ports, (int)MAX(writer->last_ports->len, node + 1));
    g_autofree char *last = writer->last_ports->pdata[node];
    if (last)
        g_string_append_printf(writer->wires, "%s{\"from\":\"%s\",\"to\":\"%s\"}",
                               writer->wires->len ? ",\n" : "", last, port);
    writer->last_ports->pdata[node] = port;
}

/* `members` is what Oxbow's file says of it, and `value` what ngspice's does. */
static void add(Writer *writer, const char *name, guint p, guint n, const char *members,
                const char *value)
{
    g_string_append_printf(writer->problem->native, ",\n{\"kind\":\"part\",\"name\":\"%s\",%s}",
                           name, members);
    g_string_append_printf(writer->problem->spice, "%s %u %u %s\n", name, p, n, value);
    wire(writer, p, g_strconcat(name, ".p", NULL));
    wire(writer, n, g_strconcat(name, ".n", NULL));
}

static void add_passive(Writer *writer, char letter, guint index, guint p, guint n, double size)
{
    g_autofree char *name = g_strdup_printf("%c%u", letter, index);
    g_autofree char *value = g_strdup_printf("%g", size);
    g_autofree char *members =
        g_strdup_printf("\"part\":\"%s\",\"numbers\":{\"%c\":%s}",
                        letter == 'R' ? "resistor" : "capacitor", letter, value);
    add(writer, name, p, n, members, value);
}

static void add_source(Writer *writer, guint p, guint n, double height, gboolean is_step)
{
    g_autofree char *members = g_strdup_printf(
        "\"part\":\"voltage_source\",\"shape\":\"%s\",\"numbers\":{\"V\":%g,\"%s\":%g}",
        is_step ? "step" : "sine", height, is_step ? "startTime" : "f",
        is_step ? STEP_TIME : FREQUENCY);
    g_autofree char *value = is_step
                                 ? g_strdup_printf("pulse(0 %g %g 1n 1n 1 2)", height, STEP_TIME)
                                 : g_strdup_printf("sin(0 %g %g)", height, FREQUENCY);
    add(writer, "V1", p, n, members, value);
}

static Case *finish(Writer *writer)
{
    g_string_append_printf(writer->problem->native, "],\n\"wires\":[\n%s]}\n", writer->wires->str);
    g_string_free(writer->wires, TRUE);
    g_ptr_array_unref(writer->last_ports);
    return writer->problem;
}

/* What a lag with this rate makes of the source. */
static double lagged(double rate, double time, gboolean by_step)
{
    double speed = 2 * G_PI * FREQUENCY;
    if (by_step)
        return time < STEP_TIME ? 0 : -expm1(-rate * (time - STEP_TIME));
    return rate * (rate * sin(speed * time) + speed * (exp(-rate * time) - cos(speed * time))) /
           (rate * rate + speed * speed);
}

/* A sum over the ladder's modes, which are sines along it. */
static double ladder_voltage(guint n_nodes, guint node, double time, gboolean by_step)
{
    double sum = 0;
    for (guint mode = 0; mode < n_nodes; mode++) {
        double angle = G_PI * (2 * mode + 1) / (2 * n_nodes + 1);
        double stiffness = 4 * pow(sin(angle / 2), 2);
        sum += 4 / (2.0 * n_nodes + 1) * sin(angle) * sin(angle * node) / stiffness *
               lagged(stiffness / (LADDER_R * LADDER_C), time, by_step);
    }
    return sum;
}

Case *case_new_ladder(guint n_nodes, gboolean by_step)
{
    Writer writer = begin(g_strdup_printf("Ladder of %u, %s", n_nodes, by_step ? "step" : "sine"));
    add_source(&writer, n_nodes + 1, 0, 1, by_step);
    for (guint node = 1; node <= n_nodes; node++) {
        add_passive(&writer, 'R', node, node > 1 ? node - 1 : n_nodes + 1, node, LADDER_R);
        add_passive(&writer, 'C', node, node, 0, LADDER_C);
    }
    for (guint i = 0; i < N_OUTPUTS; i++) {
        guint node = writer.problem->outputs[i] = i ? 20 : 2;
        writer.problem->variables[i] = g_strdup_printf("C%u.v", node);
        for (guint row = 0; row <= N_INTERVALS; row++)
            writer.problem->exact[row][i] =
                ladder_voltage(n_nodes, node, STOP * row / N_INTERVALS, by_step);
    }
    return finish(&writer);
}

/* Through the two diodes that conduct, by halving. */
static double charging_current(double time, double voltage)
{
    double surplus = fabs(PEAK * sin(2 * G_PI * FREQUENCY * time)) - voltage, low = 0, high = 1;
    for (guint i = 0; i < 50; i++) {
        double drop = (low + high) / 2;
        *(2 * drop + WINDING * SATURATION * expm1(drop / THERMAL_VOLTAGE) > surplus ? &high
                                                                                    : &low) = drop;
    }
    return SATURATION * expm1(low / THERMAL_VOLTAGE);
}

static double charging_rate(double time, double voltage)
{
    return (charging_current(time, voltage) - voltage / LOAD) / SMOOTHING;
}

/* The classical Runge–Kutta method on the one state. The second output halves the first. */
static void solve_bridge(Case *problem)
{
    double voltage = 0, step = STOP / N_INTERVALS / SUBSTEPS;
    for (guint row = 1, count = 0; row <= N_INTERVALS; row++) {
        for (; count < row * SUBSTEPS; count++) {
            double time = count * step, a = charging_rate(time, voltage);
            double b = charging_rate(time + step / 2, voltage + step / 2 * a);
            double c = charging_rate(time + step / 2, voltage + step / 2 * b);
            voltage +=
                step / 6 * (a + 2 * b + 2 * c + charging_rate(time + step, voltage + step * c));
        }
        problem->exact[row][0] = voltage;
        problem->exact[row][1] = voltage / 2;
    }
}

Case *case_new_bridge(void)
{
    static const guint diodes[][2] = {{2, 4}, {3, 4}, {0, 2}, {0, 3}};
    Writer writer = begin(g_strdup("Bridge rectifier"));
    add_source(&writer, 1, 3, PEAK, FALSE);
    add_passive(&writer, 'R', 1, 1, 2, WINDING);
    for (guint i = 0; i < G_N_ELEMENTS(diodes); i++) {
        g_autofree char *name = g_strdup_printf("D%u", i + 1);
        add(&writer, name, diodes[i][0], diodes[i][1],
            "\"part\":\"diode\",\"numbers\":{\"Vt\":" G_STRINGIFY(THERMAL_VOLTAGE) "}", "plain");
    }
    g_string_append(writer.problem->spice, ".model plain d is=" G_STRINGIFY(SATURATION) "\n");
    add_passive(&writer, 'C', 1, 4, 0, SMOOTHING);
    add_passive(&writer, 'R', 2, 4, 5, LOAD / 2);
    add_passive(&writer, 'R', 3, 5, 0, LOAD / 2);
    for (guint i = 0; i < N_OUTPUTS; i++) {
        writer.problem->outputs[i] = 4 + i;
        writer.problem->variables[i] = g_strdup(i ? "R3.v" : "C1.v");
    }
    solve_bridge(writer.problem);
    return finish(&writer);
}

void case_free(Case *problem)
{
    g_free(problem->title);
    g_string_free(problem->spice, TRUE);
    g_string_free(problem->native, TRUE);
    for (guint i = 0; i < N_OUTPUTS; i++)
        g_free(problem->variables[i]);
    g_free(problem);
}
