/* The session's numbers that sliders can change, dt among them. */
#include "run/session-private.h"

#include "expr/error.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

double ox_session_get_number(OxSession *self, OxId element, const char *key)
{
    return ox_overrides_value(&self->overrides, element, key, ox_session_get_cursor(self));
}

static void apply_changes(OxSession *self, const OxMark *changes, guint n_changes)
{
    if (changes->element) /* dt is only ever changed in playback */
        ox_session_end_spent_playback(self);
    double time = ox_session_time_of_change(self);
    for (guint i = 0; i < n_changes; i++)
        ox_overrides_set(&self->overrides,
                         (OxMark){time, changes[i].element, changes[i].key, changes[i].value});
    self->slider_moves++;
    ox_session_rerun(self);
    ox_session_announce(self);
}

static void change_number(OxSession *self, OxId element, const char *key, double value)
{
    if (!ox_numbers_match(value, ox_session_get_number(self, element, key)))
        apply_changes(self, &(OxMark){.element = element, .key = key, .value = value}, 1);
}

void ox_session_set_number(OxSession *self, OxId element, const char *key, double value)
{
    if (ox_model_element(self->model, element) && isfinite(value))
        change_number(self, element, key, value);
}

static void add_if_moved(OxSession *self, GArray *changes, const OxAssignment *number)
{
    OxMark change = {.element = number->element, .key = number->key, .value = number->value};
    if (ox_model_element(self->model, change.element) && isfinite(change.value) &&
        change.value != ox_session_get_number(self, change.element, change.key))
        g_array_append_val(changes, change);
}

static void apply_with(OxSession *self, GArray *changes, const OxAssignment *numbers, guint count)
{
    for (guint i = 0; i < count; i++)
        add_if_moved(self, changes, &numbers[i]);
    if (changes->len > 0)
        apply_changes(self, &g_array_index(changes, OxMark, 0), changes->len);
}

void ox_session_set_numbers(OxSession *self, const OxAssignment *numbers, guint count)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(OxMark));
    apply_with(self, changes, numbers, count);
}

static gboolean is_among(const OxMark *change, const OxAssignment *numbers, guint count)
{
    for (guint i = 0; i < count; i++)
        if (numbers[i].element == change->element && g_str_equal(numbers[i].key, change->key))
            return TRUE;
    return FALSE;
}

void ox_session_replace_numbers(OxSession *self, const OxAssignment *numbers, guint count)
{
    g_autoptr(GArray) back = ox_overrides_reversal(&self->overrides, ox_session_get_cursor(self));
    for (guint i = back->len; i-- > 0;)
        if (is_among(&g_array_index(back, OxMark, i), numbers, count))
            g_array_remove_index(back, i);
    apply_with(self, back, numbers, count);
}

GArray *ox_session_dup_overrides(OxSession *self)
{
    g_autoptr(GArray) back = ox_overrides_reversal(&self->overrides, ox_session_get_cursor(self));
    GArray *numbers = g_array_sized_new(FALSE, FALSE, sizeof(OxAssignment), back->len);
    for (guint i = 0; i < back->len; i++) {
        const OxMark *moved = &g_array_index(back, OxMark, i);
        OxAssignment number = {moved->element, moved->key,
                               ox_session_get_number(self, moved->element, moved->key)};
        g_array_append_val(numbers, number);
    }
    return numbers;
}

gboolean ox_session_is_overridden(OxSession *self, OxId element, const char *key)
{
    return !ox_numbers_match(ox_session_get_number(self, element, key),
                             ox_overrides_saved(&self->overrides, element, key));
}

gboolean ox_session_has_overrides(OxSession *self)
{
    g_autoptr(GArray) back = ox_overrides_reversal(&self->overrides, ox_session_get_cursor(self));
    return back->len > 0;
}

void ox_session_revert_number(OxSession *self, OxId element, const char *key)
{
    change_number(self, element, key, ox_overrides_saved(&self->overrides, element, key));
}

void ox_session_revert_all(OxSession *self)
{
    ox_session_replace_numbers(self, NULL, 0);
}

double ox_session_get_dt(OxSession *self)
{
    return ox_session_get_number(self, 0, NULL);
}

gboolean ox_session_set_dt(OxSession *self, double dt, GError **error)
{
    if (!self->in_playback) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("Play or step the model first, or change the step in its settings."));
        return FALSE;
    }
    double from = ox_session_time_of_change(self), stop = ox_session_get_span(self).high;
    if (from >= stop) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("The run is at its end. Go back to an earlier time first."));
        return FALSE;
    }
    if (!ox_time_check(from, stop, dt, error))
        return FALSE;
    change_number(self, 0, NULL, dt);
    return TRUE;
}

const GArray *ox_session_get_marks(OxSession *self)
{
    return self->overrides.marks;
}
