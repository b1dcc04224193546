#include "app/gallery/studio.h"

#include "run/errand.h"

/* How far beyond the edges of the scrolled window a thumbnail counts as in sight. */
#define LOOK_AHEAD 200

struct OxStudio {
    GtkScrolledWindow *scroller;
    GPtrArray *thumbnails;
    OxModel *no_model; /* an errand waits for a model's gestures, and here there are none */
    OxErrand *errand;
};

typedef struct {
    OxThumbnail *thumbnail; /* for the main thread only */
    const char *example;
    OxLikenessLook look;
    cairo_surface_t *image;
} Sitting;

typedef struct {
    char *family;
    guint n_sittings, n_shown;
    atomic_uint n_painted;
    Sitting sittings[];
} Batch;

/* By the adjustment, since after a scroll the widgets keep their old places until the next frame.
 */
static gboolean is_in_sight(const OxStudio *studio, GtkWidget *thumbnail)
{
    GtkViewport *viewport = GTK_VIEWPORT(gtk_scrolled_window_get_child(studio->scroller));
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(studio->scroller);
    graphene_rect_t bounds;
    if (!gtk_widget_get_mapped(thumbnail) || gtk_widget_get_width(thumbnail) == 0 ||
        !gtk_widget_compute_bounds(thumbnail, gtk_viewport_get_child(viewport), &bounds))
        return FALSE;
    double top = (double)bounds.origin.y - gtk_adjustment_get_value(scroll);
    return top + (double)bounds.size.height > -LOOK_AHEAD &&
           top < gtk_adjustment_get_page_size(scroll) + LOOK_AHEAD;
}

static void batch_free(gpointer work)
{
    Batch *batch = work;
    for (guint i = 0; i < batch->n_painted; i++)
        cairo_surface_destroy(batch->sittings[i].image);
    g_free(batch->family);
    g_free(batch);
}

static gpointer begin(gpointer owner)
{
    const OxStudio *studio = owner;
    Batch *batch = g_malloc0(sizeof *batch + studio->thumbnails->len * sizeof(Sitting));
    for (guint i = 0; i < studio->thumbnails->len; i++) {
        OxThumbnail *thumbnail = studio->thumbnails->pdata[i];
        if (is_in_sight(studio, GTK_WIDGET(thumbnail)) && ox_thumbnail_is_stale(thumbnail))
            batch->sittings[batch->n_sittings++] =
                (Sitting){thumbnail, ox_thumbnail_get_example(thumbnail)->name,
                          ox_thumbnail_get_look(thumbnail)};
    }
    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(studio->scroller));
    batch->family =
        g_strdup(pango_font_description_get_family(pango_context_get_font_description(pango)));
    if (batch->n_sittings == 0)
        g_clear_pointer(&batch, batch_free);
    return batch;
}

static void compute(gpointer work, const atomic_bool *cancelled)
{
    Batch *batch = work;
    while (batch->n_painted < batch->n_sittings && !*cancelled) {
        Sitting *sitting = &batch->sittings[batch->n_painted];
        g_autoptr(OxModel) model = ox_example_load(sitting->example);
        sitting->image = ox_likeness_paint(model, sitting->look, batch->family);
        batch->n_painted++;
    }
}

static void hand_over(gpointer owner, gpointer work)
{
    Batch *batch = work;
    for (; batch->n_shown < batch->n_painted; batch->n_shown++) {
        const Sitting *sitting = &batch->sittings[batch->n_shown];
        ox_thumbnail_show(sitting->thumbnail, sitting->image, sitting->look);
    }
}

/* Others may have come into sight meanwhile. */
static void finish(gpointer owner, gpointer work)
{
    hand_over(owner, work);
    ox_errand_follow(((OxStudio *)owner)->errand);
}

static const OxErrandKind painting = {begin, compute, hand_over, finish, batch_free};

static void wake(OxStudio *studio)
{
    if (!ox_errand_is_busy(studio->errand))
        ox_errand_follow(studio->errand);
}

OxStudio *ox_studio_new(GtkScrolledWindow *scroller)
{
    OxStudio *studio = g_new(OxStudio, 1);
    *studio = (OxStudio){scroller, g_ptr_array_new(), ox_model_new()};
    studio->errand = ox_errand_new(&painting, studio->no_model, studio);
    g_object_connect(gtk_scrolled_window_get_vadjustment(scroller), "swapped-signal::changed", wake,
                     studio, "swapped-signal::value-changed", wake, studio, NULL);
    return studio;
}

void ox_studio_add(OxStudio *studio, OxThumbnail *thumbnail)
{
    g_ptr_array_add(studio->thumbnails, thumbnail);
    g_signal_connect_swapped(thumbnail, "stale", G_CALLBACK(wake), studio);
}

void ox_studio_free(OxStudio *studio)
{
    ox_errand_free(studio->errand);
    g_signal_handlers_disconnect_by_data(gtk_scrolled_window_get_vadjustment(studio->scroller),
                                         studio);
    for (guint i = 0; i < studio->thumbnails->len; i++)
        g_signal_handlers_disconnect_by_data(studio->thumbnails->pdata[i], studio);
    g_ptr_array_unref(studio->thumbnails);
    ox_model_free(studio->no_model);
    g_free(studio);
}
