/* What each operator and built-in function asks of its arguments' units. The table is static. */
#pragma once

#include "expr/function.h"

typedef enum {
    OX_ROLE_ANY = '?',
    OX_ROLE_SAME = 's',   /* one unit, shared by all in the call that have this role */
    OX_ROLE_RATE = 'r',   /* that unit per time */
    OX_ROLE_AMOUNT = 'a', /* that unit times time */
    OX_ROLE_TIME = 't',
    OX_ROLE_FREQUENCY = 'f', /* per time */
    OX_ROLE_PLAIN = '1',
    /* Only for a result. */
    OX_ROLE_TRUTH = 'b', /* 0 or 1, of whatever is asked for */
    OX_ROLE_PRODUCT = '*',
    OX_ROLE_QUOTIENT = '/',
    OX_ROLE_POWER = '^',
    OX_ROLE_ROOT = 'v',
    OX_ROLE_SELF = 'o',
} OxUnitRole;

/* Every function must have a row in the table. */
OxUnitRole ox_function_result_role(const OxFunction *function);
OxUnitRole ox_function_argument_role(const OxFunction *function, guint arg);
