#include "app/present/step-row.h"

#include "app/panels/parts.h"
#include "loops/slides/telling.h"
#include "model/slides/slides.h"

#include <glib/gi18n.h>

static GtkWidget *line_new(const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 10, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *ox_step_row_new(void)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
    GtkWidget *number = gtk_label_new(NULL);
    gtk_widget_add_css_class(number, "step-number");
    gtk_grid_attach(grid, number, 0, 0, 1, 2);
    gtk_grid_attach(grid, line_new("choice-title"), 1, 0, 1, 1);
    gtk_grid_attach(grid, line_new("hint"), 1, 1, 1, 1);
    GtkWidget *row = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", grid, NULL);
    gtk_widget_add_css_class(row, "choice");
    return row;
}

static char *dup_summary(const OxModel *model, const OxSlide *slide)
{
    g_autoptr(GArray) own = ox_slide_dup_own(slide);
    g_autofree char *names = ox_elements_dup_names(model, own);
    if (slide->everything)
        return g_strdup(_("Reveals all the rest"));
    if (*names)
        /* Translators: %s is a list of names. */
        return g_strdup_printf(_("Reveals %s"), names);
    if (own->len > 0)
        return g_strdup_printf(ngettext("Reveals %u note", "Reveals %u notes", own->len), own->len);
    return g_strdup(_("Reveals nothing new"));
}

void ox_step_row_show(GtkWidget *row, const OxModel *model, guint place)
{
    const OxSlide *slide = ox_model_slide(model, place);
    GtkGrid *grid = GTK_GRID(gtk_button_get_child(GTK_BUTTON(row)));
    const char *caption = slide->caption ? slide->caption : _("No caption");
    g_autofree char *number = g_strdup_printf("%u", place + 1);
    g_autofree char *heading = g_strndup(caption, strcspn(caption, "\n"));
    g_autofree char *summary = dup_summary(model, slide);
    g_autofree char *name = g_strdup_printf(_("Step %u: %s"), place + 1, heading);
    ox_words_set(gtk_grid_get_child_at(grid, 0, 0), number);
    ox_words_set(gtk_grid_get_child_at(grid, 1, 0), heading);
    ox_words_set(gtk_grid_get_child_at(grid, 1, 1), summary);
    gtk_widget_set_tooltip_text(row, summary);
    ox_widget_set_label(row, name);
    ox_widget_name(row, "step %u", place + 1);
}
