#include "app/panels/parts.h"
#include "app/present/scaling.h"
#include "model/slides/slides.h"

#include <adwaita.h>

#define LEAST_WIDTH 200
#define MOST_HEIGHT 100
#define SHRINKING 0.93
#define LEAST_SCALE 0.25

#define OX_TYPE_CAPTION (ox_caption_get_type())
G_DECLARE_FINAL_TYPE(OxCaption, ox_caption, OX, CAPTION, AdwBin)

struct _OxCaption {
    AdwBin parent;
    GtkWidget *label;
    GPtrArray *texts;
    int measured_width, measured_height;
};

G_DEFINE_FINAL_TYPE(OxCaption, ox_caption, ADW_TYPE_BIN)

static PangoAttrList *attributes_new(const char *text)
{
    PangoAttrList *attributes = pango_attr_list_new();
    const char *line_end = strchr(text, '\n');
    if (!line_end)
        return attributes;
    PangoAttribute *heading = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    heading->end_index = (guint)(line_end - text);
    pango_attr_list_insert(attributes, heading);
    return attributes;
}

static int height_of(OxCaption *self, const char *text, int width)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->label, text);
    g_autoptr(PangoAttrList) attributes = attributes_new(text);
    int height;
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static int height_for(OxCaption *self, int width)
{
    if (width == self->measured_width)
        return self->measured_height;
    int height = 0;
    for (guint i = 0; i < MIN(self->texts->len, OX_MOST_SLIDES) && height < MOST_HEIGHT; i++) {
        int needed = height_of(self, self->texts->pdata[i], width);
        height = MAX(height, needed);
    }
    self->measured_width = width;
    return self->measured_height = MIN(height, MOST_HEIGHT);
}

static GtkSizeRequestMode ox_caption_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void ox_caption_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = *natural = LEAST_WIDTH;
    else
        *minimum = *natural = for_size < 0 ? 0 : height_for(OX_CAPTION(widget), for_size);
}

static void ox_caption_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *label = OX_CAPTION(widget)->label;
    double scale = 1;
    int needed;
    while (TRUE) {
        gtk_widget_measure(label, GTK_ORIENTATION_VERTICAL, (int)ceil(width / scale), &needed, NULL,
                           NULL, NULL);
        if (needed * scale <= height || scale < LEAST_SCALE)
            break;
        scale *= SHRINKING;
    }
    ox_widget_allocate_scaled(label, width, MAX(height, (int)ceil(needed * scale)), scale);
}

static void ox_caption_finalize(GObject *object)
{
    g_ptr_array_unref(OX_CAPTION(object)->texts);
    G_OBJECT_CLASS(ox_caption_parent_class)->finalize(object);
}

static void ox_caption_class_init(OxCaptionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_caption_finalize;
    GTK_WIDGET_CLASS(class)->get_request_mode = ox_caption_get_request_mode;
    GTK_WIDGET_CLASS(class)->measure = ox_caption_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = ox_caption_size_allocate;
}

static void ox_caption_init(OxCaption *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
    self->texts = g_ptr_array_new_with_free_func(g_free);
    self->label = ox_words_new(NULL, "story-caption");
    gtk_widget_set_name(self->label, "caption");
    adw_bin_set_child(ADW_BIN(self), self->label);
}

GtkWidget *ox_caption_new(const GPtrArray *texts)
{
    OxCaption *self =
        g_object_new(OX_TYPE_CAPTION, "hexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    for (guint i = 0; i < texts->len; i++)
        g_ptr_array_add(self->texts, g_strdup(texts->pdata[i] ? texts->pdata[i] : ""));
    return GTK_WIDGET(self);
}

void ox_caption_show(GtkWidget *caption, guint place)
{
    OxCaption *self = OX_CAPTION(caption);
    const char *text = self->texts->pdata[place];
    g_autoptr(PangoAttrList) attributes = attributes_new(text);
    g_object_set(self->label, "label", text, "attributes", attributes, NULL);
}
