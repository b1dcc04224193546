#include "app/panels/network/pages.h"

typedef const OxSection *const Page[];

static Page part_page = {
    &ox_section_identity,    &ox_section_part_shape, &ox_section_part_numbers,
    &ox_section_problems,    &ox_section_part_unit,  &ox_section_part_variables,
    &ox_section_part_kind,   &ox_section_part_ports, &ox_section_part_law,
    &ox_section_part_starts, &ox_section_comment,    NULL};
static Page junction_page = {&ox_section_node, &ox_section_problems, NULL};
static Page several_page = {&ox_section_several, NULL};
static Page network_page = {&ox_section_title, &ox_section_parameters, &ox_section_network_advice,
                            NULL};

const OxSection *const *ox_network_page(const OxItem *item, guint n_selected)
{
    if (!item)
        return n_selected > 1 ? several_page : network_page;
    gboolean is_node = item->type != OX_ITEM_ELEMENT ||
                       ox_part_component((const OxElement *)item)->role == OX_ROLE_JUNCTION;
    return is_node ? junction_page : part_page;
}

void ox_shape_by_component(const OxSubject *subject, GString *shape)
{
    g_string_append_printf(shape, "%p", (const void *)ox_subject_component(subject));
}
