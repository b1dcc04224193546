#include "formats/formats.h"

#include "formats/links.h"
#include "formats/loopy.h"
#include "formats/modelica/modelica.h"
#include "formats/modelica/write/write.h"
#include "formats/native/native.h"
#include "formats/replacement.h"
#include "formats/vensim/vensim.h"
#include "formats/xmile/write.h"
#include "formats/xmile/xmile.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static OxModel *read_native(GBytes *bytes, GPtrArray *problems)
{
    return ox_native_read(bytes, NULL, problems);
}

static OxModel *read_xmile(GBytes *bytes, GPtrArray *problems)
{
    return ox_xmile_read(bytes, NULL, problems);
}

static OxModel *read_vensim(GBytes *bytes, GPtrArray *problems)
{
    return ox_vensim_read(bytes, NULL, problems);
}

static OxModel *read_modelica(GBytes *bytes, GPtrArray *problems)
{
    return ox_modelica_read(bytes, NULL, problems);
}

static OxModel *read_loopy(GBytes *bytes, GPtrArray *problems)
{
    return ox_loopy_read(bytes, NULL, problems);
}

static OxModel *read_links(GBytes *bytes, GPtrArray *problems)
{
    return ox_links_read(bytes, NULL, problems);
}

static const OxFormat formats[] = {
    {N_("Oxbow model"), (const char *const[]){"oxbow", NULL}, read_native, ox_native_write,
     ox_native_read},
    {N_("Stella or XMILE model"), (const char *const[]){"xmile", "stmx", "itmx", NULL}, read_xmile,
     ox_xmile_write, ox_xmile_read, .has_equations = TRUE},
    {N_("Vensim model"), (const char *const[]){"mdl", NULL}, read_vensim, NULL, ox_vensim_read,
     .has_equations = TRUE},
    {N_("Modelica model"), (const char *const[]){"mo", NULL}, read_modelica, ox_modelica_write,
     ox_modelica_read, .has_equations = TRUE},
    {N_("LOOPY diagram"), (const char *const[]){"loopy", "url", NULL}, read_loopy, NULL,
     ox_loopy_read},
    {N_("List of links (CSV)"), (const char *const[]){"csv", NULL}, read_links, ox_links_write_csv,
     ox_links_read},
    {N_("List of links (TSV)"), (const char *const[]){"tsv", NULL}, read_links, ox_links_write_tsv,
     ox_links_read},
};

guint ox_format_count(void)
{
    return G_N_ELEMENTS(formats);
}

const OxFormat *ox_format_at(guint index)
{
    g_return_val_if_fail(index < G_N_ELEMENTS(formats), NULL);
    return &formats[index];
}

const OxFormat *ox_format_native(void)
{
    return &formats[0];
}

const OxFormat *ox_format_for_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (guint i = 0; dot && i < G_N_ELEMENTS(formats); i++)
        for (const char *const *extension = formats[i].extensions; *extension; extension++)
            if (g_ascii_strcasecmp(dot + 1, *extension) == 0)
                return &formats[i];
    return NULL;
}

static char *list_extensions(gboolean for_writing)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (for_writing ? !formats[i].write : !formats[i].read)
            continue;
        for (const char *const *extension = formats[i].extensions; *extension; extension++)
            g_string_append_printf(list, "%s.%s", list->len ? ", " : "", *extension);
    }
    return g_string_free(list, FALSE);
}

static GBytes *refuse_unreadable(int code, GPtrArray *problems)
{
    ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0, _("The file could not be read: %s."),
                       g_strerror(code));
    return NULL;
}

/* Counts while reading, since a pipe has no size to ask for. */
GBytes *ox_format_load_bytes(const char *path, GPtrArray *problems)
{
    FILE *stream = g_fopen(path, "rb");
    if (!stream)
        return refuse_unreadable(errno, problems);

    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 block[16384];
    gsize length;
    while (contents->len <= OX_MAX_FILE_BYTES && (length = fread(block, 1, sizeof block, stream)))
        g_byte_array_append(contents, block, length);
    int code = ferror(stream) ? errno : 0;
    fclose(stream);

    if (code)
        return refuse_unreadable(code, problems);
    if (contents->len > OX_MAX_FILE_BYTES) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                           _("The file is larger than the limit of %d MB."),
                           OX_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

OxModel *ox_format_open_located(const char *path, OxLines *lines, GPtrArray *problems)
{
    const OxFormat *format = ox_format_for_path(path);
    if (!format || !format->read_located) {
        g_autofree char *known = list_extensions(FALSE);
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                           _("Oxbow cannot open this kind of file. It opens: %s."), known);
        return NULL;
    }
    g_autoptr(GBytes) bytes = ox_format_load_bytes(path, problems);
    return bytes ? format->read_located(bytes, lines, problems) : NULL;
}

OxModel *ox_format_open(const char *path, GPtrArray *problems)
{
    return ox_format_open_located(path, NULL, problems);
}

gboolean ox_format_check_size(gsize n_bytes, GPtrArray *problems)
{
    return n_bytes <= (gsize)OX_MAX_FILE_BYTES ||
           ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                              _("The file would be larger than the limit of %d MB."),
                              OX_MAX_FILE_BYTES >> 20);
}

gboolean ox_format_save(const OxModel *model, const char *path, GPtrArray *problems)
{
    const OxFormat *format = ox_format_for_path(path);
    if (!format || !format->write) {
        g_autofree char *known = list_extensions(TRUE);
        return ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                                  _("Oxbow cannot write this kind of file. It writes: %s."), known);
    }
    g_autoptr(GBytes) bytes = format->write(model, problems);
    if (!bytes || !ox_format_check_size(g_bytes_get_size(bytes), problems))
        return FALSE;

    g_autoptr(GError) error = NULL;
    return ox_replace_contents(path, bytes, &error) ||
           ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0, "%s", error->message);
}
