/* The inspector's pages for a network, and the sections that only they have. All are static. */
#pragma once

#include "app/panels/sections.h"
#include "model/network/components.h"

/* The sections, ending with NULL, for a part or a wire; or, with no item, for so many selected. */
const OxSection *const *ox_network_page(const OxItem *item, guint n_selected);

/* inspect-part-kind.c */
extern const OxSection ox_section_part_shape, ox_section_part_kind, ox_section_part_ports;
/* inspect-part-numbers.c */
extern const OxSection ox_section_part_numbers, ox_section_part_law, ox_section_part_starts;
/* inspect-variables.c */
extern const OxSection ox_section_part_variables, ox_section_node;
/* inspect-network.c */
extern const OxSection ox_section_parameters, ox_section_network_advice, ox_section_part_unit;

static inline const OxComponent *ox_subject_component(const OxSubject *subject)
{
    return ox_part_component(ox_subject_element(subject));
}

/* The shape of a section whose widgets depend on just the part's kind. */
void ox_shape_by_component(const OxSubject *subject, GString *shape);

/* A number's line, which starts with `heading`: its field and its slider, and under them what it
 * comes to. */
void ox_box_add_part_number(GtkWidget *box, const OxSubject *subject, const OxRuleNumber *number,
                            GtkWidget *heading);

/* laws.c: what a kind of part does, in a line and in the names of its numbers and variables; and
 * what a user's law gives, such as "current". The caller frees the line. */
char *ox_component_dup_law(const OxComponent *component);
const char *ox_component_law_gives(const OxComponent *component);
