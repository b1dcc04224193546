/* The model's dimensions and their members. */
#include "app/panels/pager.h"
#include "app/panels/sections.h"
#include "app/panels/typing.h"
#include "app/style.h"
#include "model/dimension-edit.h"
#include "model/dimensions.h"

#include <glib/gi18n.h>

/* With no more dimensions than this, all are open at first. */
#define FEW 3

typedef enum {
    UNTOUCHED,
    OPEN,
    CLOSED,
} Fold;

static const GPtrArray *dimensions_of(const OxSubject *subject)
{
    return ox_model_items(subject->model, OX_ITEM_DIMENSION);
}

static const OxDimension *dimension_of(const OxSubject *subject)
{
    return ox_model_get(subject->model, OX_ITEM_DIMENSION, subject->id);
}

/* The section's own box, which stays when the section is built afresh. */
static GtkWidget *keeper_of(GtkWidget *widget)
{
    while (!g_object_get_data(G_OBJECT(widget), "ox-dimensions"))
        widget = gtk_widget_get_parent(widget);
    return widget;
}

static void keep_fold(GtkWidget *widget, OxId dimension, Fold fold)
{
    g_autofree char *key = g_strdup_printf("ox-fold-%u", dimension);
    g_object_set_data(G_OBJECT(keeper_of(widget)), key, GUINT_TO_POINTER(fold));
}

static gboolean is_open(GtkWidget *widget, const OxSubject *subject)
{
    g_autofree char *key = g_strdup_printf("ox-fold-%u", subject->id);
    Fold fold = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(keeper_of(widget)), key));
    return fold == UNTOUCHED ? dimensions_of(subject)->len <= FEW : fold == OPEN;
}

static gboolean is_named(GtkWidget *widget, gconstpointer name)
{
    return g_str_equal(gtk_widget_get_name(widget), name);
}

static gboolean focus_when_placed(GtkWidget *keeper, GdkFrameClock *clock, gpointer name)
{
    GtkWidget *field = ox_widget_search(keeper, is_named, name);
    if (field && gtk_widget_get_mapped(field) && gtk_widget_get_width(field) == 0)
        return G_SOURCE_CONTINUE;
    if (field)
        gtk_widget_grab_focus(field);
    return G_SOURCE_REMOVE;
}

/* What has just been added is the last of its list, and wants a name. Takes over `field_name`. */
static void go_to_newcomer(const OxControl *control, char *field_name)
{
    GtkWidget *keeper = keeper_of(control->widget);
    ox_pager_turn_to_end(keeper, control->subject.id);
    gtk_widget_add_tick_callback(keeper, focus_when_placed, field_name, g_free);
}

/* An undo may take a member away before the section is built afresh. */
static gboolean has_member(const OxControl *control)
{
    return control->index < ox_dimension_count_members(dimension_of(&control->subject));
}

static void show_member(const OxControl *control)
{
    g_autofree char *name =
        ox_dimension_dup_member(dimension_of(&control->subject), control->index);
    if (name)
        ox_typing_show(control->widget, name);
}

static gboolean store_member(const OxControl *control, const char *text, GError **error)
{
    return !has_member(control) ||
           ox_model_rename_member(control->subject.model, control->subject.id, control->index, text,
                                  error);
}

static void move_member_up(const OxControl *control)
{
    g_autoptr(GError) error = NULL;
    if (has_member(control) && !ox_model_move_member(control->subject.model, control->subject.id,
                                                     control->index, control->index - 1, &error))
        ox_document_message(control->subject.document, error->message);
}

static void remove_member(const OxControl *control)
{
    g_autoptr(GError) error = NULL;
    if (has_member(control) && !ox_model_remove_member(control->subject.model, control->subject.id,
                                                       control->index, &error))
        ox_document_message(control->subject.document, error->message);
}

static void add_member(const OxControl *control)
{
    ox_model_add_member(control->subject.model, control->subject.id, NULL, NULL);
    go_to_newcomer(control,
                   g_strdup_printf("member %u of %u",
                                   ox_dimension_count_members(dimension_of(&control->subject)),
                                   control->subject.id));
}

static GtkWidget *add_button(GtkWidget *row, const char *icon, const char *title)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "tiny");
    ox_style_name_control(button, title);
    return ox_box_add(row, button);
}

static GtkWidget *add_entry(GtkWidget *row, const char *title, const char *style)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "enable-undo", FALSE, NULL);
    gtk_widget_add_css_class(entry, style);
    ox_widget_set_label(entry, title);
    return ox_box_add(row, entry);
}

static void add_member_row(const OxSubject *subject, GtkWidget *box, guint place)
{
    static const OxBehaviour name = {show_member, .step = N_("Rename Member"),
                                     .store = store_member};
    static const OxBehaviour up = {NULL, FALSE, "clicked", N_("Move Member"), move_member_up};
    static const OxBehaviour removal = {NULL, FALSE, "clicked", N_("Remove Member"), remove_member};
    g_autofree char *title = g_strdup_printf(_("Member %u"), place + 1);
    g_autofree char *up_title = g_strdup_printf(_("Move Member %u Up"), place + 1);
    g_autofree char *removal_title = g_strdup_printf(_("Remove Member %u"), place + 1);
    GtkWidget *row = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    GtkWidget *entry = ox_control_bind(add_entry(row, title, "slim"), subject, &name, NULL, place);
    ox_widget_name(entry, "member %u of %u", place + 1, subject->id);
    GtkWidget *mover = add_button(row, "go-up-symbolic", up_title);
    gtk_widget_set_sensitive(ox_control_bind(mover, subject, &up, NULL, place), place > 0);
    ox_control_bind(add_button(row, "list-remove-symbolic", removal_title), subject, &removal, NULL,
                    place);
}

