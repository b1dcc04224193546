/* Lists of links, as spreadsheets save them and as Oxbow writes them. */
#include "formats/links.h"
#include "formats/reading.h"
#include "loops/loops.h"
#include "model/edit.h"
#include "support/build.h"

#define CLEAN "From,To,Sign,Delay\nwork,tired,+,yes\ntired,work,-,\nboss,work,,\n"

static char *write_list(const OxModel *model)
{
    g_autoptr(GBytes) bytes = ox_links_write_csv(model, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* `words` are in the only remark, at `line`; NULL if there is none. */
static void assert_read_as(const char *text, const char *wanted, guint line, const char *words)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = ox_links_read_text(text, problems);
    g_assert_true(ox_links_recognise(text));
    g_assert_nonnull(model);
    g_autofree char *written = write_list(model);
    g_assert_cmpstr(written, ==, wanted);
    g_assert_cmpuint(problems->len, ==, words != NULL);
    if (words)
        assert_problem(problems->pdata[0], line, words);
}

static void test_clean(void)
{
    g_autoptr(OxModel) model = read_cleanly(".csv", CLEAN);
    OxId work = ox_model_find(model, "work")->item.id,
         tired = ox_model_find(model, "tired")->item.id;
    g_assert_true(ox_model_settings(model)->sketch);
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_ELEMENT)->len, ==, 3);
    g_assert_cmpint(ox_model_find_link(model, work, tired)->sign, ==, OX_SIGN_PLUS);
    g_assert_true(ox_model_find_link(model, work, tired)->delay);
    g_assert_cmpint(ox_model_find_link(model, tired, work)->sign, ==, OX_SIGN_MINUS);
    g_assert_false(ox_model_find_link(model, tired, work)->delay);
}

static void test_spellings(void)
{
    static const char *const texts[] = {
        CLEAN,
        "```csv\n" CLEAN "```\n",
        "\xef\xbb\xbf" CLEAN,
        "sep=;\r\nFROM;TO;POLARITY;DELAY\r\nwork;tired;0,5;1,0\r\ntired;work;-0,5;0\r\nboss;work;;",
        "sep=:\nfrom:to:type:delay\nwork:tired:Same:TRUE\ntired:work:Opposite:FALSE\nboss:work\n",
        "Delay\tSign\tTo\tFrom\nx\ts\ttired\twork\n\to\twork\ttired\n\t\twork\tboss\n",
        "\n,,,,\n,From , To,Sign,Delay\r, "
        "work\xc2\xa0,tired,'+,||\r,,,,\r\r,Tired,WORK,−,no\r,boss,work,?",
        "\"Source\",\"Target\",\"Sign\",\"Delay\"\n\"work\",tired,\"+1\",y\ntired,work,'-1,n\nboss,"
        "work",
        "From|To|Sign|Delay\nwork|tired|positive|1\ntired|work|NEGATIVE|\nboss|work|unknown|\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_read_as(texts[i], CLEAN, 0, NULL);
}

static void test_encodings(void)
{
    static const char *const encodings[] = {"UTF-16", "UTF-8"};
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size;
        char *text =
            g_convert("From\tTo\r\nMüdigkeit\t€\r\n", -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_autoptr(OxModel) model = ox_links_read(bytes, NULL, problems);
        g_autofree char *written = write_list(model);
        g_assert_cmpstr(written, ==,
                        "\xef\xbb\xbf"
                        "From,To,Sign,Delay\nMüdigkeit,€,,\n");
    }
    assert_refused(".csv",
                   "From,To\nM\xfc"
                   "digkeit,Fehler\n",
                   2, "CSV UTF-8");
    /* Shaped like UTF-8, but beyond U+10FFFF. */
    assert_refused(".csv", "From,To\nwork,rest\nrest,\xf6\x90\x92\x85\n", 3, "CSV UTF-8");
}

static void test_remarks(void)
{
#define HEADER "From,To,Sign,Delay\n"
    assert_read_as("Our map; from May, to June\n\n" CLEAN, CLEAN, 1, "above the header");
    assert_read_as(CLEAN HEADER, CLEAN, 5, "repeats the header");
    assert_read_as(CLEAN ",,+,\n", CLEAN, 5, "names no variable");
    assert_read_as("Source,From,To\nbook,a,b\nweb,b,a\n", HEADER "a,b,,\nb,a,,\n", 2, "“Source”");
    assert_read_as(HEADER "\"a\nb\",c,,\r\nc,d,0,\n", HEADER "a b,c,,\nc,d,,\n", 4, "not a sign");
    assert_read_as(HEADER "a,b,+,maybe\n", HEADER "a,b,+,\n", 2, "“maybe”");
    assert_read_as(HEADER "a;b\n", HEADER "\"a;b\",,,\n", 2, "one name");
    assert_read_as(HEADER "a,,+,\n", HEADER "a,,,\n", 2, "only one end");
    assert_read_as(HEADER "a,b,,yes\na,b,-,\n", HEADER "a,b,-,yes\n", 3, "more than once");
    assert_read_as(HEADER "a,b,+,\na,b,-,\n", HEADER "a,b,,\n", 3, "both signs");
    assert_read_as(HEADER "5\" disks,b,,3 months\n",
                   "From,To,Sign,Delay,Comment\n\"5\"\" disks\",b,,yes,Delay: 3 months\n", 0, NULL);
}

static void test_dispute_stands(void)
{
    g_autoptr(GString) text = g_string_new("From,To,Sign\na,b,-\n");
    for (int i = 0; i < 300; i++)
        g_string_append(text, "a,b,+\n");
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = ox_links_read_text(text->str, problems);
    const OxLink *link = ox_model_items(model, OX_ITEM_LINK)->pdata[0];
    g_assert_cmpint(link->sign, ==, OX_SIGN_UNKNOWN);
    assert_problem(problems->pdata[problems->len - 1], 0, "first 100 of 300");
}

static void test_refusals(void)
{
    assert_refused(".csv", "", 1, "header row");
    assert_refused(".csv", "time,Prey\n0,100\n", 1, "header row");
    assert_refused(".csv", "From,To,Sign,Polarity\na,b,+,-\n", 1, "mean the same");
    assert_refused(".csv", "From,To,Sign\na,b,+\nb,c,-0,5\n", 3, "more cells");
    assert_refused(".csv", "From,To\na,b\n\n'b,c\nc,d\n", 4, "quote");
    assert_refused(".csv", "From,To\n'big' firms,b\n'c',d\n", 2, "quote");
    g_assert_false(ox_links_recognise("from\nto\n"));
    g_assert_false(ox_links_recognise("overtime -> fatigue +"));
    assert_survives_damage(".csv", CLEAN "'a, b',Müller,−,2\n", 1);
}

static void test_formulas_stay_text(void)
{
    assert_read_as("From,To\n=1+1,'@x\n''-y,'tis\n", HEADER "'=1+1,'@x,,\n''-y,'tis,,\n", 0, NULL);
}

static void test_pipes_become_links(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_autofree char *text = write_list(model);
    g_autoptr(OxModel) list = read_cleanly(".csv", text);
    g_autoptr(OxLoopList) before = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    g_autoptr(OxLoopList) after = ox_loops_find(list, OX_LOOPS_DEFAULT_MAX, 0);
    int surplus[3] = {0};
    OX_FOR_EACH(OxLoop, loop, before->loops)
        surplus[loop->polarity]++;
    OX_FOR_EACH(OxLoop, loop, after->loops)
        surplus[loop->polarity]--;
    g_assert_cmpuint(before->loops->len, >, 0);
    g_assert_true(!surplus[0] && !surplus[1] && !surplus[2]);
}

static char *random_text(GRand *random)
{
    static const char *const parts[] = {"a",  "To", "=", "+", "-",  "@",  "'",
                                        "\"", ",",  ";", "|", "数", "x y"};
    GString *text = g_string_new(NULL);
    for (int n = g_rand_int_range(random, 1, 5); n > 0; n--)
        g_string_append(text, parts[g_rand_int_range(random, 0, G_N_ELEMENTS(parts))]);
    return g_string_free(text, FALSE);
}

static OxModel *random_diagram(GRand *random)
{
    OxModel *model = ox_model_new();
    OxId ids[8];
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *name = random_text(random), *comment = random_text(random);
        ids[i] = ox_model_add_element(model, OX_CONVERTER, name, 0, OX_NOWHERE);
        ox_model_set_text(model, ids[i], "comment", i % 4 ? NULL : comment);
    }
    for (int i = 0; i < 6; i++) {
        OxId from = ids[g_rand_int_range(random, 0, 8)], to = ids[g_rand_int_range(random, 0, 8)];
        OxId link = ox_model_add_link(model, from, to, g_rand_int_range(random, 0, 3), NULL);
        if (link && i % 2) {
            OX_MODEL_SET(model, OxLink, link, delay, TRUE);
            ox_model_set_text(model, link, "comment", "= one,\n\"two\"\tthree");
        }
    }
    return model;
}

