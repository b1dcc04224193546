/* The manual: that it is whole, and reading it in its window. */
#include "app/manual/manual.h"
#include "app/manual/reader.h"
#include "app/manual/sheet.h"
#include "support/build.h"
#include "window/gestures.h"

static char *path_in_docs(const char *file)
{
    return g_test_build_filename(G_TEST_DIST, "..", "docs", file, NULL);
}

static gboolean leads_somewhere(const OxBook *book, const OxManualPage *page, const char *target)
{
    g_autofree char *file = g_strndup(target, strcspn(target, "#"));
    g_autofree char *path = path_in_docs(file);
    if (ox_link_leaves_manual(target))
        return g_file_test(path, G_FILE_TEST_EXISTS);
    return g_uri_peek_scheme(target) || ox_book_resolve(book, page, target).page;
}

static gboolean is_picture(const char *file)
{
    g_autofree char *path = g_strconcat(OX_BOOK_RESOURCES, file, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, NULL) : NULL;
    return texture != NULL;
}

static void test_all_resolves(void)
{
    g_autoptr(OxBook) book = ox_book_new();
    g_autoptr(GString) broken = g_string_new(NULL);
    OX_FOR_EACH(OxManualPage, page, ox_book_pages(book)) {
        for (guint i = 0; i < page->links->len; i++) {
            const char *target = g_array_index(page->links, OxManualPageLink, i).target;
            if (!leads_somewhere(book, page, target))
                g_string_append_printf(broken, "%s: %s; ", page->file, target);
        }
        OX_FOR_EACH(OxPassage, passage, page->passages) {
            if (passage->file && !is_picture(passage->file))
                g_string_append_printf(broken, "%s: %s; ", page->file, passage->file);
        }
    }
    g_autofree char *folder = path_in_docs(".");
    g_autoptr(GDir) docs = g_dir_open(folder, 0, NULL);
    for (const char *file; (file = g_dir_read_name(docs));) {
        if (g_str_has_suffix(file, ".md") && !ox_book_resolve(book, NULL, file).page)
            g_string_append_printf(broken, "not built in: %s; ", file);
    }
    for (guint i = 0; ox_manual_topic_page(i); i++) {
        if (!ox_book_resolve(book, NULL, ox_manual_topic_page(i)).page)
            g_string_append_printf(broken, "F1: %s; ", ox_manual_topic_page(i));
    }
    g_assert_cmpstr(broken->str, ==, "");
    g_autoptr(GArray) contents = ox_book_contents(book);
    g_assert_cmpuint(contents->len, ==, ox_book_pages(book)->len);
    g_assert_cmpstr(g_array_index(contents, OxBookEntry, 1).place.page->file, ==, "first-model.md");
    g_assert_null(ox_book_resolve(book, NULL, "first-model.md#no-such-heading").page);
}

static void test_markdown(void)
{
    static const char markdown[] = "# A `b`, c\n\n## A b c\n\n"
                                   "3. <kbd>F1</kbd> &amp; <x> *y*\n   - `<z>`\n\n"
                                   "| p | q |\n|---|--:|\n| `\\|` | [r](s.md#t) [u](../v) |\n\n"
                                   "```\n1 < 2\n```\n";
    g_autoptr(OxManualPage) page = ox_manual_page_parse("x.md", markdown, strlen(markdown));
    const OxPassage *const *passages = (gconstpointer)page->passages->pdata;
    g_assert_cmpuint(page->passages->len, ==, 9);
    g_assert_cmpstr(page->title, ==, "A b, c");
    g_assert_cmpint(ox_manual_page_find_anchor(page, "a-b-c"), ==, 0);
    g_assert_cmpint(ox_manual_page_find_anchor(page, "a-b-c-1"), ==, 1);
    g_assert_cmpstr(passages[2]->bullet, ==, "3.");
    g_assert_cmpstr(passages[2]->markup->str, ==, "<b>F1</b> &amp; &lt;x&gt; <i>y</i>");
    g_assert_cmpuint(passages[3]->depth, ==, 2);
    g_assert_cmpstr(passages[6]->text->str, ==, "|");
    g_assert_true(passages[7]->row == 1 && passages[7]->column == 1 && passages[7]->at_end);
    g_assert_cmpstr(passages[7]->markup->str, ==, "<a href=\"s.md#t\">r</a> u");
    g_assert_cmpstr(passages[8]->text->str, ==, "1 < 2");
}

static OxManualReader *press_f1(void)
{
    driver_focus(GTK_WIDGET(driver_window()));
    driver_key("F1");
    GtkWidget *reader = driver_find_type(NULL, OX_TYPE_MANUAL_READER);
    driver_focus(reader);
    driver_settle();
    return OX_MANUAL_READER(reader);
}

