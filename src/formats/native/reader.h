/* What the parts of the native reader share. Reading stops at the first error: every function
 * that gives FALSE has reported one. A key whose value is null counts as absent. */
#pragma once

#include "formats/native/json.h"
#include "formats/native/keys.h"

typedef struct {
    OxModel *model;
    OxJson *json;
    OxLines *lines;
    GPtrArray *problems;
    GHashTable *handles[OX_N_ITEM_TYPES]; /* what the file calls a view, ghost or note, to its id */
    GHashTable *warned;                   /* the unknown keys reported so far */
} OxNativeReader;

/* A JSON object being read. The keys that are never taken from it are its unknown ones. */
typedef struct {
    OxNativeReader *reader;
    json_object *json;
    GPtrArray *taken;
} OxRecord;

/* An error at the line of a JSON value. */
#define OX_NATIVE_FAIL(reader, value, ...)                                                         \
    ox_problems_add_at((reader)->problems, OX_SEVERITY_ERROR, ox_json_line((reader)->json, value), \
                       __VA_ARGS__)

/* `key` is what the value stands under, for messages. */
gboolean ox_record_open(OxRecord *record, OxNativeReader *reader, const char *key,
                        json_object *value);
void ox_record_clear(OxRecord *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxRecord, ox_record_clear)

/* Lends a member, or gives NULL. `key` must outlive the record. */
json_object *ox_record_take(OxRecord *record, const char *key);
gboolean ox_record_require(OxRecord *record, const char *key);

/* Warns of the keys that were not taken, and stores them as a JSON object. */
void ox_record_keep_unknown(OxRecord *record, char **extra);

/* Reads a draft's plain fields, of the item itself or of a group within it. */
gboolean ox_record_read_fields(OxRecord *record, OxItem *draft, const char *group);

/* Reads one value into a member of the type that `field` describes; NULL leaves it as it is. */
gboolean ox_native_read_value(OxNativeReader *reader, const OxField *field, json_object *value,
                              gpointer member);

/* Takes and reads a key that has no row in the table of fields. */
gboolean ox_record_read(OxRecord *record, const char *key, OxFieldType type, gpointer member);

gboolean ox_native_read_rule(OxNativeReader *reader, json_object *value, OxRule *rule);

gboolean ox_native_read_outcomes(OxRecord *record, OxRule *rule);

gboolean ox_native_read_series(OxRecord *record, OxChart *draft);

gboolean ox_native_read_scenario(OxRecord *record, OxItemType type);

/* Networks. A part's kind is read as it is declared, and its numbers later. */
gboolean ox_native_read_component(OxRecord *record, OxElement *draft);
gboolean ox_native_read_part(OxRecord *record, OxElement *draft);
gboolean ox_native_read_wire(OxRecord *record, OxItemType type);

gboolean ox_native_read_tables(OxRecord *file);
gboolean ox_native_read_rule_table(OxRecord *record, OxRule *rule);

/* Checks the name of a module, a macro or a module's member, and fills in the views that the file
 * left out. Other drafts pass. */
gboolean ox_native_check_definition(OxRecord *record, OxItem *draft);

/* Elements refer to one another in any order, so all are declared before any is read. */
gboolean ox_native_declare_element(OxRecord *record);
gboolean ox_native_read_element(OxRecord *record, const OxElement *declared);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxItem, ox_item_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxElement, ox_item_unref)
