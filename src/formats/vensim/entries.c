#include "formats/vensim/entries.h"

#include "expr/number.h"
#include "formats/decode.h"
#include "formats/vensim/library.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

#define SKETCH_START "---///"
#define SKETCH_END "\n///---\\\\\\"

typedef struct {
    OxMdlFile *file;
    GPtrArray *problems;
    OxMdlScanner scanner;
    const char *counted; /* how far `line` is known */
    guint line;
} Splitter;

static void free_entry(gpointer data)
{
    OxMdlEntry *entry = data;
    g_free(entry->tokens);
    g_free(entry->source);
    g_free(entry->units);
    g_free(entry->comment);
    g_free(entry);
}

void ox_mdl_file_free(OxMdlFile *file)
{
    g_ptr_array_unref(file->entries);
    g_string_chunk_free(file->strings);
    g_free(file->text);
    g_free(file);
}

/* Files come from Windows, from old Macs, and through tools that doubled the returns. */
static char *unify_line_ends(char *text)
{
    char *out = strchr(text, '\r');
    for (const char *in = out; in && *in;) {
        gsize returns = strspn(in, "\r"), plain = strcspn(in + returns, "\r");
        in += returns;
        if (*in != '\n')
            out = (char *)memset(out, '\n', returns) + returns;
        out = (char *)memmove(out, in, plain) + plain;
        in += plain;
    }
    if (out)
        *out = '\0';
    return text;
}

static guint line_at(Splitter *splitter, const char *at)
{
    while (splitter->counted < at) {
        const char *end = memchr(splitter->counted, '\n', at - splitter->counted);
        splitter->line += end != NULL;
        splitter->counted = end ? end + 1 : at;
    }
    return splitter->line;
}

static double read_bound(char *text)
{
    double bound;
    return ox_number_read(g_strstrip(text), &bound) ? bound : (double)NAN;
}

static void split_off_range(OxMdlEntry *entry)
{
    char *open = strrchr(entry->units, '[');
    if (!open || !g_str_has_suffix(open, "]"))
        return;
    g_auto(GStrv) bounds = g_strsplit_set(open + 1, ",]", 3);
    entry->low = read_bound(bounds[0]);
    entry->high = read_bound(bounds[1]);
    *open = '\0';
    g_strchomp(entry->units);
}

/* Vensim indents every line of a comment. */
static char *remove_indents(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++)
        if (*in != '\t' || out == text || out[-1] != '\n')
            *out++ = *in;
    *out = '\0';
    return text;
}

/* The text after a ~, up to the next ~ or |. */
static char *take_field(OxMdlScanner *scanner)
{
    if (*scanner->at != '~')
        return g_strdup("");
    const char *start = scanner->at + 1;
    scanner->at = start + strcspn(start, "~|");
    return ox_mdl_unfold(start, scanner->at);
}

/* A fourth field holds flags. More than that is the next equation, after a lost |. */
static gboolean finish_entry(Splitter *splitter, guint line)
{
    OxMdlScanner *scanner = &splitter->scanner;
    if (*scanner->at == '{')
        return ox_problems_add_at(splitter->problems, OX_SEVERITY_ERROR,
                                  line_at(splitter, scanner->at),
                                  _("A comment lacks its closing brace."));
    g_free(take_field(scanner));
    if (!strchr(scanner->at, '|'))
        return ox_problems_add_at(splitter->problems, OX_SEVERITY_ERROR, line,
                                  _("The file is cut off, or is no Vensim model: this equation has "
                                    "no “|” at its end."));
    if (*scanner->at != '|')
        return ox_problems_add_at(splitter->problems, OX_SEVERITY_ERROR, line,
                                  _("This equation runs into the next: it has too many “~”, or no "
                                    "“|” at its end."));
    scanner->at++;
    return TRUE;
}

/* Gives whether the tokens are a macro's heading or end, which no ~ or | follows. */
static gboolean scan_tokens(OxMdlScanner *scanner, OxMdlEntry *entry)
{
    GArray *tokens = g_array_new(TRUE, TRUE, sizeof(OxMdlToken));
    gboolean bare = FALSE, ignoring = FALSE;
    scanner->in_tabbed_array = FALSE;
    while (!bare) {
        OxMdlToken token = ox_mdl_scan(scanner);
        if (token.kind == OX_MDL_END)
            break;
        scanner->in_tabbed_array |= g_strcmp0(token.key, "tabbed_array") == 0;
        /* What follows are causes that the equation does not use yet. */
        ignoring |= ox_mdl_token_is(&token, ":IGNORE:");
        if (ignoring)
            continue;
        g_array_append_val(tokens, token);
        const OxMdlToken *first = &g_array_index(tokens, OxMdlToken, 0);
        bare = ox_mdl_token_is(first, ":END OF MACRO:") ||
               (ox_mdl_token_is(first, ":MACRO:") && ox_mdl_token_is(&token, ")"));
    }
    entry->tokens = (OxMdlToken *)(gpointer)g_array_free(tokens, FALSE);
    return bare;
}

static OxMdlEntry *add_entry(Splitter *splitter, guint line)
{
    OxMdlEntry *entry = g_new(OxMdlEntry, 1);
    *entry = (OxMdlEntry){.line = line, .low = NAN, .high = NAN};
    g_ptr_array_add(splitter->file->entries, entry);
    return entry;
}

