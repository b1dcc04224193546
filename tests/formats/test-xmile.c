#include "draw/diagram/metrics.h"
#include "formats/enlarge.h"
#include "formats/reading.h"
#include "model/units.h"

#define CLOCK "<sim_specs><start>0</start><stop>4</stop></sim_specs>"
#define FILE_WITH(top, model) "<xmile>" CLOCK top "\n<model>" model "</model></xmile>"
#define VARIABLES(list) FILE_WITH("", "<variables>\n" list "</variables>")

static OxModel *open_pond(void)
{
    g_autofree char *text = load_fixture("pond.stmx");
    return read_cleanly(".stmx", text);
}

static OxId id_of(const OxModel *model, const char *name)
{
    return ox_model_find(model, name)->item.id;
}

static void test_time(void)
{
    g_autoptr(OxModel) model = open_pond();
    const OxSettings *settings = ox_model_settings(model);
    g_assert_cmpstr(settings->title, ==, "Mill pond");
    g_assert_cmpstr(settings->time_unit, ==, "days");
    g_assert_true(settings->start == 1 && settings->stop == 9 && settings->dt == 0.25);
    g_assert_cmpint(settings->method, ==, OX_METHOD_RK4);
    g_assert_true(settings->allow_formulas);

    g_autoptr(OxModel) plain = read_cleanly(".xmile", VARIABLES(""));
    g_assert_cmpfloat(ox_model_settings(plain)->dt, ==, 1);
}

static void test_model_overrides_time(void)
{
    g_autoptr(OxModel) model =
        read_cleanly(".xmile", "<xmile><sim_specs method='rk4'><start>1</start><stop>4</stop>"
                               "<dt reciprocal='true'>8</dt></sim_specs>"
                               "<model><sim_specs><stop>7</stop></sim_specs></model></xmile>");
    const OxSettings *settings = ox_model_settings(model);
    g_assert_true(settings->start == 1 && settings->stop == 7 && settings->dt == 0.125);
    g_assert_cmpint(settings->method, ==, OX_METHOD_RK4);
}

static void test_variables(void)
{
    g_autoptr(OxModel) model = open_pond();
    const OxElement *pond = ox_model_find(model, "mill pond");
    const OxElement *race = ox_model_find(model, "mill race");
    const OxElement *seepage = ox_model_find(model, "seepage");
    g_assert_cmpstr(pond->name, ==, "Mill Pond");
    g_assert_cmpstr(pond->units, ==, "m3");
    g_assert_cmpstr(pond->comment, ==, "Behind the weir & sluice.");
    g_assert_cmpuint(pond->initial_from, ==, id_of(model, "first depth"));
    g_assert_cmpstr(ox_model_find(model, "Meadow")->initial_formula, ==, "2 * first_depth");
    g_assert_true(pond->min == 0 && pond->shortage == OX_SHORTAGE_PRIORITY);
    g_assert_true(race->from == pond->item.id && race->to == id_of(model, "Meadow"));
    g_assert_cmpfloat(race->priority, <, seepage->priority);
    g_assert_true(race->one_way && !seepage->one_way);
    g_assert_cmpfloat(ox_element_get_number(race, "value"), ==, 3);

    const GArray *points = ox_model_find(model, "brook")->rule.points;
    const OxPoint wanted[] = {{0, 0}, {5, 4}, {10, 2}};
    g_assert_cmpmem(points->data, points->len * sizeof(OxPoint), wanted, sizeof wanted);
}

static void test_units(void)
{
    g_autoptr(OxModel) model = read_cleanly(
        ".xmile",
        FILE_WITH("<model_units><unit name='Crates'><eqn/><alias>box</alias></unit>"
                  "<unit name='haul'><eqn>crates*km</eqn></unit>"
                  "<unit name='sack' disabled='true'><alias>box</alias></unit></model_units>",
                  "<variables><aux name='a'><eqn>1</eqn><units>hauls/km</units></aux>"
                  "<aux name='b'><eqn>a</eqn><units>boxes</units></aux>"
                  "<aux name='c'><eqn>a</eqn><units>sacks</units></aux></variables>"));
    const GPtrArray *problems = ox_model_unit_problems(model);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpuint(((const OxProblem *)problems->pdata[0])->element, ==, id_of(model, "c"));
}

