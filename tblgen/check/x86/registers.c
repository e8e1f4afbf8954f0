// Numbers the registers of an x86 target by family, and says which of them a class has and a slot holds.
#include "check/checker.h"
#include "check/x86/x86.h"

static const char *const family_names[] = {"gpr8", "gpr8_high", "gpr16",   "gpr32",     "gpr64", "xmm",
                                           "ymm",  "zmm",       "mask",    "mask_pair", "mmx",   "x87",
                                           "tile", "segment",   "control", "debug",     "ip32",  "ip64"};

// A bit for each hardware number that the family has.
static uint32_t family_numbers(tg_x86_family family) {
    switch (family) {
    case TG_X86_GPR8_HIGH:
        return 0xf0;
    case TG_X86_MASK_PAIR:
        return 0x55;
    case TG_X86_MASK:
    case TG_X86_MMX:
    case TG_X86_X87:
    case TG_X86_TILE:
        return 0xff;
    case TG_X86_SEGMENT:
        return 0x3f;
    case TG_X86_CONTROL:
    case TG_X86_DEBUG:
        return 0xffff;
    case TG_X86_IP32:
    case TG_X86_IP64:
        return 1;
    default:
        return UINT32_MAX;
    }
}

void number_x86_registers(Checker *checker) {
    const Register *owners[TG_X86_NUM_FAMILIES * 32] = {0};
    for (size_t i = 0; i < checker->model->registers.count; i++) {
        Register *reg = checker->model->registers.items[i];
        const Node *node = reg->record->fields[REGISTER_FAMILY];
        if (!node)
            continue;
        checking(checker, reg->record);
        int choice = read_choice(checker, node, "family", family_names, COUNT_OF(family_names));
        if (choice < 0)
            continue;
        tg_x86_family family = (tg_x86_family)(choice + 1);
        int32_t number = family >= TG_X86_IP32 ? 0 : reg->number;
        Position at = field_position(reg->record, REGISTER_NUMBER);
        if (number < 0) {
            report_error(checker->context, at, "register %s has a family, so it needs a 'number'", reg->name->text);
        } else if (number > 31 || !(family_numbers(family) >> number & 1)) {
            report_error(checker->context, at, "the family %s has no register number %d", family_names[choice], number);
        } else if (owners[TG_X86_REG(family, number)]) {
            report_error(checker->context, at, "%s and %s are both number %d of the family %s",
                         owners[TG_X86_REG(family, number)]->name->text, reg->name->text, number, family_names[choice]);
        } else {
            reg->id = TG_X86_REG(family, number);
            owners[reg->id] = reg;
        }
    }
}

X86Class x86_class_of(const Type *type) {
    X86Class result = {0};
    for (size_t i = 0; i < type->members.count; i++) {
        const Register *reg = type->members.items[i];
        // A register without a family may have an id in the range of one that the target does not use.
        tg_x86_family family = reg->record->fields[REGISTER_FAMILY] ? tg_x86_family_of(reg->id) : TG_X86_NO_FAMILY;
        if (family == TG_X86_GPR8_HIGH) {
            family = TG_X86_GPR8;
            result.high_bytes |= (uint8_t)(1U << reg->id % 8);
        } else {
            result.members |= UINT32_C(1) << reg->id % 32;
        }
        result.family = i == 0 || family == result.family ? family : TG_X86_NO_FAMILY;
    }
    return result;
}

uint32_t x86_numbers_held(const X86Encoding *encoding, tg_x86_family family) {
    bool by_rex2 = x86_is_general(family) && encoding->info.scheme == TG_X86_LEGACY && encoding->rex2 != X86_REX2_NEVER;
    return by_rex2 || encoding->info.scheme >= TG_X86_EVEX ? UINT32_MAX : 0xffff;
}

unsigned x86_bits_read(const X86Encoding *encoding, X86Slot slot, tg_x86_family family) {
    switch (family) {
    case TG_X86_MMX:
    case TG_X86_X87:
    case TG_X86_SEGMENT:
        return 7;
    case TG_X86_MASK:
        return slot == X86_RM ? 7 : 31;
    case TG_X86_MASK_PAIR:
        return slot == X86_RM ? 6 : 30;
    default:
        return x86_is_vector(family) && encoding->info.scheme == TG_X86_LEGACY ? 15 : 31;
    }
}
