/* The learners' files in a folder and its subfolders, which is how learning platforms deliver
 * them. Hidden files are left out, and links to folders are not followed. */
#pragma once

#include <glib.h>

#define OX_MOST_FOLDER_ENTRIES 10000U

/* Paths (char *) from the folder on, in the order of a file manager; or NULL with the reason. A
 * subfolder that cannot be read is listed itself, ending with a slash. */
GPtrArray *ox_folder_list(const char *folder, GError **error);
