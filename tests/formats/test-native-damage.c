/* Each kind of damage is refused with its line and its cause. */
#include "formats/reading.h"

#define HEAD "{'format': 'oxbow', 'version': 1,\n"
#define ELEMENTS(list) HEAD "'elements': [{'kind': 'stock', 'name': 'A'},\n" list "]}"
#define REST(text)                                                                                 \
    HEAD "'elements': [{'kind': 'stock', 'name': 'A'}, {'kind': 'flow', 'name': 'f'}],\n" text "}"
#define RULE(rule) ELEMENTS("{'kind': 'converter', 'name': 'c',\n'rule': " rule "}")
#define DEEP "[[[[[[[[[[[[[[[[[[[["

static const struct {
    const char *name, *text;
    guint line;
    const char *words;
} cases[] = {
    {"empty", "", 1, "empty"},
    {"not-an-object", "[1]", 1, "not an Oxbow model"},
    {"other-format", "{\n'format': 'other'}", 2, "not an Oxbow model"},
    {"newer", "{'format': 'oxbow',\n'version': 2, 'elements': 7}", 2, "newer Oxbow"},
    {"no-version", "{'format': 'oxbow', 'elements': []}", 1, "“version” is missing"},
    {"no-elements", HEAD "'title': 'x'}", 1, "“elements” is missing"},
    {"cut-short", HEAD "'elements': [\n{'kind': 'sto", 3, "ends too early"},
    {"trailing", HEAD "'elements': []}\n\nmore", 4, "after the end"},
    {"no-comma", REST("'title': 'x'\n'links': []"), 4, "not valid JSON"},
    {"decimal-comma", RULE("{'kind': 'gap', 'factor': 0,5}"), 4, "decimal comma"},
    {"too-deep", REST("'x': " DEEP DEEP DEEP DEEP DEEP DEEP DEEP DEEP DEEP DEEP), 3, "nested"},
    {"bad-utf8", REST("'title': 'caf\xe9'"), 3, "UTF-8"},
    {"surrogate-utf8", REST("'title': '\xed\xa0\x80'"), 3, "UTF-8"},
    {"nul", REST("'title': 'a\\u0000b'"), 3, "U+0000"},
    {"nan", RULE("{'kind': 'gap', 'factor': NaN}"), 4, "not a finite number"},
    {"infinity", RULE("{'kind': 'gap', 'factor': -Infinity}"), 4, "not a finite number"},
    {"overflowing", RULE("{'kind': 'gap', 'factor': 1e999}"), 4, "not a finite number"},
    {"key-twice", REST("'time': {'dt': [{'a': 1}],\n'\\u0064t': 2}"), 4, "“dt” is given twice"},
    {"quoted-number", REST("'time': {\n'dt':\n'1'}"), 5, "“time.dt” must be a number"},
    {"wrong-list", REST("'links': {}"), 3, "must be a list"},
    {"null-entry", REST("'links': [null]"), 3, "null"},
    {"wrong-entry", ELEMENTS("5"), 3, "needs an object"},
    {"wrong-flag", ELEMENTS("{'kind': 'flow', 'name': 'f', 'one_way': 1}"), 3, "true or false"},
    {"wrong-point", ELEMENTS("{'kind': 'flow', 'name': 'f', 'at': [1]}"), 3, "pair"},
    {"no-kind", ELEMENTS("{'name': 'B'}"), 3, "“kind” is missing"},
    {"unknown-kind", ELEMENTS("{'kind': 'stok', 'name': 'B'}"), 3, "“stok”"},
    {"unknown-rule", RULE("{'kind': 'magic'}"), 4, "“magic”"},
    {"blank-name", ELEMENTS("{'kind': 'stock', 'name': ' _'}"), 3, "blank"},
    {"name-twice", ELEMENTS("{'kind': 'flow', 'name': 'a'}"), 3, "already an element"},
    {"unknown-name", ELEMENTS("{'kind': 'flow', 'name': 'f',\n'to': 'B'}"), 4, "named “B”"},
    {"unknown-initial", ELEMENTS("{'kind': 'stock', 'name': 'B', 'initial': 'x'}"), 3, "“x”"},
    {"flow-into-flow", ELEMENTS("{'kind': 'flow', 'name': 'f', 'to': 'f'}"), 3, "stock"},
    {"half-link", REST("'links': [{'from': 'A'}]"), 3, "“to” is missing"},
    {"link-twice", REST("'links': [{'from': 'A', 'to': 'f'},\n{'from': 'a', 'to': 'F'}]"), 4,
     "already a link"},
    {"unknown-ghost", REST("'links': [{'from': 'A', 'to': 'f', 'from_ghost': 'g'}]"), 3, "“g”"},
    {"wrong-ghost",
     REST("'ghosts': [{'id': 'g', 'element': 'f'}],\n"
          "'links': [{'from': 'A', 'to': 'f', 'from_ghost': 'g'}]"),
     4, "ghost"},
    {"backward-slider", ELEMENTS("{'kind': 'stock', 'name': 'B', 'slider': [2, 1]}"), 3, "low end"},
    {"falling-points", RULE("{'kind': 'formula', 'text': '1', 'points': [[1, 0], [0, 0]]}"), 4,
     "rising"},
};

static void test_case(gconstpointer data)
{
    guint i = GPOINTER_TO_UINT(data);
    assert_refused(".oxbow", cases[i].text, cases[i].line, cases[i].words);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/native/damage/", cases[i].name, NULL);
        g_test_add_data_func(path, GUINT_TO_POINTER(i), test_case);
    }
    return g_test_run();
}
