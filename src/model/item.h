/* What a document is made of. Every part is an item: a plain struct with a stable id.
 *
 * An item in a model never changes, so undo, snapshots and caches share it by reference, also
 * between threads, and an unchanged pointer means an unchanged item. To edit, change a copy (a
 * draft) and hand it to ox_model_put(). An item owns its strings and arrays. An absent number or
 * position is NAN, an absent string or array NULL, and an absent id 0.
 *
 * A new member needs a row in fields.c, from which copying, undo and saving follow. */
#pragma once

#include "expr/expr.h"

#include <math.h>

typedef guint32 OxId;

typedef struct {
    double x, y;
} OxPoint;

#define OX_NOWHERE ((OxPoint){NAN, NAN})

typedef enum {
    OX_ITEM_SETTINGS,
    OX_ITEM_VIEW,
    OX_ITEM_MODULE,
    OX_ITEM_MACRO,
    OX_ITEM_TABLE,
    OX_ITEM_DIMENSION,
    OX_ITEM_ELEMENT,
    OX_ITEM_GHOST,
    OX_ITEM_LINK,
    OX_ITEM_WIRE,
    OX_ITEM_NOTE,
    OX_ITEM_LOOP_NOTE,
    OX_ITEM_SLIDER,
    OX_ITEM_CHART,
    OX_ITEM_SCENARIO,
    OX_ITEM_SCENARIO_VALUE,
    OX_ITEM_UNCERTAINTY,
    OX_ITEM_OBSERVATION,
    OX_ITEM_SLIDE,
    OX_ITEM_PREDICTION,
    OX_ITEM_CHECK,
    OX_N_ITEM_TYPES,
} OxItemType;

typedef struct {
    OxItemType type;
    OxId id;     /* 0 until it is put in a model */
    char *extra; /* a JSON object of the keys that this version does not know */
} OxItem;

typedef enum {
    OX_METHOD_EULER,
    OX_METHOD_RK4,
    OX_METHOD_RK2,
    /* For networks. */
    OX_METHOD_RADAU,
    OX_METHOD_TRAPEZOIDAL,
    OX_METHOD_BACKWARD_EULER,
} OxMethod;

typedef enum {
    OX_NOTATION_SIGNS,   /* + and − */
    OX_NOTATION_LETTERS, /* s and o */
} OxNotation;

typedef struct {
    OxItem item;
    char *title;
    char *explanation;
    char *questions;  /* to try, one a line */
    gboolean locked;  /* learners may move the sliders, and not change the structure */
    gboolean sketch;  /* a causal-loop diagram whose author has not asked to simulate it */
    gboolean network; /* all its elements are parts; see network/components.h */
    gboolean allow_formulas;
    OxNotation notation;
    gboolean names_only; /* converters are drawn as their names, without circles */
    char *main_view;     /* the name of view 0 */
    char *unit_synonyms; /* lines for ox_lexicon_declare() */

    double start, stop, dt;
    double save_every; /* the time between the rows that are written out; NAN: every step */
    /* Elements whose values a run takes instead of the four numbers above. */
    OxId start_from, stop_from, dt_from, save_from;
    OxMethod method;
    char *time_unit;
    OxId stop_when;
    double seed;
    double runs; /* how many the window makes when it is asked for many */

    /* A network has a row every `dt`, whatever steps its solver takes. */
    gboolean fixed_step;
    double step;         /* of that; NAN: a thousandth of the run */
    double rtol, atol;   /* of a controlled step */
    gboolean cold_start; /* as in Modelica: free states start at their guesses, and not at the
                            operating point */

    char *time_extra; /* unknown keys of "time" */
} OxSettings;

/* A further page of the diagram. The first page is view 0 and has no item. */
typedef struct {
    OxItem item;
    char *name;
} OxView;

/* A part of the model with names and a page of its own; see modules.h. */
typedef struct {
    OxItem item;
    char *name;  /* in full: "outer.inner" */
    OxId parent; /* the module that holds it, or 0 */
    OxId page;   /* the view of its members */
    char *comment;
    OxId view;    /* of its symbol */
    OxPoint at;   /* the symbol's centre */
    OxPoint size; /* the symbol's box, if not the usual one */
    char *key;    /* ox_name_key() of the name, filled in by ox_model_put() */
} OxModule;

