/* Thermal, hydraulic and mechanical parts, and the couplers, against closed forms. */
#include "bench.h"

#define WATER_WEIGHT 9806.65

static void test_body_cools(void)
{
    g_autoptr(Bench) bench = bench_new("heat_capacity body a C=1000 T_start=373.15; "
                                       "thermal_conductance G a 0 G=10; celsius_thermometer c a",
                                       until(500));
    assert_near(value_at(bench, 0, "body.der_T"), -0.8, 1e-12);
    assert_near(value_at(bench, 0, "body.port.Q_flow"), -800, 1e-9);
    assert_near(value_at(bench, 100, "body.T"), 293.15 + 80 / G_E, 8e-5);
    assert_near(value_at(bench, 100, "c.T"), 20 + 80 / G_E, 8e-5);
}

static double radiated(double time)
{
    return pow(pow(1000, -3) + 3 * 5.670374419e-8 * time / 100, -1 / 3.0);
}

static void test_radiation(void)
{
    assert_near(greatest_miss("heat_capacity body a C=100 T_start=1000; radiation r a b Gr=1; "
                              "temperature_source space b T=0",
                              until(100), "body.T", radiated),
                0, 1e-3);
    g_autoptr(Bench) bench =
        bench_new("heat_source Q a Q_flow=1e6; radiation r a 0 Gr=0.01", until(1));
    assert_near(steady_value(bench, "r.port_a.T"), pow(1e8 / 5.670374419e-8 + pow(293.15, 4), 0.25),
                1e-6);
}

static void test_heat_ports(void)
{
    g_autoptr(Bench) bench = bench_new(
        "current_source I 0 a I=2; resistor R a 0 h R=10 alpha=0.01 T_ref=293.15; "
        "thermal_resistance wall h 0 R=1;"
        "voltage_source V b 0 V=10; conductor G b 0 k G=2 alpha=0.01 T_ref=293.15; "
        "thermal_resistance wall2 k 0 R=1;"
        "heat_source Q m Q_flow=40 alpha=0.01; heat_meter M m n; thermal_resistance wall3 n 0 R=1",
        until(1));
    assert_near(value_at(bench, 1, "wall.dT"), 40 / 0.6, 1e-7);
    assert_near(value_at(bench, 1, "R.heatPort.Q_flow"), -2 * value_at(bench, 1, "R.v"), 1e-7);
    assert_near(value_at(bench, 1, "R.R_actual"), 10 / 0.6, 1e-7);
    assert_near(value_at(bench, 1, "G.LossPower"), 100, 1e-7);
    assert_near(value_at(bench, 1, "G.G_actual"), 1, 1e-9);
    assert_near(value_at(bench, 1, "M.Q_flow"), 40 / 0.6, 1e-7);
}

static double drained(double time)
{
    double root = fmax(sqrt(2) - sqrt(WATER_WEIGHT / 1e7) * time / (2 * 0.5), 0);
    return root * root;
}

static void test_tank_drains_through_an_orifice(void)
{
    const char *netlist = "tank tank a A=0.5 level_start=2; orifice hole a 0 K=1e7";
    assert_near(greatest_miss(netlist, until(100), "tank.level", drained), 0, 2e-6);
    g_autoptr(Bench) bench = bench_new(netlist, until(100));
    assert_near(value_at(bench, 0, "hole.q"), sqrt(2 * WATER_WEIGHT / 1e7), 1e-12);
    g_assert_cmpuint(ox_transient_accuracy(bench->transient).n_smoothed, ==, 0);
    assert_near(value_at(bench, 100, "tank.V"), 0, 1e-9);
    g_assert_cmpuint(ox_transient_accuracy(bench->transient).smoothed_orifice, ==,
                     ox_model_find(bench->model, "hole")->item.id);
}

static void test_small_orifice_beside_a_great_pressure(void)
{
    g_autoptr(Bench) bench =
        bench_new("flow_source feed 0 a q=5e-8; orifice hole a 0 K=1e12; pressure_source pump b 0 "
                  "dp=2e7; restriction pipe b 0 R=1e9",
                  until(1));
    assert_near(steady_value(bench, "hole.dp"), 0.0026696353, 1e-10);
    assert_near(value_at(bench, 1, "hole.dp"), 0.0026696353, 1e-10);
}

static void test_orifices_in_series(void)
{
    g_autoptr(Bench) bench = bench_new("pressure_source:sine pump a 0 dp=4e6 f=1 phase=pi/2; "
                                       "orifice one a b K=1e9; orifice two b 0 K=3e9",
                                       until(2));
    for (guint row = 0; row <= 40; row++)
        assert_near(value_at(bench, row / 20.0, "one.dp"), 1e6 * cos(G_PI * row / 10), 5);
}

static double sloshing(double time)
{
    return 1 + cos(sqrt(2 * WATER_WEIGHT / 1e4) * time);
}

static void test_water_sloshes_between_tanks(void)
{
    assert_near(greatest_miss("tank one a A=1 level_start=2; inertance column a b L=1e4; tank two "
                              "b A=1 level_start=0",
                              until(20), "one.level", sloshing),
                0, 5e-6);
}

static double swinging(double time)
{
    return 0.8 + 0.1 * exp(-time) * (cos(sqrt(99) * time) + sin(sqrt(99) * time) / sqrt(99));
}