static gboolean read_entry(Splitter *splitter)
{
    OxMdlScanner *scanner = &splitter->scanner;
    const char *start = scanner->at;
    OxMdlEntry *entry = add_entry(splitter, line_at(splitter, start));

    gboolean bare = scan_tokens(scanner, entry);
    entry->source = ox_mdl_unfold(start, scanner->at);
    if (bare)
        return TRUE;
    entry->units = take_field(scanner);
    entry->comment = remove_indents(take_field(scanner));
    split_off_range(entry);
    return finish_entry(splitter, entry->line);
}

/* A group's heading is its name between two rows of stars. It is kept if its author commented. */
static gboolean read_group(Splitter *splitter)
{
    OxMdlScanner *scanner = &splitter->scanner;
    guint line = line_at(splitter, scanner->at);
    const char *start = scanner->at + strspn(scanner->at, "* \t\n.");
    scanner->at = start + strcspn(start, "~|");
    g_autofree char *name = ox_mdl_unfold(start, start + strcspn(start, "*~|"));
    g_autofree char *comment = take_field(scanner);
    if (*comment && g_ascii_strcasecmp(name, "Control") != 0) {
        OxMdlEntry *entry = add_entry(splitter, line);
        entry->source = g_steal_pointer(&name);
        entry->comment = remove_indents(g_steal_pointer(&comment));
    }
    return finish_entry(splitter, line);
}

/* Some programs write too few backslashes. */
static gboolean starts_sketch(const char *at)
{
    return *at == '\\' && strncmp(at + strspn(at, "\\"), SKETCH_START, strlen(SKETCH_START)) == 0;
}

/* The method of integration comes last, so a file that ends in a view would run differently. */
static gboolean find_settings(Splitter *splitter)
{
    OxMdlFile *file = splitter->file;
    file->sketch = splitter->scanner.at;
    file->sketch_line = line_at(splitter, file->sketch);
    file->settings = strstr(file->sketch, SKETCH_END);
    if (file->settings)
        file->settings_line = line_at(splitter, file->settings);
    else if (strstr(file->sketch, "\n*"))
        return ox_problems_add_at(splitter->problems, OX_SEVERITY_ERROR,
                                  line_at(splitter, strchr(file->sketch, '\0') - 1),
                                  _("The file is cut off in the middle of its diagram."));
    return TRUE;
}

static gboolean split(Splitter *splitter)
{
    for (;;) {
        const char *at = splitter->scanner.at = ox_mdl_skip_blanks(splitter->scanner.at);
        if (!*at)
            return TRUE;
        if (starts_sketch(at))
            return find_settings(splitter);
        if (!(*at == '*' ? read_group : read_entry)(splitter))
            return FALSE;
    }
}

/* The first entry that calls a function; NULL if there is none, or the file defines that name. */
static const OxMdlEntry *find_caller(const OxMdlFile *file, const char *key)
{
    const OxMdlEntry *caller = NULL;
    OX_FOR_EACH(OxMdlEntry, entry, file->entries) {
        for (const OxMdlToken *at = entry->tokens; at && at->kind != OX_MDL_END; at++) {
            if (!at->key || *at->key != *key || strcmp(at->key, key) != 0)
                continue;
            if (at == entry->tokens)
                return NULL;
            if (!caller && ox_mdl_token_is(at + 1, "("))
                caller = entry;
        }
    }
    return caller;
}

static void add_stand_ins(Splitter *splitter)
{
    const OxMdlStandIn *stand_in;
    for (guint i = 0; (stand_in = ox_mdl_stand_in_at(i)); i++) {
        const OxMdlEntry *caller = find_caller(splitter->file, stand_in->key);
        if (!caller)
            continue;
        if (stand_in->caveat)
            ox_problems_add_at(splitter->problems, OX_SEVERITY_NOTE, caller->line, "%s",
                               _(stand_in->caveat));
        splitter->line = caller->line;
        splitter->scanner.at = splitter->counted = stand_in->macro;
        split(splitter);
    }
}

/* Far quicker than splitting them. */
static guint count_entries(const char *text)
{
    const char *sketch = strstr(text, SKETCH_START);
    guint count = 0;
    for (const char *at = text; (at = strchr(at, '|')) && (!sketch || at < sketch); at++)
        count++;
    return count;
}

OxMdlFile *ox_mdl_file_read(GBytes *bytes, GPtrArray *problems)
{
    char *text = ox_decode_text(bytes, problems);
    if (!text)
        return NULL;
    g_autoptr(OxMdlFile) file = g_new0(OxMdlFile, 1);
    file->text = unify_line_ends(text);
    file->strings = g_string_chunk_new(4096);
    file->entries = g_ptr_array_new_with_free_func(free_entry);
    if (count_entries(text) > OX_MAX_VALUES) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                           _("The model has more than the limit of 2,000,000 values."));
        return NULL;
    }
    Splitter splitter = {file, problems, {text, file->strings}, text, 1};
    if (!split(&splitter))
        return NULL;
    add_stand_ins(&splitter);
    return g_steal_pointer(&file);
}
