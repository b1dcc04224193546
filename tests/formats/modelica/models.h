/* Shorthand for the tests of the Modelica reader. */
#pragma once

#include "formats/modelica/modelica.h"
#include "formats/reading.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

/* A model whose first line imports the library's packages, so that its body starts on line 1. */
#define MODEL(body)                                                                                \
    "model M import Modelica.Electrical.Analog.*; import HT = Modelica.Thermal.HeatTransfer; "     \
    "import Tr = Modelica.Mechanics.Translational; import Ro = Modelica.Mechanics.Rotational; "    \
    "import Modelica.Blocks; import Modelica.Units.*; " body " end M;"

static inline OxModel *read_modelica(const char *text, GPtrArray *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return ox_format_for_path("m.mo")->read(bytes, problems);
}

/* With `warning`, that must be the only problem; else there must be none. */
static inline OxModel *open_warned(const char *text, guint line, const char *warning)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = read_modelica(text, problems);
    OX_FOR_EACH(OxProblem, problem, problems)
        assert_problem(problem, line, warning ? warning : "no problem");
    g_assert_cmpuint(problems->len, ==, warning != NULL);
    g_assert_nonnull(model);
    return model;
}

static inline OxModel *open_model(const char *text)
{
    return open_warned(text, 0, NULL);
}

static inline const OxElement *part_named(const OxModel *model, const char *name)
{
    const OxElement *part = ox_model_find(model, name);
    g_assert_nonnull(part);
    return part;
}
