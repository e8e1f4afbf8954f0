// Shows what each x86 type bit does, on a definition of a real instruction with the bit and without it. The bytes are
// llvm-mc's for the instruction in the comment.
#include "support/definitions.h"
#include "support/test.h"

#include <stdlib.h>

typedef struct Case {
    const char *bit, *other_bits;
    const char *fields;  // of the instruction, but for `type`
    const char *bytes;   // which must decode, and encode again
    const char *refused; // bytes that only the bit makes invalid, or NULL where the first bytes depend on it
} Case;

#define RR(class) "outs: {d: " class "}, ins: {s: " class "}, "
#define LOAD(class, type) "outs: {d: " class "}, ins: {s: " type "}, flags: [MayLoad], "
#define ENCODING(keys) "encoding: {reg: d, rm: s, " keys "}"
#define EVEX(keys) ENCODING("scheme: evex, " keys)
#define ROUNDED(to, from) "outs: {d: " to "}, ins: {s: " from ", r: mode}, "
#define WITH_VVVV(to, from) "outs: {d: " to "}, ins: {v: " to ", s: " from ", r: mode}, "

// clang-format off
static const Case cases[] = {
    // movapd xmm1, xmm2
    {"T_66", "T_0F", RR("X16") ENCODING("opcode: 0x28"), "66 0f 28 ca", NULL},
    // sqrtss xmm1, xmm2
    {"T_F3", "T_0F", RR("X16") ENCODING("opcode: 0x51"), "f3 0f 51 ca", NULL},
    // sqrtsd xmm1, xmm2
    {"T_F2", "T_0F", RR("X16") ENCODING("opcode: 0x51"), "f2 0f 51 ca", NULL},
    // movaps xmm1, xmm2
    {"T_0F", "T_NONE", RR("X16") ENCODING("opcode: 0x28"), "0f 28 ca", NULL},
    // ptest xmm1, xmm2
    {"T_0F38", "T_66", RR("X16") ENCODING("opcode: 0x17"), "66 0f 38 17 ca", NULL},
    // roundps xmm1, xmm2, 3
    {"T_0F3A", "T_66", "outs: {d: X16}, ins: {s: X16, n: i8}, " ENCODING("opcode: 8, imm: n"), "66 0f 3a 08 ca 03", NULL},
    // vsqrtph xmm1, xmm2
    {"T_FP16", "T_0F, T_MUST_EVEX", RR("X") EVEX("opcode: 0x51, length: 128"), "62 f5 7c 08 51 ca", NULL},
    // vsqrtph xmm1, xmm2
    {"T_MAP5", "T_MUST_EVEX", RR("X") EVEX("opcode: 0x51, length: 128"), "62 f5 7c 08 51 ca", NULL},
    // vrcpph xmm1, xmm2
    {"T_MAP6", "T_66, T_MUST_EVEX", RR("X") EVEX("opcode: 0x4c, length: 128"), "62 f6 7d 08 4c ca", NULL},
    // mov ecx, dword ptr [rax]
    {"T_CODE1_IF1", "T_NONE", LOAD("E", "m32") ENCODING("opcode: 0x8a, size: 32"), "8b 08", NULL},
    // vzeroupper
    {"T_L0", "T_0F", "encoding: {scheme: vex, opcode: 0x77}", "c5 f8 77", "c5 fc 77"},
    // vzeroall
    {"T_L1", "T_0F", "encoding: {scheme: vex, opcode: 0x77}", "c5 fc 77", NULL},
    // vmovd xmm1, edx
    {"T_W0", "T_66, T_0F", "outs: {d: X16}, ins: {s: E}, " ENCODING("scheme: vex, opcode: 0x6e"), "c5 f9 6e ca", "c4 e1 f9 6e ca"},
    // vmovq xmm1, rdx
    {"T_W1", "T_66, T_0F", "outs: {d: X16}, ins: {s: R}, " ENCODING("scheme: vex, opcode: 0x6e"), "c4 e1 f9 6e ca", NULL},
    // vplzcntd xmm1, xmm2
    {"T_EW0", "T_66, T_0F38, T_MUST_EVEX", RR("X") EVEX("opcode: 0x44, length: 128"), "62 f2 7d 08 44 ca", "62 f2 fd 08 44 ca"},
    // vplzcntq xmm1, xmm2
    {"T_EW1", "T_66, T_0F38, T_MUST_EVEX", RR("X") EVEX("opcode: 0x44, length: 128"), "62 f2 fd 08 44 ca", NULL},
    // vsqrtps ymm1, ymm2
    {"T_YMM", "T_0F", RR("Y16") ENCODING("scheme: vex, opcode: 0x51, length: 256"), "c5 fc 51 ca", NULL},
    // vsqrtps xmm17, xmm2
    {"T_EVEX", "T_0F", RR("X") EVEX("opcode: 0x51, length: 128"), "62 e1 7c 08 51 ca", NULL},
    // vplzcntd xmm1, xmm2
    {"T_MUST_EVEX", "T_66, T_0F38", RR("X") EVEX("opcode: 0x44, length: 128"), "62 f2 7d 08 44 ca", NULL},
    // vcvtss2si ecx, xmm2, {ru-sae}
    {"T_ER_X", "T_F3, T_0F, T_EVEX", ROUNDED("E", "X") EVEX("opcode: 0x2d, rounding: r"), "62 f1 7e 58 2d ca", NULL},
    // vcvtph2dq zmm1, ymm2, {rd-sae}
    {"T_ER_Y", "T_66, T_MAP5, T_YMM, T_MUST_EVEX", ROUNDED("Z", "Y") EVEX("opcode: 0x5b, length: 512, rounding: r"), "62 f5 7d 38 5b ca", NULL},
    // vsqrtps zmm1, zmm2, {rz-sae}
    {"T_ER_Z", "T_0F, T_YMM, T_EVEX", ROUNDED("Z", "Z") EVEX("opcode: 0x51, length: 512, rounding: r"), "62 f1 7c 78 51 ca", NULL},
    // vcvtsi2ss xmm1, xmm2, {rd-sae}, ebx
    {"T_ER_R", "T_F3, T_0F, T_EVEX", WITH_VVVV("X", "E") EVEX("opcode: 0x2a, vvvv: v, rounding: r"), "62 f1 6e 38 2a cb", NULL},
    // vcvttss2si ecx, xmm2, {sae}
    {"T_SAE_X", "T_F3, T_0F, T_EVEX", "outs: {d: E}, ins: {s: X}, " EVEX("opcode: 0x2c, sae: 1"), "62 f1 7e 18 2c ca", NULL},
    // vcvtps2pd zmm1, ymm2, {sae}
    {"T_SAE_Y", "T_0F, T_YMM, T_EVEX", "outs: {d: Z}, ins: {s: Y}, " EVEX("opcode: 0x5a, length: 512, sae: 1"), "62 f1 7c 18 5a ca", NULL},
    // vcvttps2dq zmm1, zmm2, {sae}
    {"T_SAE_Z", "T_F3, T_0F, T_YMM, T_EVEX", RR("Z") EVEX("opcode: 0x5b, length: 512, sae: 1"), "62 f1 7e 18 5b ca", NULL},
    // vsqrtph xmm1, word ptr [rax + 64]{1to8}
    {"T_B16", "T_MAP5, T_MUST_EVEX", LOAD("X", "b16") EVEX("opcode: 0x51, length: 128"), "62 f5 7c 18 51 48 20", NULL},
    // vsqrtps xmm1, dword ptr [rax + 64]{1to4}
    {"T_B32", "T_0F, T_EVEX", LOAD("X", "b32") EVEX("opcode: 0x51, length: 128"), "62 f1 7c 18 51 48 10", NULL},
    // vsqrtpd xmm1, qword ptr [rax + 64]{1to2}
    {"T_B64", "T_66, T_0F, T_EVEX, T_EW1", LOAD("X", "b64") EVEX("opcode: 0x51, length: 128"), "62 f1 fd 18 51 48 08", NULL},
    // vpbroadcastb zmm1, byte ptr [rax + 64]
    {"T_N1", "T_66, T_0F38, T_YMM, T_EVEX", LOAD("Z", "m") EVEX("opcode: 0x78, length: 512"), "62 f2 7d 48 78 48 40", NULL},
    // vpbroadcastw zmm1, word ptr [rax + 64]
    {"T_N2", "T_66, T_0F38, T_YMM, T_EVEX", LOAD("Z", "m") EVEX("opcode: 0x79, length: 512"), "62 f2 7d 48 79 48 20", NULL},
    // vexpandps zmm1, zmmword ptr [rax + 64]
    {"T_N4", "T_66, T_0F38, T_YMM, T_MUST_EVEX", LOAD("Z", "m") EVEX("opcode: 0x88, length: 512"), "62 f2 7d 48 88 48 10", NULL},
    // vbroadcastf32x2 zmm1, qword ptr [rax + 64]
    {"T_N8", "T_66, T_0F38, T_YMM, T_MUST_EVEX", LOAD("Z", "m") EVEX("opcode: 0x19, length: 512"), "62 f2 7d 48 19 48 08", NULL},
    // vbroadcastf32x4 zmm1, xmmword ptr [rax + 64]
    {"T_N16", "T_66, T_0F38, T_YMM, T_MUST_EVEX", LOAD("Z", "m") EVEX("opcode: 0x1a, length: 512"), "62 f2 7d 48 1a 48 04", NULL},
    // vbroadcastf32x8 zmm1, ymmword ptr [rax + 64]
    {"T_N32", "T_66, T_0F38, T_YMM, T_MUST_EVEX", LOAD("Z", "m") EVEX("opcode: 0x1b, length: 512"), "62 f2 7d 48 1b 48 02", NULL},
    // vmovddup ymm17, ymmword ptr [rax + 64]
    {"T_DUP", "T_F2, T_0F, T_YMM, T_EVEX, T_EW1", LOAD("Y", "m") EVEX("opcode: 0x12, length: 256"), "62 e1 ff 28 12 48 02", NULL},
    // vpmovzxbd zmm1, xmmword ptr [rax + 64]
    {"T_N_VL", "T_66, T_0F38, T_YMM, T_EVEX, T_N4", LOAD("Z", "m") EVEX("opcode: 0x31, length: 512"), "62 f2 7d 48 31 48 04", NULL},
    // vmovups zmmword ptr [rax + 64] {k2}, zmm1
    {"T_M_K", "T_0F, T_YMM, T_EVEX", "ins: {s: m512, d: Z, k: Mask}, flags: [MayStore], " EVEX("opcode: 0x11, length: 512, mask: k"), "62 f1 7c 4a 11 48 01", NULL},
    // vpgatherdd zmm1 {k2}, dword ptr [rax + 4*zmm20 + 64]
    {"T_VSIB", "T_66, T_0F38, T_YMM, T_EVEX", "outs: {d: Z}, ins: {s: gather32, k: Mask}, flags: [MayLoad], " EVEX("opcode: 0x90, length: 512, mask: k"), "62 f2 7d 42 90 4c a0 10", NULL},
    // {evex} add ecx, dword ptr [rax + 64]
    {"T_APX", "T_NONE", LOAD("E", "m32") ENCODING("scheme: apx, opcode: 3, size: 32"), "62 f4 7c 08 03 48 40", NULL},
    // {nf} add ecx, dword ptr [rax + 64]
    {"T_NF", "T_APX", LOAD("E", "m32") ENCODING("scheme: apx, opcode: 3, size: 32, nf: 1"), "62 f4 7c 0c 03 48 40", NULL},
    // neg ecx, edx
    {"T_ND1", "T_APX", RR("E") "encoding: {scheme: apx, opcode: 0xf7, size: 32, vvvv: d, reg: 3, rm: s}", "62 f4 74 18 f7 da", NULL},
    // imulzu ecx, edx, 5
    {"T_ZU", "T_APX", "outs: {d: E}, ins: {s: E, n: i8}, " ENCODING("scheme: apx, opcode: 0x6b, size: 32, imm: n, zu: 1"), "62 f4 7c 18 6b ca 05", NULL},
};
// clang-format on

