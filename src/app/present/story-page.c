#include "app/present/story-page.h"

#include "app/panels/parts.h"
#include "app/panels/typing.h"
#include "app/present/preview.h"
#include "app/present/step-form.h"
#include "app/present/step-row.h"
#include "loops/slides/lit-loop.h"
#include "loops/slides/telling.h"
#include "model/slides/slides.h"
#include "run/scenarios/keeping.h"

#include <glib/gi18n.h>

#define NONE G_MAXUINT

#define OX_TYPE_STORY_PAGE (ox_story_page_get_type())
G_DECLARE_FINAL_TYPE(OxStoryPage, ox_story_page, OX, STORY_PAGE, GtkBox)

struct _OxStoryPage {
    GtkBox parent;
    OxDocument *document;
    OxModel *model;
    GtkWidget *add, *advice, *list, *form, *tell, *remainder;
    GPtrArray *rows; /* which the list owns */
    guint chosen;
    OxId scenario; /* that the preview has put on the sliders */
};

G_DEFINE_FINAL_TYPE(OxStoryPage, ox_story_page, GTK_TYPE_BOX)

static gboolean is_previewing(OxStoryPage *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self)) && ox_model_slide(self->model, self->chosen);
}

static void preview_scenario(OxStoryPage *self, OxId scenario)
{
    if (scenario != self->scenario)
        ox_scenario_load(self->model, scenario, ox_document_get_session(self->document));
    self->scenario = scenario;
}

static void choose(OxStoryPage *self, guint place);

static void on_row_clicked(OxStoryPage *self, GtkWidget *row)
{
    guint place;
    g_ptr_array_find(self->rows, row, &place);
    choose(self, place == self->chosen ? NONE : place);
}

static void show_rows(OxStoryPage *self, guint count)
{
    while (self->rows->len > count)
        gtk_box_remove(GTK_BOX(self->list), g_ptr_array_steal_index(self->rows, count));
    while (self->rows->len < count) {
        GtkWidget *row = ox_box_add(self->list, ox_step_row_new());
        g_signal_connect_swapped(row, "clicked", G_CALLBACK(on_row_clicked), self);
        g_ptr_array_add(self->rows, row);
    }
    for (guint place = 0; place < count; place++) {
        ox_step_row_show(self->rows->pdata[place], self->model, place);
        gtk_toggle_button_set_active(self->rows->pdata[place], place == self->chosen);
        /* It would lie over the form. */
        gtk_widget_set_has_tooltip(self->rows->pdata[place], place != self->chosen);
    }
}

static void show_chosen(OxStoryPage *self)
{
    if (self->chosen == NONE && gtk_widget_get_focus_child(self->list) == self->form)
        gtk_widget_grab_focus(self->add);
    gtk_widget_set_visible(self->form, self->chosen != NONE);
    if (self->chosen == NONE)
        return;
    gtk_box_reorder_child_after(GTK_BOX(self->list), self->form, self->rows->pdata[self->chosen]);
    ox_step_form_show(OX_STEP_FORM(self->form), self->chosen);
    ox_preview_light(self->document, self->chosen);
    preview_scenario(self, ox_model_slide(self->model, self->chosen)->scenario);
}

static void stop_previewing(OxStoryPage *self)
{
    self->chosen = NONE;
    ox_document_light_loop(self->document, NULL);
    preview_scenario(self, 0);
}

static void refresh(OxStoryPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    guint count = ox_model_n_slides(self->model), listed = MIN(count, OX_MOST_SLIDES);
    g_autofree char *remainder = g_strdup_printf(
        ngettext("%u more is not listed.", "%u more are not listed.", count - listed),
        count - listed);
    if (self->chosen != NONE && listed == 0)
        stop_previewing(self);
    else if (self->chosen != NONE)
        self->chosen = MIN(self->chosen, listed - 1);
    show_rows(self, listed);
    show_chosen(self);
    ox_words_set(self->remainder, count > listed ? remainder : NULL);
    gtk_widget_set_visible(self->advice, count == 0);
    gtk_widget_set_sensitive(self->tell, ox_model_items(self->model, OX_ITEM_ELEMENT)->len > 0);
}

/* The form has no place until the next layout, and a viewport ignores scrolling during layout. */
static gboolean scroll_to_form(GtkWidget *form, GdkFrameClock *clock, gpointer frames_waited)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(form, GTK_TYPE_VIEWPORT);
    GtkWidget *row = gtk_widget_get_prev_sibling(form);
    graphene_rect_t top, bottom;
    if (++*(guint *)frames_waited < 3)
        return G_SOURCE_CONTINUE;
    if (!gtk_widget_get_mapped(form) || !gtk_widget_compute_bounds(row, viewport, &top) ||
        !gtk_widget_compute_bounds(form, viewport, &bottom))
        return G_SOURCE_REMOVE;
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    double scrolled = gtk_adjustment_get_value(scroll);
    gtk_adjustment_clamp_page(scroll, scrolled + (double)top.origin.y,
                              scrolled + (double)(bottom.origin.y + bottom.size.height));
    return G_SOURCE_REMOVE;
}

static void follow_form(OxStoryPage *self)
{
    gtk_widget_add_tick_callback(self->form, scroll_to_form, g_new0(guint, 1), g_free);
}

