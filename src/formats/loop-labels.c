#include "formats/loop-labels.h"

#include "formats/enclosure.h"
#include "formats/lines.h"

#include <glib/gi18n.h>

/* The length of the mark that a label begins with, such as "R", "B2a" or "+"; 0 if it has none. */
static gsize read_mark(const char *text, OxSign *polarity)
{
    static const struct {
        const char *mark;
        OxSign polarity;
    } marks[] = {{"R", OX_SIGN_PLUS},  {"+", OX_SIGN_PLUS},  {"B", OX_SIGN_MINUS},
                 {"-", OX_SIGN_MINUS}, {"–", OX_SIGN_MINUS}, {"−", OX_SIGN_MINUS}};
    *polarity = OX_SIGN_UNKNOWN;
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        gsize length = strlen(marks[i].mark);
        if (g_ascii_strncasecmp(text, marks[i].mark, length) != 0)
            continue;
        gsize digits = strspn(text + length, "0123456789");
        length += digits + (digits && g_ascii_islower(text[length + digits]));
        if (!strchr(" :.\n", text[length]))
            break;
        *polarity = marks[i].polarity;
        return length;
    }
    return 0;
}

static gboolean has_note(const OxModel *model, const GArray *elements)
{
    OX_FOR_EACH(OxLoopNote, note, ox_model_items(model, OX_ITEM_LOOP_NOTE)) {
        if (ox_loop_note_goes_round(note, elements))
            return TRUE;
    }
    return FALSE;
}

/* Oxbow numbers loops itself, so the author's number is kept in the note. */
static void name_loop(OxLoopNote *draft, const char *text, gsize mark_length, const OxNote *caption)
{
    g_autofree char *mark = g_strndup(text, mark_length);
    const char *rest = text + mark_length + strspn(text + mark_length, " :.\n");
    g_autofree char *name = g_strjoin(" ", rest, caption ? caption->text : NULL, NULL);
    ox_text_set(&draft->name, g_strstrip(g_strdelimit(name, "\n", ' ')));
    if (strpbrk(mark, "0123456789"))
        draft->note = g_strdup_printf("Its author called it %s.", mark);
}

static gboolean attach(OxModel *model, OxEnclosures *enclosures, const OxLoopLabel *label)
{
    const OxNote *note = ox_model_get(model, OX_ITEM_NOTE, label->note);
    const char *text = label->text ? label->text : "";
    OxSign polarity;
    OxPoint middle;
    gsize mark_length = read_mark(text, &polarity);
    g_autoptr(GArray) elements =
        note ? ox_enclosures_find(enclosures, note->view, note->at, polarity, &middle) : NULL;
    if (!elements || has_note(model, elements))
        return FALSE;
    OxLoopNote *draft = ox_item_new(OX_ITEM_LOOP_NOTE);
    draft->elements = g_steal_pointer(&elements);
    draft->badge_home = (OxPoint){round(note->at.x - middle.x), round(note->at.y - middle.y)};
    name_loop(draft, text, mark_length, ox_model_get(model, OX_ITEM_NOTE, label->caption));
    ox_model_put(model, draft);
    ox_model_remove(model, label->note);
    if (ox_model_item(model, label->caption))
        ox_model_remove(model, label->caption);
    return TRUE;
}

void ox_loop_labels_attach(OxModel *model, const GArray *labels, GPtrArray *problems)
{
    if (labels->len == 0)
        return;
    g_autoptr(OxEnclosures) enclosures = ox_enclosures_new(model);
    for (guint i = 0; i < labels->len; i++) {
        const OxLoopLabel *label = &g_array_index(labels, OxLoopLabel, i);
        if (!attach(model, enclosures, label))
            ox_problems_add_at(problems, OX_SEVERITY_NOTE, label->line,
                               _("The loop label “%s” is kept as a note, as it is not inside a "
                                 "loop of its own with that polarity."),
                               label->text ? label->text : "");
    }
}