/* A function that the model defines; see macros.h. */
typedef struct {
    OxItem item;
    char *name;
    char *parameters;
    char *body;
    char *comment;

    /* Filled in by ox_model_put(). */
    char *key; /* ox_name_key() of the name */
    struct OxMacroBody *parsed;
} OxMacro;

/* Points that several rules may read. */
typedef struct {
    OxItem item;
    char *name;
    GArray *points; /* OxPoint, by rising x */
    char *key;      /* ox_name_key() of the name, filled in by ox_model_put() */
} OxTable;

/* What an array has a cell for each member of. See dimensions.h. */
typedef struct {
    OxItem item;
    char *name;
    char *members; /* one a line */
    char *maps_to; /* one a line: "Other", or "Other: m1, m2, m3", spelled as in formulas */
    char *comment;
} OxDimension;

/* Named, so that each theme can give its own shade. */
typedef enum {
    OX_COLOUR_NONE,
    OX_COLOUR_RED,
    OX_COLOUR_ORANGE,
    OX_COLOUR_YELLOW,
    OX_COLOUR_GREEN,
    OX_COLOUR_BLUE,
    OX_COLOUR_PURPLE,
    OX_COLOUR_GREY,
    OX_N_COLOURS,
} OxColour;

typedef struct OxRuleKind OxRuleKind;

/* How points are read. */
typedef enum {
    OX_BETWEEN_CONTINUOUS,  /* straight lines, with the ends held */
    OX_BETWEEN_EXTRAPOLATE, /* straight lines, with the end ones carried on */
    OX_BETWEEN_DISCRETE,    /* the point to the left */
} OxBetween;

#define OX_RULE_MAX_NUMBERS 6

typedef struct {
    const OxRuleKind *kind;              /* NULL: no rule yet */
    double numbers[OX_RULE_MAX_NUMBERS]; /* in the order of the kind's numbers */
    char *text;                          /* a formula */
    GArray *points;     /* OxPoint, by rising x: a table, or one that a formula is read through */
    OxId table;         /* a named table, instead of `points` */
    OxBetween between;  /* how either is read */
    GArray *outcomes;   /* OxPoint: a value to choose as x, and its weight as y; never empty */
    gboolean automatic; /* nobody chose the kind, so it follows the links */
    char *extra;
} OxRule;

typedef enum {
    OX_STOCK,
    OX_FLOW,
    OX_CONVERTER,
} OxElementKind;

/* See forms.h. */
typedef enum {
    OX_FORM_PLAIN,
    OX_FORM_CONVEYOR, /* of a stock */
    OX_FORM_OVEN,     /* of a stock */
    OX_FORM_STORE,    /* of a converter */
} OxForm;

typedef enum {
    OX_SHORTAGE_SHARE,
    OX_SHORTAGE_PRIORITY,
} OxShortage;

/* A name that a formula uses. */
typedef struct {
    const char *key; /* the formula's own string */
    OxRead when;
} OxMention;

typedef struct {
    OxItem item;
    OxElementKind kind;
    OxForm form;
    char *name;
    char *dimensions; /* of an array: "Region, Age", spelled as in formulas */
    char *units;
    char *comment;
    OxId module; /* that it is a member of; its name then starts with the module's and a point */

    OxId view;
    OxPoint at;       /* the centre; a flow's valve */
    OxPoint size;     /* a stock's box, if not the usual one */
    OxPoint label_at; /* the name's centre relative to `at`, if the user placed it */
    OxColour colour;
    gboolean emphasis;
    gboolean faint;
    double wrap;       /* the width that the name wraps at, if not the usual one */
    double start_bend; /* of the dotted arrows that leave it, like a link's `bend` */

    /* Stocks. The level starts at the first of these three that is present; a store has the last
     * two. A conveyor or an oven with none starts empty. */
    char *initial_formula;
    OxId initial_from;
    double initial;
    double min, max;
    OxShortage shortage;

    double transit, inflow_limit; /* conveyors */
    double cook;                  /* ovens */
    double capacity;              /* both */
    /* Elements whose values are used instead of those four; see machine-sources.h. */
    OxId transit_from, inflow_limit_from, cook_from, capacity_from;
    double fill;                 /* the longest that an oven stays open once it has something */
    double leak_start, leak_end; /* the part of a conveyor that leaks, from 0 at its entry to 1 */
    gboolean exponential_leak;   /* a conveyor's leaks are fractions of its content per time unit */
    gboolean start_balanced; /* a conveyor starts as a steady inflow and its leaks would fill it */

    /* Flows and converters. */
    OxRule rule;

    /* Flows. An absent end is a cloud. */
    OxId from, to;
    GArray *pipe; /* OxPoint: the source end, any corners, the other end */
    gboolean one_way;
    gboolean per_step;
    gboolean leak; /* counts only on a flow out of a conveyor */
    double priority;

    /* Parts of a network, which are converters whose rule is a component's. */
    char *expressions;  /* lines "key = text"; see network/numbers.h */
    char *starts;       /* lines such as "v = 1", "T ~ 400" and "der(i) = 0"; likewise */
    double turns;       /* quarter turns clockwise, from 0 to 3 */
    gboolean flipped;   /* left to right, before it is turned */
    gboolean all_ports; /* the optional ones show too, even without a wire */

    /* Filled in by ox_model_put(). */
    char *key;        /* ox_model_name_key() of the name */
    OxExpr *formula;  /* a stock's initial formula or another element's rule text, if it parses */
    GArray *mentions; /* OxMention: the formula's names, each once, by key */
    gboolean makes_calls; /* the formula calls what is no built-in function, such as a macro */
} OxElement;