static Compiled *compile_case(const char *bit, const Case *row) {
    char *base = realpath("tests/must-fail/x86/base.inc.yaml", NULL);
    ck_assert_ptr_nonnull(base);
    Buffer text = {0};
    put_text(&text, "format: 1\ninclude: ");
    put_json_string(&text, base, strlen(base));
    put_format(&text, "\ninstructions:\n  I: {type: [%s, %s], %s, asm: i", bit, row->other_bits, row->fields);
    for (const char *name = "dvsnrk"; *name; name++)
        if (strstr(row->fields, (char[]){'{', *name, ':', 0}) || strstr(row->fields, (char[]){' ', *name, ':', 0}))
            put_format(&text, " $%c", *name);
    put_text(&text, "}\n");
    Compiled *compiled = compile_text(text.bytes);
    buffer_release(&text);
    free(base);
    return compiled;
}

// Whether the bytes are an instruction that encodes as they are, with the displacement that the comments give.
static bool is_instruction(const Tables *tables, const char *hex) {
    Bytes code = bytes_from_hex(hex);
    tg_inst inst;
    uint8_t again[16];
    if (!tables || tables->decode(tables, &inst, code.bytes, code.size, NULL, NULL) != (int)code.size)
        return false;
    for (unsigned i = 0; i < inst.num_operands; i++)
        if (inst.operands[i].kind == TG_OPERAND_MEM && inst.operands[i].value != 0 && inst.operands[i].value != 64)
            return false;
    return tables->encode(tables, &inst, again, sizeof again, NULL, NULL) == (int)code.size &&
           memcmp(again, code.bytes, code.size) == 0;
}

