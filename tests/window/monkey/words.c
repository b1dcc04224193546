#include "window/monkey/monkey.h"

static const char numbers[] = "0|1|2|3|-1|0.5|0.1|7|20|150|-4.5|0.01|1e3|1e-9|1e308|-1e308|5%|2,5|"
                              "1k|nan|inf|-0|4294967296|1/3";
static const char names[] = "ant|Bee|cat 2|a.b|x[1]|time|if|<b>&|\"q\"|=1|%s%n|_| |m/s|kg|a, b";

/* @ stands for a name of the model, and # for a number. */
static const char formulas[] =
    "@|@|@|@*#|@+@|@/@|@-#|@^#|-@|(@|@[1]|@[*]|SUM(@[*])|LIST(#,#)|SMTH1(@,#)|DELAY(@,#)|"
    "STEP(#,#)|PULSE(#,#)|MAX(@,#)|LN(@)|RANDOM(#,#)|IF @>1 THEN # ELSE 0|TIME|INIT(@)|@=#|"
    "@ -> @|@ +> ant|@ -> Bee -> @";

static void append_name(GString *text, const OxModel *model, gboolean in_formula)
{
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    const OxElement *element = elements->len ? elements->pdata[dice_below(elements->len)] : NULL;
    g_autofree char *name = g_str_to_ascii(element ? element->name : "ant", "C");
    g_strdelimit(name, in_formula ? " \t\n" : "\t\n", '_');
    g_string_append_printf(text, "%.24s", name);
}

char *words_invent(const OxModel *model)
{
    if (dice_chance(0.45))
        return g_strdup(dice_choice(numbers, "|"));
    if (!model || dice_chance(0.35))
        return g_strdup(dice_choice(names, "|"));
    const char *pattern = dice_choice(formulas, "|");
    GString *text = g_string_new(NULL);
    for (const char *at = pattern; *at; at++) {
        if (*at == '@')
            append_name(text, model, pattern[1] != '\0');
        else if (*at == '#')
            g_string_append(text, dice_choice(numbers, "|"));
        else
            g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

const char *words_to_paste(void)
{
    return dice_choice("Größe|水位|מים 3|e\u0301\u200b|🐒|two\nlines|\t|0\t1\n1\t3\n2\t2|"
                       "time,Water\n0,1\n5,4\n9,2|ant -> Bee\nBee -> ant|{\"format\": \"oxbow\"}|"
                       "a name that goes on and on, far beyond the room that any label has for it",
                       "|");
}
