#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */
#include "formats/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINK_HOPS 40
#define DESCRIPTORS "/proc/self/fd"

struct OxReplacement {
    char *target;
    char *folder; /* the target's, as only a rename within a file system is atomic; NULL for a
                     device */
    char *draft;  /* NULL while the new file has no name */
    FILE *stream;
};

static gboolean fail_with_errno(GError **error)
{
    int code = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code),
                _("The file could not be written: %s."), g_strerror(code));
    return FALSE;
}

static void fail_for_folder(const char *folder, GError **error)
{
    g_autofree char *name = g_filename_display_name(folder);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                _("The file could not be written: there is no folder “%s”."), name);
}

static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (!next)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    return target;
}

static char *dup_draft_name(const OxReplacement *replacement)
{
    return g_strdup_printf("%s/.oxbow-%08x%08x", replacement->folder, g_random_int(),
                           g_random_int());
}

/* A file without a name is gone if the program is killed. Some file systems, such as FAT and NFS,
 * cannot make one. */
static FILE *open_draft(OxReplacement *replacement, const GStatBuf *old)
{
    int mode = old ? 0600 : 0666, descriptor = -1;
    replacement->folder = g_path_get_dirname(replacement->target);
#ifdef O_TMPFILE
    if (g_access(DESCRIPTORS, X_OK) == 0)
        descriptor = g_open(replacement->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
    if (descriptor < 0) {
        g_autofree char *draft = dup_draft_name(replacement);
        descriptor = g_open(draft, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
        if (descriptor < 0)
            return NULL;
        replacement->draft = g_steal_pointer(&draft);
    }
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    return fdopen(descriptor, "wb");
}

static gboolean name_draft(OxReplacement *replacement)
{
    if (replacement->draft)
        return TRUE;
    g_autofree char *nameless = g_strdup_printf(DESCRIPTORS "/%d", fileno(replacement->stream));
    g_autofree char *draft = dup_draft_name(replacement);
    if (linkat(AT_FDCWD, nameless, AT_FDCWD, draft, AT_SYMLINK_FOLLOW) != 0)
        return FALSE;
    replacement->draft = g_steal_pointer(&draft);
    return TRUE;
}

/* Or a power cut could bring the old file back, after the copy of unsaved work has been deleted. */
static void keep_rename(const char *folder)
{
    int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return;
    g_fsync(descriptor);
    g_close(descriptor, NULL);
}

OxReplacement *ox_replacement_open(const char *path, GError **error)
{
    g_autoptr(OxReplacement) replacement = g_new0(OxReplacement, 1);
    replacement->target = follow_links(path);

    GStatBuf old;
    if (g_stat(path, &old) != 0)
        replacement->stream = errno == ENOENT ? open_draft(replacement, NULL) : NULL;
    else if (!S_ISREG(old.st_mode))
        replacement->stream = g_fopen(path, "wb");
    else if (g_access(path, W_OK) == 0)
        replacement->stream = open_draft(replacement, &old);

    if (replacement->stream)
        return g_steal_pointer(&replacement);
    if (errno == ENOENT && replacement->folder)
        fail_for_folder(replacement->folder, error);
    else
        fail_with_errno(error);
    return NULL;
}

FILE *ox_replacement_stream(const OxReplacement *replacement)
{
    return replacement->stream;
}

gboolean ox_replacement_commit(OxReplacement *replacement, GError **error)
{
    if (fflush(replacement->stream) != 0 || ferror(replacement->stream))
        return fail_with_errno(error);
    if (replacement->folder &&
        (g_fsync(fileno(replacement->stream)) != 0 || !name_draft(replacement)))
        return fail_with_errno(error);
    if (fclose(g_steal_pointer(&replacement->stream)) != 0)
        return fail_with_errno(error);
    if (replacement->draft && g_rename(replacement->draft, replacement->target) != 0)
        return fail_with_errno(error);
    g_clear_pointer(&replacement->draft, g_free);
    if (replacement->folder)
        keep_rename(replacement->folder);
    return TRUE;
}

void ox_replacement_free(OxReplacement *replacement)
{
    if (replacement->stream)
        fclose(replacement->stream);
    if (replacement->draft)
        g_unlink(replacement->draft);
    g_free(replacement->draft);
    g_free(replacement->folder);
    g_free(replacement->target);
    g_free(replacement);
}

gboolean ox_replace_contents(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(OxReplacement) replacement = ox_replacement_open(path, error);
    if (!replacement)
        return FALSE;
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes),
           ox_replacement_stream(replacement));
    return ox_replacement_commit(replacement, error);
}
