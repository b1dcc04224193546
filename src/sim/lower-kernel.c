/* A kernel's arguments are copied into a block of slots (see kernels.h), which one operation then
 * works on. */
#include "sim/compiler.h"
#include "sim/kernels.h"

/* A node has only three operands, so each copy also names the one before it, which makes the
 * kernel wait for them all. */
OxSlot ox_compiler_add_kernel(OxCompiler *compiler, OxKernel kernel, const OxSlot *args,
                              guint n_args)
{
    if (kernel == OX_KERNEL_PICK)
        return ox_compiler_add_op(compiler, OX_OP_PICK, args[1], OX_SLOT_ZERO, args[0]);

    OxSlot which = ox_compiler_add_number(compiler, kernel), last = which;
    for (guint i = 0; i < n_args; i++)
        last = ox_compiler_add_op(compiler, OX_OP_COPY, args[i], last, 0);
    ox_compiler_add_number(compiler, ox_kernel_count_results(kernel, n_args));
    for (guint i = ox_kernel_count_room(kernel, n_args); i > 0; i--)
        ox_compiler_add_number(compiler, 0);
    return ox_compiler_add_op(compiler, OX_OP_KERNEL, which, which + 1, last);
}

void ox_compiler_define_picks(OxCompiler *compiler)
{
    OX_EACH(OxNode, pick, compiler->nodes) {
        if (pick->opcode != OX_OP_PICK)
            continue;
        const OxNode *kernel = ox_compiler_node(compiler, pick->operands[2]);
        while (kernel->opcode != OX_OP_KERNEL)
            kernel = ox_compiler_node(compiler, kernel->operands[0]);
        pick->operands[1] = kernel->operands[2] + 1;
    }
}
