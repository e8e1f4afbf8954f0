// The memory that an instruction touches.
#include "walk.h"

#include <tblgen/x86.h>

static const tg_operand *operand_at(const tg_inst *inst, unsigned index) {
    return index < inst->num_operands && index < TG_MAX_OPERANDS ? &inst->operands[index] : NULL;
}

// Returns false where a tg_operand cannot say the address.
static bool add_offset(const tg_tables *tables, const tg_desc *desc, const tg_effect_row *row, const tg_inst *inst,
                       unsigned index, tg_access *access) {
    const tg_operand *offset = operand_at(inst, index);
    unsigned scale = row->memory_scale ? row->memory_scale : 1U;
    if (offset && offset->kind == TG_OPERAND_REG) {
        access->address.index = offset->reg;
        access->address.scale = (uint8_t)scale;
    } else if (offset && offset->kind == TG_OPERAND_IMM) {
        const tg_type *type = &tables->types[tables->operands[desc->operands_ + index].type];
        uint64_t value = (uint64_t)tg_wrap_value(offset->value, type->min, type->max, type->modulo);
        *(row->scalable ? &access->scalable_offset : &access->address.value) = (int64_t)(value * scale);
    } else if (offset && offset->kind == TG_OPERAND_SYMBOL && scale == 1 && !row->scalable) {
        access->address.kind = TG_OPERAND_MEM_SYMBOL;
        access->address.symbol = offset->symbol;
    } else {
        return index == TG_ABSENT;
    }
    return true;
}

bool tg_tables_access(const tg_tables *tables, const tg_inst *inst, tg_access *access) {
    const tg_desc *desc = tg_tables_desc(tables, inst->opcode);
    if (!desc || !(desc->flags & (TG_FLAG(MayLoad) | TG_FLAG(MayStore))))
        return false;
    const tg_traits *traits = &tables->traits[desc->traits_];
    const tg_operand *base = operand_at(inst, traits->memory_base);
    uint32_t bytes = inst->prefixes & (TG_PREFIX_REP | TG_PREFIX_REPNE) ? 0 : traits->memory_bytes;
    const tg_effect_row *row = &tables->effects[traits->effects];
    access->loads = tg_has_flag(desc, TG_MayLoad);
    access->stores = tg_has_flag(desc, TG_MayStore);
    access->scalable_bytes = row->scalable ? bytes : 0;
    access->bytes = bytes - access->scalable_bytes;
    access->scalable_offset = 0;
    if (base && is_memory(base)) {
        access->address = *base;
        access->address.scale &= (uint8_t) ~(TG_X86_DISP8 | TG_X86_DISP32);
        return true;
    }
    if (base && base->kind == TG_OPERAND_REG) {
        clear_operand(&access->address);
        access->address.kind = TG_OPERAND_MEM;
        access->address.scale = 1;
        access->address.reg = base->reg;
        if (add_offset(tables, desc, row, inst, traits->memory_offset, access))
            return true;
    }
    clear_operand(&access->address);
    return true;
}
