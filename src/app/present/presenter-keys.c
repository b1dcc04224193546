/* The keys of a presentation. A clicker sends Page Down and Page Up or the arrows, and B or a point
 * to blank the screen. */
#include "app/present/presenter.h"
#include "app/present/stage-view.h"

#define ZOOM_STEP 1.25

typedef struct {
    OxPresenter *presenter;
    /* The control that Tab led to, which then has the first claim on Space and the arrows. One that
     * was clicked has none, so that a clicker still works after a slider was dragged. */
    gconstpointer tabbed_to;
    gboolean tabbing;
} Keys;

static const struct {
    guint key;
    int n_steps;
    gboolean yields; /* to a control that Tab led to */
} moves[] = {
    {GDK_KEY_Page_Down, 1},        {GDK_KEY_KP_Page_Down, 1},      {GDK_KEY_Page_Up, -1},
    {GDK_KEY_KP_Page_Up, -1},      {GDK_KEY_space, 1, TRUE},       {GDK_KEY_BackSpace, -1, TRUE},
    {GDK_KEY_Return, 1, TRUE},     {GDK_KEY_KP_Enter, 1, TRUE},    {GDK_KEY_Right, 1, TRUE},
    {GDK_KEY_Left, -1, TRUE},      {GDK_KEY_Down, 1, TRUE},        {GDK_KEY_Up, -1, TRUE},
    {GDK_KEY_End, G_MAXINT, TRUE}, {GDK_KEY_Home, G_MININT, TRUE},
};

static OxStageView *stage_of(OxPresenter *presenter)
{
    return OX_STAGE_VIEW(ox_presenter_get_stage(presenter));
}

static void zoom_in(OxPresenter *presenter)
{
    ox_stage_view_zoom(stage_of(presenter), ZOOM_STEP);
}

static void zoom_out(OxPresenter *presenter)
{
    ox_stage_view_zoom(stage_of(presenter), 1 / ZOOM_STEP);
}

static void reframe(OxPresenter *presenter)
{
    ox_stage_view_reframe(stage_of(presenter));
}

static const struct {
    guint key;
    GdkModifierType modifiers;
    void (*run)(OxPresenter *presenter);
} commands[] = {
    {GDK_KEY_Escape, 0, ox_presenter_finish},       {GDK_KEY_b, 0, ox_presenter_toggle_blank},
    {GDK_KEY_period, 0, ox_presenter_toggle_blank}, {GDK_KEY_c, 0, ox_presenter_toggle_charts},
    {GDK_KEY_p, 0, ox_presenter_toggle_play},       {GDK_KEY_plus, GDK_CONTROL_MASK, zoom_in},
    {GDK_KEY_equal, GDK_CONTROL_MASK, zoom_in},     {GDK_KEY_minus, GDK_CONTROL_MASK, zoom_out},
    {GDK_KEY_0, GDK_CONTROL_MASK, reframe},
};

static gboolean run_command(OxPresenter *presenter, guint key, GdkModifierType modifiers)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (commands[i].key == gdk_keyval_to_lower(key) && commands[i].modifiers == modifiers) {
            commands[i].run(presenter);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean move(OxPresenter *presenter, guint key, gboolean control_has_claim)
{
    gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(presenter)) == GTK_TEXT_DIR_RTL &&
                        (key == GDK_KEY_Left || key == GDK_KEY_Right);
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key == key && !(moves[i].yields && control_has_claim)) {
            gtk_widget_grab_focus(ox_presenter_get_stage(presenter));
            ox_presenter_advance(presenter, mirrored ? -moves[i].n_steps : moves[i].n_steps);
            return TRUE;
        }
    }
    return FALSE;
}

/* The window's own commands all have Ctrl, Alt or a function key. Closing is left to it. */
static gboolean is_shut_out(guint key, GdkModifierType modifiers)
{
    if (modifiers == GDK_CONTROL_MASK && (key == GDK_KEY_w || key == GDK_KEY_q))
        return FALSE;
    return modifiers || key == GDK_KEY_Menu || (key >= GDK_KEY_F1 && key <= GDK_KEY_F35);
}

static gboolean on_key(Keys *keys, guint key, guint code, GdkModifierType state)
{
    OxPresenter *presenter = keys->presenter;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(presenter)));
    GdkModifierType modifiers = state & (GDK_CONTROL_MASK | GDK_ALT_MASK);
    if (keys->tabbing)
        keys->tabbed_to = focus;
    keys->tabbing = key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;
    if (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        return is_shut_out(key, modifiers);
    gboolean control_has_claim =
        focus && focus == keys->tabbed_to && focus != ox_presenter_get_stage(presenter);
    return run_command(presenter, key, modifiers) || is_shut_out(key, modifiers) ||
           move(presenter, key, control_has_claim);
}

GtkEventController *ox_presenter_keys_new(OxPresenter *self)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    Keys *keys = g_new0(Keys, 1);
    keys->presenter = self;
    g_object_set_data_full(G_OBJECT(controller), "ox-keys", keys, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(on_key), keys);
    return controller;
}
