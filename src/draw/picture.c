#include "draw/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#define PNG_SCALE 2.0
#define PNG_MAX_SIDE 16000.0
#define PNG_MAX_PIXELS 64e6
#define PDF_MAX_SIDE 14400.0

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_string_append_len(bytes, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static void paint_on(cairo_surface_t *surface, const OxFigure *figure, double scale)
{
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    ox_figure_paint(figure, cr);
    cairo_destroy(cr);
}

static cairo_status_t finish(cairo_surface_t *surface)
{
    cairo_surface_finish(surface);
    cairo_status_t status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

double ox_picture_png_scale(const OxFigure *figure)
{
    double scale = fmin(PNG_SCALE, ox_figure_fit(figure, PNG_MAX_SIDE, PNG_MAX_SIDE));
    return fmin(scale, sqrt(PNG_MAX_PIXELS / (figure->width * figure->height)));
}

double ox_picture_pdf_scale(const OxFigure *figure)
{
    return fmin(OX_POINTS_PER_PIXEL, ox_figure_fit(figure, PDF_MAX_SIDE, PDF_MAX_SIDE));
}

/* The size is rounded down, so that the paper covers the last pixels wholly. */
cairo_surface_t *ox_picture_rasterise(const OxFigure *figure, double scale)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)fmax(figure->width * scale, 1),
                                   (int)fmax(figure->height * scale, 1));
    paint_on(surface, figure, scale);
    return surface;
}

static cairo_status_t write_png(const OxFigure *figure, GString *bytes)
{
    cairo_surface_t *surface = ox_picture_rasterise(figure, ox_picture_png_scale(figure));
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_destroy(surface);
    return status;
}

/* g_string_replace() would move the rest of the text for every match. */
static void replace_all(GString *text, const char *from, const char *to)
{
    g_auto(GStrv) parts = g_strsplit(text->str, from, -1);
    g_autofree char *joined = g_strjoinv(to, parts);
    g_string_assign(text, joined);
}

/* Cairo numbers glyphs alike in every file, so two pictures on one web page would swap letters.
 * Before 1.18 it also makes them symbols, which some programs clip where a group is safe. */
static void make_glyphs_portable(GString *svg)
{
    g_autofree char *prefix = g_strdup_printf("glyph%08x-", g_str_hash(svg->str));
    replace_all(svg, "<symbol overflow=\"visible\"", "<g");
    replace_all(svg, "</symbol>", "</g>");
    for (const char *const *lead = (const char *const[]){"\"", "#", NULL}; *lead; lead++) {
        g_autofree char *from = g_strconcat(*lead, "glyph", NULL);
        g_autofree char *to = g_strconcat(*lead, prefix, NULL);
        replace_all(svg, from, to);
    }
}

static cairo_status_t write_svg(const OxFigure *figure, GString *bytes)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect, bytes, figure->width, figure->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    paint_on(surface, figure, 1);
    cairo_status_t status = finish(surface);
    make_glyphs_portable(bytes);
    return status;
}

static cairo_surface_t *open_pdf(GString *bytes, const char *title, double width, double height)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(collect, bytes, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Oxbow");
    if (title)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    return surface;
}

static cairo_status_t write_pdf(const OxFigure *figure, GString *bytes)
{
    double scale = ox_picture_pdf_scale(figure);
    cairo_surface_t *surface =
        open_pdf(bytes, figure->title, figure->width * scale, figure->height * scale);
    paint_on(surface, figure, scale);
    return finish(surface);
}

typedef struct {
    const char *extension;
    cairo_status_t (*write)(const OxFigure *figure, GString *bytes);
} Format;

static const Format formats[] = {
    {".png", write_png},
    {".svg", write_svg},
    {".pdf", write_pdf},
};

static const Format *find_format(const char *file_name)
{
    const char *extension = strrchr(file_name, '.');
    for (guint i = 0; extension && i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strcasecmp(extension, formats[i].extension) == 0)
            return &formats[i];
    return NULL;
}

gboolean ox_picture_knows(const char *file_name)
{
    return find_format(file_name) != NULL;
}

gboolean ox_picture_is_pdf(const char *file_name)
{
    const Format *format = find_format(file_name);
    return format && format->write == write_pdf;
}

/* Takes over the bytes. */
static GBytes *deliver(GString *bytes, cairo_status_t status, GError **error)
{
    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(bytes);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be made: %s."),
                cairo_status_to_string(status));
    g_string_free(bytes, TRUE);
    return NULL;
}

GBytes *ox_picture_render(const OxFigure *figure, const char *file_name, GError **error)
{
    const Format *format = find_format(file_name);
    if (!format) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("A picture’s name must end in .png, .svg or .pdf."));
        return NULL;
    }
    GString *bytes = g_string_new(NULL);
    return deliver(bytes, format->write(figure, bytes), error);
}

GBytes *ox_picture_render_pages(const char *title, void (*print)(cairo_t *cr, gpointer data),
                                gpointer data, GError **error)
{
    GString *bytes = g_string_new(NULL);
    cairo_surface_t *surface = open_pdf(bytes, title, 1, 1);
    cairo_t *cr = cairo_create(surface);
    print(cr, data);
    cairo_status_t painted = cairo_status(cr);
    cairo_destroy(cr);
    cairo_status_t written = finish(surface);
    return deliver(bytes, painted ? painted : written, error);
}
