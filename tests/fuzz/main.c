/* What libFuzzer calls. It passes over options with two hyphens, which are therefore these:
 * --target=NAME, and --words=FILE with a word of the target's language on each line. */
#include "fuzz/mutate.h"
#include "fuzz/targets.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);
gsize LLVMFuzzerCustomMutator(guint8 *data, gsize size, gsize most, guint seed);
gsize LLVMFuzzerMutate(guint8 *data, gsize size, gsize most);

static const FuzzTarget *target;
static GPtrArray *words;

static const char *find_option(char **argv, const char *prefix)
{
    for (; *argv; argv++)
        if (g_str_has_prefix(*argv, prefix))
            return *argv + strlen(prefix);
    g_error("The option %s is missing", prefix);
}

static GPtrArray *load_words(const char *path)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) || !*g_strchomp(text))
        g_error("There are no words in %s", path);
    g_autofree char **lines = g_strsplit(text, "\n", -1);
    GPtrArray *loaded = g_ptr_array_new();
    for (char **line = lines; *line; line++)
        g_ptr_array_add(loaded, *line);
    return loaded;
}

/* GLib's own fatal messages end in a trap, on which libFuzzer would not keep the input. */
static void abort_on_fault(const char *domain, GLogLevelFlags level, const char *message,
                           gpointer data)
{
    g_printerr("GLib: %s\n", message);
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
        abort();
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    g_log_set_default_handler(abort_on_fault, NULL);
    target = fuzz_target_find(find_option(*argv, "--target="));
    if (!target)
        g_error("There is no such target");
    words = load_words(find_option(*argv, "--words="));
    return 0;
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    target->feed(input, target->extension);
    return 0;
}

gsize LLVMFuzzerCustomMutator(guint8 *data, gsize size, gsize most, guint seed)
{
    if (seed % 3 == 0)
        return LLVMFuzzerMutate(data, size, most);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    fuzz_mutate(text, words, random);
    size = MIN(text->len, most);
    memcpy(data, text->str, size);
    return size;
}
