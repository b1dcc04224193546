/* Every operator and function in lanes, on ordinary numbers and on awkward ones. */
#include "formats/vensim.h"
#include "sim/lanes/compare.h"

static const double awkward[OX_MAX_LANES] = {
    0,   -0.0,   1,      -1,     0.5,      -2.5,      3,   1e-7,
    2.5, 5e-324, 0x1p53, -1e308, HUGE_VAL, -HUGE_VAL, NAN, 0.49999999999999994};

/* Operand `index` goes through the awkward numbers in time, from a place that depends on the lane,
 * so that every pair meets. Naming NAN tells the simulator not to end the run at one. */
static void add_awkward_operand(OxModel *model, const char *name, guint index)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < OX_MAX_LANES; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(number, sizeof number, fabs(awkward[i]));
        g_string_append_printf(text, "IF (TIME + %u * k) MOD 16 = %u THEN %s%s ELSE ", index, i,
                               signbit(awkward[i]) ? "-" : "", number);
    }
    g_string_append(text, "0");
    build_formula(model, name, text->str);
}

static Tally compare_formula(const char *formula, gboolean is_awkward)
{
    static const char *const ordinary[] = {"0.5 + SIN(TIME + k) / 3", "2 + COS(TIME * k)",
                                           "3 + k / 99"};
    g_autoptr(OxModel) model = ox_model_new();
    g_autofree char *text = g_strdup_printf("IF TIME < 0 THEN NAN ELSE %s", formula);

    g_test_message("%s", formula);
    build_time(model, 15, 1, OX_METHOD_EULER);
    OxId k = build_converter(model, "k", "constant", 0);
    for (guint i = 0; i < G_N_ELEMENTS(ordinary); i++) {
        const char name[] = {(char)('a' + i), '\0'};
        if (is_awkward)
            add_awkward_operand(model, name, i);
        else
            build_formula(model, name, ordinary[i]);
    }
    build_formula(model, "result", text);

    g_auto(Batch) batch = batch_of(model, OX_MAX_LANES);
    spread(&batch, k, "value", 1);
    return is_awkward ? compare(&batch) : compare_methods(&batch);
}

static void test_operators(void)
{
    static const char *const formulas[] = {
        "a OR b", "a AND b", "a = b", "a <> b", "a < b", "a <= b",
        "a > b",  "a >= b",  "a + b", "a - b",  "a * b", "a / b",
        "a // b", "a MOD b", "-a",    "NOT a",  "a ^ b", "IF a THEN b ELSE c",
    };

    for (guint i = 0; i < G_N_ELEMENTS(formulas); i++)
        assert_all_bundled(compare_formula(formulas[i], TRUE));
}

static char *write_call(const OxFunction *function, guint n_args)
{
    static const char *const args[] = {"a", "b", "c"};
    GString *text = g_string_new(function->name);

    for (guint i = 0; i < n_args; i++) {
        gboolean is_table = i == 0 && ox_function_reads_table(function);
        g_string_append(text, i == 0 ? "(" : ", ");
        g_string_append(text, is_table ? "POINTS(0, 1, 1, 3, 2, 0.5, 2, 2, 2.5, 0)" : args[i % 3]);
    }
    g_string_append(text, n_args > 0 ? ")" : "");
    return g_string_free(text, FALSE);
}

static void test_functions(void)
{
    guint n_calls = 0, n_bundled = 0;

    for (OxFunctionId id = 0; id < OX_N_FUNCTIONS; id++) {
        const OxFunction *function = ox_function_get(id);
        if (function->binding != OX_BINDS_CALL || id == OX_FN_POINTS || id == OX_FN_SELF)
            continue;
        for (guint n_args = function->least; n_args <= MIN(function->most, 7); n_args++) {
            g_autofree char *call = write_call(function, n_args);
            n_calls++;
            n_bundled += compare_formula(call, FALSE).bundled_rows > OX_MAX_LANES;
            /* The others would be asked for lists of any length. */
            if (!function->reads && id < OX_FN_BERNOULLI)
                compare_formula(call, TRUE);
        }
    }
    g_assert_cmpuint(n_bundled, >, n_calls * 4 / 5);
}

static void test_history_goes_alone(void)
{
    Tally tally = compare_formula("HISTORY(a, TIME - b)", FALSE);

    g_assert_cmpuint(tally.rows, ==, 16 * OX_MAX_LANES);
    g_assert_cmpuint(tally.bundled_rows, ==, 0);
}

/* `fixed` is sorted once, and picked from in every row. */
static void test_kernels(void)
{
    static const char text[] =
        "D:a,b,c~~|E:p,q~~|F<->E~~|k=1~~|fixed[D]=D*k~~|v[D]=3+2*SIN(D*k*Time)~~|"
        "order[D]=VECTOR SORT ORDER(v[D],1)~~|rank[D]=VECTOR RANK(v[D],-1)~~|"
        "picked=VECTOR ELM MAP(fixed[a],order[b])~~|moving=VECTOR ELM MAP(v[a],order[c])~~|"
        "chosen=VECTOR SELECT(fixed[D!],v[D!],-1,0,0)~~|"
        "share[D]=ALLOCATE BY PRIORITY(v[D],fixed[D],3,2,Pot)~~|"
        "m[E,F]=E+(E=F)*(Time+k)*F~~|inverse[E,F]=INVERT MATRIX(m[E,F],2)~~|"
        "Pot=INTEG(picked+moving+inverse[p,q]-share[b],4)~~|"
        "INITIAL TIME=0~~|FINAL TIME=5~~|TIME STEP=0.25~~|SAVEPER=1~~|";
    g_autoptr(OxModel) model = open_mdl(text);
    g_auto(Batch) batch = batch_of(model, OX_MAX_LANES);

    spread(&batch, build_id(model, "k"), "value", 0.1);
    assert_all_bundled(compare_methods(&batch));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lane-functions/operators", test_operators);
    g_test_add_func("/lane-functions/functions", test_functions);
    g_test_add_func("/lane-functions/history-goes-alone", test_history_goes_alone);
    g_test_add_func("/lane-functions/kernels", test_kernels);
    return g_test_run();
}
