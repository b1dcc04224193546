#include "window/gestures.h"

#include "app/charts/results-pane.h"
#include "support/build.h"

static GtkWidget *canvas_widget(void)
{
    return driver_find_type(GTK_WIDGET(driver_window()), OX_TYPE_CANVAS);
}

OxCanvas *shown_canvas(void)
{
    return OX_CANVAS(canvas_widget());
}

gboolean canvas_has_focus(void)
{
    GtkWidget *focus = gtk_window_get_focus(driver_window());
    if (focus && ADW_IS_BIN(focus))
        focus = gtk_widget_get_parent(focus);
    return focus == canvas_widget();
}

const OxScene *shown_scene(void)
{
    return ox_canvas_get_scene(shown_canvas());
}

const OxElement *shown_element(const char *name)
{
    return ox_model_element(driver_model(), build_id(driver_model(), name));
}

const OxLink *shown_link(const char *from, const char *to)
{
    const OxModel *model = driver_model();
    return ox_model_find_link(model, build_id(model, from), build_id(model, to));
}

OxSession *shown_session(void)
{
    return ox_document_get_session(driver_document());
}

GtkWidget *shown_sidebar(void)
{
    return driver_find(GTK_WIDGET(driver_window()), "sidebar");
}

GtkWidget *shown_results(void)
{
    return driver_find_type(GTK_WIDGET(driver_window()), OX_TYPE_RESULTS_PANE);
}

GtkWidget *shown_card(guint place)
{
    GtkWidget *card = driver_find_type(shown_results(), OX_TYPE_CHART_CARD);
    while (place-- > 0)
        card = gtk_widget_get_next_sibling(card);
    return card;
}

OxChartView *shown_chart(guint place)
{
    return ox_chart_card_get_view(OX_CHART_CARD(shown_card(place)));
}

static OxPoint on_canvas(OxPoint point)
{
    return ox_canvas_to_widget(shown_canvas(), point);
}

void gesture_move(OxPoint point)
{
    driver_move(canvas_widget(), on_canvas(point));
}

void gesture_click(OxPoint point)
{
    driver_click_at(canvas_widget(), on_canvas(point));
}

void gesture_double_click(OxPoint point)
{
    driver_double_click_at(canvas_widget(), on_canvas(point));
}

void gesture_hold(OxPoint from, OxPoint to)
{
    gesture_move(from);
    driver_press(1);
    gesture_move(ox_point_between(from, to, 0.5));
    gesture_move(to);
}

void gesture_drag(OxPoint from, OxPoint to)
{
    gesture_hold(from, to);
    driver_release(1);
}

void gesture_select(const char *name)
{
    gesture_click(shown_element(name)->at);
    g_assert_true(ox_document_is_selected(driver_document(), shown_element(name)->item.id));
}

OxPoint gesture_reach_handle(const char *name)
{
    gesture_move(shown_element(name)->at);
    return ox_scene_link_handle(shown_scene(), shown_element(name)->item.id);
}

void gesture_draw_stock(const char *name, OxPoint at)
{
    driver_click(driver_find(NULL, "tool-stock"));
    gesture_click(at);
    gesture_enter(name);
    g_assert_cmpint(shown_element(name)->kind, ==, OX_STOCK);
}

void gesture_draw_flow(const char *name, OxPoint from, OxPoint to)
{
    driver_click(driver_find(NULL, "tool-flow"));
    gesture_drag(from, to);
    gesture_enter(name);
    g_assert_cmpint(shown_element(name)->kind, ==, OX_FLOW);
}

void gesture_draw_link(const char *from, const char *to)
{
    gesture_drag(gesture_reach_handle(from), shown_element(to)->at);
    g_assert_nonnull(shown_link(from, to));
}

void gesture_enter(const char *text)
{
    driver_type(text);
    driver_key("Return");
}

/* A warning from the check on trust moves what lies under it in the sidebar when it comes. */
static void await_trust(void)
{
    DRIVER_WAIT(!ox_watch_is_checking(ox_document_get_watch(driver_document())) ||
                ox_model_in_transaction(driver_model()));
}

void gesture_press(GtkWidget *within, const char *control)
{
    if (within && within == driver_peek(GTK_WIDGET(driver_window()), "sidebar"))
        await_trust();
    GtkWidget *widget = driver_find(within, control);
    driver_scroll_to(widget);
    driver_settle();
    driver_click(widget);
}

void gesture_type_into(GtkWidget *within, const char *field, const char *text)
{
    gesture_press(within, field);
    driver_key("ctrl+a BackSpace");
    driver_type(text);
}

void gesture_fill(GtkWidget *within, const char *field, const char *text)
{
    gesture_type_into(within, field, text);
    driver_key("Return");
}

OxPoint gesture_along(GtkWidget *scale, double share)
{
    return (OxPoint){gtk_widget_get_width(scale) * share, gtk_widget_get_height(scale) / 2.0};
}

void gesture_await_run(void)
{
    DRIVER_WAIT(ox_session_get_results(shown_session()) &&
                !ox_session_needs_ticks(shown_session()));
    await_trust();
    driver_settle();
}

void gesture_choose_rule(const char *name)
{
    g_autofree char *button = g_strconcat("rule ", name, NULL);
    gesture_press(shown_sidebar(), "more rules");
    gesture_press(NULL, button);
    DRIVER_WAIT(!driver_peek(NULL, button));
}

void gesture_click_time(guint place, double time)
{
    OxPlot plot;
    g_assert_true(ox_chart_view_get_plot(shown_chart(place), &plot));
    driver_click_at(GTK_WIDGET(shown_chart(place)),
                    (OxPoint){ox_plot_point(&plot, time, NAN).x, plot.box.y + plot.box.height / 2});
}
