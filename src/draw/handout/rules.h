/* The part of a handout that says how a model works, element by element. */
#pragma once

#include "draw/handout/blocks.h"

/* A model's rules, a network's parts, or of a causal-loop diagram the variables with comments. */
void ox_blocks_add_rules(OxBlocks *blocks, const OxModel *model);
