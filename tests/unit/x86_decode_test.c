// The x86 decoder on redundant prefixes, reserved encodings and short input, and its straight path against its rules.
#include "support/arena.h"
#include "support/tally.h"
#include "support/test.h"

#include "x86.h"

typedef struct Case {
    const char *bytes, *text;
} Case;

// Decodes the bytes alone, and with more input after them, which must make no difference unless they are cut short.
static int decode_hex(tg_inst *inst, const char *hex) {
    Bytes code = bytes_from_hex(hex);
    uint8_t padded[2 * MAX_HEX_BYTES] = {0};
    memcpy(padded, code.bytes, code.size);
    int alone = x86_decode(inst, code.bytes, code.size);
    if (tg_error_code(alone) != TG_ERROR_TRUNCATED)
        ck_assert_msg(x86_decode(inst, padded, sizeof padded) == alone, "%s depends on what follows", hex);
    return alone;
}

static void assert_texts(const Case *cases, size_t count) {
    for (const Case *row = cases; row < cases + count; row++) {
        tg_inst inst;
        char text[128];
        int length = decode_hex(&inst, row->bytes);
        ck_assert_msg(length == (int)bytes_from_hex(row->bytes).size, "%s gives %d", row->bytes, length);
        ck_assert_int_gt(x86_print(&inst, text, sizeof text), 0);
        ck_assert_str_eq(text, row->text);
    }
}

static void assert_refused(const char *const *cases, size_t count, tg_error code) {
    for (size_t i = 0; i < count; i++) {
        tg_inst inst;
        int result = decode_hex(&inst, cases[i]);
        ck_assert_msg(tg_error_code(result) == code, "%s gives %d", cases[i], result);
    }
}

