#include "app/present/scaling.h"

#include <adwaita.h>
#include <math.h>

/* On a projector of 1024 × 768 everything is then a quarter larger than at the desk. */
#define SCREEN_WIDTH 820.0
#define SCREEN_HEIGHT 614.0

#define OX_TYPE_MAGNIFIER (ox_magnifier_get_type())
G_DECLARE_FINAL_TYPE(OxMagnifier, ox_magnifier, OX, MAGNIFIER, AdwBin)

struct _OxMagnifier {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(OxMagnifier, ox_magnifier, ADW_TYPE_BIN)

void ox_widget_allocate_scaled(GtkWidget *child, int width, int height, double scale)
{
    gtk_widget_allocate(child, (int)ceil(width / scale), (int)ceil(height / scale), -1,
                        gsk_transform_scale(NULL, (float)scale, (float)scale));
}

/* It asks for no room, and is enlarged less if its child would not fit. */
static void ox_magnifier_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
    int least;
    if (width == 0 || height == 0)
        return;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    double scale = fmin(width / fmax(SCREEN_WIDTH, least), height / SCREEN_HEIGHT);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, (int)ceil(width / scale), &least, NULL,
                       NULL, NULL);
    ox_widget_allocate_scaled(child, width, height, fmin(scale, (double)height / least));
}

static void ox_magnifier_class_init(OxMagnifierClass *class)
{
    GTK_WIDGET_CLASS(class)->size_allocate = ox_magnifier_size_allocate;
}

static void ox_magnifier_init(OxMagnifier *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}

GtkWidget *ox_magnifier_new(GtkWidget *child)
{
    return g_object_new(OX_TYPE_MAGNIFIER, "child", child, "vexpand", TRUE, NULL);
}