/* A second picture of an element. */
typedef struct {
    OxItem item;
    OxId element;
    OxId view;
    OxPoint at;
    double wrap;
    gboolean shadow; /* drawn as the name alone, and without the links into its element */
} OxGhost;

typedef enum {
    OX_SIGN_UNKNOWN,
    OX_SIGN_PLUS,
    OX_SIGN_MINUS,
} OxSign;

/* There is at most one link from one element to another. */
typedef struct {
    OxItem item;
    OxId from, to;
    OxSign sign;
    gboolean delay;
    char *comment;
    char *plus_by, *minus_by; /* who gave it each sign, one a line, if merged maps disagreed */

    OxId from_ghost, to_ghost; /* the pictures that it joins, if not the originals */
    /* How far the arc's middle lies from the straight line between the two centres, as a share of
     * that line's length; positive is to the left of travel as seen on screen. NAN: automatic. */
    double bend;
    OxColour colour;
    gboolean emphasis;
    gboolean faint;
} OxLink;

/* Joins two ports of a network's parts. It has no direction. */
typedef struct {
    OxItem item;
    OxId from, to;
    char *from_port, *to_port; /* by name */
    GArray *corners;           /* OxPoint, in order from `from`; NULL: it finds its own way */
} OxWire;

/* Free text, or a titled frame around a group. */
typedef struct {
    OxItem item;
    char *text;
    gboolean frame;
    gboolean bare; /* centred text with no card behind it */
    OxId view;
    OxPoint at;   /* the centre */
    OxPoint size; /* a frame's box; the width that text wraps at */
    OxColour colour;
    gboolean emphasis;
} OxNote;

/* What a user added to a loop. Loops themselves are derived and never stored. */
typedef struct {
    OxItem item;
    GArray *elements; /* OxId, in the loop's order, from any start */
    char *name;
    char *note;
    OxPoint badge_offset; /* from where the badge would be by itself */
    OxPoint badge_home;   /* that place, from the mean of the loop's elements, if it is given */
} OxLoopNote;

/* Whether the note is about the loop through `elements` (OxId, from any start; or NULL). */
gboolean ox_loop_note_goes_round(const OxLoopNote *note, const GArray *elements);

typedef struct {
    OxItem item;
    OxId element;
    char *number; /* a key of ox_element_get_number() */
    double low, high;
} OxSlider;

typedef enum {
    OX_CHART_TIME,
    OX_CHART_PHASE,
    OX_CHART_READOUT,
    OX_CHART_TABLE,
    OX_CHART_DOMINANCE, /* the loops' shares; it has no series */
} OxChartKind;

typedef struct {
    OxItem item;
    OxChartKind kind;
    char *title;
    GArray *series; /* OxId; a phase plot's are x, then y. None: the stocks */
    char *cells;    /* a line for each series: the cells that it takes; see chart-series.h */
    gboolean log_scale;
    gboolean separate_scales;
    gboolean field; /* a phase plot shows its direction field, nullclines and equilibria */
} OxChart;

