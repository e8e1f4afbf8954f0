// The RISC-V mix through the code buffer. The last five of its sixteen forms take a label.
#include "bench/rv_buffer.h"
#include "bench/buffers.h"
#include "bench/peers.h"

#include "rv_code.h"

#include <string.h>

enum { PLAIN_FORMS = 11 };

static const uint32_t forms[MIX_FORMS] = {RV_C_MV, RV_C_LI, RV_C_LDSP, RV_ADDI, RV_C_SDSP, RV_LD,  RV_AUIPC, RV_C_ADD,
                                          RV_C_LD, RV_SD,   RV_C_ADDI, RV_JAL,  RV_C_J,    RV_BEQ, RV_BNE,   RV_C_BNEZ};

// An instruction's registers by operand, its immediate, and its bytes in the program.
typedef struct Row {
    rv_reg_GPR regs[3];
    uint8_t length;
    int32_t value;
    const uint8_t *bytes;
} Row;

static Row rows[MIX_ROWS];

FORMS_INLINE void put_form(tg_code *code, unsigned form, const Row *r, tg_label label) {
    switch (form) {
    case 0:
        rv_C_MV(code, r->regs[0], r->regs[1]);
        break;
    case 1:
        rv_C_LI(code, r->regs[0], r->value);
        break;
    case 2:
        rv_C_LDSP(code, r->regs[0], r->value);
        break;
    case 3:
        rv_ADDI(code, r->regs[0], r->regs[1], r->value);
        break;
    case 4:
        rv_C_SDSP(code, r->regs[0], r->value);
        break;
    case 5:
        rv_LD(code, r->regs[0], r->regs[1], r->value);
        break;
    case 6:
        rv_AUIPC(code, r->regs[0], r->value);
        break;
    case 7:
        rv_C_ADD(code, r->regs[0], r->regs[2]);
        break;
    case 8:
        rv_C_LD(code, r->regs[0], r->regs[1], r->value);
        break;
    case 9:
        rv_SD(code, r->regs[0], r->regs[1], r->value);
        break;
    case 10:
        rv_C_ADDI(code, r->regs[0], r->value);
        break;
    case 11:
        rv_JAL(code, r->regs[0], label);
        break;
    case 12:
        rv_C_J(code, label);
        break;
    case 13:
        rv_BEQ(code, r->regs[0], r->regs[1], label);
        break;
    case 14:
        rv_BNE(code, r->regs[0], r->regs[1], label);
        break;
    case 15:
        rv_C_BNEZ(code, r->regs[0], label);
        break;
    }
}

ALL_INLINE static size_t in_turn(uint8_t *out, size_t capacity) {
    tg_code code = tg_code_in(&rv_code_target, out, capacity);
    IN_TURN(rows, PLAIN_FORMS, put_form(&code, form, row, (tg_label){0}));
    return finished_size(&code);
}

// Each round of sixteen starts with a label, to which its branches go.
ALL_INLINE static size_t branches(uint8_t *out, size_t capacity) {
    tg_code code = tg_code_in(&rv_code_target, out, capacity);
    tg_label label = {0};
    IN_TURN(rows, MIX_FORMS, if (!form) tg_bind(&code, label = tg_new_label(&code)); put_form(&code, form, row, label));
    return finished_size(&code);
}

ALL_INLINE static size_t shuffled(uint8_t *out, size_t capacity) {
    tg_code code = tg_code_in(&rv_code_target, out, capacity);
    SHUFFLED(rows, put_form(&code, form, row, (tg_label){0}));
    return finished_size(&code);
}

// Gives each form's rows the operands of its first uses in the program.
static void fill_rows(Code program, const tg_inst *requests, unsigned form) {
    Row *row = &rows[form];
    for (size_t i = 0, at = 0, left = MIX_ROWS / MIX_FORMS; left; at += program.lengths[i++]) {
        if (i == program.count)
            fail("the program has too few of them", tg_name(&rv_target, forms[form]));
        if (requests[i].opcode != forms[form])
            continue;
        *row = (Row){.length = program.lengths[i], .bytes = program.bytes + at};
        for (size_t j = 0; j < requests[i].num_operands; j++)
            if (requests[i].operands[j].kind == TG_OPERAND_REG)
                row->regs[j] = rv_as_GPR(requests[i].operands[j].reg);
            else
                row->value = (int32_t)requests[i].operands[j].value;
        row += --left ? MIX_FORMS : 0;
    }
}

static void append(Code *code, const Row *row) {
    memcpy(code->bytes + code->size, row->bytes, row->length);
    code->size += row->length;
    code->lengths[code->count++] = row->length;
}

// The generic entry gives the program's branch its new distance.
static void append_in_round(Code *code, unsigned form, const Row *row, size_t *start) {
    *start = form ? *start : code->size;
    uint8_t *at = code->bytes + code->size;
    append(code, row);
    tg_inst inst;
    if (form < PLAIN_FORMS || rv_decode(&inst, at, row->length) < 0)
        return;
    inst.operands[inst.num_operands - 1].value = code->bytes + *start - at;
    rv_encode(&inst, at, row->length);
}

void measure_rv_buffer(Code program, const tg_inst *requests) {
    static uint8_t bytes[4 * SHUFFLED_ROWS], lengths[SHUFFLED_ROWS];
    for (unsigned form = 0; form < MIX_FORMS; form++)
        fill_rows(program, requests, form);
    Code expected = {.bytes = bytes, .lengths = lengths};
    IN_TURN(rows, PLAIN_FORMS, append(&expected, row));
    const Contestant ours = {"tblgen, code buffer", in_turn, SAME_BYTES};
    measure("RISC-V, without labels", &ours, 1, bytes, expected.size, expected.count);

    shuffle_rows(PLAIN_FORMS);
    expected.size = expected.count = 0;
    for (size_t i = 0; i < SHUFFLED_ROWS; i++)
        append(&expected, &rows[shuffled_rows[i]]);
    const Contestant both[] = {{"tblgen, code buffer", shuffled, SAME_BYTES},
                               {"The dispatch alone", dispatch_only, OWN_BYTES}};
    measure("RISC-V, the same shuffled", both, 2, bytes, expected.size, expected.count);

    size_t start = 0;
    expected.size = expected.count = 0;
    IN_TURN(rows, MIX_FORMS, append_in_round(&expected, form, row, &start));
    llvm_prepare(expected);
    const Contestant all[] = {{"tblgen, code buffer", branches, SAME_BYTES},
                              {"LLVM, generic", llvm_encode, SAME_BYTES}};
    measure("RISC-V, all sixteen", all, 2, bytes, expected.size, expected.count);
}
