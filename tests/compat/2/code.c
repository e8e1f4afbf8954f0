// Calls each public function of the code buffer and of object files. The bytes follow from code.yaml.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "code_code.h"

#include <assert.h>
#include <stdlib.h>
#include <tblgen/executable.h>

static void *grow(void *context, void *memory, size_t old_size, size_t new_size) {
    (void)context, (void)old_size;
    return realloc(memory, new_size);
}

static void put_everything(void) {
    static const uint8_t expected[] = {0x05, 0x34, 0x09, 0x12, 0x10, 0xfc, 0x11, 0x00, 0x0f, 0xfa,
                                       0x0a, 0x10, 0x0b, 0x10, 0x07, 0x1c, 0x01, 0x00, 0xff, 0xff,
                                       0x10, 0x00, 0x00, 0x02, 0x1c, 0xfe, 0x00, 0x00, 0x61, 0x62};
    uint8_t memory[4096];
    tg_code code = tg_code_in(&code_code_target, memory, sizeof memory);
    tg_label top = tg_new_label(&code), text = tg_new_constant(&code, "ab", 2);
    code_reg_GPR reg = code_as_GPR(CODE_REG_R1);
    tg_bind(&code, top);
    code_SET(&code, reg, 0x1234);
    code_JUMP(&code, top);
    code_JUMP(&code, tg_label_at(&code, 0x2000));
    tg_inst high = {CODE_HIGH, 2, 0, {tg_op_reg(CODE_REG_R2), tg_op_symbol("top", 3, 0)}};
    code_put(&code, &high, &(tg_reference){.label = top, .relocation = CODE_RELOCATION_HI});
    code_LA(&code, code_r3, text);
    tg_put_bytes(&code, "\1", 2);
    tg_align(&code, 4);
    tg_put_address(&code, top, 2);
    tg_put_number(&code, 2, 2);
    tg_put_distance(&code, text, top, 1);
    tg_put_number(&code, -2, 1);
    tg_put_zeros(&code, 2);
    tg_put_constants(&code);
    assert(tg_finish_at(&code, 0x1000) == sizeof expected && memcmp(code.bytes, expected, sizeof expected) == 0);
    assert(tg_label_offset(&code, text) == 28);
}

static void explain_an_error(void) {
    char text[100];
    tg_grow *function = grow;
    tg_code code = tg_code_growing(&code_code_target, function, NULL);
    code.features = NULL;
    code_LOW(&code, code_r0, 256);
    assert(tg_finish(&code) == code.error && tg_error_operand(code.error) == 1 && code.error_opcode == CODE_LOW);
    assert(tg_explain(&code, &code_target, text, sizeof text) > 0 && strstr(text, "LOW"));
    free(code.bytes);
}

static void write_an_object(void) {
    tg_code code = tg_code_growing(&code_code_target, grow, NULL);
    tg_label outside = tg_new_label(&code);
    code_LEAP(&code, outside);
    tg_start_section(&code, &(tg_section){.name = ".data", .flags = TG_SECTION_ALLOC | TG_SECTION_WRITE});
    tg_put_address(&code, outside, 2);
    tg_elf_symbol symbol = {.name = "outside", .label = outside, .binding = TG_BINDING_GLOBAL};
    assert(code_finish_elf(&code, &symbol, 1) > 64 && memcmp(code.bytes, "\177ELF\2\2", 6) == 0);
    free(code.bytes);

    uint32_t far = code_relocation_for(&(tg_inst){CODE_LEAP, 1, 0, {tg_op_symbol("", 0, 0)}}, 0);
    const tg_relocation *relocation = tg_relocation_of(&code_code_target, far);
    assert(relocation->elf == 2 && relocation->relative && !relocation->linker_only && !relocation->data_size);
    assert(tg_dwarf_number(&code_code_target, CODE_REG_R2) == 12);
}

static void map(void) {
    tg_code code = tg_code_mapped(&code_code_target);
    tg_label entry = tg_new_label(&code);
    tg_bind(&code, entry);
    code_JUMP(&code, entry);
    assert(tg_finish_executable(&code) == 2);
    tg_function function = tg_function_at(&code, entry);
    assert((uintptr_t)function == (uintptr_t)code.bytes);
    tg_unmap(&code);
}

int main(void) {
    put_everything();
    explain_an_error();
    write_an_object();
    map();
    return 0;
}
