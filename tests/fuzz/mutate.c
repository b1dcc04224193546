#include "fuzz/mutate.h"

typedef struct {
    gsize start, end;
} Piece;

typedef gboolean (*Belongs)(char c);

static gboolean in_number(char c)
{
    return g_ascii_isdigit(c) || c == '.';
}

static gboolean in_word(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c & 0x80;
}

/* A whole name with its spaces, a whole formula, or a whole cell. */
static gboolean in_phrase(char c)
{
    return !strchr("\"<>\n\t~|;", c);
}

static gboolean in_line(char c)
{
    return c != '\n';
}

static guint below(GRand *random, gsize limit)
{
    return g_rand_int_range(random, 0, (gint32)limit);
}

/* The first run of such characters from a random place on. It may be empty. */
static Piece pick(const GString *text, Belongs belongs, GRand *random)
{
    gsize at = below(random, text->len + 1);
    while (at < text->len && !belongs(text->str[at]))
        at++;
    Piece piece = {at, at};
    while (piece.start > 0 && belongs(text->str[piece.start - 1]))
        piece.start--;
    while (piece.end < text->len && belongs(text->str[piece.end]))
        piece.end++;
    return piece;
}

static void replace(GString *text, Piece piece, const char *by)
{
    g_string_erase(text, (gssize)piece.start, (gssize)(piece.end - piece.start));
    g_string_insert(text, (gssize)piece.start, by);
}

static char *dup_piece(const GString *text, Piece piece)
{
    return g_strndup(text->str + piece.start, piece.end - piece.start);
}

static void copy_over(GString *text, Belongs belongs, GRand *random)
{
    g_autofree char *copy = dup_piece(text, pick(text, belongs, random));
    replace(text, pick(text, belongs, random), copy);
}

static void repeat_line(GString *text, GRand *random)
{
    g_autofree char *line = dup_piece(text, pick(text, in_line, random));
    gssize at = (gssize)pick(text, in_line, random).start;
    g_string_insert_c(text, at, '\n');
    g_string_insert(text, at, line);
}

void fuzz_mutate(GString *text, const GPtrArray *words, GRand *random)
{
    static const char *const numbers[] = {
        "0",          "1",          "-1",         "2",    "0.5",   "-0",     "201",
        "2147483647", "2147483648", "4294967296", "1e19", "1e308", "-1e308", "1e999",
        "1e-9",       "1e-308",     "5e-324",     "nan",  "inf",   "1/0",    "0/0",
    };
    static const Belongs kinds[] = {in_word, in_word, in_phrase, in_line};
    Belongs belongs = kinds[below(random, G_N_ELEMENTS(kinds))];
    const char *number = numbers[below(random, G_N_ELEMENTS(numbers))];
    const char *word = words->pdata[below(random, words->len)];
    switch (below(random, 7)) {
    case 0:
    case 1:
        replace(text, pick(text, in_number, random), number);
        break;
    case 2:
        replace(text, pick(text, in_word, random), word);
        break;
    case 3:
        replace(text, pick(text, belongs, random), "");
        break;
    case 4:
        repeat_line(text, random);
        break;
    default:
        copy_over(text, belongs, random);
    }
}
