// Names the constants and types that no other frozen program does, and tries keys.yaml, from which the bytes follow.
#include "expect.h"
#include "keys_code.h"
#include "keys_emit.h"

#include <tblgen/select.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static bool all_differ(const int *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (values[i] == values[j])
                return false;
    return true;
}

#define EXPECT_DISTINCT(...) EXPECT(all_differ((int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__}))))

// These are the numbers of ELF's specification, and GNU's for an indirect function.
_Static_assert(TG_SECTION_EXECUTE == 4 && TG_SECTION_MERGE == 16 && TG_SECTION_STRINGS == 32, "flags");
_Static_assert(TG_SECTION_TYPE_PROGBITS == 1 && TG_SECTION_TYPE_NOTE == 7 && TG_SECTION_TYPE_NOBITS == 8 &&
                   TG_SECTION_TYPE_INIT_ARRAY == 14 && TG_SECTION_TYPE_FINI_ARRAY == 15 &&
                   TG_SECTION_TYPE_PREINIT_ARRAY == 16,
               "types of sections");
_Static_assert(TG_BINDING_LOCAL == 0 && TG_BINDING_WEAK == 2, "bindings");
_Static_assert(TG_SYMBOL_NOTYPE == 0 && TG_SYMBOL_OBJECT == 1 && TG_SYMBOL_FUNCTION == 2 && TG_SYMBOL_FILE == 4 &&
                   TG_SYMBOL_INDIRECT_FUNCTION == 10,
               "types of symbols");
_Static_assert(TG_VISIBILITY_DEFAULT == 0 && TG_VISIBILITY_INTERNAL == 1 && TG_VISIBILITY_HIDDEN == 2 &&
                   TG_VISIBILITY_PROTECTED == 3,
               "visibilities");
_Static_assert(TG_MAX_NODE_INS >= 3 && TG_SELECT_NAME_SIZE >= 32 && TG_NO_VALUE_TYPE > 0 && TG_NO_ELF > 0, "limits");

static void names(void) {
    EXPECT_DISTINCT(TG_OK, TG_ERROR_LABEL, TG_ERROR_UNBOUND, TG_ERROR_BOUND_TWICE, TG_ERROR_RELOCATION,
                    TG_ERROR_SECTION, TG_ERROR_UNSETTLED, TG_ERROR_FINISHED, TG_ERROR_SYSTEM, TG_ERROR_PADDING);
    EXPECT_DISTINCT((tg_extended)TG_EXTENDED_ANYHOW, TG_EXTENDED_ZERO, TG_EXTENDED_SIGN);
    EXPECT_DISTINCT((tg_holds)TG_HOLDS_NOTHING, TG_HOLDS_NUMBER, TG_HOLDS_LABEL);
    EXPECT_DISTINCT((tg_operation_effect)TG_OPERATION_PURE, TG_OPERATION_STORES, TG_OPERATION_OTHER_EFFECT);
    EXPECT_DISTINCT((tg_aliases)TG_ALIASES_ON, TG_ALIASES_OFF);

    tg_selector selector = {.types = NULL, .operations = NULL, .num_patterns = 0};
    tg_section section = {.type = TG_SECTION_TYPE_NOTE, .entry_size = 0};
    tg_elf_symbol symbol = {.type = TG_SYMBOL_OBJECT, .visibility = 0, .end = {0}, .size = 0, .common_align = 0};
    tg_ir_node node = {.symbol = {"a", 1, 0}};
    (void)selector, (void)section, (void)symbol, (void)node;
}

static void definitions(void) {
    uint8_t memory[512];
    char text[40];
    EXPECT(keys_emit_FILL(memory, 2, 0x8181, 273) == 2 && memcmp(memory, "\x04\x05", 2) == 0);
    EXPECT(keys_print(&(tg_inst){KEYS_SET, 1, 0, {tg_op_imm(0x21)}}, text, sizeof text) > 0 &&
           !strcmp(text, "flip 18"));
    tg_inst late = {KEYS_LATE, 2, 0, {tg_op_reg(KEYS_REG_V0), tg_op_reg(KEYS_REG_V1)}};
    EXPECT(tg_effect_on(&keys_target, &late, NULL, KEYS_REG_V1) == TG_KILLS);

    const tg_code_target *target = &keys_code_target;
    tg_code code = tg_code_in(target, memory, sizeof memory);
    EXPECT(code.capacity == sizeof memory);
    keys_SET(&code, 1);
    tg_align(&code, 4);
    EXPECT(tg_error_code(tg_finish_at(&code, 0)) == TG_ERROR_PADDING && code.error_opcode == TG_NO_OPCODE);
}

int main(void) {
    names();
    definitions();
    return failures != 0;
}
