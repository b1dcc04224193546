/* The sign of a link into a formula that calls macros. */
#pragma once

#include "expr/slope.h"
#include "model/model.h"

/* The ox_slope_sign() of a formula, with calls followed into the bodies of macros. */
int ox_macro_slope(const OxModel *model, const OxExpr *formula, const OxSlopeQuery *query);
