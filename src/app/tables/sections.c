/* Tables in the inspector: an element's, and the list of a model's named ones. */
#include "app/panels/sections.h"
#include "app/panels/typing.h"
#include "app/panels/wrap-box.h"
#include "app/style.h"
#include "app/tables/editor-private.h"
#include "expr/name.h"
#include "model/edit.h"
#include "model/lookups.h"
#include "model/rules.h"

static gboolean takes_table(const OxSubject *subject)
{
    const OxElement *element = ox_subject_element(subject);
    return ox_subject_has_numbers(subject) && ox_rule_kind_takes_table(element->rule.kind) &&
           (element->rule.kind->is_formula || ox_element_points(subject->model, element));
}

static void shape_table(const OxSubject *subject, GString *shape)
{
    const OxElement *element = ox_subject_element(subject);
    g_string_append_printf(shape, "%s %d", element->rule.kind->key,
                           ox_element_points(subject->model, element) != NULL);
}

static void start_table(const OxControl *control)
{
    ox_model_start_table(control->subject.model, control->subject.id);
}

static void drop_table(const OxControl *control)
{
    ox_model_drop_table(control->subject.model, control->subject.id);
}

static GtkWidget *add_chip(GtkWidget *box, const char *title, const OxSubject *subject,
                           const OxBehaviour *behaviour)
{
    GtkWidget *chip = ox_control_bind(ox_chip_new(title), subject, behaviour, NULL, 0);
    ox_wrap_box_append(ox_box_add(box, ox_wrap_box_new()), chip);
    return chip;
}

static void show_between(const OxControl *control)
{
    ox_control_set_active(control,
                          ox_subject_element(&control->subject)->rule.between == control->index);
}

static void set_between(const OxControl *control)
{
    OX_MODEL_SET(control->subject.model, OxElement, control->subject.id, rule.between,
                 control->index);
}

static void add_between(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour choice = {show_between, FALSE, "clicked",
                                       N_("Change How the Table Is Read"), set_between};
    static const char *const words[][2] = {
        [OX_BETWEEN_CONTINUOUS] =
            {N_("Lines"), N_("Straight lines between the points, and level beyond the ends")},
        [OX_BETWEEN_EXTRAPOLATE] = {N_("Carry On"),
                                    N_("Straight lines, which carry on beyond the ends")},
        [OX_BETWEEN_DISCRETE] = {N_("Steps"), N_("Each point’s value holds until the next point")},
    };
    GtkWidget *row = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(row, "linked");
    gtk_widget_add_css_class(row, "between");
    for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(words[i][0]),
                                         "tooltip-text", _(words[i][1]), "hexpand", TRUE, "group",
                                         gtk_widget_get_first_child(row), NULL);
        ox_widget_name(button, "between %s", ox_between_keys[i]);
        ox_control_bind(ox_box_add(row, button), subject, &choice, NULL, i);
    }
}

static void show_readers(const OxControl *control)
{
    const OxElement *lookup = ox_subject_element(&control->subject);
    g_autoptr(GPtrArray) readers = ox_lookup_find_readers(control->subject.model, lookup);
    g_autofree char *name = ox_name_to_identifier(lookup->name);
    g_autofree char *text =
        readers->len == 0
            ? g_strdup_printf(_("No formula reads it yet. Write LOOKUP(%s, x) in one."), name)
        : readers->len == 1
            ? g_strdup_printf(_("Read by “%s”."), ((const OxElement *)readers->pdata[0])->name)
            : g_strdup_printf(ngettext("Read by “%s” and %u other.", "Read by “%s” and %u others.",
                                       readers->len - 1),
                              ((const OxElement *)readers->pdata[0])->name, readers->len - 1);
    ox_words_set(control->widget, text);
}

static void add_readers(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour readers = {show_readers};
    GtkWidget *words = ox_box_add(box, ox_words_new(NULL, "hint"));
    gtk_widget_set_name(words, "lookup readers");
    ox_control_bind(words, subject, &readers, NULL, 0);
}

