/* Tables of data in the shapes and spellings that people save them in. */
#include "formats/data/expect.h"

#include <glib/gstdio.h>

#define CLEAN "a: 0=1.5 1=2500; b: 0=-3 1=4"
#define ONE "a: 0=5 1=3 2=7"

static void test_separators(void)
{
    expect("time,a,b\n0,1.5,-3\n1,2500,4\n", CLEAN, NULL);
    expect("\ufefftime;a;b\r\n0;1,5;-3\r\n1;2500;4\r\n", CLEAN, NULL);
    expect("time\ta\tb\r0\t1.5\t−3\r1\t2,500.0\t4", CLEAN, NULL);
    expect("sep=|\ntime|a|b\n0|1.5|(3)\n1|2'500|+4\n", CLEAN, NULL);
    expect("time   a     b\n0    1.5    3-\n1    2.5e3  4\n", CLEAN, NULL);
    expect("\"time\", \"a\", \"b\"\n\"0\", \"1,5\", \"-3\"\n1, \"2.500,0\", ４\n", CLEAN, NULL);
    expect(",,,,\n,time,,a,b,\n\n,0,,1.5,-3,\n,,,,\n,1,,2 500,4,\n", CLEAN, NULL);
    expect("| time | a | b |\n|---|---|---|\n| 0 | 1.5 | -3 |\n| 1 | 2500 | 4 |\n", CLEAN, "2: *");
    expect("time,a\n0,\"5\n1,3\n", "", "2: A quote is not closed*");
}

static void test_decimal_marks(void)
{
    const char *points = "time;a\n0;1.234\n1;2.500\n", *commas = "time,a\n0,12\n1,\"1,234\"\n";
    g_assert_cmpint(expect(points, "", "2: “1.234” could be 1.234 or 1234*"), ==,
                    OX_DATA_ASKS_DECIMAL_MARK);
    expect(commas, "", "3: “1,234” could be 1234 or 1.234*");
    expect_with(points, (OxDataChoices){.decimal_mark = ','}, NULL, "a: 0=1234 1=2500", NULL);
    expect_with(commas, (OxDataChoices){.decimal_mark = ','}, NULL, "a: 0=12 1=1.234", NULL);
    expect("time,a\n0,1.234\n", "a: 0=1.234", "2: *taken for the decimal mark*");
    expect("time;a\n0;1.234\n1;2.345.678\n", "a: 0=1234 1=2345678", "2: “1.234” is read as 1234*");
    expect("time;a\n0;1,234\n1;0,125\n", "a: 0=1.234 1=0.125", NULL);
    expect("time;a\n0;1.5\n1;2,5\n", "", "3: “2,5” needs a comma*line 2*");
    expect_with("time;a\n0;1.5\n1;2,5\n", (OxDataChoices){.decimal_mark = '.'}, NULL, "",
                "3: *not a number with this decimal mark*");
    expect("time,a\n0,1,5\n1,2,5\n", "", "2: This line has 3 cells, but line 1 has 2*");
    expect("0,950\n1,1,250\n2,990\n", "", "2: This line has 3 cells*");
}

static void test_signs_beside_numbers(void)
{
    expect("time,a\n0,$5\n1,-$3\n2,($7)\n3,$-1\n4,2\n", "a: 0=5 1=-3 2=-7 3=-1 4=2", "2: “$5”*");
    expect("time;a\n0;5,0 €\n1;3 €\n2;7\u00a0€\n", ONE, "*read as 5*");
    expect("time,a\n0,5 kg\n1,3 kg\n2,7kg\n", ONE, "*read as 5*");
    expect("time,a\n0,5%\n1,3 %\n2,7%\n", ONE, "2: “5%” is read as 5,*");
    expect_with("time,a\n0,0.7%\n", (OxDataChoices){.percent_as_fraction = TRUE}, NULL,
                "a: 0=0.007", "*read as 0.007*");
    expect("time,a\n0,5%\n1,0.03\n2,7%\n", "", "3: “0.03” is not in the same unit*");
    expect("time,a\n0,950\n1,1.2k\n2,990\n", "", "3: “1.2k” is not in the same unit*");
    expect("time,a\n0,$5\n1,$3M\n2,$7\n", "", "3: “$3M” in “a” is not a number.");
    expect("time,a\n0,5\n1,10²\n2,7\n", "", "3: *not a number.");
    expect("time,a\n0,5\n1,3-4\n2,7\n", "", "3: *not a number.");
    expect("time,a\n0,5\n1,<3\n2,7\n", "", "3: *not a number.");
    expect("time,a\n0,5\n1,1e999\n2,7\n", "", "3: *not a number.");
}

