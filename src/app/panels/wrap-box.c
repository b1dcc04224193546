#include "app/panels/wrap-box.h"

#define GAP 5

struct _OxWrapBox {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(OxWrapBox, ox_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *first_shown(GtkWidget *child)
{
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *next_shown(GtkWidget *child)
{
    return first_shown(gtk_widget_get_next_sibling(child));
}

static GtkAllocation size_within(GtkWidget *child, int room)
{
    GtkAllocation size = {0};
    int least = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &size.width, NULL, NULL);
    size.width = MAX(least, MIN(size.width, room));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);
    return size;
}

/* Gives the first child of the next line. */
static GtkWidget *measure_line(GtkWidget *child, int room, int *height)
{
    *height = 0;
    for (int x = 0; child; child = next_shown(child)) {
        GtkAllocation size = size_within(child, room);
        if (x > 0 && x + size.width > room)
            break;
        x += size.width + GAP;
        *height = MAX(*height, size.height);
    }
    return child;
}

static void place_line(GtkWidget *child, const GtkWidget *end, GtkAllocation line)
{
    gboolean mirrored = gtk_widget_get_direction(gtk_widget_get_parent(child)) == GTK_TEXT_DIR_RTL;
    for (int x = 0; child != end; child = next_shown(child)) {
        GtkAllocation place = size_within(child, line.width);
        place.x = mirrored ? line.width - x - place.width : x;
        place.y = line.y + (line.height - place.height) / 2;
        gtk_widget_size_allocate(child, &place, -1);
        x += place.width + GAP;
    }
}

/* Gives the height of all lines. */
static int lay_out(GtkWidget *self, int room, gboolean place)
{
    GtkAllocation line = {.width = room};
    for (GtkWidget *child = first_shown(gtk_widget_get_first_child(self)); child;) {
        GtkWidget *end = measure_line(child, room, &line.height);
        if (place)
            place_line(child, end, line);
        line.y += line.height + GAP;
        child = end;
    }
    return MAX(0, line.y - GAP);
}

static void measure(GtkWidget *self, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
    *least_baseline = *natural_baseline = -1;
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *least = *natural = lay_out(self, for_size < 0 ? G_MAXINT : for_size, FALSE);
        return;
    }
    *least = *natural = 0;
    for (GtkWidget *child = first_shown(gtk_widget_get_first_child(self)); child;
         child = next_shown(child)) {
        int child_least = 0, child_natural = 0;
        gtk_widget_measure(child, orientation, -1, &child_least, &child_natural, NULL, NULL);
        *least = MAX(*least, child_least);
        *natural += child_natural + GAP;
    }
}

static void size_allocate(GtkWidget *self, int width, int height, int baseline)
{
    lay_out(self, width, TRUE);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *self)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void dispose(GObject *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(ox_wrap_box_parent_class)->dispose(self);
}

static void ox_wrap_box_class_init(OxWrapBoxClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    GTK_WIDGET_CLASS(class)->get_request_mode = get_request_mode;
}

static void ox_wrap_box_init(OxWrapBox *self)
{
}

GtkWidget *ox_wrap_box_new(void)
{
    return g_object_new(OX_TYPE_WRAP_BOX, NULL);
}

void ox_wrap_box_append(GtkWidget *self, GtkWidget *child)
{
    gtk_widget_set_parent(child, self);
}