static void test_positions_matter(void)
{
    const char *netlist = "frame wall w s0=0.2; spring k w a c=200 s_rel0=0.5; damper d w a d=4; "
                          "mass m a m=2 L=0.2 s_start=0.9";
    assert_near(greatest_miss(netlist, until(4), "m.s", swinging), 0, 5e-7);
    g_autoptr(Bench) bench = bench_new(netlist, until(4));
    assert_near(value_at(bench, 0, "m.a"), -10, 1e-12);
    assert_near(value_at(bench, 0, "m.flange_b.s"), 1, 1e-12);
    assert_near(value_at(bench, 0, "wall.flange.f"), 20, 1e-12);
    assert_near(steady_value(bench, "m.s"), 0.8, 1e-12);
}

static void test_gear_locks_inertias(void)
{
    g_autoptr(Bench) bench =
        bench_new("torque_source T a tau=2; inertia J1 a b J=1; gear G b c 0 ratio=3; inertia J2 c "
                  "d J=4; torque_sensor S d e; inertia J3 e J=5 phi_start=1",
                  cold_until(1e4));
    assert_near(value_at(bench, 0, "J1.a"), 1, 1e-12);
    assert_near(value_at(bench, 0, "J1.phi"), 3, 1e-12);
    assert_near(value_at(bench, 0, "T.flange.tau"), -2, 0);
    assert_near(value_at(bench, 0, "G.flange_b.tau"), -3, 1e-12);
    assert_near(value_at(bench, 0, "G.support.tau"), 2, 1e-12);
    assert_near(value_at(bench, 7777, "S.tau"), 5 / 3.0, 1e-9);
    assert_near(value_at(bench, 1e4, "J3.phi"), 1 + 1e8 / 6, 1e-4);
}

static double twisting(double time)
{
    return sin(10 * time);
}

static void test_a_shaft_twists_while_it_spins(void)
{
    assert_near(greatest_miss("rotational_velocity_source W a w=1000; rotational_spring k a b "
                              "c=100; inertia J b J=1 w_start=1000.1 phi_start=0",
                              cold_until(10), "k.tau", twisting),
                0, 2e-5);
}

static double shaking(double time)
{
    return 3 * 2 * G_PI * cos(2 * G_PI * time);
}

static void test_mass_on_a_velocity_source(void)
{
    assert_near(
        greatest_miss("velocity_source:sine V a v=1 f=1; mass m a m=3", until(3), "V.f", shaking),
        0, 4e-4);
}

static double between_springs(double time)
{
    return -0.75 * 3 * cos(sqrt(3) * time);
}

static void test_springs_in_series(void)
{
    assert_near(greatest_miss("spring k1 0 a c=4; spring k2 a b c=12; mass m b m=1 s_start=1; "
                              "acceleration_sensor A a",
                              cold_until(5), "A.a", between_springs),
                0, 3e-5);
}

static void test_motor_balances_power(void)
{
    g_autoptr(Bench) bench = bench_new(
        "voltage_source V a 0 V=24; resistor R a b R=2; motor M b 0 s k=0.5; "
        "rotational_power_sensor P s t; inertia J t u J=0.01; rotational_damper d u 0 d=0.125",
        cold_until(1));
    assert_near(value_at(bench, 0, "M.tau"), -6, 1e-12);
    assert_near(value_at(bench, 0, "M.tauElectrical"), 6, 1e-12);
    assert_near(value_at(bench, 0.04, "J.w"), 24 * (1 - 1 / G_E), 3e-5);
    assert_near(value_at(bench, 0.04, "P.power"),
                value_at(bench, 0.04, "M.v") * value_at(bench, 0.04, "M.i"), 1e-4);
    assert_near(steady_value(bench, "J.w"), 24, 1e-12);
    assert_near(steady_value(bench, "d.lossPower"), 72, 1e-10);
}

static void test_piston_balances_power(void)
{
    g_autoptr(Bench) bench = bench_new("pressure_source pump a 0 dp=1e5; restriction pipe a b "
                                       "R=1e6; piston P b - s A=0.01; mass m s m=100",
                                       cold_until(2));
    assert_near(value_at(bench, 0, "m.a"), 10, 1e-9);
    assert_near(value_at(bench, 1, "m.v"), 10 * (1 - 1 / G_E), 1e-5);
    assert_near(value_at(bench, 1, "P.dp") * value_at(bench, 1, "P.q"),
                -value_at(bench, 1, "P.flange.f") * value_at(bench, 1, "m.v"), 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/network/domains/body-cools", test_body_cools);
    g_test_add_func("/network/domains/radiation", test_radiation);
    g_test_add_func("/network/domains/heat-ports", test_heat_ports);
    g_test_add_func("/network/domains/tank-drains-through-an-orifice",
                    test_tank_drains_through_an_orifice);
    g_test_add_func("/network/domains/small-orifice-beside-a-great-pressure",
                    test_small_orifice_beside_a_great_pressure);
    g_test_add_func("/network/domains/orifices-in-series", test_orifices_in_series);
    g_test_add_func("/network/domains/water-sloshes-between-tanks",
                    test_water_sloshes_between_tanks);
    g_test_add_func("/network/domains/positions-matter", test_positions_matter);
    g_test_add_func("/network/domains/gear-locks-inertias", test_gear_locks_inertias);
    g_test_add_func("/network/domains/a-shaft-twists-while-it-spins",
                    test_a_shaft_twists_while_it_spins);
    g_test_add_func("/network/domains/mass-on-a-velocity-source", test_mass_on_a_velocity_source);
    g_test_add_func("/network/domains/springs-in-series", test_springs_in_series);
    g_test_add_func("/network/domains/motor-balances-power", test_motor_balances_power);
    g_test_add_func("/network/domains/piston-balances-power", test_piston_balances_power);
    return g_test_run();
}
