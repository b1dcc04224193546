#include "app/charts/element-picker.h"

#include "app/panels/parts.h"
#include "model/cell-numbers.h"
#include "model/lookups.h"
#include "model/network/names.h"
#include "model/network/quantities/part-numbers.h"

#include <glib/gi18n.h>

/* Searching reaches the rest, so a huge model costs no more widgets than a small one. */
#define MAX_ROWS 100

struct _OxElementPicker {
    GtkPopover parent;
    GtkWidget *search, *rows, *note;
    const OxModel *model;
    const OxPickerSource *source;
    gpointer data;
    GPtrArray *checks;
    GStrv words; /* that are searched for */
    guint n_matches;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(OxElementPicker, ox_element_picker, GTK_TYPE_POPOVER)

static OxSeries series_of(GtkWidget *widget)
{
    return (OxSeries){GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(widget), "ox-element")),
                      GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(widget), "ox-cell"))};
}

static void set_series(GtkWidget *widget, OxSeries series)
{
    g_object_set_data(G_OBJECT(widget), "ox-element", GUINT_TO_POINTER(series.element));
    g_object_set_data(G_OBJECT(widget), "ox-cell", GUINT_TO_POINTER(series.cell));
}

static gboolean has_cell_of(const GArray *chosen, OxId element)
{
    for (guint i = 0; i < chosen->len; i++)
        if (g_array_index(chosen, OxSeries, i).element == element)
            return TRUE;
    return FALSE;
}

static void update_checks(OxElementPicker *self)
{
    g_autoptr(GArray) chosen = self->source->list_chosen(self->data);
    self->updating = TRUE;
    for (guint i = 0; i < self->checks->len; i++) {
        GtkCheckButton *check = self->checks->pdata[i];
        OxSeries series = series_of(GTK_WIDGET(check));
        gboolean found = ox_series_find(chosen, series) >= 0;
        gtk_check_button_set_active(check, found);
        gtk_check_button_set_inconsistent(check, !found && series.cell == OX_WHOLE &&
                                                     has_cell_of(chosen, series.element));
    }
    self->updating = FALSE;
}

static void on_toggled(GtkWidget *check, OxElementPicker *self)
{
    if (self->updating || !ox_model_element(self->model, series_of(check).element))
        return;
    self->source->choose(series_of(check), gtk_check_button_get_active(GTK_CHECK_BUTTON(check)),
                         self->data);
    update_checks(self);
}

static GtkWidget *new_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                        PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 28, NULL);
}

static GtkWidget *new_check(OxElementPicker *self, OxSeries series, const char *text,
                            const char *title)
{
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", new_label(text), "hexpand", TRUE, NULL);
    ox_widget_set_label(check, title);
    ox_widget_name(check, "pick %s", title);
    set_series(check, series);
    g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), self);
    g_ptr_array_add(self->checks, check);
    return check;
}

static gboolean matches(OxElementPicker *self, const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    for (guint i = 0; self->words[i]; i++)
        if (!strstr(folded, self->words[i]))
            return FALSE;
    return TRUE;
}

/* Spares going through the cells of most arrays. */
static gboolean may_have_match(OxElementPicker *self, const OxElement *array, const OxCells *cells)
{
    g_autoptr(GString) all = g_string_new(array->name);
    for (guint axis = 0; axis < ox_cells_n_axes(cells); axis++)
        g_string_append_printf(all, "\n%s", ox_cells_dimension(cells, axis)->members);
    return matches(self, all->str);
}

/* The cells (guint) on offer that match; it stops at one more than `most`. */
static GArray *find_cells(OxElementPicker *self, const OxElement *array, const OxCells *cells,
                          guint most)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!may_have_match(self, array, cells))
        return found;
    g_autofree double *numbers =
        self->source->numbers_only ? ox_cells_dup_numbers(cells, array) : NULL;
    for (guint cell = 0; cell < ox_cells_count(cells) && found->len <= most; cell++) {
        if (numbers && isnan(numbers[cell]))
            continue;
        g_autofree char *title = ox_cells_title(cells, cell, array->name);
        if (matches(self, title))
            g_array_append_val(found, cell);
    }
    return found;
}

