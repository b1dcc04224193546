#include "window/monkey/monkey.h"

#include "app/window.h"
#include "model/edit.h"

static const char canvas_keys[] =
    "a a c s f l n v w r g m d t x k o shift+r shift+s shift+f shift+c shift+g shift+k slash "
    "greater less plus minus question bracketleft bracketright F2 F2 Return Return shift+Return "
    "alt+Return alt+Return Delete Menu Tab Tab shift+Tab Left Up shift+Right shift+Down ctrl+Left "
    "ctrl+Down alt+Right alt+Left alt+Down alt+shift+Up ctrl+shift+Right ctrl+shift+Up Page_Up "
    "Page_Down ctrl+Page_Down ctrl+shift+v ctrl+a ctrl+b ctrl+c ctrl+x ctrl+v ctrl+d ctrl+f ctrl+g "
    "ctrl+t ctrl+plus ctrl+minus ctrl+0 ctrl+0 ctrl+1 ctrl+shift+c";
static const char window_keys[] =
    "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+shift+z ctrl+2 ctrl+2 ctrl+3 ctrl+3 "
    "ctrl+4 ctrl+4 ctrl+4 ctrl+5 ctrl+5 ctrl+5 F5 F9 F10 ctrl+s ctrl+e";
static const char rare_keys[] = "F1 ctrl+question ctrl+n ctrl+shift+n ctrl+o ctrl+m ctrl+p ctrl+w";
static const char plain_keys[] = "Tab Tab shift+Tab Return space Escape Up Down Down Left Right "
                                 "Right Home End Page_Down Delete BackSpace plus minus Menu ctrl+c";

/* What a user is least expected to press while a button is down or a text is half typed. */
static const char untimely_keys[] =
    "ctrl+z ctrl+z ctrl+shift+z Delete Delete Escape ctrl+x ctrl+v "
    "ctrl+t ctrl+s ctrl+Page_Down ctrl+2 ctrl+4 F2 F5 F9 Menu s Tab";

static OxDocument *front_document(void)
{
    GtkWindow *window = eyes_front_window();
    while (window && !OX_IS_WINDOW(window))
        window = gtk_window_get_transient_for(window);
    return window ? ox_window_get_document(OX_WINDOW(window)) : NULL;
}

static gboolean is_text(GtkWidget *widget)
{
    return GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget);
}

static void paste(void)
{
    const char *text = words_to_paste();
    diary_note("  put “%s” on the clipboard", text);
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), text);
    hands_key("ctrl+v");
}

static void type_into(GtkWidget *field)
{
    OxDocument *document = front_document();
    g_autofree char *words = words_invent(document ? ox_document_get_model(document) : NULL);
    if (GTK_IS_SEARCH_ENTRY(gtk_widget_get_parent(field)) && dice_chance(0.8))
        hands_type(dice_choice("a e r s t", " "));
    else if (dice_chance(0.12))
        paste();
    else
        hands_type(words);
}

static void type_if_asked(void)
{
    static gconstpointer last_field;
    GtkWindow *window = eyes_front_window();
    GtkWidget *field = window ? gtk_window_get_focus(window) : NULL;
    gboolean is_new = field != last_field;
    last_field = field;
    if (!is_text(field) || !dice_chance(is_new ? 0.9 : 0.15))
        return;
    if (dice_chance(0.8))
        hands_key("ctrl+a");
    type_into(field);
    if (dice_chance(0.4))
        hands_wait();
    if (dice_chance(0.9))
        hands_key(dice_choice(dice_chance(0.85) ? "Return Return Return Return Tab Down Escape"
                                                : untimely_keys,
                              " "));
    hands_wait();
}

static void interrupt_drag(void)
{
    if (dice_chance(0.8))
        hands_key(dice_choice(untimely_keys, " "));
    else
        hands_click(2 + dice_below(4), 1);
    hands_wait();
}

static void drag(guint button, Spot from, Spot to)
{
    hands_move(from);
    hands_button(button, TRUE);
    hands_move((Spot){(from.x + to.x) / 2, (from.y + to.y) / 2});
    hands_wait();
    if (dice_chance(0.25))
        interrupt_drag();
    hands_move(to);
    hands_button(button, FALSE);
}

static void click(Spot spot, guint button, guint times)
{
    hands_move(spot);
    hands_click(button, times);
}

