#include "expr/function.h"
#include "expr/name.h"
#include "expr/respell.h"
#include "expr/slope.h"

#include <string.h>

static OxExpr *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    OxExpr *expr = ox_expr_parse(text, NULL, &error);

    g_assert_no_error(error);
    return expr;
}

static void test_printing(void)
{
    static const char *const cases[][2] = {
        {"((a))+(b*c)", "a + b * c"},
        {"a-(b-c)", "a - (b - c)"},
        {"(a-b)-c", "a - b - c"},
        {"(a^b)^c + a^(b^c)", "(a ^ b) ^ c + a ^ b ^ c"},
        {"(-a)^2 - -(a^2)", "(-a) ^ 2 - -a ^ 2"},
        {"(not a) = b and not (a = b)", "NOT a = b AND NOT (a = b)"},
        {"(If(a)then b Else c)+mod(1,2)", "(IF a THEN b ELSE c) + 1 MOD 2"},
        {"if_then_else(a, .5, 1E3)", "IF a THEN 0.5 ELSE 1000"},
        {"max( {why \" not} a,\n+b )", "MAX(a, b)"},
        {"\"birth rate\" * \"a+\\\"b\" / \"if\"", "birth_rate * \"a+\\\"b\" / \"if\""},
        {"x[a,Dim-1,*,*:Sub,a:b,@2,Dim!]", "x[a, Dim - 1, *, *:Sub, a:b, @2, Dim!]"},
        {"[a,1]=2;[A,B]except[a,B],[b,\"c d\"]=-y[B];",
         "[a, 1] = 2; [A, B] EXCEPT [a, B], [b, c_d] = -y[B]"},
        {"Wobble()+MIN(x[*])", "Wobble() + MIN(x[*])"},
        {"größe − 2 × pi()", "größe - 2 * PI()"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OxExpr) expr = parse(cases[i][0]);
        g_autofree char *text = ox_expr_print(expr, NULL, NULL);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static char *spell(const OxExpr *leaf, gpointer data)
{
    return leaf->kind == OX_EXPR_ELEMENT ? g_strdup_printf("e%u", leaf->element) : g_strdup("k");
}

static void test_printing_rules(void)
{
    g_autoptr(OxExpr) expr = ox_expr_new_call(
        "*", ox_expr_new_parameter("factor"),
        ox_expr_new_call("^", ox_expr_new_number(-2), ox_expr_new_element(4), NULL), NULL);
    g_autofree char *text = ox_expr_print(expr, spell, NULL);

    g_assert_cmpstr(text, ==, "k * (-2) ^ e4");
}

static void test_errors(void)
{
    /* The text, the part of it at fault, and words of the message. */
    static const char *const cases[][3] = {
        {" {only a comment} ", "", "empty"},
        {"1 + * 2", "*", "is missing"},
        {"birth rate * 2", "rate", "operator is missing"},
        {"(1 + 2", "", "closing parenthesis"},
        {"1 + 2)", ")", "no opening"},
        {"0,5 * a", ",", "decimal mark"},
        {"1 + sin(1, 2)", "sin(1, 2)", "SIN takes 1 value."},
        {"smth1(a)", "smth1(a)", "from 2 to 3"},
        {"(a)[1]", "[", "Square brackets"},
        {"a[1", "", "square bracket"},
        {"[a] * 2", "*", "needs ="},
        {"[a] = 1 [b] = 2", "[", "semicolon"},
        {"SIZE(a, b)", "SIZE(a, b)", "takes 1"},
        {"if a then b", "", "ELSE"},
        {"a + \"b", "\"b", "closing quote"},
        {"a {b", "{b", "closing brace"},
        {"a % b", "%", "“%”"},
        {"1e999", "1e999", "too large"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        OxSpan where;
        g_assert_null(ox_expr_parse(cases[i][0], &where, &error));

        g_autofree char *fault = g_strndup(cases[i][0] + where.start, where.end - where.start);
        g_assert_cmpstr(fault, ==, cases[i][1]);
        g_assert_nonnull(strstr(error->message, cases[i][2]));
    }
}

static char *repeated(const char *before, const char *after, guint count)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i <= 2 * count; i++)
        g_string_append(text, i < count ? before : i == count ? "a" : after);
    return g_string_free(text, FALSE);
}

static void test_depth_limit(void)
{
    static const char *const nestings[][2] = {
        {"(", ")"},
        {"1+(", ")"},
        {"-", ""},
        {"2^", ""},
        {"abs(", ")"},
        {"if 1 then 2 else ", ""},
        {"1+(if 1 then ", " else 2)"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(nestings); i++) {
        g_autofree char *deepest = repeated(nestings[i][0], nestings[i][1], OX_EXPR_MAX_DEPTH);
        g_autofree char *deeper = repeated(nestings[i][0], nestings[i][1], OX_EXPR_MAX_DEPTH + 1);
        g_autoptr(GError) error = NULL;

        ox_expr_free(parse(deepest));
        g_assert_null(ox_expr_parse(deeper, NULL, &error));
        g_assert_error(error, OX_ERROR, OX_ERROR_LIMIT);
    }
}

static void test_long_sum(void)
{
    g_autofree char *text = repeated("", " + 1 - b", 100000);
    g_autoptr(OxExpr) expr = parse(text), copy = ox_expr_copy(expr);
    g_autofree char *printed = ox_expr_print(copy, NULL, NULL);

    g_assert_true(strcmp(printed, text) == 0);
}

static OxExpr *random_tree(GRand *rand, guint depth)
{
    if (depth == 0 || g_rand_int_range(rand, 0, 6) == 0)
        return g_rand_boolean(rand) ? ox_expr_new_node(OX_EXPR_NAME, "x", NULL, 0)
                                    : ox_expr_new_number(g_rand_double(rand));

    /* Mostly operators, as they are what needs parentheses. */
    int n_choices = g_rand_int_range(rand, 0, 5) > 0 ? OX_FN_IF + 1 : OX_N_FUNCTIONS;
    const OxFunction *function = ox_function_get(g_rand_int_range(rand, 0, n_choices));
    OxExpr *args[8];
    for (guint i = 0; i < function->least; i++)
        args[i] = random_tree(rand, depth - 1);
    return ox_expr_new_callv(function, args, function->least);
}

static void test_round_trip(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);

    for (guint i = 0; i < 2000; i++) {
        g_autoptr(OxExpr) tree = random_tree(rand, 5);
        g_autofree char *text = ox_expr_print(tree, NULL, NULL);
        g_autoptr(OxExpr) parsed = parse(text);
        g_autoptr(GPtrArray) before = ox_expr_postorder(tree), after = ox_expr_postorder(parsed);

        g_assert_cmpuint(after->len, ==, before->len);
        for (guint j = 0; j < before->len; j++) {
            const OxExpr *a = before->pdata[j], *b = after->pdata[j];
            g_assert_true(a->kind == b->kind && a->function == b->function &&
                          a->number == b->number);
        }
    }
}

/* `data` is the old key and the new name. */
static char *rename_value(const OxNameUse *use, gpointer data)
{
    const char *const *names = data;
    gboolean matches = use->place == OX_PLACE_VALUE && g_str_equal(use->key, names[0]);
    return matches ? ox_name_to_identifier(names[1]) : NULL;
}

static void test_rename(void)
{
    static const char *const cases[][4] = {
        {"Birth_Rate*\"birth rate\" {birth_rate}", "birth_rate", "a b", "a_b*a_b {birth_rate}"},
        {"max(max, maximum)", "max", "top %", "max(\"top_%\", maximum)"},
        {"a + ) ? a", "a", "then", "\"then\" + ) ? \"then\""},
        {"not\"a\"and 1e3", "a", "b", "not b and 1e3"},
        {"1e3 + e3", "e3", "2nd", "1e3 + \"2nd\""},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *renamed =
            ox_expr_respell(cases[i][0], rename_value, (gpointer)&cases[i][1]);
        g_assert_cmpstr(renamed, ==, cases[i][3]);
    }
}

static void note_read(const OxExpr *leaf, OxRead when, gpointer notes)
{
    g_string_append_printf(notes, "%s:%s%s%s ", leaf->key, when & OX_READ_NOW ? "n" : "",
                           when & OX_READ_LATER ? "l" : "", when & OX_READ_AT_START ? "s" : "");
}

static void test_reads(void)
{
    static const char *const cases[][2] = {
        {"a + INIT(b * c)", "a:n b:s c:s "}, {"SMTH1(a, b)", "a:ls b:l "},
        {"DELAY1(a, b, c)", "a:l b:n c:s "}, {"PREVIOUS(SMTH1(a, 1), b)", "a:l b:s "},
        {"INIT(SMTH1(a, 1))", "a:s "},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OxExpr) expr = parse(cases[i][0]);
        g_autoptr(GString) notes = g_string_new(NULL);
        ox_expr_foreach_read(expr, note_read, notes);
        g_assert_cmpstr(notes->str, ==, cases[i][1]);
    }
}

