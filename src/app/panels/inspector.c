#include "app/panels/inspector.h"

#include "app/panels/network/pages.h"
#include "app/panels/number-entry.h"
#include "app/panels/sections.h"
#include "app/panels/typing.h"
#include "model/forms.h"
#include "model/lock.h"

/* What matters most comes first: the sidebar may be only a few lines high. */
typedef const OxSection *const Page[];

#define DRAWN_ELEMENT                                                                              \
    &ox_section_array_offer, &ox_section_macros, &ox_section_comment, &ox_section_look,            \
        &ox_section_off_view, &ox_section_pictures, &ox_section_picture_commands

static Page stock_page = {
    &ox_section_identity, &ox_section_flow_offers, &ox_section_level,     &ox_section_problems,
    &ox_section_cells,    &ox_section_stock_form,  &ox_section_holds,     &ox_section_level_source,
    &ox_section_shortage, &ox_section_inputs,      &ox_section_stop_when, &ox_section_reading,
    &ox_section_kind,     &ox_section_units,       DRAWN_ELEMENT,         NULL};
static Page flow_page = {&ox_section_identity,
                         &ox_section_sentence,
                         &ox_section_table,
                         &ox_section_leak,
                         &ox_section_problems,
                         &ox_section_cells,
                         &ox_section_holds,
                         &ox_section_rule_choice,
                         &ox_section_inputs,
                         &ox_section_one_way,
                         &ox_section_per_step,
                         &ox_section_stop_when,
                         &ox_section_reading,
                         &ox_section_kind,
                         &ox_section_units,
                         DRAWN_ELEMENT,
                         NULL};
static Page output_page = {&ox_section_identity,
                           &ox_section_imposed,
                           &ox_section_leak,
                           &ox_section_problems,
                           &ox_section_cells,
                           &ox_section_holds,
                           &ox_section_inputs,
                           &ox_section_stop_when,
                           &ox_section_reading,
                           &ox_section_kind,
                           &ox_section_units,
                           DRAWN_ELEMENT,
                           NULL};
static Page converter_page = {
    &ox_section_identity, &ox_section_store_start,  &ox_section_sentence,    &ox_section_table,
    &ox_section_problems, &ox_section_cells,        &ox_section_rule_choice, &ox_section_inputs,
    &ox_section_store,    &ox_section_store_source, &ox_section_stop_when,   &ox_section_reading,
    &ox_section_kind,     &ox_section_units,        DRAWN_ELEMENT,           NULL};
static Page link_page = {
    &ox_section_link,    &ox_section_dispute, &ox_section_problems,      &ox_section_link_role,
    &ox_section_comment, &ox_section_look,    &ox_section_link_commands, NULL};
static Page note_page = {&ox_section_note, &ox_section_frame, &ox_section_look, NULL};
static Page module_page = {&ox_section_module, &ox_section_ports, &ox_section_comment, NULL};
static Page several_page = {&ox_section_several, &ox_section_look, &ox_section_picture_commands,
                            &ox_section_link_commands, NULL};
static Page model_page = {&ox_section_title,    &ox_section_holds,      &ox_section_sketch,
                          &ox_section_formulas, &ox_section_names_only, &ox_section_notation,
                          &ox_section_synonyms, &ox_section_dimensions, &ox_section_named_tables,
                          &ox_section_macros,   &ox_section_advice,     NULL};

static const OxSection *const *const element_pages[] = {
    [OX_STOCK] = stock_page, [OX_FLOW] = flow_page, [OX_CONVERTER] = converter_page};
static const OxSection *const *const item_pages[OX_N_ITEM_TYPES] = {
    [OX_ITEM_LINK] = link_page, [OX_ITEM_NOTE] = note_page, [OX_ITEM_MODULE] = module_page};

struct _OxInspector {
    AdwBin parent;
    OxSubject subject;
    const OxSection *const *page;
    GtkWidget *lock_notice, *scroller;
    GtkWidget *sections; /* a box for each section of the page */
    guint update_source;
    gboolean rule_is_new;
};

G_DEFINE_FINAL_TYPE(OxInspector, ox_inspector, ADW_TYPE_BIN)