static void test_gaps(void)
{
    expect("time,a\n0,5\n1,\n2,NA\n3,n/a\n4,-\n5,#N/A\n6,NaN\n7\n8,6\n", "a: 0=5 8=6",
           "3: “a” has 7 missing values*");
    const char *dirty = "time,a\n0,about 5\n1,3\n2,7\n";
    g_assert_cmpint(expect(dirty, "", "2: “about 5” in “a” is not a number."), ==,
                    OX_DATA_ASKS_TO_SKIP);
    expect_with(dirty, (OxDataChoices){.skip_unreadable = TRUE}, NULL, "a: 1=3 2=7",
                "2: *It is left out.");
    expect("a,time\nabout 5,0\n3,1\n7,2\n", "", "2: “about 5”*");
    expect("time,a\n0,5\n,3\n2,7\n", "", "3: There are numbers here, but no time.");
    expect("time,a\n0,5\n1,3\n2..5,7\n", "", "4: “2..5” is neither*");
    expect("time,a\n0,-999\n", "a: 0=-999", "2: *If it means “missing”*");
    expect("time,a,b\n0,5,\n1,3,\n2,7,\n", ONE, "0: “b” is left out*");
    expect("time,a,b\n0,,\n1,,\n2,7,8\n", "a: 2=7; b: 2=8", "2: “a” has 2 missing*");
}

static void test_rows_around(void)
{
    expect("Field notes\n\ntime,a\n0,5\n1,3\n2,7\n", ONE, "1: “Field notes” is left out*");
    expect("Source,Lab\nExported,2024-01-31\ntime,a\n0,5\n1,3\n2,7\n", ONE, "2: “Exported*");
    expect("# made by a logger\n# time,a\n0,5\n1,3\n#1.5,4\n2,7\n", ONE, "5: “#1.5 4” is left*");
    expect("time,a\nday,kg\n0,5\n1,3\n2,7\n", ONE, "2: *units.");
    expect("day,a\n,[kg]\n0,5\n1,3\n2,7\n", ONE, "2: *units.");
    expect("When,What\ntime,a\n0,5\n1,3\n2,7\n", ONE, "1: “When What” is left out*");
    expect("time,a\n0,5\n1,3\n2,7\nTotal,15\nSource: us\n", ONE, "5: “Total 15”*sums up*");
    expect("time,a\n0,5\n1,3\n2,7\n,15\n", ONE, "5: “15” is left out*");
    expect("who,time,a\nx,0,5\nx,1,3\nx,2,7\nTotal,3,15\n", ONE, "5: *sums up*");
    expect("time,a\n0,5\ntime,a\n1,3\n2,7\n", ONE, "3: “time a” is left out*");
    const char *two = "time,a\n0,5\n1,3\n2,7\n\ntime,b\n0,1\n";
    expect(two, ONE, "6: Another table starts here*");
    expect_with(two, (OxDataChoices){.first_line = 6}, NULL, "b: 0=1", "*above line 6*");
    expect("0,5\n1,3\n2,7\n", "Column 2: 0=5 1=3 2=7", "*no headings*");
    expect("Growth\n0,5\n1,3\n2,7\n", "", "2: The commas could part two columns*");
    expect_with("a\n0,5\n1,3\n", (OxDataChoices){';', .time_column = OX_DATA_COUNT_ROWS}, NULL,
                "a: 0=0.5 1=1.3", "*");
    expect(",A,,B,\ntime,n,sd,n,sd\n0,1,2,3,4\n", "A n: 0=1; A sd: 0=2; B n: 0=3; B sd: 0=4", "*");
    expect("time,A,\n,n,sd\n0,1,2\n", "A: 0=1; A sd: 0=2", "*");
    expect("Growth\n0;5\n1;3\n2;7\n", "Column 2: 0=5 1=3 2=7", "1: “Growth” is left out*");
    expect("time,10,20\n0,5,6\n1,3,4\n", "10: 0=5 1=3; 20: 0=6 1=4", "1: *holds numbers*");
    expect("x,10,20\n0,5,6\n1,3,4\n", "10: 0=5 1=3; 20: 0=6 1=4", "1: *holds numbers*");
    expect(",a\n0,5\n1,3\n2,7\n", ONE, "*“Column 1” is taken*");
}