static void test_sliders(void)
{
    g_autoptr(OxModel) model = open_pond();
    const OxSlider *ranged = ox_model_find_slider(model, id_of(model, "porosity"), "value");
    g_assert_true(ranged->low == 0 && ranged->high == 0.2);
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_SLIDER)->len, ==, 3);

    g_autoptr(GString) many = g_string_new("<xmile>" CLOCK "<model>");
    for (int i = 0; i < 100; i++)
        g_string_append_printf(many, "<aux name='c%d'><eqn>1</eqn></aux>", i);
    g_string_append(many, "<interface><knob min='0' max='7'><entity name='c99'/></knob>"
                          "</interface></model></xmile>");
    g_autoptr(OxModel) big = read_cleanly(".stmx", many->str);
    g_assert_cmpuint(ox_model_items(big, OX_ITEM_SLIDER)->len, ==, 12);
    g_assert_cmpfloat(ox_model_find_slider(big, id_of(big, "c99"), "value")->high, ==, 7);
}

static void test_links(void)
{
    g_autoptr(OxModel) model = open_pond();
    OxId seepage = id_of(model, "seepage"), pond = id_of(model, "Mill Pond");
    const OxLink *drawn = ox_model_find_link(model, id_of(model, "porosity"), seepage);
    g_assert_true(drawn->delay && drawn->from_ghost && drawn->sign == OX_SIGN_PLUS);
    /* An arc that takes off at 60° rises tan(30°) / 2 of its chord. */
    g_assert_cmpfloat_with_epsilon(drawn->bend, 0.289, 1e-9);
    g_assert_nonnull(ox_model_find_link(model, pond, seepage));
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_LINK)->len, ==, 2);
}

static void test_layout(void)
{
    g_assert_true(OX_ROOM_STOCK_WIDTH == OX_STOCK_WIDTH && OX_ROOM_STOCK_HEIGHT == OX_STOCK_HEIGHT);
    g_assert_true(OX_ROOM_MODULE_WIDTH == OX_MODULE_WIDTH &&
                  OX_ROOM_MODULE_HEIGHT == OX_MODULE_HEIGHT);
    g_autoptr(OxModel) model = open_pond();
    const OxElement *pond = ox_model_find(model, "Mill Pond");
    const OxElement *meadow = ox_model_find(model, "Meadow");
    const OxElement *race = ox_model_find(model, "mill race");
    g_assert_cmpfloat_with_epsilon(meadow->at.x / pond->at.x, 320.0 / 200, 0.01);
    g_assert_cmpfloat(meadow->at.y, ==, pond->at.y);

    const OxPoint *pipe = &g_array_index(race->pipe, OxPoint, 0);
    g_assert_cmpfloat(pipe[0].x, ==, pond->at.x + OX_STOCK_WIDTH / 2);
    g_assert_cmpfloat(pipe[1].x, ==, meadow->at.x - meadow->size.x / 2);
    g_assert_true(pipe[0].y == pipe[1].y && pipe[0].y == race->at.y);
    g_assert_cmpfloat(pipe[0].y, <, pond->at.y + OX_STOCK_HEIGHT / 2);
    g_assert_cmpfloat(race->at.x - OX_VALVE_RADIUS, >, pipe[0].x);

    const OxView *soil = ox_model_get(model, OX_ITEM_VIEW, ox_model_find(model, "porosity")->view);
    const OxNote *note = ox_model_items(model, OX_ITEM_NOTE)->pdata[0];
    g_assert_cmpstr(soil->name, ==, "Soil");
    g_assert_cmpstr(note->text, ==, "Dry by August");
}

