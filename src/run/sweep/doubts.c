#include "run/sweep/doubts.h"

#include "model/cell-numbers.h"
#include "model/forms.h"
#include "model/network/quantities/part-sliders.h"
#include "model/rules.h"

#define SUGGESTED_SHARE 0.2
#define FAN_SHARE 0.5
#define MOST_CONSTANTS 40

static void clear_doubt(gpointer data)
{
    OxDoubt *doubt = data;
    ox_item_unref(doubt->uncertainty);
    g_free(doubt->fault);
}

/* Rounded to about a hundredth of `width`, so that it reads well. */
static double tidy(double value, double width)
{
    double digits = floor(log10(fabs(value))) - floor(log10(width)) + 3;
    char format[8], text[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%dg", (int)fmin(fmax(digits, 1), 17));
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, value), NULL);
}

/* No share of 0 is a range, so there the slider's length is the guide. */
static void set_range(OxUncertainty *draft, double value, double share, const OxSlider *slider)
{
    double reach = share * (value == 0 && slider ? (slider->high - slider->low) / 2 : fabs(value));
    draft->low = tidy(value - reach, reach);
    draft->high = tidy(value + reach, reach);
    if (slider) {
        draft->low = fmax(draft->low, fmin(slider->low, value));
        draft->high = fmin(draft->high, fmax(slider->high, value));
    }
}

/* Formulas ask whether a switch is 0 or 1, so near its value it would be neither in any run. A
 * constant of just 1 is a switch, or converts units. */
static gboolean looks_like_a_switch(double value, const OxSlider *slider)
{
    return (value == 0 || value == 1) && (!slider || (slider->low == 0 && slider->high == 1));
}

static void suggest(GArray *doubts, const OxModel *model, OxSession *session, OxId element,
                    const char *key)
{
    OxDoubt doubt = {ox_item_new(OX_ITEM_UNCERTAINTY),
                     ox_session_get_number(session, element, key)};
    doubt.uncertainty->element = element;
    doubt.uncertainty->number = g_strdup(key);
    const OxSlider *slider = ox_model_find_slider(model, element, key);
    doubt.is_switch = looks_like_a_switch(doubt.value, slider);
    doubt.uncertainty->fixed =
        doubt.is_switch || ox_model_items(model, OX_ITEM_UNCERTAINTY)->len > 0;
    set_range(doubt.uncertainty, doubt.value, SUGGESTED_SHARE, slider);
    g_array_append_val(doubts, doubt);
}

/* A factor of 1 is what a rule has when nobody gave it one. */
static gboolean is_constant_of_note(const OxModel *model, const OxElement *element)
{
    const OxSettings *settings = ox_model_settings(model);
    const char *key = ox_element_main_number(element);
    OxId id = element->item.id;
    if (!key || ox_element_has_initial(element) || id == settings->start_from ||
        id == settings->stop_from || id == settings->dt_from || id == settings->save_from)
        return FALSE;
    double value = ox_element_get_number(element, key);
    return isnormal(value) && (value != 1 || !g_str_equal(key, "factor"));
}

static void suggest_cells(GArray *doubts, const OxModel *model, OxSession *session,
                          const OxElement *array)
{
    g_autoptr(OxCells) cells = ox_cells_new(model, array);
    g_autofree double *numbers = ox_cells_dup_numbers(cells, array);
    for (guint cell = 0; cell < ox_cells_count(cells) && doubts->len < MOST_CONSTANTS; cell++) {
        g_autofree char *key =
            isnormal(numbers[cell]) ? ox_cells_number_key(cells, array, cell) : NULL;
        if (key)
            suggest(doubts, model, session, array->item.id, key);
    }
}

static void suggest_all(GArray *doubts, const OxModel *model, OxSession *session)
{
    OX_FOR_EACH(OxSlider, slider, ox_model_items(model, OX_ITEM_SLIDER))
        suggest(doubts, model, session, slider->element, slider->number);
    if (doubts->len > 0)
        return;
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (doubts->len == MOST_CONSTANTS)
            break;
        if (is_constant_of_note(model, element))
            suggest(doubts, model, session, element->item.id, ox_element_main_number(element));
        else if (ox_element_is_list_of_numbers(model, element))
            suggest_cells(doubts, model, session, element);
    }
}

