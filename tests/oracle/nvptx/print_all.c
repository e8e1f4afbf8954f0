// Prints a PTX module that holds every NVPTX instruction, once for each choice of the modifiers in its mnemonic.
#include "nvptx.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OPERANDS = 64, LONGEST_LINE = 1024, OPCODES_PER_KERNEL = 50, MOST_COMPARISONS = 32 };

typedef struct Printer {
    const tg_desc *desc;
    tg_operand operands[MOST_OPERANDS];
    unsigned lines;
} Printer;

static const char kernel_start[] = ".visible .entry kernel%u(.param .u64 parameter) {\n"
                                   ".reg .pred %%p<128>;\n.reg .b16 %%rs<128>;\n.reg .b32 %%r<128>;\n"
                                   ".reg .b64 %%rd<128>;\n.reg .f32 %%f<128>;\n.reg .f64 %%fd<128>;\n"
                                   "label:\n";

// Prints the instruction for each choice of the operands from `index` on.
static void print_choices(Printer *printer, unsigned index) {
    const tg_desc *desc = printer->desc;
    if (index == desc->num_operands) {
        char line[LONGEST_LINE];
        if (nvptx_print_operands(desc->opcode, printer->operands, index, line, sizeof line) >= 0) {
            printf("%s // %s\n", line, tg_name(&nvptx_target, desc->opcode));
            printer->lines++;
        }
        return;
    }
    unsigned type_number = tg_operands(&nvptx_target, desc)[index].type;
    const tg_type *type = tg_type_of(&nvptx_target, type_number);
    size_t named = 0;
    const int64_t *values = tg_type_values(&nvptx_target, type, &named);
    // A comparison is a plain number. Those that its type has no name for fail to print.
    bool is_comparison = strcmp(tg_operand_name(&nvptx_target, desc, index), "mode") == 0;
    size_t choices = is_comparison ? MOST_COMPARISONS : named + !named;
    for (size_t choice = 0; choice < choices; choice++) {
        tg_operand *operand = &printer->operands[index];
        if (type->kind == TG_TYPE_REG) {
            tg_reg_list members = tg_class_members(&nvptx_target, type_number);
            *operand = tg_op_reg(members.regs[(desc->opcode + index) % members.count]);
        } else if (type->kind == TG_TYPE_OPAQUE) {
            // The module declares a symbol named like each such type.
            const char *name = tg_name_of(&nvptx_target, TG_NAMES_TYPE, type_number);
            *operand = tg_op_symbol(name, (uint32_t)strlen(name), 0);
        } else if (is_comparison || named) {
            *operand = tg_op_imm(named ? values[choice] : (int64_t)choice);
        } else {
            *operand = tg_op_imm(desc->opcode % 2 ? type->min : type->max);
        }
        print_choices(printer, index + 1);
    }
}

int main(void) {
    printf(".version 8.0\n.target sm_90\n.address_size 64\n.global .b32 variable;\n");
    for (uint32_t opcode = 0; opcode < nvptx_target.num_opcodes; opcode++) {
        if (opcode % OPCODES_PER_KERNEL == 0) {
            printf("%s", opcode ? "}\n" : "");
            printf(kernel_start, opcode);
        }
        Printer printer = {.desc = tg_desc_of(&nvptx_target, opcode)};
        if (printer.desc && printer.desc->num_operands <= MOST_OPERANDS)
            print_choices(&printer, 0);
        if (!printer.lines) {
            fprintf(stderr, "%s cannot be printed\n", tg_name(&nvptx_target, opcode));
            return EXIT_FAILURE;
        }
    }
    printf("}\n");
    return EXIT_SUCCESS;
}