/* A named setting of the sliders. Numbers for which it has no value are the model's own. */
typedef struct {
    OxItem item;
    char *name;
    char *comment;
    gboolean shown;    /* drawn over the charts */
    gboolean baseline; /* runs are compared with it, and not with the model's own numbers */
} OxScenario;

typedef struct {
    OxItem item;
    OxId scenario;
    OxId element;
    char *number; /* as a slider's */
    double value;
} OxScenarioValue;

typedef enum {
    OX_SPREAD_UNIFORM,     /* from low to high */
    OX_SPREAD_TRIANGULAR,  /* from low to high, likeliest at the centre */
    OX_SPREAD_NORMAL,      /* about the centre by sd, cut off at low and high if they are given */
    OX_SPREAD_LOG_UNIFORM, /* from low to high, each tenfold alike */
} OxSpread;

/* How a number varies over many runs. */
typedef struct {
    OxItem item;
    OxId element;
    char *number; /* as a slider's */
    OxSpread distribution;
    double low, high, centre, sd;
    gboolean fixed; /* for now it does not vary */
} OxUncertainty;

/* One column of a table of data. */
typedef struct {
    OxItem item;
    char *name;
    char *source;   /* where it came from, and how dates became times */
    OxId element;   /* that it is a measurement of, or 0 */
    char *cell;     /* the subscripts, if that is an array */
    GArray *points; /* OxPoint: a time and a value, by rising time */
    gboolean hidden;
} OxObservation;

/* A step of the story that the model is presented with. */
typedef struct {
    OxItem item;
    char *caption;
    GArray *reveals;     /* OxId of the elements that appear with it, and stay */
    GArray *notes;       /* OxId of the notes that do */
    gboolean everything; /* so does all the rest */
    GArray *loop;        /* OxId of the lit loop's elements, in its order */
    OxId view;
    OxPoint at, size; /* the centre and the extent of what is in sight, if the author chose them */
    OxId scenario;
} OxSlide;

/* A curve that is hidden until a learner has sketched it. */
typedef struct {
    OxItem item;
    OxId element;
    char *cell; /* the subscripts of an array, or a part's variable */
    char *question;
    double low, high; /* the axis to sketch on, if the author chose it */
    GArray *sketch;   /* OxPoint: a time and a value, by rising time */
    gboolean revealed;
    gboolean alone; /* what the element affects stays on show, though it may give it away */
} OxPrediction;

typedef enum {
    OX_CHECK_VALUE,
    OX_CHECK_SHAPE,
    OX_CHECK_LOOP,
    OX_CHECK_CONSERVED,
} OxCheckKind;

typedef enum {
    OX_RELATION_ABOUT,
    OX_RELATION_AT_LEAST,
    OX_RELATION_AT_MOST,
} OxRelation;

typedef enum {
    OX_CURVE_GROWS,
    OX_CURVE_FALLS,
    OX_CURVE_SETTLES,
    OX_CURVE_OSCILLATES,
    OX_CURVE_OVERSHOOTS,
} OxCurveShape;

typedef enum {
    OX_SOUGHT_ANY,
    OX_SOUGHT_REINFORCING,
    OX_SOUGHT_BALANCING,
} OxSoughtLoop;

/* What a model should do. It goes by names and not by ids, because it is applied to other people's
 * models, and may ask for what has not been drawn yet. */
typedef struct {
    OxItem item;
    OxCheckKind kind;
    char *title, *hint;
    char *names;    /* of what it looks at, one a line */
    char *settings; /* lines "NAME=VALUE" that hold for its run */
    OxRelation relation;
    double time; /* NAN: the end */
    double value, tolerance;
    OxCurveShape shape;
    OxSoughtLoop polarity;
} OxCheck;

/* Both return a draft, which the caller owns. A copy keeps the id. */
gpointer ox_item_new(OxItemType type);
gpointer ox_item_copy(gconstpointer item);

/* Keeps an item alive after its model has dropped it. */
gconstpointer ox_item_ref(gconstpointer item);
void ox_item_unref(gconstpointer item);

/* Replaces a draft's string with a copy of `text`; an empty text is absent. */
void ox_text_set(char **member, const char *text);

static inline gboolean ox_point_is_set(OxPoint point)
{
    return !isnan(point.x) && !isnan(point.y);
}