/* All that a pointer can do on a surface that is drawn on. */
static void use_pointer(Spot here, Spot there)
{
    const char *held = dice_chance(0.15) ? dice_choice("shift ctrl alt", " ") : NULL;
    if (held)
        hands_hold(held, TRUE);
    guint way = dice_below(20);
    if (way < 7)
        click(here, 1, 1);
    else if (way < 9)
        click(here, 1, 2);
    else if (way < 12)
        click(here, 3, 1);
    else if (way < 13)
        click(here, 4 + dice_below(2), 1 + dice_below(2));
    else
        drag(way < 19 ? 1 : 2, here, there);
    if (held)
        hands_hold(held, FALSE);
}

static Spot spot_within(GtkWidget *widget)
{
    double x = dice_between(0, gtk_widget_get_width(widget));
    return hands_spot(widget, (OxPoint){x, dice_between(0, gtk_widget_get_height(widget))});
}

static gboolean is_drawn_on(GtkWidget *widget)
{
    return GTK_IS_DRAWING_AREA(widget) || (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Ox") &&
                                           gtk_widget_get_height(widget) > 80);
}

static void use_control(void)
{
    g_autoptr(GtkWidget) widget = NULL;
    if (!g_set_object(&widget, eyes_pick_control())) {
        hands_key("Escape");
        return;
    }
    diary_note("%s", eyes_describe(widget));
    if (gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT))
        hands_wait();
    if (!gtk_widget_get_mapped(widget))
        return;
    Spot here = spot_within(widget), there = spot_within(widget);
    OxPoint middle = {gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0};
    if (is_drawn_on(widget))
        use_pointer(here, there);
    else if (GTK_IS_RANGE(widget))
        drag(1, here, there);
    else
        click(hands_spot(widget, middle), 1, dice_chance(0.06) ? 2 : 1);
}

static void use_canvas(OxCanvas *canvas)
{
    diary_note("on the canvas");
    Spot here = eyes_pick_on_canvas(canvas), there = eyes_pick_on_canvas(canvas);
    guint way = dice_below(10);
    if (way < 5) {
        use_pointer(here, there);
        return;
    }
    click(here, 1, 1);
    if (way < 8) {
        hands_key(dice_choice(canvas_keys, " "));
        return;
    }
    hands_key(dice_choice("c s f f l l l n w", " "));
    hands_wait();
    drag(1, here, there);
}

/* Random edits soon break a model, and few moves would ever meet a run. */
static gboolean keep_running(void)
{
    OxSession *session = ox_document_get_session(front_document());
    const OxModel *model = ox_document_get_model(front_document());
    GtkWidget *play = driver_peek(eyes_front(), "Play");
    GtkWidget *undo = driver_peek(eyes_front(), "undo_button");
    if (ox_session_is_busy(session) || !ox_model_wants_to_run(model) || dice_chance(0.75))
        return FALSE;
    diary_note("keep it running");
    if (ox_session_get_results(session) && play)
        click(spot_within(play), 1, 1);
    else if (!ox_session_get_results(session) && undo && gtk_widget_is_sensitive(undo))
        click(spot_within(undo), 1, 1);
    else
        return FALSE;
    return TRUE;
}

static void move_in_document(OxCanvas *canvas)
{
    guint way = dice_below(100);
    if (way < 54)
        use_control();
    else if (way < 82)
        use_canvas(canvas);
    else if (way < 86)
        hands_key(dice_choice(canvas_keys, " "));
    else if (way < 94)
        hands_key(dice_choice(window_keys, " "));
    else if (way < 98)
        hands_key(dice_choice(plain_keys, " "));
    else
        hands_key(dice_choice(rare_keys, " "));
}

static void leave(void)
{
    GtkWindow *window = eyes_front_window();
    if (eyes_front() == GTK_WIDGET(window) && !OX_IS_WINDOW(window) && dice_chance(0.5)) {
        diary_note("close the side window");
        gtk_window_close(window);
    } else {
        hands_key("Escape");
    }
}

/* In a menu, a dialog, a side window or a presentation, which it tires of move by move. */
static void move_elsewhere(guint n_moves_here)
{
    guint way = dice_below(100);
    if (dice_chance(n_moves_here * (GTK_IS_POPOVER(eyes_front()) ? 0.1 : 0.02)))
        leave();
    else if (way < 80)
        use_control();
    else
        hands_key(dice_choice(way < 95 ? plain_keys : untimely_keys, " "));
}

void moves_make_one(void)
{
    static guint n_moves_elsewhere;
    OxCanvas *canvas = eyes_canvas();
    n_moves_elsewhere = canvas ? 0 : n_moves_elsewhere + 1;
    if (!canvas)
        move_elsewhere(n_moves_elsewhere - 1);
    else if (!keep_running())
        move_in_document(canvas);
    hands_wait();
    type_if_asked();
}
