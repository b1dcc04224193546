#include "model/fields.h"

#define LAYOUT OX_CHANGE_LAYOUT
#define PANELS OX_CHANGE_PANELS
#define NUMBERS OX_CHANGE_NUMBERS
#define STRUCTURE OX_CHANGE_STRUCTURE

static const char *const methods[] = {"euler",          "rk4", "rk2", "radau", "trapezoidal",
                                      "backward_euler", NULL};
static const char *const notations[] = {"signs", "letters", NULL};
static const char *const kinds[] = {"stock", "flow", "converter", NULL};
static const char *const forms[] = {"plain", "conveyor", "oven", "store", NULL};
static const char *const shortages[] = {"share", "priority", NULL};
static const char *const signs[] = {"?", "+", "-", NULL};
static const char *const chart_kinds[] = {"time", "phase", "readout", "table", "dominance", NULL};
static const char *const spreads[] = {"uniform", "triangular", "normal", "log_uniform", NULL};
static const char *const check_kinds[] = {"value", "shape", "loop", "conserved", NULL};
static const char *const relations[] = {"about", "at_least", "at_most", NULL};
static const char *const shapes[] = {"grows", "falls", "settles", "oscillates", "overshoots", NULL};
static const char *const polarities[] = {"any", "reinforcing", "balancing", NULL};
static const char *const colours[] = {"none", "red",    "orange", "yellow", "green",
                                      "blue", "purple", "grey",   NULL};

#define AT(member) G_STRUCT_OFFSET(ITEM, member)

#define ITEM OxSettings
static const OxField settings_fields[] = {
    {"title", OX_FIELD_TEXT, AT(title), PANELS},
    {"explanation", OX_FIELD_TEXT, AT(explanation), PANELS},
    {"questions", OX_FIELD_TEXT, AT(questions), PANELS},
    {"locked", OX_FIELD_FLAG, AT(locked), LAYOUT | PANELS},
    {"sketch", OX_FIELD_FLAG, AT(sketch), STRUCTURE},
    {"network", OX_FIELD_FLAG, AT(network), STRUCTURE},
    {"allow_formulas", OX_FIELD_FLAG, AT(allow_formulas), PANELS},
    /* Problems name signs, and are worded afresh only when the structure changes. */
    {"notation", OX_FIELD_CHOICE, AT(notation), OX_CHANGE_ALL, .choices = notations},
    {"names_only", OX_FIELD_FLAG, AT(names_only), LAYOUT | PANELS},
    {"main_view", OX_FIELD_TEXT, AT(main_view), LAYOUT | PANELS},
    {"unit_synonyms", OX_FIELD_TEXT, AT(unit_synonyms), PANELS},
    {"time.start", OX_FIELD_NUMBER, AT(start), NUMBERS, 0},
    {"time.stop", OX_FIELD_NUMBER, AT(stop), NUMBERS, 100},
    {"time.dt", OX_FIELD_NUMBER, AT(dt), NUMBERS, 0.25},
    {"time.save_every", OX_FIELD_NUMBER, AT(save_every), NUMBERS, NAN},
    {"time.start_from", OX_FIELD_ID, AT(start_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"time.stop_from", OX_FIELD_ID, AT(stop_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"time.dt_from", OX_FIELD_ID, AT(dt_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"time.save_from", OX_FIELD_ID, AT(save_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"time.method", OX_FIELD_CHOICE, AT(method), NUMBERS, .choices = methods},
    {"time.unit", OX_FIELD_TEXT, AT(time_unit), PANELS},
    {"time.stop_when", OX_FIELD_ID, AT(stop_when), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"time.seed", OX_FIELD_NUMBER, AT(seed), NUMBERS, 1},
    {"time.fixed_step", OX_FIELD_FLAG, AT(fixed_step), NUMBERS},
    {"time.step", OX_FIELD_NUMBER, AT(step), NUMBERS, NAN},
    {"time.rtol", OX_FIELD_NUMBER, AT(rtol), NUMBERS, 1e-6},
    {"time.atol", OX_FIELD_NUMBER, AT(atol), NUMBERS, 1e-9},
    {"time.cold_start", OX_FIELD_FLAG, AT(cold_start), NUMBERS},
    {"time.runs", OX_FIELD_NUMBER, AT(runs), PANELS, 200},
};
#undef ITEM

#define ITEM OxView
static const OxField view_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), LAYOUT | PANELS},
};
#undef ITEM

#define ITEM OxModule
static const OxField module_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), STRUCTURE},
    {"parent", OX_FIELD_ID, AT(parent), STRUCTURE, .target = OX_ITEM_MODULE, .vital = TRUE},
    {"page", OX_FIELD_ID, AT(page), LAYOUT | PANELS, .target = OX_ITEM_VIEW},
    {"comment", OX_FIELD_TEXT, AT(comment), PANELS},
    {"view", OX_FIELD_ID, AT(view), LAYOUT | PANELS, .target = OX_ITEM_VIEW},
    {"at", OX_FIELD_POINT, AT(at), LAYOUT},
    {"size", OX_FIELD_POINT, AT(size), LAYOUT},
};
#undef ITEM