static void build_table(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour start = {NULL, FALSE, "clicked", N_("Add Table"), start_table};
    static const OxBehaviour drop = {NULL, FALSE, "clicked", N_("Remove Table"), drop_table};
    const OxElement *element = ox_subject_element(subject);
    if (!ox_element_points(subject->model, element)) {
        gtk_widget_set_name(add_chip(box, _("Look the Result Up in a Table"), subject, &start),
                            "add table");
        return;
    }
    GtkWidget *card = ox_box_add_card(box);
    if (element->rule.kind->is_formula)
        ox_box_add(card, ox_words_new(_("The result is then looked up in this table."), "hint"));
    if (ox_element_is_lookup(element))
        add_readers(subject, card);
    add_between(subject, card);
    ox_box_add(card, ox_table_editor_new(subject, FALSE));
    if (element->rule.kind->is_formula)
        add_chip(card, _("Remove the Table"), subject, &drop);
}

const OxSection ox_section_table = {takes_table, shape_table, build_table};

static const GPtrArray *tables_of(const OxSubject *subject)
{
    return ox_model_items(subject->model, OX_ITEM_TABLE);
}

static gboolean has_tables(const OxSubject *subject)
{
    return tables_of(subject)->len > 0;
}

static void shape_list(const OxSubject *subject, GString *shape)
{
    OX_FOR_EACH(OxItem, table, tables_of(subject))
        g_string_append_printf(shape, " %u", table->id);
}

static void show_name(const OxControl *control)
{
    ox_typing_show(control->widget,
                   ox_model_table(control->subject.model, control->subject.id)->name);
}

static gboolean store_name(const OxControl *control, const char *text, GError **error)
{
    return ox_model_rename_table(control->subject.model, control->subject.id, text, error);
}

static void show_users(const OxControl *control)
{
    g_autofree char *users = ox_table_dup_users(control->subject.model, control->subject.id, 0);
    g_autofree char *text = users ? g_strdup_printf(_("Used by %s"), users) : NULL;
    ox_words_set(control->widget,
                 text ? text : _("Not used. It is kept in the file until you delete it."));
}

static OxId first_user(const OxSubject *table)
{
    g_autoptr(GPtrArray) users = ox_model_referrers(table->model, table->id, OX_ITEM_ELEMENT);
    return users->len ? ((const OxItem *)users->pdata[0])->id : 0;
}

/* The control's index says whether it is for a table that is used. */
static void show_if_fitting(const OxControl *control)
{
    gtk_widget_set_visible(control->widget, !first_user(&control->subject) == !control->index);
}

static void go_to_user(const OxControl *control)
{
    ox_document_select(control->subject.document, first_user(&control->subject));
    ox_document_reveal(control->subject.document, first_user(&control->subject));
}

static void delete_table(const OxControl *control)
{
    ox_model_remove(control->subject.model, control->subject.id);
}

static GtkWidget *add_button(GtkWidget *row, const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);
    ox_style_name_control(button, name);
    return ox_box_add(row, button);
}

static void add_listed(const OxSubject *table, GtkWidget *box)
{
    static const OxBehaviour name = {show_name, .step = N_("Name Table"), .store = store_name};
    static const OxBehaviour users = {show_users};
    static const OxBehaviour edit = {show_if_fitting, FALSE, "clicked", NULL, go_to_user};
    static const OxBehaviour delete = {show_if_fitting, FALSE, "clicked", N_("Delete Table"),
                                       delete_table};
    GtkWidget *card = ox_box_add_card(box), *row = ox_box_add_row(card);
    GtkWidget *entry = ox_box_add(row, g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars",
                                                    8, "enable-undo", FALSE, NULL));
    ox_widget_set_label(entry, _("Name of the table"));
    ox_widget_name(entry, "table %u", table->id);
    ox_control_bind(entry, table, &name, NULL, 0);
    ox_control_bind(add_button(row, "document-edit-symbolic", _("Edit the Table")), table, &edit,
                    NULL, TRUE);
    ox_control_bind(add_button(row, "user-trash-symbolic", _("Delete the Table")), table, &delete,
                    NULL, FALSE);
    ox_control_bind(ox_box_add(card, ox_words_new(NULL, "hint")), table, &users, NULL, 0);
}

static void build_list(const OxSubject *subject, GtkWidget *box)
{
    const GPtrArray *tables = tables_of(subject);
    ox_box_add_heading(box, _("Named tables"));
    for (guint i = 0; i < MIN(tables->len, OX_MOST_LISTED); i++) {
        OxId id = ((const OxItem *)tables->pdata[i])->id;
        add_listed(&(OxSubject){subject->document, subject->model, id}, box);
    }
    ox_box_add_remainder(box, tables->len);
}

const OxSection ox_section_named_tables = {has_tables, shape_list, build_list};
