// Asks what a compiler's back end asks of a RISC-V instruction, so that size.sh can weigh what that links.
#include "rv.h"

size_t rv_queries(const tg_inst *inst, const tg_inst *next, const tg_features *features, tg_reg *out, size_t capacity) {
    const tg_target *rv = &rv_target;
    const tg_desc *desc = tg_desc_of(rv, inst->opcode);
    if (!desc || tg_check(rv, inst) || !tg_is_available(rv, desc, features) || tg_has_flag(desc, TG_Call))
        return 0;
    uint32_t type = tg_operands(rv, desc)->type;
    tg_access access;
    tg_inst copy;
    return tg_implicit_uses(rv, desc).count + tg_implicit_defs(rv, desc).count + tg_sched_of(rv, desc).latency +
           tg_reads(rv, inst, out, capacity) + tg_writes(rv, inst, out, capacity) + tg_access_of(rv, inst, &access) +
           tg_can_reorder(rv, inst, next) + tg_can_delete(rv, inst) + tg_imm_fits(rv, desc, 2, 1) +
           tg_allocation_order(rv, type, features, out, capacity) + tg_regs_overlap(rv, out[0], out[1]) +
           (tg_make_copy(rv, &copy, type, out[0], out[1]) < 0) +
           (tg_related(rv, inst->opcode, TG_RELATION_INVERSE) < 0);
}
