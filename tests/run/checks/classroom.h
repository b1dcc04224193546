/* A teacher's bathtub, whose Water is 50 (1 − e^(−t/10)), and a class's attempts at it. */
#pragma once

#include <glib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define CLASS_SIZE 30

#define TUB_CHECKS                                                                                 \
    "{'kind': 'value', 'names': 'Water', 'time': 10, 'value': 31.6, 'hint': 'Try the tap.'},"      \
    "{'kind': 'shape', 'names': 'Water', 'shape': 'settles'},"                                     \
    "{'kind': 'loop', 'names': 'Water', 'polarity': 'balancing'},"                                 \
    "{'kind': 'value', 'names': 'Water', 'value': 0, 'settings': 'tap=0',"                         \
    " 'title': 'No tap, no water'}"

/* What a learner's file differs in. */
typedef struct {
    const char *stock, *tap, *drain, *stop, *checks;
} Tub;

static inline char *tub_text(Tub tub)
{
    const char *stock = tub.stock ? tub.stock : "Water";
    g_autofree char *link = g_strdup_printf("{'from': '%s', 'to': 'drain', 'sign': '+'}", stock);
    char *text = g_strdup_printf(
        "{'format': 'oxbow', 'version': 1, 'title': 'Bathtub', 'time': {'stop': %s, 'method': "
        "'rk4'},\n"
        "'elements': [{'kind': 'stock', 'name': '%s', 'initial': 0, 'at': [300, 200]},\n"
        "{'kind': 'flow', 'name': 'tap', 'to': '%s', 'at': [160, 200], 'slider': [0, 10],"
        " 'rule': {'kind': 'constant', 'value': %s}},\n"
        "{'kind': 'flow', 'name': 'drain', 'from': '%s', 'at': [440, 200], 'rule': %s}],\n"
        "'links': [%s], 'checks': [%s]}\n",
        tub.stop ? tub.stop : "80", stock, stock, tub.tap ? tub.tap : "5", stock,
        tub.drain ? tub.drain : "{'kind': 'proportional', 'factor': 0.1}", tub.drain ? "" : link,
        tub.checks ? tub.checks : "");
    return g_strdelimit(text, "'", '"');
}

static inline void class_write(const char *folder, const char *name, const char *text,
                               gssize length)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(
        g_file_set_contents_full(path, text, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static inline void class_write_tub(const char *folder, const char *name, Tub tub)
{
    g_autofree char *text = tub_text(tub);
    class_write(folder, name, text, -1);
}

/* Seven files that cannot be read. */
static inline void class_write_damaged(const char *folder)
{
    g_autofree char *whole = tub_text((Tub){0});
    g_autofree char *huge = g_build_filename(folder, "huge.oxbow", NULL);
    g_autofree char *pipe = g_build_filename(folder, "pipe.oxbow", NULL);
    g_autofree char *lost = g_build_filename(folder, "lost.oxbow", NULL);
    class_write(folder, "cut.oxbow", whole, 150);
    class_write(folder, "empty.oxbow", "", 0);
    class_write(folder, "essay.oxbow", "PK\3\4\0\0\xff\xfe", 8);
    class_write(folder, "future.oxbow", "{\"format\": \"oxbow\", \"version\": 99}", -1);
    class_write(folder, "huge.oxbow", "", 0);
    g_assert_cmpint(truncate(huge, 70 << 20), ==, 0);
    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);
    g_assert_cmpint(symlink("nowhere", lost), ==, 0);
}

/* A new folder, for the caller to free, of CLASS_SIZE files: the teacher's, 16 that pass, 6 that
 * fail and 7 that are damaged. */
static inline char *class_folder_new(void)
{
    char *folder = g_build_filename(g_get_user_cache_dir(), "class", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    class_write_tub(folder, "teacher.oxbow", (Tub){.tap = "1", .checks = TUB_CHECKS});
    for (int i = 1; i <= 14; i++) {
        g_autofree char *name = g_strdup_printf("learner %d.oxbow", i);
        class_write_tub(folder, name, (Tub){0});
    }
    class_write_tub(folder, "capitals.oxbow", (Tub){"WATER_"});
    class_write_tub(folder, "=1+1, <b>Zoë.oxbow", (Tub){0});
    class_write_tub(folder, "ben.oxbow", (Tub){.tap = "4"});
    class_write_tub(folder, "cheat.oxbow",
                    (Tub){.tap = "4", .checks = "{'kind': 'loop', 'names': 'Water'}"});
    class_write_tub(folder, "dana.oxbow", (Tub){"Watter"});
    class_write_tub(folder, "emil.oxbow", (Tub){.drain = "{'kind': 'constant', 'value': 0}"});
    class_write_tub(folder, "endless.oxbow", (Tub){.stop = "2e7"});
    class_write_tub(folder, "finn.oxbow", (Tub){.drain = "{'kind': 'formula', 'text': '1 +'}"});
    class_write_damaged(folder);
    return folder;
}
