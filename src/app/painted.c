#include "app/painted.h"

/* An image would be blurred where the widget is enlarged, as it is for presenting. */
static gboolean is_at_own_size(GtkWidget *widget)
{
    graphene_matrix_t matrix;
    return gtk_widget_compute_transform(widget, GTK_WIDGET(gtk_widget_get_native(widget)),
                                        &matrix) &&
           graphene_matrix_get_x_scale(&matrix) == 1;
}

void ox_snapshot_append_painting(GtkSnapshot *snapshot, GtkWidget *widget,
                                 void (*paint)(GtkWidget *widget, cairo_t *cr))
{
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    cairo_t *node =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    if (!is_at_own_size(widget)) {
        paint(widget, node);
        cairo_destroy(node);
        return;
    }
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    paint(widget, cr);
    cairo_destroy(cr);
    cairo_set_source_surface(node, image, 0, 0);
    cairo_paint(node);
    cairo_destroy(node);
    cairo_surface_destroy(image);
}
