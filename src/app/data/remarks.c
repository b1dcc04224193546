#include "app/data/preview-private.h"

static const char *const advice[OX_DATA_N_QUESTIONS] = {
    [OX_DATA_ASKS_SEPARATOR] = N_("Check what is chosen under “Between cells”."),
    [OX_DATA_ASKS_DECIMAL_MARK] = N_("Choose under “Decimal mark”."),
    [OX_DATA_ASKS_TIME_COLUMN] = N_("Choose under “Times are in”."),
    [OX_DATA_ASKS_TIME_STYLE] = N_("Choose under “Times are written as”."),
    [OX_DATA_ASKS_TO_SKIP] = N_("Correct the table, or tick “Leave out what cannot be read”."),
};

GtkWidget *ox_preview_section_new(const char *heading)
{
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 5);
    ox_box_add_heading(section, heading);
    return section;
}

static char *dup_words(const OxProblem *problem)
{
    return problem->line ? g_strdup_printf(_("Line %u: %s"), problem->line, problem->message)
                         : g_strdup(problem->message);
}

GtkWidget *ox_preview_refusal_new(const OxProblem *error)
{
    g_autofree char *text = dup_words(error);
    GtkWidget *words = ox_words_new(text, NULL);
    g_object_set(words, "name", "alarm", "justify", GTK_JUSTIFY_CENTER, "halign", GTK_ALIGN_CENTER,
                 "max-width-chars", 56, NULL);
    return g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                        _("The Table Could Not Be Read"), "child", words, "vexpand", TRUE, NULL);
}

/* Gives the box that holds its words. */
static GtkWidget *add_problem(GtkWidget *box, const OxProblem *problem)
{
    static const struct {
        const char *icon, *style, *title;
    } looks[] = {
        [OX_SEVERITY_ERROR] = {"dialog-error-symbolic", "grave", N_("Error")},
        [OX_SEVERITY_WARNING] = {"dialog-warning-symbolic", "doubtful", N_("Warning")},
        [OX_SEVERITY_NOTE] = {"dialog-information-symbolic", "remark", N_("Remark")},
    };
    GtkWidget *row = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_widget_add_css_class(row, looks[problem->severity].style);
    GtkWidget *icon = ox_box_add(row, gtk_image_new_from_icon_name(looks[problem->severity].icon));
    gtk_widget_set_valign(icon, GTK_ALIGN_START);
    ox_widget_set_label(icon, _(looks[problem->severity].title));
    g_autofree char *text = dup_words(problem);
    GtkWidget *words = ox_box_add(row, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_widget_set_name(ox_box_add(words, ox_words_new(text, NULL)),
                        problem->severity == OX_SEVERITY_ERROR ? "alarm" : "remark");
    return words;
}

GtkWidget *ox_preview_alarm_new(const GPtrArray *problems, OxDataQuestion question)
{
    const OxProblem *error = ox_problems_first_error(problems);
    if (!error)
        return NULL;
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(box, "data-alarm");
    GtkWidget *words = add_problem(box, error);
    if (advice[question])
        ox_box_add(words, ox_words_new(_(advice[question]), "heading"));
    return box;
}

GtkWidget *ox_preview_remarks_new(const GPtrArray *problems)
{
    guint first = ox_problems_first_error(problems) ? 1 : 0;
    if (problems->len == first)
        return NULL;
    GtkWidget *section = ox_preview_section_new(_("Remarks"));
    gtk_widget_add_css_class(section, "data-remarks");
    guint listed = MIN(problems->len, OX_MOST_LISTED);
    for (guint i = first; i < listed; i++)
        add_problem(section, problems->pdata[i]);
    ox_box_add_remainder(section, problems->len);
    return section;
}
