#include "formats/decode.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

char *ox_decode_text(GBytes *bytes, GPtrArray *problems)
{
    gsize size = 0, good = 0;
    const char *data = g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, &size) : "";
    gboolean wide = size >= 2 && (!memcmp(data, "\xff\xfe", 2) || !memcmp(data, "\xfe\xff", 2));
    g_autofree char *converted =
        wide ? g_convert(data, (gssize)size, "UTF-8", "UTF-16", &good, &size, NULL) : NULL;
    const char *text = wide ? converted : data, *fault = data + good;
    if (!text || !g_utf8_validate_len(text, size, &fault)) {
        guint line = 1;
        for (const char *at = text ? text : data; at < fault; at++)
            line += *at == '\n';
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, line,
                           _("The file is not Unicode text, so its letters cannot be told for "
                             "certain. Save it as UTF-8; spreadsheets call that “CSV UTF-8”."));
        return NULL;
    }
    gsize mark = strlen(BYTE_ORDER_MARK);
    if (size < mark || memcmp(text, BYTE_ORDER_MARK, mark) != 0)
        mark = 0;
    return g_strndup(text + mark, size - mark);
}