static void add_saved(GArray *doubts, const OxModel *model, OxSession *session,
                      const OxUncertainty *saved)
{
    OxUncertainty *copy = ox_item_copy(saved);
    ox_text_set(&copy->number, ox_uncertainty_key(model, saved));
    for (guint i = 0; i < doubts->len; i++) {
        OxUncertainty **listed = &g_array_index(doubts, OxDoubt, i).uncertainty;
        if (!(*listed)->item.id && (*listed)->element == copy->element &&
            g_str_equal((*listed)->number, copy->number)) {
            ox_item_unref(*listed);
            *listed = copy;
            return;
        }
    }
    OxDoubt doubt = {copy, ox_session_get_number(session, copy->element, copy->number)};
    g_array_append_val(doubts, doubt);
}

/* A suggestion that cannot be followed is withdrawn, as nobody asked for it. */
static void add_to_sweep(OxDoubt *doubt, const OxModel *model, OxSweep *sweep)
{
    OxUncertainty *uncertainty = doubt->uncertainty;
    g_autoptr(GError) error = NULL;
    if (!uncertainty->item.id && sweep->varied->len >= OX_MOST_SUGGESTED)
        uncertainty->fixed = TRUE;
    if (uncertainty->fixed || ox_sweep_vary(sweep, model, uncertainty, NULL, NULL, &error))
        return;
    if (uncertainty->item.id)
        doubt->fault = g_strdup(error->message);
    else
        uncertainty->fixed = TRUE;
}

GArray *ox_doubts_list(const OxModel *model, OxSession *session, OxSweep *sweep)
{
    GArray *doubts = g_array_new(FALSE, FALSE, sizeof(OxDoubt));
    g_array_set_clear_func(doubts, clear_doubt);
    suggest_all(doubts, model, session);
    OX_FOR_EACH(OxUncertainty, saved, ox_model_items(model, OX_ITEM_UNCERTAINTY))
        add_saved(doubts, model, session, saved);
    for (guint i = 0; sweep && i < doubts->len; i++)
        add_to_sweep(&g_array_index(doubts, OxDoubt, i), model, sweep);
    return doubts;
}

void ox_doubts_put(const GArray *doubts, OxModel *model, guint place, OxUncertainty *draft)
{
    for (guint i = 0; i < doubts->len; i++) {
        const OxUncertainty *listed = ox_doubt_at(doubts, i)->uncertainty;
        if (i == place)
            ox_model_put(model, draft);
        else if (!listed->item.id && !listed->fixed)
            ox_model_put(model, ox_item_copy(listed));
    }
}

void ox_doubts_reset(OxModel *model)
{
    for (const GPtrArray *saved; (saved = ox_model_items(model, OX_ITEM_UNCERTAINTY))->len > 0;)
        ox_model_remove(model, ((const OxItem *)saved->pdata[0])->id);
}

void ox_uncertainty_reshape(OxUncertainty *draft, OxSpread distribution, double value)
{
    if (isnan(draft->low))
        draft->low = tidy(draft->centre - 2 * draft->sd, draft->sd);
    if (isnan(draft->high))
        draft->high = tidy(draft->centre + 2 * draft->sd, draft->sd);
    double width = draft->high - draft->low;
    if (!(value > draft->low && value < draft->high))
        value = tidy(draft->low + width / 2, width);
    draft->distribution = distribution;
    draft->centre = draft->sd = NAN;
    if (distribution == OX_SPREAD_TRIANGULAR || distribution == OX_SPREAD_NORMAL)
        draft->centre = value;
    if (distribution == OX_SPREAD_NORMAL)
        draft->sd = tidy(width / 4, width / 4);
}

OxUncertainty ox_doubt_fan_range(const OxDoubt *doubt, const OxModel *model)
{
    OxUncertainty range = {.element = doubt->uncertainty->element,
                           .number = doubt->uncertainty->number};
    const OxSlider *slider = ox_model_find_slider(model, range.element, range.number);
    if (slider) {
        range.low = slider->low;
        range.high = slider->high;
        if (ox_slider_is_logarithmic(model, slider))
            range.distribution = OX_SPREAD_LOG_UNIFORM;
    } else {
        set_range(&range, doubt->value, FAN_SHARE, NULL);
    }
    return range;
}
