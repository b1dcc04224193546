/* Dates and clock times in a table of data, and the model's time that they become. */
#include "formats/data/expect.h"
#include "model/edit.h"
#include "model/observations/observations.h"
#include "model/tables.h"

static OxModel *new_model(double start, double stop, const char *unit)
{
    OxModel *model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, start, start);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop, stop);
    ox_model_set_text(model, OX_SETTINGS_ID, "time.unit", unit);
    return model;
}

static void test_spellings(void)
{
    static const char *const same[][2] = {
        {"2024-02-29", "2024-02-29"},
        {"2024/2/29", "2024-02-29"},
        {"20240229", "2024-02-29"},
        {"29 Feb 2024", "2024-02-29"},
        {"Thursday, February 29th, 2024", "2024-02-29"},
        {"29-Feb-24", "2024-02-29"},
        {"3. März 1999", "1999-03-03"},
        {"2024年2月29日", "2024-02-29"},
        {"2020-03", "2020-03-01"},
        {"03/2020", "2020-03-01"},
        {"Mar-20", "2020-03-01"},
        {"Sept 2020", "2020-09-01"},
        {"2020M03", "2020-03-01"},
        {"2020 Q2", "2020-04-01"},
        {"Q4-2020", "2020-10-01"},
        {"2020 H2", "2020-07-01"},
        {"2020-W01", "2019-12-30"},
        {"2020 [YR2020]", "2020-01-01"},
        {"2024-02-29T13:05:09.25", "2024-02-29 13:05:09.250000"},
        {"2024-02-29 1:05 PM", "2024-02-29 13:05"},
        {"2024-02-29 12:05 am", "2024-02-29 00:05"},
        {"2024-03-01T01:00:00+05:30", "2024-02-29 19:30"},
        {"2024-02-29 23:00-0200", "2024-03-01 01:00"},
        {"7:30", "07:30"},
    };
    static const char *const none[] = {"2023-02-29",       "2020-13", "2020 Q5",
                                       "2020-01-01 25:00", "12:75",   "Marbles",
                                       "0000-01-01",       ":",       "1-2-3-4"};
    OxMoment moment;
    for (guint i = 0; i < G_N_ELEMENTS(same); i++) {
        g_assert_true(ox_moment_read(same[i][0], OX_TIMES_YEAR_FIRST, &moment));
        g_autofree char *printed = ox_moment_print(moment);
        g_assert_cmpstr(printed, ==, same[i][1]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(none); i++)
        g_assert_false(ox_moment_read(none[i], OX_TIMES_YEAR_FIRST, &moment));
}

static void test_order(void)
{
    const char *open = "date,a\n01/02/2024,5\n01/03/2024,3\n";
    g_assert_cmpint(expect(open, "", "2: “01/02/2024” could be 2024-02-01 or 2024-01-02*"), ==,
                    OX_DATA_ASKS_TIME_STYLE);
    const OxCalendarUnit *day = ox_calendar_find("day");
    expect_with(open, (OxDataChoices){.time_style = OX_TIMES_DAY_FIRST, .time_unit = day}, NULL,
                "a: 0=5 29=3", "*");
    expect_with(open, (OxDataChoices){.time_style = OX_TIMES_MONTH_FIRST}, NULL, "a: 0=5 1=3", "*");
    expect("date,a\n01/02/2024,5\n13/02/2024,3\n", "a: 0=5 12=3", "*2024-02-01 as time 0*");
    expect("date,a\n01/02/2024,5\n01/13/2024,3\n", "a: 0=5 11=3", "*2024-01-02 as time 0*");
    expect("date,a\n01.02.2024,5\n02.02.2024,3\n", "a: 0=5 1=3", "2: *day first*");
    expect("date,a\n30/01/99,5\n31/01/99,3\n", "a: 0=5 1=3", "2: *read as 1999-01-30*");
    expect("date,a\n13/01/2024,5\n01/14/2024,3\n", "", "3: *another order*line 2*");
    expect("date,a\n2024-02-28,5\n2024-02-30,3\n", "", "3: “2024-02-30” is neither*");
    const char *months = "month;a\nJan 20;5\nFeb 20;3\n";
    expect(months, "", "2: “Jan 20” could be 20 Jan or 2020-01-01*");
    expect_with(months, (OxDataChoices){.time_style = OX_TIMES_MONTHS}, NULL, "a: 0=5 1=3", "*");
    expect("day,a\n9-Jan,5\n20-Jan,3\n", "a: 0=5 11=3", "*9 Jan as time 0*");
    expect("time,a\n0:30:00,5\n1:00:00,3\n", "a: 0.5=5 1=3", "*00:00 as time 0*");
    expect("season,a\n2010-11,5\n2011-12,3\n", "", "2: *could be 2010-11-01 or 2010-01-01*");
    expect("season,a\n2011/12,5\n2012/13,3\n", "a: 0=5 1=3", "*years, with 2011-01-01*");
    expect("date,a\n2024-01-01 10:00Z,5\n2024-01-01 11:00,3\n", "", "3: *cannot be compared*");
}

static void test_numbers_for_dates(void)
{
    expect("date,a\n45351,5\n45352.5,3\n", "a: 0=5 1.5=3", "*2024-02-29 as time 0*");
    expect("timestamp,a\n1709164800,5\n1709251200,3\n", "a: 0=5 1=3", "*2024-02-29 as time 0*");
    expect("time,a\n20240229,5\n20240301,3\n", "a: 0=5 1=3", "*2024-02-29 as time 0*");
    expect("time,a\n45351,5\n45352,3\n", "", "2: *plain number, or stand for the date 2024-02-29.");
    expect("time,a\n2020.09,5\n2020.10,3\n", "", "2: *stand for the date 2020-09-01.");
    expect("time,a\n2020.25,5\n2020.50,3\n", "a: 2020.25=5 2020.5=3", NULL);
    expect_with("time,a\n45351,5\n", (OxDataChoices){.time_style = OX_TIMES_NUMBERS}, NULL,
                "a: 45351=5", NULL);
}

static void test_parts(void)
{
    expect("Month,Year,a\n12,2019,5\n1,2020,3\n", "a: 0=5 1=3", "*months, with 2019-12-01*");
    expect("Year,Month,Day,a\n2020,Feb,28,5\n2020,Mar,1,3\n", "a: 0=5 2=3", "*“Day” is read as*");
    expect("Year,Quarter,a\n2020,Q4,5\n2021,Q1,3\n", "a: 0=5 3=3", "*2020-10-01*");
    expect("Date,Time,a\n2020-01-01,18:00,5\n2020-01-02,06:00,3\n", "a: 0=5 0.5=3", "*“Time”*");
    expect("when,a\n23:00,5\n00:30,3\n", "a: 0=5 1.5=3", "3: *next day*");
    expect("when,a\n10:00,5\n09:00,3\n", "a: 0=3 1=5", "*hours and minutes*");
    expect("Month,a\nNov,5\nDec,3\nJan,7\n", "a: 0=5 1=3 2=7", "4: *next year*");
    expect("when,a\nWeek 1,5\nWeek 2,3\n", "a: 1=5 2=3", "*");
    expect(",Jan 2020,Feb 2020\na,5,3\n", "a: 0=5 1=3", "*run across*");
}

static void test_model_time(void)
{
    const char *text = "date,a\n2020-01-01,5\n2020-04-01,3\n2021-07-01,7\n";
    const OxDataChoices none = {0};
    g_autoptr(OxModel) calendar = new_model(1900, 2100, "Years");
    g_autoptr(OxModel) months = new_model(10, 50, "month"), weeks = new_model(0, 99, "wk");
    g_autoptr(OxModel) ticks = new_model(0, 99, "tick");
    expect_with(text, none, calendar, "a: 2020=5 2020.25=3 2021.5=7", "*");
    expect_with(text, none, months, "a: 10=5 13=3 28=7", "*2020-01-01 as time 10*");
    expect_with(text, (OxDataChoices){.origin = "2019"}, months, "a: 22=5 25=3 40=7", "*");
    expect_with(text, none, weeks, "a: 0=5 13=3 78.14285714=7", "*in weeks*");
    expect_with(text, none, ticks, "a: 0=5 3=3 18=7", "*Check that it is in months.");
    g_assert_cmpint(
        expect_with(text, (OxDataChoices){.origin = "1/2/20"}, weeks, "", "*like 2020-01-01."), ==,
        OX_DATA_ASKS_ORIGIN);

    expect_with("year,a\n2001,5\n2003,3\n", none, calendar, "a: 2001=5 2003=3", NULL);
    expect_with("year,a\n2001,5\n2003,3\n", none, months, "a: 10=5 34=3", "*2001-01-01*");
    expect_with("Time (days),a\n7,5\n21,3\n", none, weeks, "a: 1=5 3=3", "*days*into weeks*");
    expect_with("day,a\n7,5\n", (OxDataChoices){.time_style = OX_TIMES_NUMBERS}, weeks, "a: 7=5",
                NULL);

    /* A second table lines up with the first. */
    g_autoptr(GArray) points = ox_points_new();
    g_autofree char *source = ox_observation_source_new("a; b.csv", "2019-12-25", 0);
    ox_model_add_observation(weeks, "first", source, points, (OxSeries){0});
    expect_with("date,a\n2020-01-01,5\n", none, weeks, "a: 1=5", "*2019-12-25 as time 0*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/data/times/spellings", test_spellings);
    g_test_add_func("/data/times/order", test_order);
    g_test_add_func("/data/times/numbers-for-dates", test_numbers_for_dates);
    g_test_add_func("/data/times/parts", test_parts);
    g_test_add_func("/data/times/model-time", test_model_time);
    return g_test_run();
}