static void choose(OxStoryPage *self, guint place)
{
    ox_typing_flush(self->form);
    if (place == NONE)
        stop_previewing(self);
    self->chosen = place;
    refresh(self);
    if (place == NONE)
        return;
    ox_preview_look(GTK_WIDGET(self), self->document, place);
    follow_form(self);
}

static void on_moved(OxStoryPage *self, guint place)
{
    self->chosen = place;
    follow_form(self);
}

/* Picking just the elements of a loop also lights it, and tells it in words. */
static OxSlide *draft_step(OxStoryPage *self, const OxSlide *before)
{
    OxSlide *draft = ox_item_new(OX_ITEM_SLIDE);
    ox_slide_reveal(draft, self->model, ox_document_get_selection(self->document));
    const OxLoop *loop = ox_slide_guess_loop(draft, ox_document_get_loops(self->document));
    ox_slide_light_loop(draft, loop);
    draft->caption = loop ? ox_loop_dup_caption(loop, self->model) : NULL;
    draft->scenario = before ? before->scenario : 0;
    ox_preview_take_view(GTK_WIDGET(self), draft, FALSE);
    return draft;
}

static void on_add(GtkWidget *page, const char *action, GVariant *nothing)
{
    OxStoryPage *self = OX_STORY_PAGE(page);
    guint count = ox_model_n_slides(self->model);
    guint place = self->chosen == NONE ? count : self->chosen + 1;
    if (count >= OX_MOST_SLIDES) {
        g_autofree char *text = g_strdup_printf(
            ngettext("A story can have %u step.", "A story can have %u steps.", OX_MOST_SLIDES),
            OX_MOST_SLIDES);
        ox_document_message(self->document, text);
        return;
    }
    ox_typing_flush(self->form);
    ox_model_begin(self->model, _("Add Step"));
    ox_model_insert_slide(self->model, place,
                          draft_step(self, ox_model_slide(self->model, place - 1)));
    ox_model_commit(self->model);
    ox_document_select(self->document, 0);
    choose(self, place);
    ox_step_form_start_caption(OX_STEP_FORM(self->form));
}

static void on_tell(OxStoryPage *self)
{
    gboolean replaces = ox_model_n_slides(self->model) > 0;
    choose(self, NONE);
    ox_model_begin(self->model, _("Make a Story"));
    ox_model_tell_story(self->model, ox_document_get_loops(self->document));
    ox_model_commit(self->model);
    if (replaces)
        ox_document_message(self->document, _("The story was replaced. Undo brings yours back."));
}

static void on_changed(OxStoryPage *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        refresh(self);
}

static void on_selection_changed(OxStoryPage *self)
{
    if (is_previewing(self))
        show_chosen(self);
}

/* Pointing at a badge borrows the light, and then puts it out. */
static void on_highlight_changed(OxStoryPage *self)
{
    if (is_previewing(self) && ox_document_get_lit_items(self->document)->len == 0)
        ox_preview_light(self->document, self->chosen);
}

/* The choice is kept for when the page is back, as after presenting. */
static void on_unmap(OxStoryPage *self)
{
    guint chosen = self->chosen;
    if (chosen != NONE)
        stop_previewing(self);
    self->chosen = chosen;
}

static void ox_story_page_finalize(GObject *object)
{
    g_ptr_array_unref(OX_STORY_PAGE(object)->rows);
    g_object_unref(OX_STORY_PAGE(object)->document);
    G_OBJECT_CLASS(ox_story_page_parent_class)->finalize(object);
}

static void ox_story_page_class_init(OxStoryPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_story_page_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "story.add", NULL, on_add);
}

static GtkWidget *add_button(GtkWidget *box, const char *label, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "hexpand", TRUE, NULL);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
    return ox_box_add(box, button);
}

static void ox_story_page_init(OxStoryPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    g_object_set(self, "name", "story", "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                 "hexpand", FALSE, NULL);
    self->rows = g_ptr_array_new();
    self->chosen = NONE;
    GtkWidget *row = ox_box_add_row(page);
    self->add = add_button(row, _("Add Step"), _("Add a step that reveals what is selected"));
    gtk_widget_add_css_class(self->add, "suggested-action");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->add), "story.add");
    gtk_actionable_set_action_name(
        GTK_ACTIONABLE(add_button(row, _("Present"), _("Present on the full screen (F5)"))),
        "win.present");
    self->advice = ox_box_add(
        page, ox_words_new(_("A story unfolds the diagram for a class, a step at a time. Select "
                             "what should appear first, and add a step. Or start from a story that "
                             "goes loop by loop, and change it."),
                           "advice"));
    self->list = ox_box_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->remainder = ox_box_add(page, ox_words_new(NULL, "hint"));
    self->tell = add_button(page, _("Make a Story for Me"), NULL);
    g_signal_connect_swapped(self->tell, "clicked", G_CALLBACK(on_tell), self);
}

GtkWidget *ox_story_page_new(OxDocument *document)
{
    OxStoryPage *self = g_object_new(OX_TYPE_STORY_PAGE, NULL);
    self->document = g_object_ref(document);
    self->model = ox_document_get_model(document);
    self->form = ox_box_add(self->list, ox_step_form_new(document));
    g_signal_connect_swapped(self->form, "moved", G_CALLBACK(on_moved), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "highlight-changed", G_CALLBACK(on_highlight_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
