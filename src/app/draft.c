#include "app/draft.h"

#include "formats/formats.h"
#include "formats/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define DELAY_MS 700
#define MODEL_FILE "model.oxbow"
#define ABOUT_FILE "about.ini"
#define LOCK_FILE "lock"
#define GROUP "Draft"

struct _OxDraft {
    GObject parent;
    char *folder; /* NULL while nothing is on disk */
    int lock;
    GKeyFile *about;

    OxDocument *document; /* NULL before following and after discarding */
    guint timer;
    gboolean writing, written, warned;
    guint64 revision; /* of the model in the last write */
};

G_DEFINE_FINAL_TYPE(OxDraft, ox_draft, G_TYPE_OBJECT)

static char *dup_home(void)
{
    return g_build_filename(g_get_user_state_dir(), "oxbow", "drafts", NULL);
}

static char *dup_path(const OxDraft *self, const char *name)
{
    return g_build_filename(self->folder, name, NULL);
}

static gboolean take_lock(OxDraft *self, int flags)
{
    g_autofree char *path = dup_path(self, LOCK_FILE);
    self->lock = g_open(path, O_RDWR | O_CLOEXEC | flags, 0600);
    return self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) == 0;
}

static void let_go(OxDraft *self)
{
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    self->lock = -1;
    self->written = FALSE;
    g_clear_pointer(&self->folder, g_free);
}

static void remove_folder(OxDraft *self)
{
    if (!self->folder)
        return;
    g_autoptr(GDir) folder = g_dir_open(self->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = dup_path(self, name);
        g_unlink(path);
    }
    g_rmdir(self->folder);
    let_go(self);
}

static void warn_once(OxDraft *self, const char *reason)
{
    g_autofree char *text = g_strdup_printf(_("No draft can be kept, so save often. %s"), reason);
    if (!self->warned && self->document)
        ox_document_message(self->document, text);
    self->warned = TRUE;
}

static gboolean make_folder(OxDraft *self)
{
    g_autofree char *home = dup_home();
    self->folder = g_build_filename(home, "XXXXXX", NULL);
    if (g_mkdir_with_parents(home, 0700) == 0 && g_mkdtemp(self->folder) &&
        take_lock(self, O_CREAT))
        return TRUE;
    warn_once(self, g_strerror(errno));
    remove_folder(self);
    return FALSE;
}

static void note_origin(OxDraft *self)
{
    GFile *file = ox_document_get_file(self->document);
    g_autofree char *uri = file ? g_file_get_uri(file) : g_strdup("");
    g_autofree char *name = ox_document_dup_name(self->document);
    g_key_file_set_string(self->about, GROUP, "name", name);
    g_key_file_set_string(self->about, GROUP, "file", uri);
    g_key_file_set_string(self->about, GROUP, "stamp", ox_document_get_stamp(self->document));
    g_key_file_set_int64(self->about, GROUP, "time", g_get_real_time() / G_USEC_PER_SEC);
}

/* While `writing` is set, the main thread leaves the folder and the note alone. */
static void write_in_thread(GTask *task, gpointer source, gpointer model, GCancellable *cancellable)
{
    const OxDraft *self = source;
    g_autofree char *about_path = dup_path(self, ABOUT_FILE);
    g_autofree char *model_path = dup_path(self, MODEL_FILE);
    g_autofree char *text = g_key_file_to_data(self->about, NULL, NULL);
    g_autoptr(GBytes) about = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    GError *error = NULL;
    if (!ox_replace_contents(about_path, about, &error))
        g_task_return_error(task, error);
    else if (!ox_format_save(model, model_path, problems))
        g_task_return_new_error(task, OX_ERROR, OX_ERROR_INVALID, "%s",
                                ox_problems_first_error(problems)->message);
    else
        g_task_return_boolean(task, TRUE);
}

static void update(OxDraft *self);

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    OxDraft *self = OX_DRAFT(source);
    g_autoptr(GError) error = NULL;
    self->writing = FALSE;
    self->written = g_task_propagate_boolean(G_TASK(result), &error);
    if (error)
        warn_once(self, error->message);
    else
        self->warned = FALSE;
    /* A failure is tried again only after another edit. */
    if (self->written || !self->document ||
        self->revision != ox_model_revision(ox_document_get_model(self->document)))
        update(self);
    g_application_release(g_application_get_default());
}

