#include "app/homework/check-page.h"

#include "app/homework/check-card.h"
#include "app/homework/check-desk.h"
#include "app/homework/check-form.h"
#include "app/homework/lock-card.h"
#include "app/homework/locked-look.h"
#include "app/homework/renames.h"
#include "app/panels/parts.h"
#include "model/lock.h"
#include "model/predictions/veil.h"
#include "run/checks/words.h"
#include "run/scenarios/keeping.h"

#include <glib/gi18n.h>

#define MOST_CARDS 200U
#define CHECK_KEY "ox-check"

#define OX_TYPE_CHECK_PAGE (ox_check_page_get_type())
G_DECLARE_FINAL_TYPE(OxCheckPage, ox_check_page, OX, CHECK_PAGE, GtkBox)

struct _OxCheckPage {
    GtkBox parent;
    OxDocument *document;
    GtkWidget *form; /* in place of the overview, or NULL */
    GtkWidget *overview, *tally, *advice, *renames, *unkept, *cards, *remainder, *add, *mark;
};

G_DEFINE_FINAL_TYPE(OxCheckPage, ox_check_page, GTK_TYPE_BOX)

static OxModel *model_of(const OxCheckPage *self)
{
    return ox_document_get_model(self->document);
}

static void on_form_done(OxCheckPage *self, gboolean saved)
{
    if (saved)
        ox_rename_notice_meet_author(self->renames);
    gtk_widget_show(self->overview);
    gtk_widget_grab_focus(self->add);
    gtk_box_remove(GTK_BOX(self), g_steal_pointer(&self->form));
}

static void open_form(OxCheckPage *self, const OxCheck *check)
{
    self->form = ox_box_add(GTK_WIDGET(self), ox_check_form_new(self->document, check));
    g_signal_connect_swapped(self->form, "done", G_CALLBACK(on_form_done), self);
    gtk_widget_grab_focus(self->form);
    gtk_widget_hide(self->overview);
}

static void on_add(OxCheckPage *self)
{
    open_form(self, NULL);
}

static OxId check_of(GtkWidget *button)
{
    GtkWidget *card = gtk_widget_get_ancestor(button, OX_TYPE_CHECK_CARD);
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(card), CHECK_KEY));
}

static void on_edit(OxCheckPage *self, GtkWidget *button)
{
    open_form(self, ox_model_get(model_of(self), OX_ITEM_CHECK, check_of(button)));
}

static void on_delete(OxCheckPage *self, GtkWidget *button)
{
    gtk_widget_grab_focus(self->add);
    ox_model_begin(model_of(self), _("Delete Check"));
    ox_model_remove(model_of(self), check_of(button));
    ox_model_commit(model_of(self));
}

static void on_keep(OxCheckPage *self)
{
    ox_model_begin(model_of(self), _("Keep Slider Values"));
    ox_model_keep_sliders(model_of(self), ox_document_get_session(self->document));
    ox_model_commit(model_of(self));
}

static void add_tool(OxCheckPage *self, GtkWidget *box, const char *icon, const char *title,
                     GCallback command)
{
    GtkWidget *button = ox_box_add(
        box, g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", title, NULL));
    gtk_widget_add_css_class(button, "tiny");
    ox_widget_set_label(button, title);
    g_signal_connect_swapped(button, "clicked", command, self);
}

static GtkWidget *add_card(OxCheckPage *self, guint place)
{
    GtkWidget *card = ox_box_add(self->cards, ox_check_card_new());
    GtkWidget *tools =
        ox_box_add(card, g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_START, NULL));
    gtk_widget_add_css_class(card, "sheet");
    gtk_widget_add_css_class(tools, "check-tools");
    ox_widget_name(card, "check %u", place + 1);
    add_tool(self, tools, "document-edit-symbolic", _("Change Check"), G_CALLBACK(on_edit));
    add_tool(self, tools, "user-trash-symbolic", _("Delete Check"), G_CALLBACK(on_delete));
    return card;
}

