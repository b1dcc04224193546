#include "app/manual/sheet.h"

#include "app/manual/passages.h"

#define TEXT_WIDTH 820
#define HEADROOM 12

struct _OxManualSheet {
    AdwBin parent;
    GtkWidget *scroller, *column;
    GPtrArray *widgets; /* one for each passage; the column owns them */
    int wanted;         /* the passage to scroll to, or -1 */
};

G_DEFINE_FINAL_TYPE(OxManualSheet, ox_manual_sheet, ADW_TYPE_BIN)

static guint link_signal;

static GtkAdjustment *scroll_of(OxManualSheet *self)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

static double top_of(OxManualSheet *self, guint passage)
{
    double top = 0;
    gtk_widget_translate_coordinates(self->widgets->pdata[passage],
                                     gtk_widget_get_parent(self->column), 0, 0, NULL, &top);
    return top;
}

static gboolean scroll_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    OxManualSheet *self = OX_MANUAL_SHEET(widget);
    if (gtk_widget_get_height(self->column) == 0)
        return G_SOURCE_CONTINUE;
    gtk_adjustment_set_value(scroll_of(self), top_of(self, (guint)self->wanted) - HEADROOM);
    self->wanted = -1;
    return G_SOURCE_REMOVE;
}

void ox_manual_sheet_go_to(OxManualSheet *self, guint passage)
{
    if (passage == 0 || passage >= self->widgets->len)
        return;
    if (self->wanted < 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_laid_out, NULL, NULL);
    self->wanted = (int)passage;
}

guint ox_manual_sheet_get_place(OxManualSheet *self)
{
    guint place = 0;
    while (place + 1 < self->widgets->len &&
           top_of(self, place) < gtk_adjustment_get_value(scroll_of(self)))
        place++;
    return self->wanted < 0 ? place : (guint)self->wanted;
}

/* The web is left to GTK, which hands it to the browser. */
static gboolean on_link(OxManualSheet *self, const char *target)
{
    if (g_uri_peek_scheme(target))
        return FALSE;
    g_signal_emit(self, link_signal, 0, target);
    return TRUE;
}

static gboolean scroll_by_key(OxManualSheet *self, guint key, guint code, GdkModifierType state)
{
    static const struct {
        guint key;
        double pages;
    } moves[] = {{GDK_KEY_Down, 0.08},    {GDK_KEY_Up, -0.08},  {GDK_KEY_Page_Down, 0.9},
                 {GDK_KEY_Page_Up, -0.9}, {GDK_KEY_space, 0.9}, {GDK_KEY_End, G_MAXINT},
                 {GDK_KEY_Home, G_MININT}};
    GtkAdjustment *scroll = scroll_of(self);
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key != key)
            continue;
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) +
                                             moves[i].pages * gtk_adjustment_get_page_size(scroll));
        return TRUE;
    }
    return FALSE;
}

static gboolean ox_manual_sheet_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(OX_MANUAL_SHEET(widget)->scroller);
}

static void ox_manual_sheet_finalize(GObject *object)
{
    g_ptr_array_unref(OX_MANUAL_SHEET(object)->widgets);
    G_OBJECT_CLASS(ox_manual_sheet_parent_class)->finalize(object);
}

static void ox_manual_sheet_class_init(OxManualSheetClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_manual_sheet_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ox_manual_sheet_grab_focus;
    link_signal = g_signal_new("link", OX_TYPE_MANUAL_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ox_manual_sheet_init(OxManualSheet *self)
{
    self->wanted = -1;
    self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(self->column, "manual-page");
    /* The pages are in English, whatever the language of the window. */
    gtk_widget_set_direction(self->column, GTK_TEXT_DIR_LTR);
    GtkWidget *clamp =
        g_object_new(ADW_TYPE_CLAMP, "maximum-size", TEXT_WIDTH, "tightening-threshold", TEXT_WIDTH,
                     "child", self->column, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy",
                                       GTK_SCROLL_NATURAL, "child", clamp, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "focusable", TRUE, "child", viewport, NULL);
    adw_bin_set_child(ADW_BIN(self), self->scroller);
    gtk_widget_add_css_class(GTK_WIDGET(self), "view");

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(scroll_by_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

OxManualSheet *ox_manual_sheet_new(const OxManualPage *page, const GPtrArray *words)
{
    OxManualSheet *self = g_object_new(OX_TYPE_MANUAL_SHEET, "hexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   page->title, -1);
    self->widgets = ox_passages_lay_out(page, self->column);
    for (guint i = 0; i < self->widgets->len; i++) {
        GtkWidget *widget = self->widgets->pdata[i];
        if (!GTK_IS_LABEL(widget))
            continue;
        g_signal_connect_swapped(widget, "activate-link", G_CALLBACK(on_link), self);
        if (words)
            ox_passage_mark_words(GTK_LABEL(widget), words);
    }
    return self;
}