/* Returns how many rows it added. */
static guint add_cells(OxElementPicker *self, GtkWidget *box, const OxElement *array)
{
    g_autoptr(OxCells) cells = ox_cells_new(self->model, array);
    g_autoptr(GArray) found = find_cells(self, array, cells, MAX_ROWS);
    for (guint i = 0; i < MIN(found->len, MAX_ROWS); i++) {
        OxSeries series = {array->item.id, g_array_index(found, guint, i)};
        g_autofree char *label = ox_cells_label(cells, series.cell);
        g_autofree char *title = ox_cells_title(cells, series.cell, array->name);
        ox_box_add(box, new_check(self, series, label, title));
    }
    if (found->len > MAX_ROWS)
        ox_box_add(box, ox_words_new(_("Search to find the rest."), "dim-label"));
    return found->len;
}

static void on_unfolded(GtkWidget *toggle, OxElementPicker *self)
{
    GtkWidget *box = gtk_widget_get_next_sibling(gtk_widget_get_parent(toggle));
    gboolean open = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle));
    gtk_button_set_icon_name(GTK_BUTTON(toggle), open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_widget_set_visible(box, open);
    if (gtk_widget_get_first_child(box))
        return;
    self->n_matches +=
        add_cells(self, box, ox_model_element(self->model, series_of(toggle).element));
    update_checks(self);
}

/* Its cells are shown at once if they are what the search has found. */
static void add_array(OxElementPicker *self, const OxElement *array, gboolean as_whole)
{
    OxSeries whole = {array->item.id, OX_WHOLE};
    gboolean is_named = matches(self, array->name);
    GtkWidget *row = ox_box_add_row(self->rows);
    GtkWidget *name = as_whole && is_named ? new_check(self, whole, array->name, array->name)
                                           : new_label(array->name);
    gtk_widget_add_css_class(ox_box_add(row, name), "array");
    g_autofree char *title = g_strdup_printf(_("Cells of %s"), array->name);
    GtkWidget *toggle =
        ox_box_add(row, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "pan-end-symbolic",
                                     "has-frame", FALSE, "tooltip-text", title, NULL));
    ox_widget_set_label(toggle, title);
    set_series(toggle, whole);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible",
                                  FALSE, "margin-start", 22, NULL);
    ox_box_add(self->rows, box);
    g_signal_connect(toggle, "toggled", G_CALLBACK(on_unfolded), self);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(toggle), !is_named);
}

/* `title` is searched, and so is `detail`, which is written faintly beside it. */
static void add_part_row(OxElementPicker *self, OxSeries series, const char *title,
                         const char *detail)
{
    g_autofree char *both = g_strjoin(" ", title, detail, NULL);
    if (!matches(self, both) || self->n_matches++ >= MAX_ROWS)
        return;
    GtkWidget *row = ox_box_add_row(self->rows);
    ox_box_add(row, new_check(self, series, title, title));
    gtk_widget_add_css_class(ox_box_add(row, gtk_label_new(detail)), "detail");
}

static void add_part_numbers(OxElementPicker *self, const OxElement *part)
{
    for (guint i = 0; i < ox_rule_kind_n_numbers(part->rule.kind); i++) {
        if (isnan(part->rule.numbers[i]))
            continue;
        char value[OX_QUANTITY_SIZE];
        const char *key = part->rule.kind->numbers[i].key;
        g_autofree char *title = ox_part_dup_number_title(part, key);
        add_part_row(self, (OxSeries){part->item.id, i}, title,
                     ox_element_show_number(value, part, key, part->rule.numbers[i], 4));
    }
}

static void add_part_variables(OxElementPicker *self, const OxElement *part, gboolean of_ports)
{
    const OxComponent *component = ox_part_component(part);
    for (guint i = 0; i < ox_component_n_variables(component); i++) {
        const OxVariable *variable = ox_component_variable(component, i);
        g_autofree char *name = ox_part_dup_variable_name(part, i);
        if ((strchr(variable->name, '.') != NULL) == of_ports)
            add_part_row(self, (OxSeries){part->item.id, i}, name, _(variable->title));
    }
}

