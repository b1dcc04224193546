/* Each control shows what the reader took, until the user chooses something else. */
#include "app/data/preview-private.h"
#include "app/panels/number-entry.h"
#include "app/panels/typing.h"
#include "expr/number.h"

#define MOST_OFFERED_COLUMNS 200
#define LONGEST_OFFER 18

/* What the entries of a list stand for, after its first, which leaves it to the reader. */
static const char separators[] = ",;\t| ", marks[] = ".,";

static const char *const separator_words[] = {N_("Comma"), N_("Semicolon"), N_("Tab"),
                                              N_("Bar |"), N_("Spaces"),    NULL};
static const char *const mark_words[] = {N_("Point: 1,234.5"), N_("Comma: 1.234,5"), NULL};
static const char *const layout_words[] = {N_("Down a column"), N_("Across a row"), NULL};
static const char *const column_words[] = {N_("None: count rows"), NULL};
static const char *const style_words[] = {
    N_("Plain numbers"),      N_("Dates, year first"), N_("Dates, day first"),
    N_("Dates, month first"), N_("Month and year"),    N_("Calendar years"),
    N_("Spreadsheet days"),   N_("Unix seconds"),      NULL};

#define COLUMN_PLACE_OF_NONE 1

static guint selected(GtkWidget *list)
{
    guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(list));
    return place == GTK_INVALID_LIST_POSITION ? 0 : place;
}

static GtkStringList *entries_of(GtkWidget *list)
{
    return GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(list)));
}

/* Other cells make other columns, and another column has other times. */
static void forget_times(OxPreviewDialog *self, gboolean column_too)
{
    self->choices.time_column = column_too ? 0 : self->choices.time_column;
    self->choices.time_style = OX_TIMES_UNSAID;
    g_clear_pointer(&self->origin, g_free);
}

static void on_selected(GtkWidget *list, GParamSpec *property, OxPreviewDialog *self)
{
    const OxChoiceControls *controls = &self->controls;
    OxDataChoices *choices = &self->choices;
    if (controls->filling)
        return;
    guint place = selected(list);
    if (list == controls->separator || list == controls->layout || list == controls->time_column)
        forget_times(self, list != controls->time_column);
    if (list == controls->separator)
        choices->separator = place ? separators[place - 1] : '\0';
    else if (list == controls->mark)
        choices->decimal_mark = place ? marks[place - 1] : '\0';
    else if (list == controls->layout)
        choices->layout = place;
    else if (list == controls->time_column)
        choices->time_column =
            place == COLUMN_PLACE_OF_NONE ? OX_DATA_COUNT_ROWS : MAX((int)place - 1, 0);
    else if (list == controls->style)
        choices->time_style = place;
    else
        choices->time_unit = place ? &ox_calendar[place - 1] : NULL;
    ox_preview_read_again(self);
}

static void on_toggled(OxPreviewDialog *self)
{
    self->choices.percent_as_fraction =
        gtk_check_button_get_active(GTK_CHECK_BUTTON(self->controls.fractions));
    self->choices.skip_unreadable =
        gtk_check_button_get_active(GTK_CHECK_BUTTON(self->controls.skip));
    ox_preview_read_again(self);
}

static void on_first_line(OxPreviewDialog *self, OxNumberEntry *entry)
{
    double line = ox_number_entry_get_value(entry);
    self->choices.first_line = line >= 1 ? (guint)fmin(line, G_MAXINT) : 0;
    forget_times(self, TRUE);
    ox_preview_read_again(self);
}

static gboolean store_origin(const char *text, gpointer data, GError **error)
{
    OxPreviewDialog *self = data;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    ox_text_set(&self->origin, trimmed);
    ox_typing_show(self->controls.origin, self->origin);
    ox_preview_read_again(self);
    return TRUE;
}

/* A control under its title. They show and hide together, as the control's parent. */
static GtkWidget *add_field(GtkWidget *box, const char *title, GtkWidget *control)
{
    GtkWidget *field = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    ox_box_add(field, ox_words_new(title, "hint"));
    ox_widget_set_label(control, title);
    return ox_box_add(field, control);
}

static GtkWidget *add_list(OxPreviewDialog *self, GtkWidget *box, const char *name,
                           const char *title, const char *const *words)
{
    GtkWidget *list = gtk_drop_down_new_from_strings((const char *const[]){_("Automatic"), NULL});
    for (; words && *words; words++)
        gtk_string_list_append(entries_of(list), _(*words));
    gtk_widget_set_name(list, name);
    g_signal_connect(list, "notify::selected", G_CALLBACK(on_selected), self);
    return add_field(box, title, list);
}

static GtkWidget *add_check(OxPreviewDialog *self, GtkWidget *box, const char *title)
{
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ox_words_new(title, NULL), NULL);
    ox_widget_set_label(check, title);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
    return ox_box_add(box, check);
}