static gboolean start_writing(gpointer data)
{
    OxDraft *self = data;
    const OxModel *model = ox_document_get_model(self->document);
    if (ox_model_in_transaction(model))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    if (!self->folder && !make_folder(self))
        return G_SOURCE_REMOVE;
    note_origin(self);
    self->writing = TRUE;
    self->revision = ox_model_revision(model);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(self, NULL, on_written, NULL);
    g_task_set_task_data(task, ox_model_copy(model), (GDestroyNotify)ox_model_free);
    g_task_run_in_thread(task, write_in_thread);
    return G_SOURCE_REMOVE;
}

/* Whether the document as it is now would survive a crash. */
static gboolean is_current(OxDraft *self)
{
    return !ox_document_is_modified(self->document) ||
           (self->written && !self->writing &&
            self->revision == ox_model_revision(ox_document_get_model(self->document)));
}

/* Further edits do not put the timer back, or steady typing would never be kept. */
static void update(OxDraft *self)
{
    if (self->writing)
        return;
    if (!self->document || !ox_document_is_modified(self->document)) {
        g_clear_handle_id(&self->timer, g_source_remove);
        remove_folder(self);
    } else if (!self->timer && !is_current(self)) {
        self->timer = g_timeout_add(DELAY_MS, start_writing, self);
    }
}

void ox_draft_follow(OxDraft *self, OxDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "file-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

void ox_draft_discard(OxDraft *self)
{
    g_clear_object(&self->document);
    update(self);
}

static gint64 time_of(const OxDraft *self)
{
    return g_key_file_get_int64(self->about, GROUP, "time", NULL);
}

static int compare_newest_first(gconstpointer first, gconstpointer second)
{
    gint64 a = time_of(*(OxDraft *const *)first), b = time_of(*(OxDraft *const *)second);
    return (a < b) - (a > b);
}

static OxDraft *claim(const char *home, const char *name)
{
    g_autoptr(OxDraft) self = ox_draft_new();
    self->folder = g_build_filename(home, name, NULL);
    if (!take_lock(self, 0))
        return NULL;
    g_autofree char *about_path = dup_path(self, ABOUT_FILE);
    g_autofree char *model_path = dup_path(self, MODEL_FILE);
    if (!g_file_test(model_path, G_FILE_TEST_EXISTS)) {
        remove_folder(self);
        return NULL;
    }
    /* Without its note a draft is still worth offering. */
    g_key_file_load_from_file(self->about, about_path, G_KEY_FILE_NONE, NULL);
    return g_steal_pointer(&self);
}

GPtrArray *ox_drafts_claim_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *home = dup_home();
    g_autoptr(GDir) folder = g_dir_open(home, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        OxDraft *draft = claim(home, name);
        if (draft)
            g_ptr_array_add(drafts, draft);
    }
    g_ptr_array_sort(drafts, compare_newest_first);
    return drafts;
}

char *ox_draft_describe(OxDraft *self)
{
    g_autofree char *name = g_key_file_get_string(self->about, GROUP, "name", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(time_of(self));
    if (!name || !time)
        return g_strdup(_("Untitled"));
    /* Translators: the time of a draft, as g_date_time_format() takes it. */
    g_autofree char *when = g_date_time_format(time, _("%-d %B, %H:%M"));
    /* Translators: a document's name and the time of its draft. */
    return g_strdup_printf(_("“%s”, %s"), name, when);
}

OxDocument *ox_draft_recover(OxDraft *self, GError **error)
{
    g_autofree char *path = dup_path(self, MODEL_FILE);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_format_open(path, problems);
    if (!model) {
        g_autofree char *shown = g_filename_display_name(path);
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("%s The draft is kept as %s."),
                    ox_problems_first_error(problems)->message, shown);
        return NULL;
    }
    g_autofree char *uri = g_key_file_get_string(self->about, GROUP, "file", NULL);
    g_autofree char *stamp = g_key_file_get_string(self->about, GROUP, "stamp", NULL);
    g_autoptr(GFile) file = uri && *uri ? g_file_new_for_uri(uri) : NULL;
    OxDocument *document =
        ox_document_new(model, file && g_file_peek_path(file) ? file : NULL, problems);
    ox_document_set_stamp(document, stamp ? stamp : "");
    ox_document_mark_modified(document);
    return document;
}

static void ox_draft_finalize(GObject *object)
{
    OxDraft *self = OX_DRAFT(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->document);
    g_key_file_unref(self->about);
    let_go(self);
    G_OBJECT_CLASS(ox_draft_parent_class)->finalize(object);
}

static void ox_draft_class_init(OxDraftClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_draft_finalize;
}

static void ox_draft_init(OxDraft *self)
{
    self->lock = -1;
    self->about = g_key_file_new();
}

OxDraft *ox_draft_new(void)
{
    return g_object_new(OX_TYPE_DRAFT, NULL);
}
