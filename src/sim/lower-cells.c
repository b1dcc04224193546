/* Where the cells of arrays go among the columns, and the numbers that a run may give to one. */
#include "sim/compiler.h"

OxId ox_compiler_origin(const OxCompiler *compiler)
{
    return ox_expansion_origin(compiler->expansion, compiler->element->item.id).element;
}

static void place(OxCompiler *compiler, OxId id, guint column)
{
    compiler->element = ox_model_element(compiler->model, id);
    compiler->places[id].value = ox_compiler_add(compiler, OX_NODE_GIVEN, 0);
    compiler->program->owner_columns[id] = column;
    g_ptr_array_add(compiler->elements, (gpointer)compiler->element);
}

/* An element's cells lie side by side. What has no column comes last, and counts to its cell's. */
void ox_compiler_place_cells(OxCompiler *compiler)
{
    const OxExpansion *expansion = compiler->expansion;
    const GPtrArray *elements = ox_model_items(compiler->model, OX_ITEM_ELEMENT);
    OxProgram *program = compiler->program;

    program->owner_columns = g_new0(guint, ox_model_id_limit(compiler->model));
    OX_FOR_EACH(OxItem, element, elements) {
        if (ox_expansion_origin(expansion, element->id).element != element->id)
            continue;
        for (guint cell = 0; cell < ox_expansion_shape(expansion, element->id)->n_cells; cell++) {
            place(compiler, ox_expansion_cell(expansion, element->id, cell),
                  ox_columns_count(program->columns));
            ox_columns_add(program->columns, compiler->element->name, element->id);
        }
    }
    OX_FOR_EACH(OxItem, element, elements) {
        OxOrigin origin = ox_expansion_origin(expansion, element->id);
        if (!compiler->places[element->id].value)
            place(compiler, element->id, program->owner_columns[origin.element] + origin.cell);
    }
}

OxSlot ox_compiler_add_cell_number(OxCompiler *compiler, const char *key, OxSlot usual)
{
    OxId id = compiler->element->item.id;
    OxOrigin origin = ox_expansion_origin(compiler->expansion, id);
    if (ox_expansion_shape(compiler->expansion, origin.element)->n_axes == 0 ||
        ox_expansion_cell(compiler->expansion, origin.element, origin.cell) != id)
        return usual;

    OxCellNumber number = {{origin.element, g_intern_string(key), .cell = origin.cell + 1}};
    for (guint i = compiler->cell_numbers->len; i-- > 0;) {
        const OxCellNumber *known = &g_array_index(compiler->cell_numbers, OxCellNumber, i);
        if (ox_compiler_node(compiler, known->given)->owner != id)
            break;
        if (known->parameter.key == number.parameter.key)
            return known->value;
    }
    /* All cells may share it, and it is no link from the first to the others. */
    ox_compiler_node(compiler, usual)->owner = 0;
    number.given = ox_compiler_add(compiler, OX_NODE_GIVEN, 0);
    number.value = ox_compiler_add_op(compiler, OX_OP_OVERRIDE, usual, number.given, 0);
    g_array_append_val(compiler->cell_numbers, number);
    return number.value;
}

/* They come last, so that the other parameters of an element stay together. */
void ox_compiler_list_cell_numbers(OxCompiler *compiler)
{
    OX_EACH(const OxCellNumber, number, compiler->cell_numbers) {
        g_array_append_vals(compiler->program->parameters, &number->parameter, 1);
        g_array_append_vals(compiler->program->parameter_slots, &number->given, 1);
    }
}
