/* What a name means in the formula of a module's member. A bare name is a sibling, `sub.name` a
 * member of a submodule, `.name` is at the top level, and `..name` one level up (`...name` two).
 * Any part may be in quotes. Dimensions, their members and built-in names are the same everywhere.
 *
 * ox_model_put() resolves an element's parsed formula, so its names and keys are full ones. */
#pragma once

#include "expr/lexer.h"
#include "model/macro-body.h"
#include "model/model.h"

/* What a word of a formula means as an element, whether or not there is one. */
typedef struct {
    char *name, *key;  /* in full */
    gboolean built_in; /* as no element has that name */
} OxScopedName;

OxScopedName ox_scope_name(const OxModel *model, OxId module, const char *text, OxToken token);
void ox_scoped_name_clear(OxScopedName *name);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxScopedName, ox_scoped_name_clear)

/* The element that a name or its key, given without quotes, means in `module`; or NULL. */
const OxElement *ox_scope_find(const OxModel *model, OxId module, const char *name);

/* An element as a formula in `module` names it. The caller frees it. */
char *ox_scope_spell(const OxModel *model, OxId module, const OxElement *element);

/* The element of `to` that now stands for a name; NULL to leave the name as it is. */
typedef const OxElement *(*OxHeirFunc)(const char *key, gpointer data);

typedef struct {
    const OxModel *from, *to;
    OxHeirFunc heir;
    gpointer data;
    gboolean always;           /* also where the old spelling would still do */
    const OxMacroBody *locals; /* of the macro that the text is in, or NULL */
} OxRespelling;

/* A formula that was written in one module, as it must be written in another or after a change of
 * names. The caller frees it. */
char *ox_scope_respell(const OxRespelling *how, const char *text, OxId from_module, OxId to_module);

/* FALSE if the names of this text are sure to be full already, in any model. */
gboolean ox_scope_may_resolve(OxId module, const char *text);

/* Gives full names to the NAME nodes of `formula`, which was parsed from `text`. */
void ox_scope_resolve(const OxModel *model, OxId module, const char *text, OxExpr *formula);

/* Resolves again the formulas whose meaning hangs on other items. Settling does this. */
void ox_model_rescope(OxModel *model);