static OxId counterpart(const OxModel *model, OxId id, const OxModel *copy)
{
    const OxElement *element = ox_model_element(model, id),
                    *twin = ox_model_find(copy, element->name);
    g_assert_nonnull(twin);
    g_assert_cmpstr(twin->name, ==, element->name);
    g_assert_cmpstr(twin->comment, ==, element->comment);
    return twin->item.id;
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 300; round++) {
        g_autoptr(OxModel) model = random_diagram(random);
        const OxFormat *format = ox_format_for_path(round % 2 ? ".csv" : ".tsv");
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_autoptr(GBytes) bytes = format->write(model, problems);
        g_autoptr(OxModel) copy = format->read(bytes, problems);
        g_assert_cmpuint(problems->len, ==, 0);
        g_assert_cmpuint(ox_model_id_limit(copy), ==, ox_model_id_limit(model));
        OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
            counterpart(model, element->item.id, copy);
        OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
            const OxLink *twin = ox_model_find_link(copy, counterpart(model, link->from, copy),
                                                    counterpart(model, link->to, copy));
            g_assert_true(twin && twin->sign == link->sign && twin->delay == link->delay);
            g_assert_cmpstr(twin->comment, ==, link->comment);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/links/clean", test_clean);
    g_test_add_func("/links/spellings", test_spellings);
    g_test_add_func("/links/encodings", test_encodings);
    g_test_add_func("/links/remarks", test_remarks);
    g_test_add_func("/links/dispute-stands", test_dispute_stands);
    g_test_add_func("/links/refusals", test_refusals);
    g_test_add_func("/links/formulas-stay-text", test_formulas_stay_text);
    g_test_add_func("/links/pipes-become-links", test_pipes_become_links);
    g_test_add_func("/links/round-trip", test_round_trip);
    return g_test_run();
}