static void test_time_column(void)
{
    expect("a,note,Time (s)\n5,ok,0\n3,,1\n7,late,2\n", ONE, "0: “note” is left out*");
    expect("a,x\n5,0\n3,1\n7,2\n", ONE, "*“x” is taken*");
    expect("T,day\n5,0\n3,1\n", "T: 0=5 1=3", "*but “T” could be too.");
    expect("Date,a,b\nSpring 2020,1,5\nSummer 2020,2,3\n", "", "2: “Spring 2020” is neither*");
    const char *none = "a,b\n5,2\n3,9\n7,1\n";
    g_assert_cmpint(expect(none, "", "2: It is not clear which column*"), ==,
                    OX_DATA_ASKS_TIME_COLUMN);
    expect("a,x\n1,0\n4,1\n9,2\n", "", "2: It is not clear which column*");
    expect_with(none, (OxDataChoices){.time_column = OX_DATA_COUNT_ROWS}, NULL,
                ONE "; b: 0=2 1=9 2=1", "*one unit of time apart*");
    expect_with(none, (OxDataChoices){.time_column = 2}, NULL, "a: 1=7 2=5 9=3", "*sorted.");
    expect_with(none, (OxDataChoices){.time_column = 3}, NULL, "", "*Column 3 holds no*");
    expect("time,a,time,b\n0,1,0.5,2\n", "", "1: Columns 1 and 3 are both headed “time”*");
    expect("time,a\n1,0,NA\n2,0.5,NA\n", "", "2: This line has 3 cells*");
    expect("time,a\n2,7\n1,3\n0,5\n", ONE, "3: *sorted.");
    expect("time,a\n1,3\n0,5\n1,4\n", "a: 0=5 1=3 1=4", "4: The time “1” is also on line 2*");
}

static void test_across_and_long(void)
{
    const char *wanted = "a: 2000=5 2001=3; b: 2000=1 2001=2";
    expect("Title\nName,Code,2000,2001\na,X,5,3\nb,X,1,2\nSource: us\n", wanted, "2: *run across*");
    expect(",2000,2001,Total\na,5,3,8\nb,1,2,3\n", wanted, "*sums up*");
    expect("Name,2000,2001\n,-,-\na,5,3\nb,1,2\nTotal,6,5\n", wanted, "5: “Total 6 5”*sums up*");
    expect("time,0,1,2\na,5,3,7\n", ONE, "*run across*");
    expect("Name,2000,2001,2002\na,5,oops,7\n", "", "2: “oops” in “a”*");
    expect_with("x,0,1,2\na,5,3,7\n", (OxDataChoices){.layout = OX_DATA_ACROSS}, NULL, ONE, "*");
    expect("who,year,value\na,2000,5\na,2001,3\nb,2000,1\nb,2001,2\n", wanted, "*Each name*");
    expect("who,year,n (k)\na,2000,2005\nb,2000,1\na,2001,3\nb,2001,2\n",
           "n[a] (k): 2000=2005 2001=3; n[b] (k): 2000=1 2001=2", "*Each name*");
}

static void expect_refusal(const char *bytes, gssize length, const char *advice)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, bytes, length, NULL));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autofree char *text = ox_data_load(path, problems);
    g_assert_null(text);
    g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, advice));
    g_unlink(path);
}

static void test_refusals(void)
{
    expect("", "", "*empty.");
    expect("time,a\n", "", "*no numbers*");
    expect("time\n1\n2\n", "", "*no numbers beside*");
    expect_refusal("PK\x03\x04\0\0", 6, "workbook");
    expect_refusal("time,Gr\xf6\xdf\n0,1\n", -1, "CSV UTF-8");

    g_autofree char *commas = g_strnfill(3 * OX_DATA_MOST_CELLS, ',');
    expect_with(commas, (OxDataChoices){.separator = ','}, NULL, "", "*limit of*cells*");
    g_autoptr(GString) wide = g_string_new("0");
    for (guint i = 0; i <= OX_DATA_MOST_SERIES; i++)
        g_string_append(wide, ",1");
    expect_with(wide->str, (OxDataChoices){.time_column = 1}, NULL, "", "*limit of*series*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/data/separators", test_separators);
    g_test_add_func("/data/decimal-marks", test_decimal_marks);
    g_test_add_func("/data/signs-beside-numbers", test_signs_beside_numbers);
    g_test_add_func("/data/gaps", test_gaps);
    g_test_add_func("/data/rows-around", test_rows_around);
    g_test_add_func("/data/time-column", test_time_column);
    g_test_add_func("/data/across-and-long", test_across_and_long);
    g_test_add_func("/data/refusals", test_refusals);
    return g_test_run();
}
