#include "app/gallery/thumbnail.h"

#include "app/style.h"

#define LEAST_WIDTH 120
#define ASPECT 0.72

struct _OxThumbnail {
    GtkWidget parent;
    const OxExample *example;
    GdkTexture *texture;
    OxLikenessLook look; /* of the texture */
};

G_DEFINE_FINAL_TYPE(OxThumbnail, ox_thumbnail, GTK_TYPE_WIDGET)

const OxExample *ox_thumbnail_get_example(OxThumbnail *self)
{
    return self->example;
}

OxLikenessLook ox_thumbnail_get_look(OxThumbnail *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return (OxLikenessLook){gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                            gtk_widget_get_scale_factor(widget), ox_style_theme()};
}

gboolean ox_thumbnail_is_stale(OxThumbnail *self)
{
    OxLikenessLook now = ox_thumbnail_get_look(self);
    return now.width != self->look.width || now.height != self->look.height ||
           now.scale != self->look.scale || now.theme != self->look.theme;
}

void ox_thumbnail_show(OxThumbnail *self, cairo_surface_t *image, OxLikenessLook look)
{
    gsize stride = cairo_image_surface_get_stride(image);
    int height = cairo_image_surface_get_height(image);
    g_autoptr(GBytes) bytes = g_bytes_new(cairo_image_surface_get_data(image), stride * height);
    g_clear_object(&self->texture);
    self->texture = gdk_memory_texture_new(cairo_image_surface_get_width(image), height,
                                           GDK_MEMORY_DEFAULT, bytes, stride);
    self->look = look;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* One of another size will do for the moment, but not one of another style. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OxThumbnail *self = OX_THUMBNAIL(widget);
    OxLikenessLook now = ox_thumbnail_get_look(self);
    graphene_rect_t area = GRAPHENE_RECT_INIT(0, 0, (float)now.width, (float)now.height);
    OxRgb paper = now.theme->paper;
    if (self->look.theme == now.theme)
        gtk_snapshot_append_texture(snapshot, self->texture, &area);
    else
        gtk_snapshot_append_color(
            snapshot, &(GdkRGBA){(float)paper.red, (float)paper.green, (float)paper.blue, 1},
            &area);
    if (ox_thumbnail_is_stale(self))
        g_signal_emit_by_name(self, "stale");
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? LEAST_WIDTH
                              : (int)(MAX(for_size, LEAST_WIDTH) * ASPECT);
}

static void finalize(GObject *object)
{
    g_clear_object(&OX_THUMBNAIL(object)->texture);
    G_OBJECT_CLASS(ox_thumbnail_parent_class)->finalize(object);
}

static void ox_thumbnail_class_init(OxThumbnailClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    widget_class->get_request_mode = get_request_mode;
    gtk_widget_class_set_css_name(widget_class, "thumbnail");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
    g_signal_new("stale", OX_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ox_thumbnail_init(OxThumbnail *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    ox_style_follow(GTK_WIDGET(self));
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

GtkWidget *ox_thumbnail_new(const OxExample *example)
{
    OxThumbnail *self = g_object_new(OX_TYPE_THUMBNAIL, NULL);
    self->example = example;
    return GTK_WIDGET(self);
}