static const OxSection *const *choose_page(const OxInspector *self, OxId *id)
{
    const GArray *selection = ox_document_get_selection(self->subject.document);
    const OxItem *item = selection->len == 1
                             ? ox_model_item(self->subject.model, g_array_index(selection, OxId, 0))
                             : NULL;
    if (item && item->type == OX_ITEM_GHOST)
        item = ox_model_item(self->subject.model, ((const OxGhost *)item)->element);
    *id = OX_SETTINGS_ID;
    if (ox_model_settings(self->subject.model)->network && !(item && item_pages[item->type])) {
        *id = item ? item->id : *id;
        return ox_network_page(item, selection->len);
    }
    if (!item || (item->type != OX_ITEM_ELEMENT && !item_pages[item->type]))
        return selection->len > 1 ? several_page : model_page;
    *id = item->id;
    if (item->type == OX_ITEM_ELEMENT &&
        ox_flow_is_imposed(self->subject.model, (const OxElement *)item))
        return output_page;
    return item->type == OX_ITEM_ELEMENT ? element_pages[((const OxElement *)item)->kind]
                                         : item_pages[item->type];
}

static void empty_box(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}

static void scroll_to_top(OxInspector *self)
{
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
}

static void open_page(OxInspector *self, const OxSection *const *page, OxId id)
{
    empty_box(self->sections);
    self->page = page;
    self->subject.id = id;
    for (; *page; page++)
        ox_box_add(self->sections, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    scroll_to_top(self);
}

static gboolean has_name(GtkWidget *widget, gconstpointer name)
{
    return g_str_equal(gtk_widget_get_name(widget), name);
}

/* The name that was given to the control in `box` with the focus, or NULL. */
static char *dup_focus_name(GtkWidget *box)
{
    for (GtkWidget *at = box; (at = gtk_widget_get_focus_child(at));) {
        gboolean named = !has_name(at, G_OBJECT_TYPE_NAME(at));
        if (named && (GTK_IS_ENTRY(at) || gtk_widget_is_focus(at)))
            return g_strdup(gtk_widget_get_name(at));
    }
    return NULL;
}

static void resume_typing(GtkWidget *field, const char *typed)
{
    ox_typing_set_text(field, typed);
    if (GTK_IS_EDITABLE(field))
        gtk_editable_set_position(GTK_EDITABLE(field), -1);
}

/* The focus and any half-typed text pass to the new control of the same name. */
static void rebuild_section(const OxSubject *subject, const OxSection *section, GtkWidget *box)
{
    g_autofree char *focus_name = dup_focus_name(box);
    GtkWidget *pending = ox_typing_find_pending(box);
    g_autofree char *typed = pending ? ox_typing_dup_text(pending) : NULL;
    if (pending)
        ox_typing_revert(pending);
    if (focus_name)
        gtk_root_set_focus(gtk_widget_get_root(box), NULL);
    empty_box(box);
    if (!gtk_widget_get_visible(box))
        return;

    if (section->build)
        section->build(subject, box);
    for (const OxProperty *property = section->properties; property && property->key; property++)
        ox_box_add_property(box, subject, property);
    ox_controls_refresh(box, FALSE);

    /* The new controls have no places yet, so scrolling to one would go to the section's top. */
    GtkViewport *viewport = GTK_VIEWPORT(gtk_widget_get_ancestor(box, GTK_TYPE_VIEWPORT));
    gtk_viewport_set_scroll_to_focus(viewport, FALSE);
    GtkWidget *heir = focus_name ? ox_widget_search(box, has_name, focus_name) : NULL;
    if (heir && gtk_widget_grab_focus(heir) && typed)
        resume_typing(heir, typed);
    else if (focus_name && !gtk_widget_get_focus_child(box))
        gtk_widget_child_focus(box, GTK_DIR_TAB_FORWARD);
    gtk_viewport_set_scroll_to_focus(viewport, TRUE);
}

static void update_section(const OxSubject *subject, const OxSection *section, GtkWidget *box)
{
    gboolean applies = !section->applies || section->applies(subject);
    g_autoptr(GString) shape = g_string_new(applies ? "shown " : "hidden");
    if (applies && section->shape)
        section->shape(subject, shape);
    if (g_strcmp0(g_object_get_data(G_OBJECT(box), "shape"), shape->str) == 0) {
        ox_controls_refresh(box, FALSE);
        return;
    }
    g_object_set_data_full(G_OBJECT(box), "shape", g_strdup(shape->str), g_free);
    gtk_widget_set_visible(box, applies);
    rebuild_section(subject, section, box);
}

static void update(OxInspector *self)
{
    g_clear_handle_id(&self->update_source, g_source_remove);
    OxId id = 0;
    const OxSection *const *page = choose_page(self, &id);
    /* An item that changes its page, as an output that becomes a leak, keeps the focus in place. */
    g_autofree char *focus_name =
        page != self->page && id == self->subject.id ? dup_focus_name(self->sections) : NULL;
    if (page != self->page || id != self->subject.id) {
        ox_typing_flush(self->sections);
        open_page(self, page, id);
    }
    GtkWidget *box = gtk_widget_get_first_child(self->sections);
    gboolean locked = ox_model_is_locked(self->subject.model);
    gtk_widget_set_visible(self->lock_notice, locked);
    for (; *page; page++, box = gtk_widget_get_next_sibling(box)) {
        update_section(&self->subject, *page, box);
        gtk_widget_set_sensitive(box, !locked || *page == &ox_section_reading);
    }
    GtkWidget *heir = focus_name ? ox_widget_search(self->sections, has_name, focus_name) : NULL;
    if (heir)
        gtk_widget_grab_focus(heir);
}

static gboolean on_idle(gpointer data)
{
    OxInspector *self = data;
    if (self->rule_is_new) {
        self->rule_is_new = FALSE;
        ox_inspector_focus_number(self);
        scroll_to_top(self);
    } else {
        update(self);
    }
    return G_SOURCE_REMOVE;
}

/* Not at once, as the cause may be a handler of a widget that is to go; but before any event. */
static void queue_update(OxInspector *self)
{
    if (!self->update_source && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH, on_idle, self, NULL);
}

static void on_changed(OxInspector *self, guint change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        queue_update(self);
}

static void on_run_changed(OxInspector *self)
{
    if (!self->update_source && gtk_widget_get_mapped(GTK_WIDGET(self)))
        ox_controls_refresh(self->sections, TRUE);
}

static gboolean is_number(GtkWidget *widget, gconstpointer unused)
{
    return OX_IS_NUMBER_ENTRY(widget) || has_name(widget, "formula") || has_name(widget, "curve");
}

void ox_inspector_focus_number(OxInspector *self)
{
    update(self);
    GtkWidget *number = ox_widget_search(self->sections, is_number, NULL);
    if (number)
        gtk_widget_grab_focus(number);
    else
        gtk_widget_child_focus(self->sections, GTK_DIR_TAB_FORWARD);
}

void ox_inspector_show_new_rule(OxInspector *self)
{
    self->rule_is_new = TRUE;
    queue_update(self);
}

static void dispose(GObject *object)
{
    OxInspector *self = OX_INSPECTOR(object);
    G_OBJECT_CLASS(ox_inspector_parent_class)->dispose(object);
    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_object(&self->subject.document);
}

static void ox_inspector_class_init(OxInspectorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void ox_inspector_init(OxInspector *self)
{
    self->sections = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gtk_widget_add_css_class(self->sections, "inspector");
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->sections, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "child", viewport, NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->lock_notice = ox_box_add(column, ox_words_new(ox_lock_reason(), "lock-notice"));
    gtk_widget_hide(self->lock_notice);
    gtk_widget_set_vexpand(ox_box_add(column, self->scroller), TRUE);
    adw_bin_set_child(ADW_BIN(self), column);
    g_signal_connect_after(self, "map", G_CALLBACK(queue_update), NULL);
}

GtkWidget *ox_inspector_new(OxDocument *document)
{
    OxInspector *self = g_object_new(OX_TYPE_INSPECTOR, "name", "inspector", NULL);
    self->subject = (OxSubject){g_object_ref(document), ox_document_get_model(document)};
    OxSession *session = ox_document_get_session(document);
    const struct {
        gpointer source;
        const char *signal;
        GCallback handler;
    } watched[] = {
        {document, "changed", G_CALLBACK(on_changed)},
        {document, "selection-changed", G_CALLBACK(queue_update)},
        {document, "problems-changed", G_CALLBACK(queue_update)},
        {ox_document_get_steady(document), "changed", G_CALLBACK(on_run_changed)},
        {session, "results-changed", G_CALLBACK(on_run_changed)},
        {session, "cursor-changed", G_CALLBACK(on_run_changed)},
        {session, "sliders-changed", G_CALLBACK(on_run_changed)},
    };
    for (guint i = 0; i < G_N_ELEMENTS(watched); i++)
        g_signal_connect_object(watched[i].source, watched[i].signal, watched[i].handler, self,
                                G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
