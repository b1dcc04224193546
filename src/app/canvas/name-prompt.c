#include "app/canvas/name-prompt.h"

#include "app/canvas/canvas-private.h"
#include "app/canvas/circuit/palette.h"
#include "model/matches.h"

#include <glib/gi18n.h>

#define MAX_MATCHES 5
#define COVERED_HEIGHT 84

#define OX_TYPE_NAME_PROMPT (ox_name_prompt_get_type())
G_DECLARE_FINAL_TYPE(OxNamePrompt, ox_name_prompt, OX, NAME_PROMPT, GtkBox)

struct _OxNamePrompt {
    GtkBox parent;
    GtkLabel *title, *status;
    GtkEditable *entry;
    GtkListBox *list;

    OxCanvas *canvas;
    const OxPromptKind *kind; /* NULL while closed */
    OxId subject;
    OxSpan name; /* what a completion replaces */
};

G_DEFINE_FINAL_TYPE(OxNamePrompt, ox_name_prompt, GTK_TYPE_BOX)

static void show_status(OxNamePrompt *self, const char *text, gboolean refused)
{
    gtk_label_set_text(self->status, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->status), text != NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                               (const char *[]){refused ? "error" : "dim-label", NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text ? text : "", -1);
}

static GtkWidget *match_row_new(const char *name, gboolean first)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                     "single-line-mode", TRUE, NULL));
    if (first)
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", C_("key", "Tab"), "css-classes",
                                         (const char *[]){"dim-label", "caption", NULL}, NULL));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
}

static const char *name_in_row(GtkListBoxRow *row)
{
    return gtk_label_get_text(
        GTK_LABEL(gtk_widget_get_first_child(gtk_list_box_row_get_child(row))));
}

static GtkListBoxRow *row_at(OxNamePrompt *self, int index)
{
    return gtk_list_box_get_row_at_index(self->list, index);
}

static char *dup_completed(OxNamePrompt *self, GtkListBoxRow *row)
{
    const char *text = gtk_editable_get_text(self->entry);

    if (!row)
        return g_strdup(text);
    return g_strdup_printf("%.*s%s%s", (int)self->name.start, text, name_in_row(row),
                           text + self->name.end);
}

/* What Enter would accept. */
static char *dup_line(OxNamePrompt *self)
{
    return g_strstrip(dup_completed(self, gtk_list_box_get_selected_row(self->list)));
}

static void show_preview(OxNamePrompt *self)
{
    g_autofree char *line = dup_line(self);
    g_autoptr(GError) error = NULL;
    g_autofree char *preview = *line && self->kind->preview
                                   ? self->kind->preview(self->canvas, self->subject, line, &error)
                                   : NULL;
    const char *hint = self->kind->hint ? _(self->kind->hint) : NULL;

    /* A line that is half typed is not yet a mistake. */
    show_status(self, error ? error->message : preview ? preview : hint, FALSE);
}

static GPtrArray *list_elements(OxNamePrompt *self, const char *typed)
{
    const OxModel *model = self->canvas->model;
    g_autoptr(GPtrArray) matches = ox_model_match_names(model, typed, self->subject, MAX_MATCHES);
    GPtrArray *names = g_ptr_array_new();

    /* A name that is typed in full, and starts no other, leaves nothing to complete. */
    if (!self->kind->only_existing && matches->len == 1 &&
        matches->pdata[0] == ox_model_find(model, typed))
        return names;
    OX_FOR_EACH(OxElement, match, matches)
        g_ptr_array_add(names, match->name);
    return names;
}

static void list_matches(OxNamePrompt *self)
{
    const char *text = gtk_editable_get_text(self->entry);
    const OxModel *model = self->canvas->model;

    self->name = self->kind->find_name ? self->kind->find_name(model, text)
                                       : (OxSpan){0, (guint)strlen(text)};
    g_autofree char *typed = g_strndup(text + self->name.start, self->name.end - self->name.start);
    g_autoptr(GPtrArray) matches = self->kind->list
                                       ? self->kind->list(model, self->subject, typed, MAX_MATCHES)
                                       : list_elements(self, typed);

    while (row_at(self, 0))
        gtk_list_box_remove(self->list, GTK_WIDGET(row_at(self, 0)));
    OX_FOR_EACH(char, match, matches)
        gtk_list_box_append(self->list, match_row_new(match, !row_at(self, 0)));
    gtk_widget_set_visible(GTK_WIDGET(self->list), matches->len > 0);
    if (self->kind->only_existing)
        gtk_list_box_select_row(self->list, row_at(self, 0));
}

