/* The rule of a flow or converter, as a sentence. */
#include "app/direction.h"
#include "app/panels/number-entry.h"
#include "app/panels/sections.h"
#include "app/panels/wrap-box.h"
#include "model/forms.h"
#include "model/rules-chance.h"
#include "model/rules-numbers.h"
#include "model/sentence.h"

#include <glib/gi18n.h>

#define MOST_PIECES (2 * OX_MOST_LISTED)

static const OxRuleKind *kind_of(const OxSubject *subject)
{
    return ox_subject_element(subject)->rule.kind;
}

/* A leak's rule does not give its value, so "=" would contradict the number above it. */
static const char *verb_of(const OxSubject *subject)
{
    const OxElement *element = ox_subject_element(subject);
    /* Translators: between a leak's name and its rule: "cracking takes the fraction 0.1". */
    return ox_flow_is_leak(subject->model, element) ? _("takes the fraction")
                                                    : ox_element_verb(element);
}

static void shape_sentence(const OxSubject *subject, GString *shape)
{
    const OxRuleKind *kind = kind_of(subject);
    g_string_append(shape, kind ? ox_rule_kind_name(kind) : "");
    g_string_append(shape, verb_of(subject));
    g_autoptr(GArray) pieces = ox_element_sentence(subject->model, ox_subject_element(subject));
    for (guint i = 0; i < pieces->len; i++) {
        const OxPiece *piece = &g_array_index(pieces, OxPiece, i);
        g_string_append_printf(shape, " %d:%u", piece->kind, piece->element);
        if (piece->kind == OX_PIECE_WORDS)
            g_string_append(shape, piece->text);
    }
    const OxSection *extra = ox_rule_extra(kind);
    if (extra && extra->shape)
        extra->shape(subject, shape);
}

static GtkWidget *new_number(const OxSubject *subject, const char *key)
{
    const OxRuleNumber *number = ox_element_rule_number(ox_subject_element(subject), key);
    GtkWidget *entry = ox_number_control_new(subject, number->key, _(number->title));
    if (number->optional)
        ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry),
                                     number->absent ? _(number->absent) : NULL);
    return ox_number_with_units(entry, subject, number->key);
}

static GtkWidget *new_missing(const char *role)
{
    GtkWidget *label = ox_words_new(role, "missing");
    gtk_widget_set_name(label, "missing input");
    gtk_widget_set_tooltip_text(label, _("Draw a link to this element to fill the gap."));
    return label;
}

/* A closing bracket or a comma stays with what it follows, so that no line begins with one. */
static void add_words(const char *words, GtkWidget *line)
{
    GtkWidget *label = ox_words_new(words, NULL);
    if (!strchr("),", words[0])) {
        ox_wrap_box_append(line, label);
        return;
    }
    g_autoptr(GtkWidget) last = g_object_ref(gtk_widget_get_last_child(line));
    GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_unparent(last);
    ox_box_add(pair, last);
    ox_box_add(pair, label);
    ox_wrap_box_append(line, pair);
}

static void add_piece(const OxSubject *subject, const OxPiece *piece, GtkWidget *line)
{
    switch (piece->kind) {
    case OX_PIECE_WORDS:
        add_words(piece->text, line);
        break;
    case OX_PIECE_NUMBER:
        ox_wrap_box_append(line, new_number(subject, piece->text));
        break;
    case OX_PIECE_INPUT:
        ox_wrap_box_append(line, ox_name_label_new(subject, piece->element, "input"));
        break;
    case OX_PIECE_MISSING:
        ox_wrap_box_append(line, new_missing(piece->text));
        break;
    case OX_PIECE_FORMULA:
        ox_box_add_formula(gtk_widget_get_parent(line), subject);
        break;
    }
}

static void add_sliders(const OxSubject *subject, const OxRuleKind *kind, GtkWidget *card)
{
    guint n_numbers = ox_rule_kind_n_numbers(kind);
    if (n_numbers == 0)
        return;
    GtkWidget *toggles = ox_box_add(card, ox_wrap_box_new());
    if (n_numbers > 1)
        ox_wrap_box_append(toggles, ox_words_new(_("Sliders"), "hint"));
    for (const OxRuleNumber *number = kind->numbers; number < kind->numbers + n_numbers; number++) {
        if (ox_element_number_is_supplied(subject->model, ox_subject_element(subject), number->key))
            continue;
        GtkWidget *toggle = ox_slider_toggle_new(subject, number->key,
                                                 n_numbers == 1 ? _("Slider") : _(number->title));
        g_autofree char *name = g_strdup_printf(_("Slider: %s"), _(number->title));
        if (n_numbers > 1)
            ox_widget_set_label(toggle, name);
        ox_wrap_box_append(toggles, toggle);
        ox_box_add_override(card, subject, number->key);
    }
}

static void build_sentence(const OxSubject *subject, GtkWidget *box)
{
    GtkWidget *card = ox_box_add_card(box);
    GtkWidget *line = ox_box_add(card, ox_wrap_box_new());
    gtk_widget_set_name(line, "sentence");
    gtk_widget_add_css_class(line, "sentence");
    ox_wrap_box_append(line, ox_name_label_new(subject, subject->id, "subject"));
    ox_wrap_box_append(line, ox_words_new(verb_of(subject), NULL));
    if (!kind_of(subject)) {
        ox_wrap_box_append(line, ox_subject_element(subject)->form == OX_FORM_STORE
                                     ? ox_words_new(_("what it was before"), NULL)
                                     : ox_words_new(_("choose a rule below"), "missing"));
        return;
    }
    g_autoptr(GArray) pieces = ox_element_sentence(subject->model, ox_subject_element(subject));
    for (guint i = 0; i < pieces->len; i++) {
        const OxPiece *piece = &g_array_index(pieces, OxPiece, i);
        if (i < MOST_PIECES || piece->kind == OX_PIECE_NUMBER)
            add_piece(subject, piece, line);
        else if (i == MOST_PIECES)
            ox_wrap_box_append(line, ox_words_new("…", NULL));
    }
    /* It is a formula, with brackets and signs. */
    ox_widget_keep_left_to_right(line);
    const OxSection *extra = ox_rule_extra(kind_of(subject));
    if (extra)
        extra->build(subject, card);
    add_sliders(subject, kind_of(subject), card);
}

const OxSection ox_section_sentence = {ox_subject_has_numbers, shape_sentence, build_sentence};