static const char *file_on_show(OxManualReader *reader)
{
    return ox_manual_reader_get_place(reader).page->file;
}

/* Bad markup would be a fatal warning. */
static void test_every_page_fits(void)
{
    driver_open(NULL);
    OxManualReader *reader = press_f1();
    g_autoptr(OxBook) book = ox_book_new();
    g_assert_cmpstr(file_on_show(reader), ==, OX_BOOK_FRONT);
    driver_screenshot("manual-front");
    int room = gtk_widget_get_width(driver_find_type(GTK_WIDGET(reader), OX_TYPE_MANUAL_SHEET));
    g_autoptr(GString) too_wide = g_string_new(NULL);
    OX_FOR_EACH(OxManualPage, page, ox_book_pages(book)) {
        g_assert_true(ox_manual_reader_open(reader, page->file));
        g_assert_nonnull(driver_peek(GTK_WIDGET(reader), page->title));
        int width;
        gtk_widget_measure(driver_find_type(GTK_WIDGET(reader), OX_TYPE_MANUAL_SHEET),
                           GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
        if (width > room)
            g_string_append_printf(too_wide, "%s ", page->file);
    }
    g_assert_cmpstr(too_wide->str, ==, "");
}

/* Where the text of a label begins. */
static void click_words(GtkWidget *label, const char *words)
{
    const char *text = gtk_label_get_text(GTK_LABEL(label));
    PangoRectangle letter;
    int x, y;
    pango_layout_index_to_pos(gtk_label_get_layout(GTK_LABEL(label)),
                              (int)(strstr(text, words) - text) + 1, &letter);
    gtk_label_get_layout_offsets(GTK_LABEL(label), &x, &y);
    driver_click_at(label, (OxPoint){x + PANGO_PIXELS(letter.x + letter.width / 2),
                                     y + PANGO_PIXELS(letter.y + letter.height / 2)});
}

static const OxPassage *passage_on_top(OxManualReader *reader)
{
    driver_settle();
    OxBookPlace place = ox_manual_reader_get_place(reader);
    return place.page->passages->pdata[place.passage];
}

static void follow_links(OxManualReader *reader)
{
    gesture_press(GTK_WIDGET(reader), "Your first model");
    g_assert_cmpstr(file_on_show(reader), ==, "first-model.md");
    driver_screenshot("manual-first-model");
    const OxManualPage *page = ox_manual_reader_get_place(reader).page;
    const OxPassage *opening =
        page->passages->pdata[g_array_index(page->links, OxManualPageLink, 0).passage];
    click_words(driver_find(GTK_WIDGET(reader), opening->text->str), "the steps");
    DRIVER_WAIT(g_strcmp0(passage_on_top(reader)->anchor, "the-steps") == 0);
    driver_screenshot("manual-steps");
    driver_key("alt+Left");
    g_assert_cmpuint(ox_manual_reader_get_place(reader).passage, ==, 0);
    driver_click(driver_find(GTK_WIDGET(reader), "Back"));
    g_assert_cmpstr(file_on_show(reader), ==, "loops.md");
    driver_key("Page_Down");
    g_assert_cmpuint(ox_manual_reader_get_place(reader).passage, >, 0);
    driver_key("alt+Right");
    g_assert_cmpstr(file_on_show(reader), ==, "first-model.md");
}

static void search(OxManualReader *reader)
{
    driver_key("ctrl+f");
    driver_type("QUICK-entry line");
    driver_key("Return");
    g_assert_cmpstr(file_on_show(reader), ==, "keyboard.md");
    DRIVER_WAIT(g_strcmp0(passage_on_top(reader)->anchor, "the-quick-entry-line") == 0);
    driver_screenshot("manual-search");
    gesture_type_into(GTK_WIDGET(reader), "manual search", "zz(");
    GtkListBox *list = GTK_LIST_BOX(driver_find(GTK_WIDGET(reader), "manual index"));
    g_assert_null(gtk_list_box_get_row_at_index(list, 0));
    driver_key("Escape");
    g_assert_nonnull(driver_peek(GTK_WIDGET(list), "Your first model"));
}

static void test_reading(void)
{
    driver_open(build_predator_and_prey());
    gesture_press(shown_sidebar(), "Loops 5");
    OxManualReader *reader = press_f1();
    g_assert_cmpstr(file_on_show(reader), ==, "loops.md");
    follow_links(reader);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    search(reader);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
    driver_key("Escape");
    DRIVER_WAIT(!driver_peek(NULL, "manual search"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/manual/markdown", test_markdown);
    driver_add("/manual/reading", test_reading);
    driver_add("/manual/every-page-fits", test_every_page_fits);
    driver_add("/manual/all-resolves", test_all_resolves);
    return g_test_run();
}
