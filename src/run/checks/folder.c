#include "run/checks/folder.h"

#include "expr/error.h"

#include <glib/gi18n.h>

/* Adds its files to `files`, and its subfolders to `folders`. */
static gboolean read_folder(const char *top, const char *inner, GPtrArray *files,
                            GPtrArray *folders, GError **error)
{
    g_autofree char *path = g_build_filename(top, inner, NULL);
    g_autoptr(GDir) dir = g_dir_open(path, 0, error);
    for (const char *name; dir && files->len + folders->len <= OX_MOST_FOLDER_ENTRIES &&
                           (name = g_dir_read_name(dir));) {
        g_autofree char *entry = g_build_filename(path, name, NULL);
        gboolean is_folder =
            g_file_test(entry, G_FILE_TEST_IS_DIR) && !g_file_test(entry, G_FILE_TEST_IS_SYMLINK);
        if (*name != '.')
            g_ptr_array_add(is_folder ? folders : files,
                            g_strconcat(inner, name, is_folder ? "/" : NULL, NULL));
    }
    return dir != NULL;
}

static char *sort_key(gconstpointer place)
{
    g_autofree char *name = g_filename_display_name(*(const char *const *)place);
    return g_utf8_collate_key_for_filename(name, -1);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    g_autofree char *key_a = sort_key(a), *key_b = sort_key(b);
    return strcmp(key_a, key_b);
}

GPtrArray *ox_folder_list(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    if (!read_folder(folder, "", files, folders, error))
        return NULL;
    for (guint i = 0; i < folders->len; i++) {
        if (!read_folder(folder, folders->pdata[i], files, folders, NULL))
            g_ptr_array_add(files, g_strdup(folders->pdata[i]));
    }
    if (files->len + folders->len > OX_MOST_FOLDER_ENTRIES) {
        g_set_error(error, OX_ERROR, OX_ERROR_LIMIT,
                    _("This folder holds too many files: the limit is %u."),
                    OX_MOST_FOLDER_ENTRIES);
        return NULL;
    }
    g_ptr_array_sort(files, compare_names);
    return g_steal_pointer(&files);
}