static void test_old_layout_and_heaps(void)
{
    g_autoptr(OxModel) model = read_cleanly(
        ".itmx", FILE_WITH("", "<aux name='a'><display x='40' y='80'/></aux>"
                               "<aux name='b'><display x='41' y='80'/></aux><display>"
                               "<connector polarity='-'><from>a</from><to>b</to></connector>"
                               "</display>"));
    const OxElement *a = ox_model_find(model, "a"), *b = ox_model_find(model, "b");
    g_assert_cmpfloat(a->at.y, ==, 2 * a->at.x);
    g_assert_false(ox_point_is_set(b->at));
    g_assert_cmpint(ox_model_find_link(model, a->item.id, b->item.id)->sign, ==, OX_SIGN_MINUS);
    g_assert_true(ox_model_settings(model)->sketch);
}

static void test_idle_dimension(void)
{
#define IDLE "<dimensions><dim name='Dim_Name_1' size='1'/></dimensions>"
    g_autoptr(OxModel) plain = read_cleanly(".stmx", FILE_WITH(IDLE, "<aux name='a'/>"));
    g_autoptr(OxModel) arrayed =
        read_cleanly(".stmx", FILE_WITH(IDLE, "<aux name='a'>" IDLE "</aux>"));
    g_assert_cmpuint(ox_model_items(plain, OX_ITEM_DIMENSION)->len, ==, 0);
    g_assert_cmpuint(ox_model_items(arrayed, OX_ITEM_DIMENSION)->len, ==, 1);
}

static void test_behavior(void)
{
    g_autoptr(OxModel) model = read_cleanly(
        ".xmile",
        FILE_WITH("<behavior><non_negative/></behavior>",
                  "<behavior><flow><non_negative>false</non_negative></flow></behavior>"
                  "<stock name='a'><eqn>1</eqn></stock><flow name='f'><eqn>1</eqn></flow>"
                  "<stock name='b'><eqn>1</eqn><non_negative> False </non_negative></stock>"));
    g_assert_cmpfloat(ox_model_find(model, "a")->min, ==, 0);
    g_assert_false(ox_model_find(model, "b")->min == 0);
    g_assert_false(ox_model_find(model, "f")->one_way);
}