static void close_prompt(OxNamePrompt *self)
{
    self->kind = NULL;
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void refresh(OxNamePrompt *self)
{
    if (self->subject && !ox_model_item(self->canvas->model, self->subject))
        close_prompt(self);
    if (!self->kind)
        return;
    list_matches(self);
    show_preview(self);
}

static void complete(OxNamePrompt *self, GtkListBoxRow *row)
{
    g_autofree char *text = dup_completed(self, row);

    gtk_editable_set_text(self->entry, text);
    gtk_editable_set_position(self->entry, -1);
}

static void accept(OxNamePrompt *self)
{
    const OxPromptKind *kind = self->kind;
    g_autofree char *line = dup_line(self);
    g_autoptr(GError) error = NULL;

    if (!kind || !*line)
        return;
    if (!kind->accept(self->canvas, self->subject, line, &error))
        show_status(self, error ? error->message : NULL, TRUE);
    else if (kind->stays_open)
        gtk_editable_set_text(self->entry, "");
    else if (self->kind == kind)
        close_prompt(self);
}

static void on_row_activated(OxNamePrompt *self, GtkListBoxRow *row)
{
    complete(self, row);
    if (self->kind->only_existing)
        accept(self);
}

/* Past either end of the list lies the text as it was typed. */
static void step_through_matches(OxNamePrompt *self, int direction)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int count = 0;

    while (row_at(self, count))
        count++;
    int next = row ? gtk_list_box_row_get_index(row) + direction : direction > 0 ? 0 : count - 1;
    if (count > 0 && self->kind->only_existing)
        next = (next + count) % count;
    gtk_list_box_select_row(self->list, next >= 0 ? row_at(self, next) : NULL);
    show_preview(self);
}

static gboolean on_key_pressed(OxNamePrompt *self, guint key, guint code, GdkModifierType state)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    /* The entry would swallow these, though it has no history: they are for the lines entered. */
    if ((state & GDK_CONTROL_MASK) && gdk_keyval_to_lower(key) == GDK_KEY_z) {
        gtk_widget_activate_action(GTK_WIDGET(self),
                                   state & GDK_SHIFT_MASK ? "win.redo" : "win.undo", NULL);
        return TRUE;
    }
    if (!self->kind || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (key == GDK_KEY_Escape)
        close_prompt(self);
    else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
        step_through_matches(self, key == GDK_KEY_Down ? 1 : -1);
    else if (key == GDK_KEY_Tab)
        complete(self, row ? row : row_at(self, 0));
    else
        return FALSE;
    return TRUE;
}

/* A prompt about one element would otherwise act on what is no longer selected. */
static void on_selection_changed(OxNamePrompt *self)
{
    if (self->kind && self->subject && !gtk_widget_get_focus_child(GTK_WIDGET(self)))
        close_prompt(self);
}

static void ox_name_prompt_class_init(OxNamePromptClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget,
                                                "/io/github/oxbow/Oxbow/ui/canvas-prompt.ui");
    gtk_widget_class_bind_template_child(widget, OxNamePrompt, title);
    gtk_widget_class_bind_template_child(widget, OxNamePrompt, entry);
    gtk_widget_class_bind_template_child(widget, OxNamePrompt, status);
    gtk_widget_class_bind_template_child(widget, OxNamePrompt, list);
    gtk_widget_class_bind_template_callback(widget, refresh);
    gtk_widget_class_bind_template_callback(widget, accept);
    gtk_widget_class_bind_template_callback(widget, close_prompt);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
    gtk_widget_class_bind_template_callback(widget, on_key_pressed);
}

static void ox_name_prompt_init(OxNamePrompt *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* It floats beside the canvas and not in it, where the canvas's one-letter keys would reach it. */
static OxNamePrompt *prompt_of(OxCanvas *canvas)
{
    if (canvas->prompt)
        return OX_NAME_PROMPT(canvas->prompt);
    OxNamePrompt *self = g_object_new(OX_TYPE_NAME_PROMPT, NULL);
    GtkWidget *overlay = gtk_widget_get_ancestor(GTK_WIDGET(canvas), GTK_TYPE_OVERLAY);

    self->canvas = canvas;
    if (canvas->is_network)
        gtk_widget_set_margin_start(GTK_WIDGET(self), OX_CIRCUIT_PALETTE_WIDTH);
    canvas->prompt = GTK_WIDGET(self);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), canvas->prompt);
    g_signal_connect_object(canvas->document, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas->document, "selection-changed", G_CALLBACK(on_selection_changed),
                            self, G_CONNECT_SWAPPED);
    return self;
}

void ox_canvas_prompt(OxCanvas *canvas, const OxPromptKind *kind, const char *title, OxId subject)
{
    OxNamePrompt *self = prompt_of(canvas);

    if (self->kind != kind || self->subject != subject)
        gtk_editable_set_text(self->entry, "");
    self->kind = kind;
    self->subject = subject;
    gtk_label_set_text(self->title, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    refresh(self);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
}

void ox_canvas_close_prompt(OxCanvas *canvas)
{
    if (canvas->prompt)
        close_prompt(OX_NAME_PROMPT(canvas->prompt));
}

double ox_canvas_prompt_height(OxCanvas *canvas)
{
    return canvas->prompt && gtk_widget_get_visible(canvas->prompt) ? COVERED_HEIGHT : 0;
}