/* The variables of ports, which are many and mostly repeat the others, come last. */
static void add_parts(OxElementPicker *self)
{
    const GPtrArray *parts = ox_model_items(self->model, OX_ITEM_ELEMENT);
    gboolean numbers = self->source->numbers_only;
    for (guint i = 0; i < parts->len && self->n_matches <= MAX_ROWS; i++) {
        if (numbers)
            add_part_numbers(self, parts->pdata[i]);
        else
            add_part_variables(self, parts->pdata[i], FALSE);
    }
    for (guint i = 0; !numbers && i < parts->len && self->n_matches <= MAX_ROWS; i++)
        add_part_variables(self, parts->pdata[i], TRUE);
}

static void add_if_matching(OxElementPicker *self, const OxElement *element)
{
    gboolean as_whole = self->source->offers(element, self->data);
    g_autoptr(OxCells) cells = ox_cells_new(self->model, element);
    g_autoptr(GArray) first = cells ? find_cells(self, element, cells, 0) : NULL;
    if (first && first->len > 0) {
        if (self->n_matches++ < MAX_ROWS)
            add_array(self, element, as_whole);
    } else if (as_whole && matches(self, element->name) && self->n_matches++ < MAX_ROWS) {
        ox_box_add(self->rows, new_check(self, (OxSeries){element->item.id, OX_WHOLE},
                                         element->name, element->name));
    }
}

/* The one whose whole name was typed comes first, for Enter; then stocks, flows and converters. */
static void add_elements(OxElementPicker *self, const char *typed)
{
    const OxElement *named = ox_model_find(self->model, typed);
    if (named && !ox_element_is_lookup(named))
        add_if_matching(self, named);
    for (OxElementKind kind = OX_STOCK; kind <= OX_CONVERTER; kind++)
        OX_FOR_EACH(OxElement, element, ox_model_items(self->model, OX_ITEM_ELEMENT))
            if (element->kind == kind && element != named && self->n_matches <= MAX_ROWS &&
                !ox_element_is_lookup(element))
                add_if_matching(self, element);
}

static void fill(OxElementPicker *self)
{
    g_ptr_array_set_size(self->checks, 0);
    for (GtkWidget *row; (row = gtk_widget_get_first_child(self->rows));)
        gtk_box_remove(GTK_BOX(self->rows), row);
    g_autofree char *wanted =
        g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1);
    g_strfreev(self->words);
    self->words = g_strsplit_set(wanted, " [],", -1);
    self->n_matches = 0;
    if (ox_model_settings(self->model)->network)
        add_parts(self);
    else
        add_elements(self, wanted);
    update_checks(self);
    gtk_label_set_text(GTK_LABEL(self->note), self->n_matches == 0 ? _("Nothing matches.")
                                                                   : _("Search to find the rest."));
    gtk_widget_set_visible(self->note, self->n_matches == 0 || self->n_matches > MAX_ROWS);
}

static void on_search_activated(OxElementPicker *self)
{
    if (self->checks->len > 0)
        gtk_widget_activate(self->checks->pdata[0]);
}

static void ox_element_picker_finalize(GObject *object)
{
    g_ptr_array_unref(OX_ELEMENT_PICKER(object)->checks);
    g_strfreev(OX_ELEMENT_PICKER(object)->words);
    G_OBJECT_CLASS(ox_element_picker_parent_class)->finalize(object);
}

static void ox_element_picker_show(GtkWidget *widget)
{
    OxElementPicker *self = OX_ELEMENT_PICKER(widget);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    fill(self);
    GTK_WIDGET_CLASS(ox_element_picker_parent_class)->show(widget);
    gtk_widget_grab_focus(self->search);
}

static void ox_element_picker_class_init(OxElementPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_element_picker_finalize;
    widget_class->show = ox_element_picker_show;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, OxElementPicker, search);
    gtk_widget_class_bind_template_child(widget_class, OxElementPicker, rows);
    gtk_widget_class_bind_template_child(widget_class, OxElementPicker, note);
    gtk_widget_class_bind_template_callback(widget_class, fill);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void ox_element_picker_init(OxElementPicker *self)
{
    self->checks = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

void ox_element_picker_set_source(OxElementPicker *self, const OxModel *model,
                                  const OxPickerSource *source, gpointer data)
{
    self->model = model;
    self->source = source;
    self->data = data;
}