START_TEST(redundant_prefixes_leave_the_meaning) {
    static const Case cases[] = {
        {"66 66 2e 0f 1f 84 00 00 00 00 00", "nop word ptr cs:[rax + rax]"},
        {"f3 c3", "rep ret"},
        {"f2 c3", "ret"},
        {"f3 01 c8", "add eax, ecx"},
        {"f2 ff e0", "jmp rax"},
        {"66 66 48 e8 00 00 00 00", "call $+8"},
        {"67 e8 00 00 00 00", "addr32 call $+6"},
        {"2e 74 00", "je $+3"},
        {"66 48 0f af c1", "imul rax, rcx"},
        {"62 f4 fd 18 01 c8", "add rax, rax, rcx"},
        {"66 88 c8", "mov al, cl"},
        {"48 66 89 c8", "mov ax, cx"},
        {"41 48 89 c8", "mov rax, rcx"},
        {"f2 f3 0f 10 c1", "movss xmm0, xmm1"},
        {"64 3e 8b 00", "mov eax, dword ptr fs:[rax]"},
        {"f2 f0 0f b1 08", "lock cmpxchg dword ptr [rax], ecx"},
        {"3e a4", "movsb byte ptr es:[rdi], byte ptr [rsi]"},
        {"3e ff 20", "notrack jmp qword ptr [rax]"},
        {"67 a1 00 00 00 f0", "movabs eax, dword ptr [4026531840]"},
        {"8b 04 e0", "mov eax, dword ptr [rax]"},
    };
    assert_texts(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(what_the_processor_ignores_is_dropped) {
    static const Case cases[] = {
        {"0f 94 cb", "sete bl"},
        {"0f ae f1", "mfence"},
        {"0f 1f 48 08", "nop dword ptr [rax + 8]"},
        {"0f 22 45", "mov cr0, rbp"}, // mod 01, and yet no displacement follows
        {"f6 c9 07", "test cl, 7"},
        {"d3 f2", "shl edx, cl"},
        {"f3 0f af c1", "imul eax, ecx"},
        {"f2 66 0f b6 c1", "movzx ax, cl"},
        {"66 48 0f c8", "bswap rax"},
        {"66 f8", "clc"},
        {"66 d8 c1", "fadd st, st(1)"},
        {"66 48 ed", "in eax, dx"},
        {"64 f7 e1", "mul ecx"},
        {"64 f7 f1", "div ecx"},
    };
    assert_texts(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_prefix_or_a_register_picks_the_form) {
    static const Case cases[] = {
        {"90", "nop"},
        {"48 90", "xchg rax, rax"},
        {"41 90", "xchg eax, r8d"},
        {"f3 90", "pause"},
        {"f3 0f bc c1", "tzcnt eax, ecx"},
        {"66 6a fe", "pushw -2"}, // this and the next five are as objdump reads them
        {"66 c9", "leavew"},
        {"66 c8 01 00 02", "enterw 1, 2"},
        {"66 d9 20", "fldenvw [rax]"},
        {"66 0f bf 00", "movsx ax, word ptr [rax]"},
        {"63 c1", "movsxd eax, ecx"},
        {"88 e0", "mov al, ah"},
        {"40 88 e0", "mov al, spl"},
        {"d5 00 50", "push rax"},
        {"d5 08 50", "pushp rax"},
        {"67 e3 00", "jecxz $+3"},
        {"41 0f 6f c1", "movq mm0, mm1"},
        {"62 f1 7e 78 58 c1", "vaddss xmm0, xmm0, xmm1, {rz-sae}"},
        {"c4 e2 69 90 0c a0", "vpgatherdd xmm1, dword ptr [rax + 4*xmm4], xmm2"},
    };
    assert_texts(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(reserved_encodings_are_invalid) {
    static const char *const cases[] = {
        "06",                                              // gone in 64-bit mode
        "f0 01 c8",                                        // lock without memory
        "f0 89 08",                                        // lock on a move
        "8d c0",                                           // the address of a register
        "8e c8",                                           // a move to the code segment
        "66 0f 77",                                        // a prefix where none is allowed
        "66 48 0f c3 00",                                  // likewise, although W is set
        "f3 0f ae f8",                                     // likewise, though it ignores a field
        "66 e9 00 00 00 00",                               // 66 on a near branch, where Intel and AMD differ
        "66 c3",                                           // likewise
        "67 d5 00 a1 00 00 00 00 00 00 00 00",             // a prefix before an absolute jump
        "f2 d5 00 a1 00 00 00 00 00 00 00 00",             // likewise
        "66 c5 f8 77",                                     // a prefix before VEX
        "40 62 f1 7c 08 58 c1",                            // REX before EVEX
        "40 d5 00 90",                                     // REX before REX2
        "d5 00 74 00",                                     // REX2 in a reserved row
        "c4 e9 78 77",                                     // map 9
        "c5 f0 10 c1",                                     // vvvv where there is no operand for it
        "62 f1 7c 00 10 c1",                               // V' likewise
        "62 f1 7c 88 58 c1",                               // zeroing without a mask
        "62 f1 7c 89 11 00",                               // zeroing of memory
        "62 f1 7e 68 58 c1",                               // length 11 without rounding
        "62 f1 7c 18 10 00",                               // a broadcast where there is none
        "62 f1 78 08 58 c1",                               // X4 without memory
        "62 f2 7d 48 90 0c a0",                            // a gather without a mask
        "62 f2 7d 49 90 08",                               // a gather without SIB
        "62 f2 7d 49 90 0c 88",                            // a gather whose destination is its index
        "c4 e2 71 90 0c a0",                               // or its mask
        "62 fc 74 10 8f c1",                               // two pops into one register
        "62 f4 64 18 ff f4",                               // a paired push of the stack pointer
        "66 66 66 66 66 66 66 66 66 66 66 66 66 66 66 90", // 16 bytes
        "2e 2e 2e 2e 2e 2e 48 b8",                         // which this would be too
    };
    assert_refused(cases, COUNT_OF(cases), TG_ERROR_INVALID);
}
END_TEST

START_TEST(a_meaning_that_no_operand_can_hold_stays_a_prefix) {
    static const struct {
        const char *bytes;
        unsigned prefixes;
    } cases[] = {// A 32-bit address without a general register, which wraps at 4 GiB.
                 {"67 8b 04 25 00 00 00 f0", TG_PREFIX_ADDR32},
                 {"67 c4 e2 69 90 0c a5 00 00 00 00", TG_PREFIX_ADDR32},
                 // A segment for an address that is no operand.
                 {"64 d7", TG_PREFIX_FS},
                 {"65 0f f7 c1", TG_PREFIX_GS}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tg_inst inst;
        uint8_t out[TG_X86_MAX_LENGTH];
        ck_assert_int_gt(decode_hex(&inst, cases[i].bytes), 0);
        ck_assert_uint_eq(inst.prefixes, cases[i].prefixes);
        assert_bytes(out, x86_encode(&inst, out, sizeof out), cases[i].bytes);
    }
}
END_TEST

START_TEST(a_count_is_a_scan_on_a_processor_without_it) {
    tg_inst inst;
    Bytes code = bytes_from_hex("f3 0f bc c1");
    ck_assert_int_eq(x86_decode_with(&inst, code.bytes, code.size, &(tg_features){{0}}, NULL), 4);
    ck_assert(inst.opcode == X86_BSF_r32_r32 && inst.prefixes == TG_PREFIX_REP);
}
END_TEST

START_TEST(a_branch_reaches_its_target_without_its_dropped_prefixes) {
    tg_inst inst;
    ck_assert_int_eq(decode_hex(&inst, "40 77 7e"), 3);
    ck_assert(inst.opcode == X86_JA_rel8 && inst.operands[0].value == 129);
    ck_assert_int_eq(decode_hex(&inst, "40 77 7f"), 3);
    ck_assert(inst.opcode == X86_JA_rel32 && inst.operands[0].value == 130);
    // A loop has no longer form.
    assert_error(decode_hex(&inst, "40 e0 7f"), TG_ERROR_UNSUPPORTED, 0);
}
END_TEST

START_TEST(input_cut_short_is_not_invalid) {
    static const char *const cases[] = {"",
                                        "66",
                                        "48",
                                        "0f",
                                        "0f 38",
                                        "c4 e2",
                                        "62 f1 7c",
                                        "d5",
                                        "8b",
                                        "8b 04",
                                        "8b 44 00",
                                        "8b 05 00 00 00",
                                        "81 c0 00 00 00",
                                        "0f 01",
                                        "c4 e3 71 4a c2"};
    assert_refused(cases, COUNT_OF(cases), TG_ERROR_TRUNCATED);
}
END_TEST

START_TEST(ties_and_fixed_registers_are_filled_in) {
    tg_inst inst;
    ck_assert_int_eq(decode_hex(&inst, "49 d3 e1"), 3);
    ck_assert_uint_eq(inst.opcode, X86_SHL_r64_cl);
    ck_assert_int_eq(inst.num_operands, 3);
    const tg_reg registers[] = {X86_REG_R9, X86_REG_R9, X86_REG_CL};
    for (size_t i = 0; i < COUNT_OF(registers); i++)
        ck_assert(inst.operands[i].kind == TG_OPERAND_REG && inst.operands[i].reg == registers[i]);
}
END_TEST

START_TEST(features_and_fixups_are_reported) {
    tg_inst inst;
    tg_fixups fixups;
    tg_features features = {{0}};
    Bytes count = bytes_from_hex("f3 0f b8 05 00 01 00 00");
    ck_assert_int_eq(tg_error_code(x86_decode_with(&inst, count.bytes, count.size, &features, &fixups)),
                     TG_ERROR_FEATURE);
    tg_features_add(&x86_target, &features, X86_FEATURE_POPCNT);
    ck_assert_int_eq(x86_decode_with(&inst, count.bytes, count.size, &features, &fixups), 8);
    ck_assert(fixups.count == 1 && fixups.items[0].pcrel && fixups.items[0].offset == 4);
    // A prefix that the instruction drops still counts toward the target.
    Bytes jump = bytes_from_hex("f2 eb 00");
    ck_assert_int_eq(x86_decode_with(&inst, jump.bytes, jump.size, NULL, &fixups), 3);
    assert_bytes(jump.bytes, x86_patch(jump.bytes, jump.size, &fixups.items[0], 130), "f2 eb 7f");
}
END_TEST

static bool same_operand(const tg_operand *first, const tg_operand *second) {
    if (first->kind != second->kind || first->kind == TG_OPERAND_REG)
        return first->kind == second->kind && first->reg == second->reg;
    return first->value == second->value &&
           (first->kind == TG_OPERAND_IMM || (first->reg == second->reg && first->index == second->index &&
                                              first->scale == second->scale && first->segment == second->segment));
}

static bool same_inst(const tg_inst *first, const tg_inst *second) {
    bool same = first->opcode == second->opcode && first->num_operands == second->num_operands &&
                first->prefixes == second->prefixes;
    for (unsigned i = 0; same && i < first->num_operands; i++)
        same = same_operand(&first->operands[i], &second->operands[i]);
    return same;
}

// Random bytes, after a start that leads to an instruction often enough.
static void draw_code(Random *random, uint8_t *code) {
    static const char *const starts[] = {
        "",         "48",          "41", "66", "67", "f3",    "f0",    "65", "0f",    "66 0f", "f2 0f", "f3 4c 0f",
        "66 0f 38", "66 45 0f 3a", "d5", "c5", "c4", "c4 e2", "c4 43", "62", "62 f1", "62 62", "62 f4", "62 9d"};
    Bytes start = bytes_from_hex(starts[random_below(random, COUNT_OF(starts))]);
    random_fill(random, code, TG_X86_MAX_LENGTH);
    memcpy(code, start.bytes, start.size);
}

// Returns what is wrong with the decoding of these bytes, or NULL.
static const char *fault_in(const uint8_t *code, unsigned *valid) {
    tg_inst straight, by_rules, again;
    tg_fixups fixups; // asking for them takes the decoder by the rules
    uint8_t encoded[TG_X86_MAX_LENGTH];
    int length = x86_decode(&straight, code, TG_X86_MAX_LENGTH);
    if (length != x86_decode_with(&by_rules, code, TG_X86_MAX_LENGTH, NULL, &fixups) ||
        (length > 0 && !same_inst(&straight, &by_rules)))
        return "the straight path differs from the rules";
    if (length < 0)
        return tg_error_code(length) == TG_ERROR_TRUNCATED ? "15 bytes are called too few" : NULL;
    ++*valid;
    if (tg_error_code(x86_decode(&again, code, (size_t)length - 1)) != TG_ERROR_TRUNCATED)
        return "one byte less is not called truncated";
    int new_length = x86_encode(&straight, encoded, sizeof encoded);
    if (new_length < 0 || x86_decode(&again, encoded, (size_t)new_length) != new_length)
        return "it does not encode and decode again";
    return same_inst(&straight, &again) ? NULL : "it encodes to another instruction";
}

START_TEST(random_bytes_decode_alike_both_ways_and_encode_again) {
    enum { CASES = 1000000 };
    Random random = random_start(0);
    Tally tally = {0};
    unsigned valid = 0;
    for (; tally.cases < CASES; tally.cases++) {
        uint8_t code[TG_X86_MAX_LENGTH];
        draw_code(&random, code);
        const char *fault = fault_in(code, &valid);
        if (fault)
            tally_fault(&tally, "%s: %s", hex_from_bytes(code, sizeof code).text, fault);
    }
    tally_finish(&tally, "random bytes");
    ck_assert_uint_gt(valid, CASES / 5);
}
END_TEST

// The plain path has a table of these bytes. Half of the time SIB is the one that it has a short cut for.
START_TEST(every_opcode_and_modrm_without_a_prefix_decodes_alike_both_ways) {
    static const char *const starts[] = {"",   "40",    "41",    "42",    "44",    "48",    "4f",
                                         "0f", "40 0f", "41 0f", "42 0f", "44 0f", "48 0f", "4f 0f"};
    Random random = random_start(0);
    Tally tally = {0};
    unsigned valid = 0;
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Bytes start = bytes_from_hex(starts[i]);
        for (unsigned pair = 0; pair <= UINT16_MAX; pair++, tally.cases++) {
            uint8_t code[TG_X86_MAX_LENGTH];
            random_fill(&random, code, sizeof code);
            memcpy(code, start.bytes, start.size);
            code[start.size] = (uint8_t)(pair >> 8);
            code[start.size + 1] = (uint8_t)pair;
            if (random_one_in(&random, 2))
                code[start.size + 2] = 0x24;
            const char *fault = fault_in(code, &valid);
            if (fault)
                tally_fault(&tally, "%s: %s", hex_from_bytes(code, sizeof code).text, fault);
        }
    }
    tally_finish(&tally, "opcodes and ModRM");
    ck_assert_uint_gt(valid, tally.cases / 2);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86_decode", redundant_prefixes_leave_the_meaning, a_prefix_or_a_register_picks_the_form,
                    reserved_encodings_are_invalid, what_the_processor_ignores_is_dropped,
                    a_meaning_that_no_operand_can_hold_stays_a_prefix, a_count_is_a_scan_on_a_processor_without_it,
                    a_branch_reaches_its_target_without_its_dropped_prefixes, input_cut_short_is_not_invalid,
                    ties_and_fixed_registers_are_filled_in, features_and_fixups_are_reported,
                    random_bytes_decode_alike_both_ways_and_encode_again,
                    every_opcode_and_modrm_without_a_prefix_decodes_alike_both_ways);
}
