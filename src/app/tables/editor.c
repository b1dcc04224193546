#include "app/style.h"
#include "app/tables/editor-private.h"

#define SMALL_PAGE 8

G_DEFINE_FINAL_TYPE(OxTableEditor, ox_table_editor, GTK_TYPE_BOX)

const GArray *ox_table_editor_points(const OxTableEditor *self)
{
    const OxElement *element = ox_subject_element(&self->subject);
    return element ? ox_element_points(self->subject.model, element) : NULL;
}

GArray *ox_table_editor_dup_points(const OxTableEditor *self)
{
    const GArray *points = ox_table_editor_points(self);
    return points && self->chosen < points->len ? g_array_copy((GArray *)points) : NULL;
}

OxBetween ox_table_editor_between(const OxTableEditor *self)
{
    const OxElement *element = ox_subject_element(&self->subject);
    return element ? element->rule.between : OX_BETWEEN_CONTINUOUS;
}

static gboolean is_on_show(OxTableEditor *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self)) && ox_table_editor_points(self);
}

static void refresh_editor(OxTableEditor *self)
{
    if (!is_on_show(self))
        return;
    guint n_points = ox_table_editor_points(self)->len;
    self->chosen = MIN(self->chosen, n_points - 1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "table.remove", n_points > 1);
    ox_table_reading_refresh(self);
    ox_table_curve_refresh(self);
    ox_table_grid_refresh(self);
    ox_table_sharing_refresh(self);
}

void ox_table_editor_choose(OxTableEditor *self, guint index)
{
    self->chosen = index;
    refresh_editor(self);
    ox_table_grid_reveal(self);
}

void ox_table_editor_store(OxTableEditor *self, const char *step, const GArray *points,
                           guint chosen)
{
    self->chosen = chosen;
    ox_model_begin(self->subject.model, step);
    ox_model_set_points(self->subject.model, self->subject.id, points);
    ox_model_commit(self->subject.model);
}

void ox_table_editor_notify(OxTableEditor *self, const char *text, gboolean is_refusal)
{
    ox_words_set(self->notice, text);
    ox_widget_set_style(self->notice, "refused", is_refusal);
}

static void on_changed(OxTableEditor *self, guint change)
{
    if (change & OX_CHANGE_NUMBERS && is_on_show(self))
        ox_table_editor_notify(self, NULL, FALSE);
    if (change != OX_CHANGE_LAYOUT)
        refresh_editor(self);
}

static void on_run_changed(OxTableEditor *self)
{
    if (!is_on_show(self))
        return;
    ox_table_reading_refresh(self);
    gtk_widget_queue_draw(self->curve);
}

static GtkWidget *add_tool(GtkWidget *row, const char *icon, const char *name, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                     "has-frame", FALSE, NULL);
    ox_style_name_control(button, name);
    return ox_box_add(row, button);
}

static void add_tools(GtkWidget *box, gboolean large)
{
    GtkWidget *row = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    gtk_widget_add_css_class(row, "tools");
    add_tool(row, "list-add-symbolic", _("Add a Point"), "table.add");
    add_tool(row, "list-remove-symbolic", _("Remove the Point"), "table.remove");
    add_tool(row, "zoom-fit-best-symbolic", _("Stretch Over What the Run Read"), "table.stretch");
    add_tool(row, "edit-copy-symbolic", _("Copy the Points"), "table.copy");
    add_tool(row, "edit-paste-symbolic", _("Paste Points from a Spreadsheet"), "table.paste");
    if (large)
        return;
    GtkWidget *enlarge =
        add_tool(row, "view-fullscreen-symbolic", _("Enlarge the Table"), "table.enlarge");
    g_object_set(enlarge, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
}

static void add_notice(OxTableEditor *self, GtkWidget *box)
{
    self->notice = ox_box_add(box, ox_words_new(NULL, "notice"));
    gtk_widget_set_name(self->notice, "table notice");
    gtk_widget_set_visible(self->notice, FALSE);
}

static void build_small(OxTableEditor *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    add_tools(box, FALSE);
    gtk_widget_set_size_request(ox_box_add(box, ox_table_curve_new(self)), -1, 160);
    add_notice(self, box);
    ox_table_reading_build(self, box);
    ox_box_add(box, ox_table_grid_new(self, SMALL_PAGE));
    ox_table_sharing_build(self, box);
}

static void build_large(OxTableEditor *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 14, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "large");
    GtkWidget *left = ox_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    g_object_set(ox_box_add(left, ox_table_curve_new(self)), "hexpand", TRUE, "vexpand", TRUE,
                 "width-request", 280, "height-request", 180, NULL);
    add_notice(self, left);
    ox_table_reading_build(self, left);
    ox_box_add(left, ox_words_new(_("Drag a point to move it, or the line to add one. Right-click "
                                    "a point to remove it."),
                                  "hint"));

    GtkWidget *right = ox_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    g_object_set(right, "hexpand", FALSE, "width-request", 230, NULL);
    add_tools(right, TRUE);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child",
                                       ox_table_grid_new(self, OX_GRID_MOST_ROWS), NULL);
    ox_box_add(right, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "child", viewport, NULL));
    ox_table_sharing_build(self, right);
}

static void finalize(GObject *object)
{
    OxTableEditor *self = OX_TABLE_EDITOR(object);
    g_clear_handle_id(&self->grid.idle, g_source_remove);
    g_free(self->grid.pasted);
    g_object_unref(self->subject.document);
    G_OBJECT_CLASS(ox_table_editor_parent_class)->finalize(object);
}

static void ox_table_editor_class_init(OxTableEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    ox_table_editor_install_commands(GTK_WIDGET_CLASS(class));
}

static void ox_table_editor_init(OxTableEditor *self)
{
    self->hovered = -1;
    self->used = (OxRange){NAN, NAN};
    self->cursor = NAN;
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-editor");
    g_signal_connect_after(self, "map", G_CALLBACK(refresh_editor), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(ox_table_curve_cancel_drag), NULL);
}

GtkWidget *ox_table_editor_new(const OxSubject *subject, gboolean large)
{
    OxTableEditor *self = g_object_new(OX_TYPE_TABLE_EDITOR, "name", "table editor", "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->subject = *subject;
    g_object_ref(subject->document);
    (large ? build_large : build_small)(self);
    OxSession *session = ox_document_get_session(subject->document);
    g_signal_connect_object(subject->document, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "results-changed", G_CALLBACK(on_run_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "cursor-changed", G_CALLBACK(on_run_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