#define ITEM OxMacro
static const OxField macro_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), STRUCTURE},
    {"parameters", OX_FIELD_TEXT, AT(parameters), STRUCTURE},
    {"body", OX_FIELD_TEXT, AT(body), STRUCTURE},
    {"comment", OX_FIELD_TEXT, AT(comment), PANELS},
};
#undef ITEM

#define ITEM OxTable
static const OxField table_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), STRUCTURE},
    {"points", OX_FIELD_POINTS, AT(points), NUMBERS},
};
#undef ITEM

#define ITEM OxDimension
static const OxField dimension_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), STRUCTURE},
    {"members", OX_FIELD_TEXT, AT(members), STRUCTURE},
    {"maps_to", OX_FIELD_TEXT, AT(maps_to), STRUCTURE},
    {"comment", OX_FIELD_TEXT, AT(comment), PANELS},
};
#undef ITEM

#define ITEM OxElement
static const OxField element_fields[] = {
    {"kind", OX_FIELD_CHOICE, AT(kind), STRUCTURE, .choices = kinds},
    {"form", OX_FIELD_CHOICE, AT(form), STRUCTURE, .choices = forms},
    {"name", OX_FIELD_TEXT, AT(name), STRUCTURE},
    {"module", OX_FIELD_ID, AT(module), STRUCTURE, .target = OX_ITEM_MODULE, .vital = TRUE},
    {"dimensions", OX_FIELD_TEXT, AT(dimensions), STRUCTURE},
    {"from", OX_FIELD_ID, AT(from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"to", OX_FIELD_ID, AT(to), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"initial", OX_FIELD_NUMBER, AT(initial), NUMBERS, NAN},
    {"initial_from", OX_FIELD_ID, AT(initial_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"initial_formula", OX_FIELD_TEXT, AT(initial_formula), STRUCTURE},
    {"min", OX_FIELD_NUMBER, AT(min), NUMBERS, NAN},
    {"max", OX_FIELD_NUMBER, AT(max), NUMBERS, NAN},
    {"transit", OX_FIELD_NUMBER, AT(transit), NUMBERS, NAN},
    {"cook", OX_FIELD_NUMBER, AT(cook), NUMBERS, NAN},
    {"capacity", OX_FIELD_NUMBER, AT(capacity), NUMBERS, NAN},
    {"inflow_limit", OX_FIELD_NUMBER, AT(inflow_limit), NUMBERS, NAN},
    {"transit_from", OX_FIELD_ID, AT(transit_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"cook_from", OX_FIELD_ID, AT(cook_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"capacity_from", OX_FIELD_ID, AT(capacity_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"inflow_limit_from", OX_FIELD_ID, AT(inflow_limit_from), STRUCTURE, .target = OX_ITEM_ELEMENT},
    {"fill", OX_FIELD_NUMBER, AT(fill), NUMBERS, NAN},
    {"leak_start", OX_FIELD_NUMBER, AT(leak_start), NUMBERS, NAN},
    {"leak_end", OX_FIELD_NUMBER, AT(leak_end), NUMBERS, NAN},
    {"exponential_leak", OX_FIELD_FLAG, AT(exponential_leak), STRUCTURE},
    {"start_balanced", OX_FIELD_FLAG, AT(start_balanced), STRUCTURE},
    {"shortage", OX_FIELD_CHOICE, AT(shortage), STRUCTURE, .choices = shortages},
    {"rule", OX_FIELD_RULE, AT(rule), STRUCTURE},
    {"one_way", OX_FIELD_FLAG, AT(one_way), STRUCTURE},
    {"per_step", OX_FIELD_FLAG, AT(per_step), STRUCTURE},
    {"leak", OX_FIELD_FLAG, AT(leak), STRUCTURE},
    {"priority", OX_FIELD_NUMBER, AT(priority), STRUCTURE, 0},
    {"expressions", OX_FIELD_TEXT, AT(expressions), STRUCTURE},
    {"starts", OX_FIELD_TEXT, AT(starts), STRUCTURE},
    {"turns", OX_FIELD_NUMBER, AT(turns), LAYOUT, 0},
    {"flipped", OX_FIELD_FLAG, AT(flipped), LAYOUT},
    {"all_ports", OX_FIELD_FLAG, AT(all_ports), LAYOUT | PANELS},
    {"units", OX_FIELD_TEXT, AT(units), PANELS},
    {"comment", OX_FIELD_TEXT, AT(comment), PANELS},
    {"view", OX_FIELD_ID, AT(view), LAYOUT | PANELS, .target = OX_ITEM_VIEW},
    {"at", OX_FIELD_POINT, AT(at), LAYOUT},
    {"size", OX_FIELD_POINT, AT(size), LAYOUT},
    {"label_at", OX_FIELD_POINT, AT(label_at), LAYOUT},
    {"wrap", OX_FIELD_NUMBER, AT(wrap), LAYOUT, NAN},
    {"start_bend", OX_FIELD_NUMBER, AT(start_bend), LAYOUT, NAN},
    {"pipe", OX_FIELD_POINTS, AT(pipe), LAYOUT},
    {"colour", OX_FIELD_CHOICE, AT(colour), LAYOUT | PANELS, .choices = colours},
    {"emphasis", OX_FIELD_FLAG, AT(emphasis), LAYOUT | PANELS},
    {"faint", OX_FIELD_FLAG, AT(faint), LAYOUT | PANELS},
};
#undef ITEM

#define ITEM OxGhost
static const OxField ghost_fields[] = {
    {"element", OX_FIELD_ID, AT(element), LAYOUT, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"view", OX_FIELD_ID, AT(view), LAYOUT | PANELS, .target = OX_ITEM_VIEW, .vital = TRUE},
    {"at", OX_FIELD_POINT, AT(at), LAYOUT},
    {"wrap", OX_FIELD_NUMBER, AT(wrap), LAYOUT, NAN},
    {"shadow", OX_FIELD_FLAG, AT(shadow), LAYOUT | PANELS},
};
#undef ITEM

#define ITEM OxLink
static const OxField link_fields[] = {
    {"from", OX_FIELD_ID, AT(from), STRUCTURE, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"to", OX_FIELD_ID, AT(to), STRUCTURE, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"sign", OX_FIELD_CHOICE, AT(sign), STRUCTURE, .choices = signs},
    {"delay", OX_FIELD_FLAG, AT(delay), LAYOUT | PANELS},
    {"comment", OX_FIELD_TEXT, AT(comment), PANELS},
    {"plus_by", OX_FIELD_TEXT, AT(plus_by), LAYOUT | PANELS},
    {"minus_by", OX_FIELD_TEXT, AT(minus_by), LAYOUT | PANELS},
    {"from_ghost", OX_FIELD_ID, AT(from_ghost), LAYOUT, .target = OX_ITEM_GHOST},
    {"to_ghost", OX_FIELD_ID, AT(to_ghost), LAYOUT, .target = OX_ITEM_GHOST},
    {"bend", OX_FIELD_NUMBER, AT(bend), LAYOUT, NAN},
    {"colour", OX_FIELD_CHOICE, AT(colour), LAYOUT | PANELS, .choices = colours},
    {"emphasis", OX_FIELD_FLAG, AT(emphasis), LAYOUT | PANELS},
    {"faint", OX_FIELD_FLAG, AT(faint), LAYOUT | PANELS},
};
#undef ITEM

#define ITEM OxWire
static const OxField wire_fields[] = {
    {"from", OX_FIELD_ID, AT(from), STRUCTURE, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"from_port", OX_FIELD_TEXT, AT(from_port), STRUCTURE},
    {"to", OX_FIELD_ID, AT(to), STRUCTURE, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"to_port", OX_FIELD_TEXT, AT(to_port), STRUCTURE},
    {"corners", OX_FIELD_POINTS, AT(corners), LAYOUT},
};
#undef ITEM

#define ITEM OxNote
static const OxField note_fields[] = {
    {"text", OX_FIELD_TEXT, AT(text), LAYOUT | PANELS},
    {"frame", OX_FIELD_FLAG, AT(frame), LAYOUT | PANELS},
    {"bare", OX_FIELD_FLAG, AT(bare), LAYOUT | PANELS},
    {"view", OX_FIELD_ID, AT(view), LAYOUT, .target = OX_ITEM_VIEW},
    {"at", OX_FIELD_POINT, AT(at), LAYOUT},
    {"size", OX_FIELD_POINT, AT(size), LAYOUT},
    {"colour", OX_FIELD_CHOICE, AT(colour), LAYOUT | PANELS, .choices = colours},
    {"emphasis", OX_FIELD_FLAG, AT(emphasis), LAYOUT | PANELS},
};
#undef ITEM

#define ITEM OxLoopNote
static const OxField loop_note_fields[] = {
    {"elements", OX_FIELD_IDS, AT(elements), LAYOUT | PANELS, .target = OX_ITEM_ELEMENT,
     .vital = TRUE},
    {"name", OX_FIELD_TEXT, AT(name), LAYOUT | PANELS},
    {"note", OX_FIELD_TEXT, AT(note), PANELS},
    {"badge_offset", OX_FIELD_POINT, AT(badge_offset), LAYOUT},
    {"badge_home", OX_FIELD_POINT, AT(badge_home), LAYOUT},
};
#undef ITEM

#define ITEM OxSlider
static const OxField slider_fields[] = {
    {"element", OX_FIELD_ID, AT(element), PANELS, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"number", OX_FIELD_TEXT, AT(number), PANELS},
    {"low", OX_FIELD_NUMBER, AT(low), PANELS, 0},
    {"high", OX_FIELD_NUMBER, AT(high), PANELS, 1},
};
#undef ITEM

#define ITEM OxChart
static const OxField chart_fields[] = {
    {"kind", OX_FIELD_CHOICE, AT(kind), PANELS, .choices = chart_kinds},
    {"title", OX_FIELD_TEXT, AT(title), PANELS},
    {"series", OX_FIELD_IDS, AT(series), PANELS, .target = OX_ITEM_ELEMENT},
    {"cells", OX_FIELD_TEXT, AT(cells), PANELS},
    {"log_scale", OX_FIELD_FLAG, AT(log_scale), PANELS},
    {"separate_scales", OX_FIELD_FLAG, AT(separate_scales), PANELS},
    {"field", OX_FIELD_FLAG, AT(field), PANELS},
};
#undef ITEM

#define ITEM OxScenario
static const OxField scenario_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), PANELS},
    {"comment", OX_FIELD_TEXT, AT(comment), PANELS},
    {"shown", OX_FIELD_FLAG, AT(shown), PANELS},
    {"baseline", OX_FIELD_FLAG, AT(baseline), PANELS},
};
#undef ITEM

#define ITEM OxScenarioValue
static const OxField scenario_value_fields[] = {
    {"scenario", OX_FIELD_ID, AT(scenario), PANELS, .target = OX_ITEM_SCENARIO, .vital = TRUE},
    {"element", OX_FIELD_ID, AT(element), PANELS, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"number", OX_FIELD_TEXT, AT(number), PANELS},
    {"value", OX_FIELD_NUMBER, AT(value), PANELS, NAN},
};
#undef ITEM

#define ITEM OxUncertainty
static const OxField uncertainty_fields[] = {
    {"element", OX_FIELD_ID, AT(element), PANELS, .target = OX_ITEM_ELEMENT, .vital = TRUE},
    {"number", OX_FIELD_TEXT, AT(number), PANELS},
    {"distribution", OX_FIELD_CHOICE, AT(distribution), PANELS, .choices = spreads},
    {"low", OX_FIELD_NUMBER, AT(low), PANELS, NAN},
    {"high", OX_FIELD_NUMBER, AT(high), PANELS, NAN},
    {"centre", OX_FIELD_NUMBER, AT(centre), PANELS, NAN},
    {"sd", OX_FIELD_NUMBER, AT(sd), PANELS, NAN},
    {"fixed", OX_FIELD_FLAG, AT(fixed), PANELS},
};
#undef ITEM

#define ITEM OxObservation
static const OxField observation_fields[] = {
    {"name", OX_FIELD_TEXT, AT(name), PANELS},
    {"source", OX_FIELD_TEXT, AT(source), PANELS},
    {"element", OX_FIELD_ID, AT(element), PANELS, .target = OX_ITEM_ELEMENT},
    {"cell", OX_FIELD_TEXT, AT(cell), PANELS},
    {"hidden", OX_FIELD_FLAG, AT(hidden), PANELS},
    {"points", OX_FIELD_POINTS, AT(points), PANELS},
};
#undef ITEM

#define ITEM OxSlide
static const OxField slide_fields[] = {
    {"caption", OX_FIELD_TEXT, AT(caption), PANELS},
    {"reveals", OX_FIELD_IDS, AT(reveals), PANELS, .target = OX_ITEM_ELEMENT},
    {"notes", OX_FIELD_IDS, AT(notes), PANELS, .target = OX_ITEM_NOTE},
    {"everything", OX_FIELD_FLAG, AT(everything), PANELS},
    {"loop", OX_FIELD_IDS, AT(loop), PANELS, .target = OX_ITEM_ELEMENT},
    {"view", OX_FIELD_ID, AT(view), PANELS, .target = OX_ITEM_VIEW},
    {"at", OX_FIELD_POINT, AT(at), PANELS},
    {"size", OX_FIELD_POINT, AT(size), PANELS},
    {"scenario", OX_FIELD_ID, AT(scenario), PANELS, .target = OX_ITEM_SCENARIO},
};
#undef ITEM

#define ITEM OxPrediction
static const OxField prediction_fields[] = {
    {"element", OX_FIELD_ID, AT(element), LAYOUT | PANELS, .target = OX_ITEM_ELEMENT,
     .vital = TRUE},
    {"cell", OX_FIELD_TEXT, AT(cell), LAYOUT | PANELS},
    {"question", OX_FIELD_TEXT, AT(question), PANELS},
    {"low", OX_FIELD_NUMBER, AT(low), PANELS, NAN},
    {"high", OX_FIELD_NUMBER, AT(high), PANELS, NAN},
    {"sketch", OX_FIELD_POINTS, AT(sketch), PANELS},
    {"revealed", OX_FIELD_FLAG, AT(revealed), LAYOUT | PANELS},
    {"alone", OX_FIELD_FLAG, AT(alone), LAYOUT | PANELS},
};
#undef ITEM

#define ITEM OxCheck
static const OxField check_fields[] = {
    {"kind", OX_FIELD_CHOICE, AT(kind), PANELS, .choices = check_kinds},
    {"title", OX_FIELD_TEXT, AT(title), PANELS},
    {"names", OX_FIELD_TEXT, AT(names), PANELS},
    {"settings", OX_FIELD_TEXT, AT(settings), PANELS},
    {"relation", OX_FIELD_CHOICE, AT(relation), PANELS, .choices = relations},
    {"time", OX_FIELD_NUMBER, AT(time), PANELS, NAN},
    {"value", OX_FIELD_NUMBER, AT(value), PANELS, NAN},
    {"tolerance", OX_FIELD_NUMBER, AT(tolerance), PANELS, NAN},
    {"shape", OX_FIELD_CHOICE, AT(shape), PANELS, .choices = shapes},
    {"polarity", OX_FIELD_CHOICE, AT(polarity), PANELS, .choices = polarities},
    {"hint", OX_FIELD_TEXT, AT(hint), PANELS},
};
#undef ITEM

#define ROWS(fields) fields, G_N_ELEMENTS(fields)

static const OxItemClass classes[OX_N_ITEM_TYPES] = {
    [OX_ITEM_SETTINGS] = {"settings", sizeof(OxSettings), OX_CHANGE_ALL, ROWS(settings_fields)},
    [OX_ITEM_VIEW] = {"views", sizeof(OxView), LAYOUT | PANELS, ROWS(view_fields)},
    [OX_ITEM_MODULE] = {"modules", sizeof(OxModule), OX_CHANGE_ALL, ROWS(module_fields)},
    [OX_ITEM_MACRO] = {"macros", sizeof(OxMacro), OX_CHANGE_ALL, ROWS(macro_fields)},
    [OX_ITEM_TABLE] = {"tables", sizeof(OxTable), OX_CHANGE_ALL, ROWS(table_fields)},
    [OX_ITEM_DIMENSION] = {"dimensions", sizeof(OxDimension), OX_CHANGE_ALL,
                           ROWS(dimension_fields)},
    [OX_ITEM_ELEMENT] = {"elements", sizeof(OxElement), OX_CHANGE_ALL, ROWS(element_fields)},
    [OX_ITEM_GHOST] = {"ghosts", sizeof(OxGhost), LAYOUT | PANELS, ROWS(ghost_fields)},
    [OX_ITEM_LINK] = {"links", sizeof(OxLink), OX_CHANGE_ALL, ROWS(link_fields)},
    [OX_ITEM_WIRE] = {"wires", sizeof(OxWire), OX_CHANGE_ALL, ROWS(wire_fields)},
    [OX_ITEM_NOTE] = {"notes", sizeof(OxNote), LAYOUT, ROWS(note_fields)},
    [OX_ITEM_LOOP_NOTE] = {"loops", sizeof(OxLoopNote), LAYOUT | PANELS, ROWS(loop_note_fields)},
    [OX_ITEM_SLIDER] = {"sliders", sizeof(OxSlider), PANELS, ROWS(slider_fields)},
    [OX_ITEM_CHART] = {"charts", sizeof(OxChart), PANELS, ROWS(chart_fields)},
    [OX_ITEM_SCENARIO] = {"scenarios", sizeof(OxScenario), PANELS, ROWS(scenario_fields)},
    [OX_ITEM_SCENARIO_VALUE] = {"values", sizeof(OxScenarioValue), PANELS,
                                ROWS(scenario_value_fields)},
    [OX_ITEM_UNCERTAINTY] = {"uncertainties", sizeof(OxUncertainty), PANELS,
                             ROWS(uncertainty_fields)},
    [OX_ITEM_OBSERVATION] = {"observations", sizeof(OxObservation), PANELS,
                             ROWS(observation_fields)},
    [OX_ITEM_SLIDE] = {"story", sizeof(OxSlide), PANELS, ROWS(slide_fields)},
    [OX_ITEM_PREDICTION] = {"predictions", sizeof(OxPrediction), LAYOUT | PANELS,
                            ROWS(prediction_fields)},
    [OX_ITEM_CHECK] = {"checks", sizeof(OxCheck), PANELS, ROWS(check_fields)},
};

const OxItemClass *ox_item_class(OxItemType type)
{
    return &classes[type];
}
