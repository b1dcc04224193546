/* Writes a case's file from its pattern. */
#include "limits/cases.h"

#include <glib/gstdio.h>

#define OPEN "«"
#define CLOSE "»"
#define TIMES "×"

static void write_piece(FILE *file, const char *at, const char *end, guint64 i, guint64 n)
{
    for (; at < end; at++) {
        if (*at != '$')
            putc_unlocked(*at == '\'' ? '"' : *at == '`' ? '\'' : *at, file);
        else if (*++at == 'n')
            fprintf(file, "%" G_GUINT64_FORMAT, n);
        else
            fprintf(file, "%" G_GUINT64_FORMAT, i + (*at == 'j'));
    }
}

/* Gives where the pattern goes on. */
static const char *write_repeated(FILE *file, const char *at, guint64 n)
{
    const char *end = strstr(at, CLOSE);
    char *after_count;
    guint64 count = g_ascii_strtoull(at, &after_count, 10);
    if (g_str_has_prefix(after_count, TIMES))
        at = after_count + strlen(TIMES);
    else
        count = n;
    for (guint64 i = 0; i < count; i++)
        write_piece(file, at, end, i, n);
    return end + strlen(CLOSE);
}

char *limit_case_write(const LimitCase *limit, guint64 n, const char *folder)
{
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    char *path = g_build_filename(folder, limit->name, NULL);
    FILE *file = g_fopen(path, "wb");
    g_assert_nonnull(file);
    const char *at = limit->pattern;
    for (const char *open; (open = strstr(at, OPEN));) {
        write_piece(file, at, open, 0, n);
        at = write_repeated(file, open + strlen(OPEN), n);
    }
    write_piece(file, at, at + strlen(at), 0, n);
    g_assert_cmpint(fclose(file), ==, 0);
    return path;
}

gboolean limit_is_named(const char *refusal, const char *message)
{
    g_autoptr(GString) plain = g_string_new(message);
    g_string_replace(plain, ",000", "000", 0);
    return strstr(plain->str, refusal) != NULL;
}
