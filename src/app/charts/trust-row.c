#include "app/charts/trust-row.h"

#include "app/homework/locked-look.h"
#include "app/panels/parts.h"
#include "app/panels/problem-card.h"
#include "app/panels/wrap-box.h"

#include <glib/gi18n.h>

#define SENTENCE_CHARS 48

const char *ox_trust_icon(OxSeverity severity, gboolean passed)
{
    return passed ? "emblem-ok-symbolic" : ox_severity_icon(severity);
}

static void close_popover(GtkWidget *within)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(within, GTK_TYPE_POPOVER)));
}

static void on_sentence_clicked(GtkWidget *button, OxDocument *document)
{
    const OxProblem *problem = g_object_get_data(G_OBJECT(button), "problem");
    OxId element = problem->element;
    close_popover(button);
    ox_document_select(document, element);
    ox_document_reveal(document, element);
}

/* The popover stays open, to show what the fix achieved. */
static void on_fix_clicked(GtkWidget *button, OxDocument *document)
{
    ox_take_fix(document, g_object_get_data(G_OBJECT(button), "fix"));
}

static GtkWidget *new_sentence(OxDocument *document, const OxProblem *problem)
{
    GtkWidget *words = ox_words_new(problem->message, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(words), SENTENCE_CHARS);
    gtk_label_set_width_chars(GTK_LABEL(words), SENTENCE_CHARS);
    if (!problem->element)
        return words;
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", words, "has-frame", FALSE,
                                     "tooltip-text", _("Show in the Diagram"), NULL);
    ox_widget_set_label(button, problem->message);
    g_object_set_data(G_OBJECT(button), "problem", (gpointer)problem);
    g_signal_connect(button, "clicked", G_CALLBACK(on_sentence_clicked), document);
    return button;
}

static GtkWidget *new_fixes(OxDocument *document, const OxProblem *problem)
{
    GtkWidget *box = g_object_new(OX_TYPE_WRAP_BOX, NULL);
    gtk_widget_add_css_class(box, "fixes");
    OX_FOR_EACH(OxFix, fix, problem->fixes) {
        GtkWidget *button = gtk_button_new_with_label(fix->label);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                PANGO_ELLIPSIZE_MIDDLE);
        g_object_set_data(G_OBJECT(button), "fix", (gpointer)fix);
        g_signal_connect(button, "clicked", G_CALLBACK(on_fix_clicked), document);
        ox_wrap_box_append(box, button);
    }
    return box;
}

GtkWidget *ox_trust_row_new(OxDocument *document, const OxFinding *finding)
{
    const OxProblem *problem = finding->problem;
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GPtrArray *kept = ox_problems_new();
    ox_problems_share(kept, problem);
    g_object_set_data_full(G_OBJECT(row), "problems", kept, (GDestroyNotify)g_ptr_array_unref);
    gtk_widget_add_css_class(row, "finding");
    ox_widget_set_style(row, "passed", finding->passed);
    ox_widget_set_style(row, "doubtful", problem->severity != OX_SEVERITY_NOTE);

    GtkWidget *icon = ox_box_add(
        row, gtk_image_new_from_icon_name(ox_trust_icon(problem->severity, finding->passed)));
    gtk_widget_set_valign(icon, GTK_ALIGN_START);
    ox_widget_set_label(icon, finding->passed ? _("Passed") : ox_severity_title(problem->severity));

    GtkWidget *body = ox_box_add(row, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_hexpand(body, TRUE);
    gtk_widget_add_css_class(ox_box_add(body, new_sentence(document, problem)), "sentence");
    if (problem->fixes->len > 0)
        ox_box_add(body, ox_off_while_locked(new_fixes(document, problem), document));
    return row;
}
