// Writes an x86-64 object file through the C API. Its main prints a word and returns 42, by way of every kind of
// section.
#include "x86_code_base.h"

#include <stdio.h>

int main(void) {
    static uint8_t memory[1 << 14];
    tg_code code = tg_code_in(&x86_code_target, memory, sizeof memory);
    tg_label entry = tg_new_label(&code), end = tg_new_label(&code), puts_label = tg_new_label(&code);
    tg_label text = tg_new_label(&code), table = tg_new_label(&code), rest = tg_new_label(&code);
    tg_label zeros = tg_new_label(&code), pointer = tg_new_label(&code);
    tg_bind(&code, entry);
    x86_PUSH_r64(&code, x86_rax);
    x86_MOV_r64_m64(&code, x86_rdi, x86_at_label(pointer));
    x86_CALL(&code, puts_label);
    x86_POP_r64(&code, x86_rax);
    x86_ADD_m32_i8(&code, x86_at_label_plus(zeros, 1 << 20), 2);
    x86_LEA_r64_m(&code, x86_rcx, x86_at_label(table));
    x86_MOVSXD_r64_m32(&code, x86_rax, x86_at(x86_rcx, 4));
    x86_ADD_r64_r64(&code, x86_rax, x86_rcx);
    x86_JMP_r64(&code, x86_rax);
    tg_bind(&code, end);

    tg_start_section(&code, &(tg_section){.name = ".rodata", .flags = TG_SECTION_ALLOC});
    tg_bind(&code, text);
    tg_put_bytes(&code, "hello", 6);
    tg_align(&code, 4);
    tg_bind(&code, table);
    tg_put_distance(&code, entry, table, 4);
    tg_put_distance(&code, rest, table, 4);
    tg_start_section(&code, &(tg_section){.name = ".text", .flags = TG_SECTION_ALLOC | TG_SECTION_EXECUTE});
    tg_bind(&code, rest);
    x86_MOV_r32_m32(&code, x86_eax, x86_at_label(tg_new_constant(&code, "\x28\0\0", 4)));
    x86_ADD_r32_m32(&code, x86_eax, x86_at_label_plus(zeros, 1 << 20));
    x86_RET(&code);
    tg_start_section(&code, &(tg_section){.name = ".data", .flags = TG_SECTION_ALLOC | TG_SECTION_WRITE});
    tg_align(&code, 8);
    tg_bind(&code, pointer);
    tg_put_address(&code, text, 8);
    tg_start_section(&code, &(tg_section){".bss", TG_SECTION_ALLOC | TG_SECTION_WRITE, TG_SECTION_TYPE_NOBITS, 0});
    tg_bind(&code, zeros);
    tg_put_zeros(&code, 2 << 20);

    const tg_elf_symbol symbols[] = {
        {.name = "main", .label = entry, .binding = TG_BINDING_GLOBAL, .type = TG_SYMBOL_FUNCTION, .end = end},
        {.name = "puts", .label = puts_label, .binding = TG_BINDING_GLOBAL},
        {.name = "rest", .label = rest}};
    int size = x86_finish_elf(&code, symbols, sizeof symbols / sizeof *symbols);
    if (size < 0)
        fprintf(stderr, "%s\n", tg_strerror(size));
    return size < 0 || fwrite(memory, 1, (size_t)size, stdout) != (size_t)size;
}