/* Cards are kept, so that a new verdict takes neither the focus nor the scroll position away. */
static void show_cards(OxCheckPage *self, const GPtrArray *checks)
{
    OxCheckDesk *desk = ox_check_desk_of(self->document);
    gboolean veiled = ox_model_has_hidden(model_of(self));
    GtkWidget *card = gtk_widget_get_first_child(self->cards);
    for (guint i = 0; i < MIN(checks->len, MOST_CARDS); i++) {
        const OxCheck *check = checks->pdata[i];
        card = card ? card : add_card(self, i);
        g_object_set_data(G_OBJECT(card), CHECK_KEY, GUINT_TO_POINTER(check->item.id));
        ox_check_card_show(card, check, ox_check_desk_get_verdict(desk, check), veiled);
        gtk_widget_set_visible(gtk_widget_get_last_child(card),
                               !ox_model_is_locked(model_of(self)));
        gtk_widget_show(card);
        card = gtk_widget_get_next_sibling(card);
    }
    for (; card; card = gtk_widget_get_next_sibling(card))
        gtk_widget_hide(card);
    guint more = checks->len - MIN(checks->len, MOST_CARDS);
    g_autofree char *rest =
        g_strdup_printf(ngettext("%u more is not listed.", "%u more are not listed.", more), more);
    ox_words_set(self->remainder, more ? rest : NULL);
}

static void refresh(OxCheckPage *self)
{
    if (self->form && ox_model_is_locked(model_of(self)))
        on_form_done(self, FALSE);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const GPtrArray *checks = ox_model_items(model_of(self), OX_ITEM_CHECK);
    g_autofree char *tally =
        ox_checks_tally(ox_check_desk_count_passed(ox_check_desk_of(self->document)), checks->len);
    ox_words_set(self->tally, checks->len ? tally : NULL);
    gtk_widget_set_visible(self->advice, checks->len == 0);
    gtk_widget_set_visible(self->unkept,
                           checks->len > 0 &&
                               ox_session_has_overrides(ox_document_get_session(self->document)));
    gtk_widget_set_visible(self->cards, checks->len > 0);
    gtk_widget_set_sensitive(self->mark, checks->len > 0);
    ox_widget_set_style(self->add, "suggested-action", checks->len == 0);
    show_cards(self, checks);
}

static void on_changed(OxCheckPage *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        refresh(self);
}

static void on_mark(GtkWidget *button)
{
    gtk_widget_activate_action(button, "win.mark-folder", NULL);
}

static GtkWidget *add_unkept_notice(OxCheckPage *self)
{
    GtkWidget *notice = ox_box_add_row(self->overview);
    gtk_widget_add_css_class(notice, "check-notice");
    gtk_widget_set_hexpand(
        ox_box_add(notice, ox_words_new(_("The checks use the sliders as they are now. Keep them "
                                          "before you hand the file in."),
                                        NULL)),
        TRUE);
    GtkWidget *keep = ox_box_add(notice, g_object_new(GTK_TYPE_BUTTON, "label", _("Keep"), "valign",
                                                      GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(keep, "chip");
    g_signal_connect_swapped(keep, "clicked", G_CALLBACK(on_keep), self);
    return notice;
}

static GtkWidget *add_command(GtkWidget *row, const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button =
        ox_box_add(row, g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE, NULL));
    ox_widget_set_label(button, text);
    return button;
}

static void build(OxCheckPage *self)
{
    GtkWidget *box = self->overview =
        ox_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    self->tally =
        ox_box_add(box, g_object_new(GTK_TYPE_LABEL, "name", "tally", "xalign", 0.0, "wrap", TRUE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL));
    self->advice = ox_box_add(
        box, ox_words_new(_("A check says what the model should do: reach a value, take a shape, "
                            "have a loop or keep a total. Learners see the checks pass as they "
                            "work, and you can mark a folder of their files with them."),
                          "advice"));
    self->renames =
        ox_box_add(box, ox_off_while_locked(ox_rename_notice_new(self->document), self->document));
    self->unkept = add_unkept_notice(self);
    self->cards = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    self->remainder = ox_box_add(box, ox_words_new(NULL, "hint"));
    GtkWidget *row = ox_box_add_row(box);
    self->add = ox_off_while_locked(add_command(row, _("Add Check")), self->document);
    self->mark = add_command(row, _("Mark a Folder…"));
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add), self);
    g_signal_connect(self->mark, "clicked", G_CALLBACK(on_mark), NULL);
    ox_box_add(box, ox_lock_card_new(self->document));
}

static void ox_check_page_finalize(GObject *object)
{
    g_object_unref(OX_CHECK_PAGE(object)->document);
    G_OBJECT_CLASS(ox_check_page_parent_class)->finalize(object);
}

static void ox_check_page_class_init(OxCheckPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_check_page_finalize;
}

static void ox_check_page_init(OxCheckPage *self)
{
    g_object_set(self, "name", "checks", "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE,
                 NULL);
}

GtkWidget *ox_check_page_new(OxDocument *document)
{
    OxCheckPage *self = g_object_new(OX_TYPE_CHECK_PAGE, NULL);
    self->document = g_object_ref(document);
    build(self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_check_desk_of(document), "judged", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
