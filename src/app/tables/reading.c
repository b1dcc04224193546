/* Where the run read the table, in words. The curve shows the same. */
#include "app/tables/editor-private.h"
#include "model/lookups.h"
#include "model/predictions/veil.h"
#include "model/rules.h"
#include "results/veiled.h"
#include "run/table-input.h"

#define DIGITS 4

static char *dup_lookup_input(const OxModel *model, const OxElement *lookup)
{
    g_autoptr(GPtrArray) inputs = ox_lookup_find_inputs(model, lookup);
    return inputs && inputs->len == 1 ? ox_expr_print(inputs->pdata[0], NULL, NULL)
                                      : g_strdup(_("Input"));
}

char *ox_table_editor_dup_input_name(const OxTableEditor *self)
{
    const OxElement *element = ox_subject_element(&self->subject);
    if (element->rule.kind && element->rule.kind->is_formula)
        return g_strdup(element->rule.text ? element->rule.text : _("The formula’s value"));
    if (ox_element_is_lookup(element))
        return dup_lookup_input(self->subject.model, element);
    g_auto(OxInputs) inputs = ox_element_inputs(self->subject.model, element);
    return g_strdup(inputs.plus->len ? ((const OxElement *)inputs.plus->pdata[0])->name
                                     : _("Time"));
}

/* Whether there is a run. */
static gboolean measure(OxTableEditor *self)
{
    OxSession *session = ox_document_get_session(self->subject.document);
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(self->subject.model);
    g_autoptr(OxResults) results = ox_results_dup_veiled(ox_session_get_results(session), hidden);
    self->used = (OxRange){NAN, NAN};
    self->cursor = NAN;
    if (!results || ox_results_n_rows(results) == 0 || ox_hidden_has(hidden, self->subject.id))
        return FALSE;
    g_autoptr(OxTableInput) input =
        ox_table_input_new(self->subject.model, ox_subject_element(&self->subject), results);
    if (input) {
        gsize row = ox_results_row_at(results, ox_session_get_cursor(session));
        self->used = ox_table_input_range(
            input, ox_session_in_playback(session) ? row + 1 : ox_results_n_rows(results));
        self->cursor = ox_table_input_at(input, row);
    }
    return TRUE;
}

static char *describe_use(const OxTableEditor *self)
{
    char low[OX_NUMBER_SIZE], high[OX_NUMBER_SIZE], x[OX_NUMBER_SIZE], y[OX_NUMBER_SIZE];
    if (isnan(self->used.low) && ox_element_is_lookup(ox_subject_element(&self->subject)))
        return NULL;
    if (isnan(self->used.low))
        return g_strdup(_("Where this formula reads the table cannot be shown."));
    ox_number_show(low, self->used.low, DIGITS);
    ox_number_show(high, self->used.high, DIGITS);
    g_autofree char *range = g_str_equal(low, high)
                                 ? g_strdup_printf(_("The run read it only at %s."), low)
                                 : g_strdup_printf(_("The run read it from %s to %s."), low, high);
    if (!isfinite(self->cursor))
        return g_steal_pointer(&range);
    double value =
        ox_points_read(ox_table_editor_points(self), ox_table_editor_between(self), self->cursor);
    /* Translators: follows a sentence. ◆ is the mark on the curve; then an input and its value. */
    return g_strdup_printf(_("%s\n◆ At the cursor, %s gives %s."), range,
                           ox_number_show(x, self->cursor, DIGITS),
                           ox_number_show(y, value, DIGITS));
}

static const char *describe_overrun(const OxTableEditor *self)
{
    const GArray *points = ox_table_editor_points(self);
    if (ox_table_editor_between(self) == OX_BETWEEN_EXTRAPOLATE)
        return NULL;
    gboolean before = ox_points_beyond(points, self->used.low) < 0;
    gboolean after = ox_points_beyond(points, self->used.high) > 0;
    if (before && after)
        return _("Read beyond both ends, where their values are held.");
    if (before)
        return _("Read before the first point, where its value is held.");
    return after ? _("Read beyond the last point, where its value is held.") : NULL;
}

void ox_table_reading_refresh(OxTableEditor *self)
{
    g_autofree char *use = measure(self) ? describe_use(self) : NULL;
    const char *overrun = describe_overrun(self);
    ox_words_set(self->reading, use);
    /* In a window of its own the curve would change its height under the pointer. */
    if (self->drag.active && gtk_widget_get_vexpand(self->curve))
        return;
    ox_words_set(self->beyond_words, overrun);
    gtk_widget_set_visible(self->beyond, overrun != NULL);
}

void ox_table_reading_build(OxTableEditor *self, GtkWidget *box)
{
    self->reading = ox_box_add(box, ox_words_new(NULL, "hint"));
    gtk_widget_set_name(self->reading, "table reading");
    self->beyond = ox_box_add_row(box);
    gtk_widget_set_name(self->beyond, "table overrun");
    gtk_widget_add_css_class(self->beyond, "overrun");
    ox_widget_set_label(
        ox_box_add(self->beyond, gtk_image_new_from_icon_name("dialog-warning-symbolic")),
        _("Warning"));
    self->beyond_words = ox_box_add(self->beyond, ox_words_new(NULL, "hint"));
    gtk_widget_set_hexpand(self->beyond_words, TRUE);
    GtkWidget *extend = ox_box_add(self->beyond, gtk_button_new_with_label(_("Extend")));
    gtk_widget_add_css_class(extend, "chip");
    g_object_set(extend, "action-name", "table.extend", "valign", GTK_ALIGN_CENTER, "tooltip-text",
                 _("Add points that cover what the run read"), NULL);
}
