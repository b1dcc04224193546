#include "app/homework/check-card.h"
#include "app/homework/check-form-private.h"
#include "app/panels/parts.h"
#include "expr/number.h"
#include "model/network/quantities/quantity.h"
#include "model/predictions/veil.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(OxCheckForm, ox_check_form, GTK_TYPE_BOX)

static OxModel *model_of(const OxCheckForm *self)
{
    return ox_document_get_model(self->document);
}

static double to_four_digits(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.4g", value), NULL);
}

/* The run's value to four digits, or NAN if it is not known or must not be told. */
static double value_on_offer(OxCheckForm *self)
{
    const OxVerdict *verdict = ox_check_desk_get_verdict(self->desk, self->check);
    if (!verdict || isnan(verdict->value) || ox_model_has_hidden(model_of(self)))
        return NAN;
    return to_four_digits(verdict->value);
}

static void show_verdict(OxCheckForm *self)
{
    const OxVerdict *verdict = ox_check_desk_get_verdict(self->desk, self->check);
    ox_check_card_show(self->preview, self->check, verdict, ox_model_has_hidden(model_of(self)));
}

void ox_check_form_edited(OxCheckForm *self)
{
    OxCheck *draft = ox_check_form_read(self);
    ox_item_unref(self->check);
    self->check = draft;
    ox_check_desk_try(self->desk, draft);
    ox_check_form_show_fields(self);
}

void ox_check_form_value_typed(OxCheckForm *self)
{
    self->value_follows_run = isnan(ox_number_entry_get_value(self->value));
    ox_check_form_edited(self);
}

/* "5%" becomes that much of the wanted value. A total has none, so there it is not a number. */
gboolean ox_check_form_store_tolerance(const char *text, gpointer form, GError **error)
{
    OxCheckForm *self = form;
    gboolean is_share = g_str_has_suffix(text, "%") && !isnan(self->check->value);
    gboolean is_quantity = !is_share && ox_model_settings(model_of(self))->network;
    g_autofree char *digits = g_strchomp(g_strndup(text, strlen(text) - (is_share ? 1 : 0)));
    double amount = NAN;
    if (*text && !(is_quantity ? ox_quantity_read_typed(digits, "", &amount, error)
                               : ox_number_read_typed(digits, &amount, error)))
        return FALSE;
    if (is_share)
        amount = to_four_digits(fabs(amount * self->check->value) / 100);
    ox_number_entry_set_value(self->tolerance, amount);
    if (!ox_numbers_match(amount, self->check->tolerance))
        ox_check_form_edited(self);
    return TRUE;
}

void ox_check_form_use_run(OxCheckForm *self)
{
    self->value_follows_run = TRUE;
    ox_check_form_edited(self);
}

static void show_offer(OxCheckForm *self, double value)
{
    char digits[OX_NUMBER_SIZE];
    gboolean offered = !isnan(value) && value != self->check->value;
    gtk_widget_set_visible(self->use_run, offered);
    if (!offered)
        return;
    g_autofree char *text =
        g_strdup_printf(_("Use the Run’s Value, %s"), ox_number_show(digits, value, 0));
    ox_words_set(gtk_button_get_child(GTK_BUTTON(self->use_run)), text);
    ox_widget_set_label(self->use_run, text);
}

/* The preview changes only with a verdict, so that it does not flicker with every key. */
static void on_judged(OxCheckForm *self)
{
    if (!ox_check_desk_get_verdict(self->desk, self->check))
        return;
    double value = value_on_offer(self);
    if (self->value_follows_run && self->check->kind == OX_CHECK_VALUE &&
        !ox_numbers_match(value, self->check->value)) {
        ox_number_entry_set_value(self->value, value);
        ox_check_form_edited(self);
        return;
    }
    show_offer(self, value);
    show_verdict(self);
    if (self->saves_when_judged)
        ox_check_form_save(self);
}

void ox_check_form_save(OxCheckForm *self)
{
    OxModel *model = model_of(self);
    ox_typing_flush(GTK_WIDGET(self));
    /* The value on show may still be that for another time or setting. */
    self->saves_when_judged = self->value_follows_run && self->check->kind == OX_CHECK_VALUE &&
                              !ox_check_desk_get_verdict(self->desk, self->check);
    if (self->saves_when_judged || ox_typing_find_pending(GTK_WIDGET(self)) ||
        !gtk_widget_get_sensitive(self->save))
        return;
    OxCheck *draft = ox_item_copy(self->check);
    /* An undo may have taken the check away meanwhile. */
    if (!ox_model_item(model, draft->item.id))
        draft->item.id = 0;
    ox_model_begin(model, draft->item.id ? _("Change Check") : _("Add Check"));
    ox_model_put(model, draft);
    ox_model_commit(model);
    g_signal_emit_by_name(self, "done", TRUE);
}

void ox_check_form_cancel(OxCheckForm *self)
{
    g_signal_emit_by_name(self, "done", FALSE);
}

static gboolean on_escape(GtkWidget *form, GVariant *arguments, gpointer data)
{
    ox_check_form_cancel(OX_CHECK_FORM(form));
    return TRUE;
}

/* About the selected elements, or else the first stock. Several make a total. */
static OxCheck *first_draft(OxDocument *document)
{
    const OxModel *model = ox_document_get_model(document);
    const GArray *selection = ox_document_get_selection(document);
    OxCheck *draft = ox_item_new(OX_ITEM_CHECK);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(selection->len, OX_MOST_LISTED); i++) {
        const OxElement *element = ox_model_element(model, g_array_index(selection, OxId, i));
        g_autofree char *name = element ? g_strdelimit(g_strdup(element->name), "\n", ' ') : NULL;
        if (name && names->len > 0)
            draft->kind = OX_CHECK_CONSERVED;
        if (name)
            g_string_append_printf(names, "%s\n", name);
    }
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (names->len == 0 && element->kind == OX_STOCK)
            g_strdelimit(g_string_append(names, element->name)->str, "\n", ' ');
    }
    if (ox_model_settings(model)->sketch)
        draft->kind = OX_CHECK_LOOP;
    ox_text_set(&draft->names, names->str);
    return draft;
}

/* On a chip, the letters of a name would go to the canvas as the keys of its tools. */
static gboolean ox_check_form_grab_focus(GtkWidget *form)
{
    return gtk_widget_child_focus(GTK_WIDGET(OX_CHECK_FORM(form)->names), GTK_DIR_TAB_FORWARD);
}

static void ox_check_form_finalize(GObject *object)
{
    OxCheckForm *self = OX_CHECK_FORM(object);
    g_object_unref(self->desk);
    ox_item_unref(self->check);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_check_form_parent_class)->finalize(object);
}

static void ox_check_form_class_init(OxCheckFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_check_form_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ox_check_form_grab_focus;
    g_signal_new("done", OX_TYPE_CHECK_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_BOOLEAN);
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void ox_check_form_init(OxCheckForm *self)
{
    g_object_set(self, "name", "check-form", "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 7,
                 NULL);
}

GtkWidget *ox_check_form_new(OxDocument *document, const OxCheck *check)
{
    OxCheckForm *self = g_object_new(OX_TYPE_CHECK_FORM, NULL);
    self->document = g_object_ref(document);
    self->desk = ox_check_desk_new(document);
    self->check = check ? ox_item_copy(check) : first_draft(document);
    self->value_follows_run = isnan(self->check->value);
    ox_check_form_build(self);
    g_signal_connect_object(self->desk, "judged", G_CALLBACK(on_judged), self, G_CONNECT_SWAPPED);
    ox_check_form_edited(self);
    show_verdict(self);
    return GTK_WIDGET(self);
}