GtkWidget *ox_preview_choices_new(OxPreviewDialog *self)
{
    OxChoiceControls *controls = &self->controls;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    controls->separator = add_list(self, box, "separator", _("Between cells"), separator_words);
    controls->mark = add_list(self, box, "decimal mark", _("Decimal mark"), mark_words);
    controls->first_line =
        add_field(box, _("Start at line"), ox_number_entry_new(_("Start at line")));
    gtk_widget_set_name(controls->first_line, "first line");
    ox_number_entry_set_optional(OX_NUMBER_ENTRY(controls->first_line), "1");
    g_signal_connect_swapped(controls->first_line, "committed", G_CALLBACK(on_first_line), self);
    controls->layout = add_list(self, box, "layout", _("Times run"), layout_words);
    controls->time_column = add_list(self, box, "time column", _("Times are in"), column_words);
    controls->style = add_list(self, box, "time style", _("Times are written as"), style_words);
    controls->unit = add_list(self, box, "time unit", _("Count time in"), NULL);
    for (guint i = 0; i < OX_CALENDAR_SIZE; i++)
        gtk_string_list_append(entries_of(controls->unit), _(ox_calendar[i].several));
    controls->origin = add_field(box, "", g_object_new(GTK_TYPE_ENTRY, "name", "origin", NULL));
    ox_typing_attach(controls->origin, store_origin, self);
    /* xgettext:no-c-format */
    controls->fractions = add_check(self, box, _("Read 5% as 0.05"));
    controls->skip = add_check(self, box, _("Leave out what cannot be read"));
    return box;
}

static void offer_columns(OxPreviewDialog *self)
{
    const GPtrArray *headings = self->table->headings;
    GtkStringList *entries = entries_of(self->controls.time_column);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    guint count = MAX(MOST_OFFERED_COLUMNS, self->table->taken.time_column);
    for (guint i = 0; i < MIN(headings->len, count); i++) {
        const char *heading = headings->pdata[i];
        gboolean is_long = g_utf8_strlen(heading, -1) > LONGEST_OFFER;
        g_autofree char *start = is_long ? g_utf8_substring(heading, 0, LONGEST_OFFER - 1) : NULL;
        g_ptr_array_add(words, is_long ? g_strconcat(start, "…", NULL) : g_strdup(heading));
    }
    g_ptr_array_add(words, NULL);
    guint first = COLUMN_PLACE_OF_NONE + 1;
    gtk_string_list_splice(entries, first, g_list_model_get_n_items(G_LIST_MODEL(entries)) - first,
                           (const char *const *)words->pdata);
}

static void select_place(GtkWidget *list, gssize place)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), (guint)place);
}

static void select_letter(GtkWidget *list, const char *letters, char letter)
{
    select_place(list, letter ? strchr(letters, letter) - letters + 1 : 0);
}

static void show_dates(OxPreviewDialog *self)
{
    const OxDataTable *table = self->table;
    const OxChoiceControls *controls = &self->controls;
    gboolean has_dates = table->taken.origin || table->question == OX_DATA_ASKS_ORIGIN;
    char time[OX_NUMBER_SIZE];
    g_autofree char *title =
        g_strdup_printf(_("Date at time %s"), ox_number_show(time, table->origin_time, 0));
    ox_words_set(gtk_widget_get_prev_sibling(controls->origin), title);
    ox_widget_set_label(controls->origin, title);
    ox_typing_show(controls->origin, table->taken.origin ? table->taken.origin : self->origin);
    gtk_widget_set_visible(gtk_widget_get_parent(controls->origin), has_dates);
    gtk_widget_set_visible(gtk_widget_get_parent(controls->unit), table->taken.time_unit != NULL);
    select_place(controls->unit,
                 table->taken.time_unit ? table->taken.time_unit - ox_calendar + 1 : 0);
}

static void point_at_answer(OxPreviewDialog *self)
{
    const OxChoiceControls *controls = &self->controls;
    GtkWidget *answers[OX_DATA_N_QUESTIONS] = {
        [OX_DATA_ASKS_SEPARATOR] = controls->separator,
        [OX_DATA_ASKS_DECIMAL_MARK] = controls->mark,
        [OX_DATA_ASKS_TIME_COLUMN] = controls->time_column,
        [OX_DATA_ASKS_TIME_STYLE] = controls->style,
        [OX_DATA_ASKS_ORIGIN] = controls->origin,
        [OX_DATA_ASKS_TO_SKIP] = controls->skip,
    };
    for (OxDataQuestion i = OX_DATA_ASKS_SEPARATOR; i < OX_DATA_N_QUESTIONS; i++)
        ox_widget_set_style(answers[i], "asked", i == self->table->question);
    if (answers[self->table->question])
        gtk_widget_grab_focus(answers[self->table->question]);
}

void ox_preview_choices_refresh(OxPreviewDialog *self)
{
    const OxDataTable *table = self->table;
    const OxDataChoices *taken = &table->taken;
    OxChoiceControls *controls = &self->controls;
    controls->filling = TRUE;
    select_letter(controls->separator, separators, taken->separator);
    select_letter(controls->mark, marks, taken->decimal_mark);
    select_place(controls->layout, taken->layout);
    offer_columns(self);
    select_place(controls->time_column, taken->time_column == OX_DATA_COUNT_ROWS
                                            ? COLUMN_PLACE_OF_NONE
                                        : taken->time_column ? taken->time_column + 1
                                                             : 0);
    select_place(controls->style, taken->time_style);
    ox_number_entry_set_value(OX_NUMBER_ENTRY(controls->first_line),
                              taken->first_line ? taken->first_line : (double)NAN);
    show_dates(self);
    gtk_widget_set_visible(controls->fractions, table->has_percents);
    gtk_widget_set_visible(controls->skip,
                           taken->skip_unreadable || table->question == OX_DATA_ASKS_TO_SKIP);
    controls->filling = FALSE;
    point_at_answer(self);
}
