/* The table of rules: what each reads, how it lowers to an expression, and how it is said.
 * The table is static. Its texts are untranslated: pass them through gettext to show them. */
#pragma once

#include "model/problem.h"

typedef enum {
    OX_TIMING_NONE,
    OX_TIMING_MOMENT,
    OX_TIMING_DURATION, /* above 0 */
} OxTiming;

typedef struct {
    const char *key;
    const char *title;
    double fallback;    /* when a file leaves it out; NAN if it must be given */
    double first;       /* in a rule just chosen in the editor */
    gboolean optional;  /* NAN is no fault; `lower` and the sentence do without it */
    gboolean whole;     /* its field and its slider give whole numbers only */
    int least;          /* of a whole number */
    const char *absent; /* what the empty field of an optional number says */
    OxTiming timing; /* a time's `first` is for a run from 0 to 100, and is scaled to the model's */
    double slider_high; /* if the value is no guide to a slider's range */
    const char *unit;   /* of a part's number, in SI symbols; or NULL */
} OxRuleNumber;

/* The headings of the chooser. */
typedef enum {
    OX_GROUP_BASIC, /* the beginner's four, and the only ones that are chosen automatically */
    OX_GROUP_ARITHMETIC,
    OX_GROUP_SHAPE, /* tables and switches */
    OX_GROUP_SIGNAL,
    OX_GROUP_LAG,
    OX_GROUP_RANDOM,
    OX_GROUP_FORMULA,
    OX_N_GROUPS,
} OxRuleGroup;

/* The small picture that stands for a rule on the canvas. */
typedef enum {
    OX_GLYPH_NONE,
    OX_GLYPH_SUM,
    OX_GLYPH_RATIO,
    OX_GLYPH_POWER,
    OX_GLYPH_MIN,
    OX_GLYPH_MAX,
    OX_GLYPH_ROUND,
    OX_GLYPH_SWITCH,
    OX_GLYPH_TABLE,
    OX_GLYPH_STEP,
    OX_GLYPH_RAMP,
    OX_GLYPH_SINE,
    OX_GLYPH_PULSE,
    OX_GLYPH_SMOOTH,
    OX_GLYPH_DELAY,
    OX_GLYPH_RANDOM,
    OX_GLYPH_CHANCE,
    OX_N_GLYPHS,
} OxGlyph;

/* How many links of one sign a rule reads. */
typedef struct {
    guint least, most;
} OxArity;

#define OX_ANY_NUMBER G_MAXUINT

/* The sources of the links that a rule reads: OxElement, in the order of their keys, so that the
 * order of drawing never changes a result. */
typedef struct {
    GPtrArray *plus, *minus;
} OxInputs;

struct OxRuleKind {
    const char *key;
    /* Rows may share a key, and are then told apart in a file by `variant_key`: "shape": "step". */
    const char *variant_key, *variant;
    OxRuleGroup group;
    OxGlyph glyph;
    const char *title;
    const char *summary; /* for ox_model_fill_in_signs() */
    /* What follows "name =". {factor} and the like stand for the numbers, {+} and {-} for the
     * inputs of that sign joined by `joiner`, and {text} for a formula. */
    const char *sentence;
    /* Another sentence, where it suits these numbers and inputs better; or NULL. */
    const char *(*say)(const OxElement *element, const OxInputs *inputs);
    const char *joiner, *minus_joiner;  /* the second only if it differs */
    const char *plus_role, *minus_role; /* what a missing input would be: "a level" */
    OxRuleNumber numbers[OX_RULE_MAX_NUMBERS];
    OxArity plus, minus;
    gboolean either_sign; /* links of both signs count as `plus` */
    /* It reads its inputs through state; at the start too, unless it has the number "initial". */
    gboolean breaks_loops;
    gboolean input_is_first_number; /* the one input, if it is linked, stands in for that */
    gboolean is_formula;
    gboolean is_component; /* it is the first member of an OxComponent, and not in this table */
    gboolean (*offered_for)(const OxElement *element); /* in the chooser; NULL: always */
    /* Adds the problems that are particular to the rule, once it has all the numbers it needs. */
    void (*check)(const OxModel *model, const OxElement *element, GPtrArray *problems);
    OxExpr *(*lower)(const OxElement *element, const OxInputs *inputs);
};

/* In the order in which they are offered. */
guint ox_rule_kind_count(void);
const OxRuleKind *ox_rule_kind_at(guint index);
const OxRuleKind *ox_rule_kind_find(const char *key); /* of several variants, the first */
const OxRuleKind *ox_rule_kind_find_variant(const char *key, const char *variant);

/* What no other row is called: its variant, or else its key. */
const char *ox_rule_kind_name(const OxRuleKind *kind);
gboolean ox_rule_kind_reads(const OxRuleKind *kind, OxSign sign);
guint ox_rule_kind_n_numbers(const OxRuleKind *kind);
int ox_rule_kind_find_number(const OxRuleKind *kind, const char *key); /* or -1 */

/* Makes a draft's rule one of this kind, with the numbers that a file may leave out. */
void ox_rule_init(OxRule *rule, const OxRuleKind *kind);

/* Makes a draft's rule one of this kind as the editor does, keeping the numbers they share. */
void ox_rule_change_kind(OxRule *rule, const OxRuleKind *kind);

/* The first basic rule that reads all the links into an element, or else the one that reads most.
 */
const OxRuleKind *ox_rule_kind_fitting(const OxModel *model, OxId element);

/* For g_ptr_array_sort(): puts elements in an order that does not depend on how they were added. */
int ox_element_compare_keys(gconstpointer a, gconstpointer b);

OxInputs ox_element_inputs(const OxModel *model, const OxElement *element);
void ox_inputs_clear(OxInputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxInputs, ox_inputs_clear)

/* Whether the link's target uses it during a run. If not, it is drawn dashed. */
gboolean ox_link_is_read(const OxModel *model, const OxLink *link);

/* A flow's or converter's value, or a stock's initial level, as a new tree for the caller.
 * NULL if the element is unfinished. */
OxExpr *ox_element_lower(const OxModel *model, const OxElement *element);

/* The elements (OxElement) that a stock's initial level is taken from: the dotted arrows. */
GPtrArray *ox_element_initial_sources(const OxModel *model, const OxElement *element);

/* An element's numbers go by key: its rule's, or "initial", "min" and "max". A change to one needs
 * a rerun and no compiling. NAN if the element has no such number. */
double ox_element_get_number(const OxElement *element, const char *key);
gboolean ox_element_set_number(OxElement *draft, const char *key, double value);

/* The number that the element's bare name stands for in `--set` and "slider": a constant's value,
 * a stock's initial level, or else the rule's first. NULL if it has none. */
const char *ox_element_main_number(const OxElement *element);