static void fill_members(const OxSubject *subject, GtkWidget *box, guint first, guint end)
{
    for (guint place = first; place < end; place++)
        add_member_row(subject, box, place);
}

static void show_mapping(const OxControl *control)
{
    const char *maps_to = dimension_of(&control->subject)->maps_to;
    g_autofree char *text = maps_to ? g_strdup_printf(_("Maps to %s"), maps_to) : NULL;
    ox_words_set(control->widget, text);
}

static void add_members(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour adding = {NULL, FALSE, "clicked", N_("Add Member"), add_member};
    static const OxBehaviour mapping = {show_mapping};
    ox_box_add_pager(box, subject, keeper_of(box),
                     ox_dimension_count_members(dimension_of(subject)), fill_members);
    GtkWidget *add = ox_box_add(box, ox_chip_new(_("Add a Member")));
    gtk_widget_set_halign(add, GTK_ALIGN_START);
    ox_widget_name(ox_control_bind(add, subject, &adding, NULL, 0), "add member to %u",
                   subject->id);
    ox_control_bind(ox_box_add(box, ox_words_new(NULL, "hint")), subject, &mapping, NULL, 0);
}

/* The members' widgets are made only when they are first seen. */
static void unfold(const OxSubject *subject, GtkWidget *expander)
{
    GtkWidget *box = gtk_widget_get_next_sibling(expander);
    gboolean open = gtk_expander_get_expanded(GTK_EXPANDER(expander));
    gtk_widget_set_visible(box, open);
    if (open && !gtk_widget_get_first_child(box)) {
        add_members(subject, box);
        ox_controls_refresh(box, FALSE);
    }
}

static void on_folded(const OxControl *control)
{
    keep_fold(control->widget, control->subject.id,
              gtk_expander_get_expanded(GTK_EXPANDER(control->widget)) ? OPEN : CLOSED);
    unfold(&control->subject, control->widget);
}

static void show_name(const OxControl *control)
{
    ox_typing_show(control->widget, dimension_of(&control->subject)->name);
}

static gboolean store_name(const OxControl *control, const char *text, GError **error)
{
    return ox_model_rename_dimension(control->subject.model, control->subject.id, text, error);
}

static void delete_dimension(const OxControl *control)
{
    ox_model_remove_dimension(control->subject.model, control->subject.id);
}

static void add_card(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour name = {show_name, .step = N_("Rename Dimension"),
                                     .store = store_name};
    static const OxBehaviour deletion = {NULL, FALSE, "clicked", N_("Delete Dimension"),
                                         delete_dimension};
    static const OxBehaviour folding = {NULL, FALSE, "notify::expanded", NULL, on_folded};
    GtkWidget *card = ox_box_add_card(box), *row = ox_box_add_row(card);
    gtk_box_set_spacing(GTK_BOX(card), 4);
    GtkWidget *entry = add_entry(row, _("Name of the dimension"), "dimension");
    ox_widget_name(ox_control_bind(entry, subject, &name, NULL, 0), "dimension %u", subject->id);
    ox_control_bind(add_button(row, "user-trash-symbolic", _("Delete the Dimension")), subject,
                    &deletion, NULL, 0);

    guint count = ox_dimension_count_members(dimension_of(subject));
    g_autofree char *size = g_strdup_printf(ngettext("%u member", "%u members", count), count);
    GtkWidget *expander = ox_box_add(card, gtk_expander_new(size));
    ox_widget_set_label(expander, size);
    gtk_expander_set_expanded(GTK_EXPANDER(expander), is_open(card, subject));
    ox_box_add(card, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    unfold(subject, ox_control_bind(expander, subject, &folding, NULL, 0));
}

static void fill_dimensions(const OxSubject *subject, GtkWidget *box, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        const OxItem *dimension = dimensions_of(subject)->pdata[i];
        add_card(&(OxSubject){subject->document, subject->model, dimension->id}, box);
    }
}

static void add_dimension(const OxControl *control)
{
    OxId id = ox_model_add_dimension(control->subject.model);
    keep_fold(control->widget, id, OPEN);
    go_to_newcomer(control, g_strdup_printf("dimension %u", id));
}

static void shape_dimensions(const OxSubject *subject, GString *shape)
{
    OX_FOR_EACH(OxDimension, dimension, dimensions_of(subject))
        g_string_append_printf(shape, " %u:%u", dimension->item.id,
                               ox_dimension_count_members(dimension));
}

static void build_dimensions(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour adding = {NULL, FALSE, "clicked", N_("Add Dimension"), add_dimension};
    g_object_set_data(G_OBJECT(box), "ox-dimensions", box);
    ox_box_add_heading(box, _("Dimensions"));
    if (dimensions_of(subject)->len > 0)
        ox_box_add_pager(box, subject, box, dimensions_of(subject)->len, fill_dimensions);
    else
        ox_box_add(box,
                   ox_words_new(_("A dimension, such as regions or age groups, lets one element "
                                  "hold a value for each of its members."),
                                "hint"));
    GtkWidget *add = ox_box_add(box, ox_chip_new(_("Add a Dimension")));
    gtk_widget_set_halign(add, GTK_ALIGN_START);
    gtk_widget_set_name(ox_control_bind(add, subject, &adding, NULL, 0), "add dimension");
}

const OxSection ox_section_dimensions = {ox_subject_has_numbers, shape_dimensions,
                                         build_dimensions};