static void test_refusals(void)
{
    static const struct {
        const char *text;
        guint line;
        const char *words;
    } cases[] = {
        {"<html/>", 1, "not an XMILE"},
        {"<xmile>\n<model>", 2, "cut off"},
        {"<xmile a='R & D'>\n<model b='c", 2, "cut off"},
        {"<xmile>\n<model></xmile>", 2, "well-formed"},
        {"\n<!DOCTYPE x [<!ENTITY a 'b'>]><xmile/>", 2, "DOCTYPE"},
        {"<xmile>\n<model encryption-scheme='AES'>ab</model></xmile>", 2, "password"},
        {"<xmile>\n<model resource='a.xmile'/></xmile>", 2, "another file"},
        {"<xmile><model/><sim_specs>\n<start>0,5</start></sim_specs></xmile>", 2, "“0,5”"},
        {VARIABLES("<aux name='a b'/>\n<aux name='A_B'/>"), 4, "already"},
        {FILE_WITH("<model name='m'>\n<module name='m'/></model>", "<module name='m'/>"), 2,
         "contain itself"},
        {FILE_WITH("<dimensions>\n<dim name='d' size='1e9'/></dimensions>", ""), 2, "limit"},
        {VARIABLES("<stock name='a'>\n<inflow>f</inflow></stock>"), 4, "no flow named"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(".xmile", cases[i].text, cases[i].line, cases[i].words);
}

static void test_warnings(void)
{
    static const struct {
        const char *text, *words;
        gboolean keeps_rule;
    } cases[] = {
        {VARIABLES("<aux name='a'><eqn>1</eqn><gf><xpts>1</xpts><ypts>1,2</ypts></gf></aux>"),
         "1 and 2", FALSE},
        /* Working out the last x would overflow. */
        {VARIABLES("<aux name='a'><eqn>1</eqn><gf><xscale min='-1e308' max='4'/>"
                   "<ypts>1,2,3</ypts></gf></aux>"),
         "0 and 3", FALSE},
        {VARIABLES("<aux name='a'><eqn>SIZE(c)</eqn></aux><stock name='c'><conveyor/></stock>"),
         "one number", TRUE},
        {VARIABLES("<aux name='a'><eqn>1</eqn></aux><stock "
                   "name='c'><conveyor><arrest>a</arrest></conveyor></stock>"),
         "<arrest>", TRUE},
        {VARIABLES("<aux name='a'><eqn>1</eqn><event_poster><threshold><event "
                   "sim_action='stop'/></threshold></event_poster></aux>"),
         "stops the run", TRUE},
        {VARIABLES("<flow name='a'><eqn>IF TIME THEN NAN ELSE nan</eqn></flow>"), "NAN", TRUE},
        {FILE_WITH("", "\n<sim_specs><run by='group'/></sim_specs><aux name='a'/>"), "only some",
         FALSE},
        {FILE_WITH(
             "<dimensions><dim name='d' size='2'/></dimensions>",
             "\n<flow name='a'><dimensions><dim name='d'/></dimensions><eqn>1</eqn>"
             "<element subscript='1'/><element subscript='2'><non_negative/></element></flow>"),
         "some of its cells", TRUE},
        {VARIABLES("<aux name='a'><eqn>1 < 2</eqn></aux>"), "bare", TRUE},
        {VARIABLES("<aux name='a'><eqn>1</eqn><mystery/></aux>"), "<mystery>", TRUE},
        {VARIABLES("<aux name='a'><eqn>1</eqn><doc>R & D</doc></aux>"), "bare", TRUE},
        {VARIABLES("<aux name='a' font='\xff'><eqn>1</eqn></aux>"), "UTF-8", TRUE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_autoptr(OxModel) model = read_text(".xmile", cases[i].text, problems);
        g_assert_cmpuint(problems->len, ==, 1);
        assert_problem(problems->pdata[0], 3, cases[i].words);
        g_assert_cmpint(ox_model_find(model, "a")->rule.kind != NULL, ==, cases[i].keeps_rule);
    }
}

static void test_cut_off(void)
{
    g_autofree char *text = load_fixture("pond.stmx");
    for (gsize length = 0; length < strlen(g_strchomp(text)); length += 13) {
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_autofree char *part = g_strndup(text, length);
        g_autoptr(OxModel) model = read_text(".stmx", part, problems);
        g_assert_null(model);
        g_assert_nonnull(ox_problems_first_error(problems));
        if (strstr(part, "<xmile"))
            g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, "cut off"));
    }
}

static void test_random_damage(void)
{
    g_autofree char *text = load_fixture("pond.stmx");
    assert_survives_damage(".stmx", text, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xmile/units", test_units);
    g_test_add_func("/xmile/time", test_time);
    g_test_add_func("/xmile/model-overrides-time", test_model_overrides_time);
    g_test_add_func("/xmile/variables", test_variables);
    g_test_add_func("/xmile/sliders", test_sliders);
    g_test_add_func("/xmile/links", test_links);
    g_test_add_func("/xmile/layout", test_layout);
    g_test_add_func("/xmile/old-layout-and-heaps", test_old_layout_and_heaps);
    g_test_add_func("/xmile/idle-dimension", test_idle_dimension);
    g_test_add_func("/xmile/behavior", test_behavior);
    g_test_add_func("/xmile/refusals", test_refusals);
    g_test_add_func("/xmile/warnings", test_warnings);
    g_test_add_func("/xmile/cut-off", test_cut_off);
    g_test_add_func("/xmile/random-damage", test_random_damage);
    return g_test_run();
}