static OxRange range_of(const OxExpr *name, gpointer data)
{
    return (OxRange){g_str_equal(name->key, "signed") ? -G_MAXDOUBLE : 0, G_MAXDOUBLE};
}

static void test_slopes(void)
{
    static const struct {
        const char *text;
        int slope;
    } cases[] = {
        {"x * a / b", 1},
        {"a / x", -1},
        {"a * (1 - x / b)", -1},
        {"x * (1 - x)", 0},
        {"x * signed", 0},
        {"x * MAX(0, signed)", 1},
        {"-2 * x", -1},
        {"x ^ -2", -1},
        {"0.5 ^ x", -1},
        {"EXP(-x)", -1},
        {"SIN(x)", 0},
        {"a", 0},
        {"a / (x - 1)", 0},
        {"IF x > a THEN 1 ELSE 5", -1},
        {"IF a THEN x ELSE 0", 1},
        {"IF x > 1 THEN a ELSE b", 0},
        {"x * SMTH1(a, 2)", 1},
        {"a - DELAY(x, 2)", -1},
        {"SAFEDIV(a, x)", -1},
        {"NOT (x < 1 OR a)", 1},
        {"ABS(x - 1)", 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OxExpr) expr = parse(cases[i].text);
        g_test_message("%s", cases[i].text);
        OxSlopeFact fact = ox_slope_judge(expr, &(OxSlopeQuery){"x", range_of}, NULL, NULL);
        g_assert_cmpint(ox_slope_sign(fact), ==, cases[i].slope);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/syntax/printing", test_printing);
    g_test_add_func("/syntax/printing-rules", test_printing_rules);
    g_test_add_func("/syntax/errors", test_errors);
    g_test_add_func("/syntax/depth-limit", test_depth_limit);
    g_test_add_func("/syntax/long-sum", test_long_sum);
    g_test_add_func("/syntax/round-trip", test_round_trip);
    g_test_add_func("/syntax/rename", test_rename);
    g_test_add_func("/syntax/reads", test_reads);
    g_test_add_func("/syntax/slopes", test_slopes);
    return g_test_run();
}