static int decode_hex(const Tables *tables, const char *hex) {
    Bytes code = bytes_from_hex(hex);
    tg_inst inst;
    return tables->decode(tables, &inst, code.bytes, code.size, NULL, NULL);
}

START_TEST(each_bit_has_its_effect) {
    for (const Case *row = cases; row < cases + COUNT_OF(cases); row++) {
        Compiled *with = compile_case(row->bit, row), *without = compile_case("T_NONE", row);
        ck_assert_msg(is_instruction(tables_of(with), row->bytes), "with %s, %s is not the instruction", row->bit,
                      row->bytes);
        if (row->refused) {
            assert_error(decode_hex(with->tables, row->refused), TG_ERROR_INVALID, TG_NO_OPERAND);
            ck_assert_int_gt(decode_hex(tables_of(without), row->refused), 0);
        } else {
            ck_assert_msg(!is_instruction(without->tables, row->bytes), "%s makes no difference", row->bit);
        }
        compiled_release(with);
        compiled_release(without);
    }
}
END_TEST

// The bit adds no byte: it says which forms a family lacks.
START_TEST(mem_evex_rules_out_the_vex_memory_form) {
    const Case vex = {NULL, "T_66, T_0F, T_EVEX", LOAD("X16", "m128") ENCODING("scheme: vex, opcode: 0x6f"), NULL,
                      NULL};
    Compiled *with = compile_case("T_MEM_EVEX", &vex), *without = compile_case("T_NONE", &vex);
    assert_contains(with->messages, "T_MEM_EVEX rules out");
    ck_assert_ptr_nonnull(tables_of(without));
    compiled_release(with);
    compiled_release(without);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86_type_bits", each_bit_has_its_effect, mem_evex_rules_out_the_vex_memory_form);
}
