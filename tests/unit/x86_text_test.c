// x86's Intel syntax. Expected bytes and printed text are those of llvm-mc 22, and of GNU as for `$` and for what only
// it reads.
#include "support/test.h"
#include "x86.h"

static bool resolve(void *context, const char *name, size_t length, uint64_t *address) {
    (void)context;
    *address = 0x1100;
    return length == 5 && memcmp(name, "known", 5) == 0;
}

static const tg_parse_options at_0x1000 = {.resolve = resolve, .address = 0x1000};

static tg_inst parsed(const char *text) {
    tg_inst inst;
    tg_parse_report report;
    ck_assert_msg(x86_parse_with(&inst, text, strlen(text), &at_0x1000, &report) > 0, "%s: %s", text, report.message);
    return inst;
}

static void assert_prints(const tg_inst *inst, const char *expected) {
    char text[128];
    ck_assert_int_eq(x86_print(inst, text, sizeof text), (int)strlen(expected));
    ck_assert_str_eq(text, expected);
}

// `printed` is NULL where it is the text itself.
static void assert_reads(const char *text, const char *bytes, const char *printed) {
    uint8_t code[16];
    tg_inst inst = parsed(text);
    assert_bytes(code, x86_encode(&inst, code, sizeof code), bytes);
    assert_prints(&inst, printed ? printed : text);
}

static void assert_refused(const char *text, tg_error code, const char *words) {
    tg_inst inst;
    tg_parse_report report;
    int result = x86_parse_with(&inst, text, strlen(text), &at_0x1000, &report);
    assert_contains(report.message, words);
    ck_assert_msg(tg_error_code(result) == code, "%s: %s", text, tg_strerror(result));
}

START_TEST(the_parts_of_an_address_may_stand_in_any_order) {
    const char *printed = "mov rax, qword ptr [rax + 4*rcx - 8]";
    assert_reads(printed, "48 8b 44 88 f8", NULL);
    assert_reads("mov rax,[rcx*4+rax-8]", "48 8b 44 88 f8", printed);
    assert_reads("MOV RAX, QWORD  PTR [ -16 + RAX + 4 * RCX + 2*4 ]", "48 8b 44 88 f8", printed);
    assert_reads("mov rax, qword ptr -8[rax][rcx*4]", "48 8b 44 88 f8", printed);
    assert_reads("mov rax, [rbx + rsp]", "48 8b 04 1c", "mov rax, qword ptr [rsp + rbx]");
    assert_reads("mov rax, qword ptr [1*rbx]", "48 8b 04 1d 00 00 00 00", NULL);
    assert_reads("vpgatherdd zmm1 {k2}, [zmm21 + rbx]", "62 f2 7d 42 90 0c 2b",
                 "vpgatherdd zmm1 {k2}, dword ptr [rbx + zmm21]");
}
END_TEST

START_TEST(an_address_may_have_a_segment_or_be_absolute) {
    assert_reads("mov rax, fs:0x28", "64 48 8b 04 25 28 00 00 00", "mov rax, qword ptr fs:[40]");
    assert_reads("mov rax, [gs:rax]", "65 48 8b 00", "mov rax, qword ptr gs:[rax]");
    assert_reads("mov eax, [0xffffffffff600000]", "8b 04 25 00 00 60 ff", "mov eax, dword ptr [-10485760]");
    assert_reads("movabs rax, qword ptr [4886718345]", "48 a1 89 67 45 23 01 00 00 00", NULL);
    assert_reads("mov eax, dword ptr [eax + 4294967280]", "67 8b 40 f0", NULL);
}
END_TEST

START_TEST(an_illegal_address_is_explained) {
    assert_refused("mov rax, [rbx + rcx + rdx]", TG_ERROR_INDEX, "one base and one scaled index, but not 'rdx'");
    assert_refused("mov rax, [rbx - rcx]", TG_ERROR_INDEX, "but not 'rcx'");
    assert_refused("mov rax, [rbx + 2*rsp]", TG_ERROR_INDEX, "illegal index");
    assert_refused("mov rax, [rbx + 0*rcx]", TG_ERROR_SCALE, "illegal scale");
    assert_refused("mov rax, [rbx + 258*rcx]", TG_ERROR_SCALE, "illegal scale");
    assert_refused("mov rax, [rbx + 0x80000000]", TG_ERROR_RANGE, "the displacement does not fit");
    assert_refused("mov rax, [rbx + 0xffffffffffffffff + 9]", TG_ERROR_RANGE, "the displacement does not fit");
    assert_refused("mov rax, [rbx", TG_ERROR_SYNTAX, "expected ']'");
    assert_refused("mov rax, []", TG_ERROR_KIND, "expected a register, a number or a label");
    assert_refused("mov rax, rbx:[rcx]", TG_ERROR_SEGMENT, "illegal segment");
}
END_TEST

START_TEST(a_size_may_be_left_out_only_where_one_fits) {
    assert_reads("add [rax], ebx", "01 18", "add dword ptr [rax], ebx");
    assert_reads("lea rax, qword ptr [rbx]", "48 8d 03", "lea rax, [rbx]");
    assert_refused("add [rax], 1", TG_ERROR_AMBIGUOUS, "size of the memory operand");
    assert_refused("movzx eax, [rax]", TG_ERROR_AMBIGUOUS, "size of the memory operand");
    assert_refused("mov [rax], 0x90000000", TG_ERROR_AMBIGUOUS, "size of the memory operand");
    assert_refused("add rax, dword ptr [rbx]", TG_ERROR_KIND, "the size must be qword ptr");
    assert_refused("fldenv byte ptr [rax]", TG_ERROR_KIND, "takes no size");
}
END_TEST

START_TEST(a_label_beside_rip_stands_for_its_own_address) {
    assert_reads("lea rax, [rip + known]", "48 8d 05 f9 00 00 00", "lea rax, [rip + 249]");
    assert_reads("cmp dword ptr known[rip], 1000", "81 3d f6 00 00 00 e8 03 00 00", "cmp dword ptr [rip + 246], 1000");
    assert_reads("lea rax, [rbx + known]", "48 8d 83 00 11 00 00", "lea rax, [rbx + 4352]");
    tg_inst inst = parsed("lea rax, [rip + away + 8]");
    ck_assert_int_eq(inst.operands[1].kind, TG_OPERAND_MEM_SYMBOL);
    assert_prints(&inst, "lea rax, [rip + away+8]");
}
END_TEST

START_TEST(a_target_is_a_label_or_a_distance_from_the_first_byte) {
    assert_reads("jmp $+129", "eb 7f", NULL);
    assert_reads("jmp $+130", "e9 7d 00 00 00", NULL);
    assert_reads("jmp $-126", "eb 80", NULL);
    assert_reads("jmp $", "eb fe", "jmp $+0");
    assert_reads("call known", "e8 fb 00 00 00", "call $+256");
    ck_assert_uint_eq(parsed("jne away").opcode, X86_JNE_rel32);
    assert_refused("jmp 16", TG_ERROR_KIND, "write a label, or a distance such as $+16");
    assert_refused("jrcxz known", TG_ERROR_RANGE, "known is 256 bytes away, which is outside -126..129");
}
END_TEST

START_TEST(no_space_follows_a_mnemonic_alone) {
    assert_reads("int3", "cc", NULL);
}
END_TEST

START_TEST(prefixes_are_read_by_all_their_names) {
    assert_reads("lock add dword ptr [rax], ebx", "f0 01 18", NULL);
    assert_reads("repz cmpsb", "f3 a6", "rep cmpsb byte ptr [rsi], byte ptr es:[rdi]");
    assert_reads("REPNZ scasb", "f2 ae", "repne scasb al, byte ptr es:[rdi]");
    assert_reads("notrack jmp rax", "3e ff e0", NULL);
    assert_reads("addr32 push 35", "67 6a 23", NULL);
    assert_refused("lock add rax, rbx", TG_ERROR_PREFIX, "does not take this prefix");
    assert_refused("rep repe movsb", TG_ERROR_PREFIX, "'repe' repeats");
    assert_refused("rep", TG_ERROR_MNEMONIC, "expected a mnemonic");
}
END_TEST

START_TEST(evex_is_taken_after_its_hint_or_when_nothing_else_fits) {
    assert_reads("vaddps xmm1, xmm2, xmmword ptr [rax + 1024]", "c5 e8 58 88 00 04 00 00", NULL);
    assert_reads("{evex} vaddps xmm1, xmm2, xmmword ptr [rax + 1024]", "62 f1 6c 08 58 48 40", NULL);
    assert_reads("{ EVEX }vaddps xmm17, xmm2, xmm3", "62 e1 6c 08 58 cb", "vaddps xmm17, xmm2, xmm3");
    assert_reads("{evex} add r19, rax", "62 fc fc 08 01 c3", NULL);
    assert_reads("{evex} andn r19, rax, rbx", "62 e2 fc 08 f2 db", "andn r19, rax, rbx");
    assert_reads("vpdpbusd xmm1, xmm2, xmm3", "62 f2 6d 08 50 cb", NULL);
    assert_reads("{vex} vpdpbusd xmm1, xmm2, xmm3", "c4 e2 69 50 cb", NULL);
    assert_refused("{vex} vaddps xmm17, xmm2, xmm3", TG_ERROR_PREFIX, "no form of this scheme");
    assert_refused("{vex} {evex} vaddps xmm1, xmm2, xmm3", TG_ERROR_PREFIX, "'{evex}' repeats or contradicts");
    assert_refused("{nf} not eax", TG_ERROR_SYNTAX, "unexpected '{nf} not'");
}
END_TEST

START_TEST(two_groups_in_braces_may_stand_in_either_order) {
    const char *printed = "vaddps zmm0 {k1} {z}, zmm1, zmm2";
    assert_reads(printed, "62 f1 74 c9 58 c2", NULL);
    assert_reads("vaddps zmm0{z}{k1}, zmm1, zmm2", "62 f1 74 c9 58 c2", printed);
    assert_reads("vaddpd zmm1 { z } {k1} , zmm2, zmm30, {rn-sae}", "62 91 ed 99 58 ce",
                 "vaddpd zmm1 {k1} {z}, zmm2, zmm30, {rn-sae}");
    assert_reads("{evex} {nf} add eax, ebx", "62 f4 7c 0c 01 d8", "{nf} add eax, ebx");
    assert_reads("{nf} {evex} add eax, ebx", "62 f4 7c 0c 01 d8", "{nf} add eax, ebx");
}
END_TEST

START_TEST(no_group_in_braces_is_passed_over) {
    assert_refused("vaddps zmm0 {z}{k0}, zmm1, zmm2", TG_ERROR_CLASS, "k0 is not in class VKWM");
    assert_refused("vaddps zmm0 {z}{k1}{z}, zmm1, zmm2", TG_ERROR_SYNTAX, "expected ',', not '{'");
    assert_refused("vaddps zmm0 {k2}{k1}, zmm1, zmm2", TG_ERROR_SYNTAX, "expected 'z', not 'k1'");
    assert_refused("vaddps zmm0 {z}, zmm1, zmm2", TG_ERROR_KIND, "mask: expected a register");
    assert_refused("vmovups [rax] {z}{k1}, zmm0", TG_ERROR_KIND, "mask: expected a register");
    assert_refused("{nf} {vex} add eax, ebx", TG_ERROR_PREFIX, "no form of this scheme");
    assert_refused("{vex} {nf} {evex} add eax, ebx", TG_ERROR_PREFIX, "'{evex}' repeats or contradicts");
    assert_refused("{nf} {evex} {z} add eax, ebx", TG_ERROR_SYNTAX, "unexpected '{z} add'");
    assert_refused("{z} {evex} add eax, ebx", TG_ERROR_SYNTAX, "expected 'n'");
}
END_TEST

START_TEST(an_explicit_vex_form_is_taken_when_the_evex_one_is_off) {
    const char *text = "vpdpbusd xmm1, xmm2, xmm3";
    tg_features features = {{0}};
    tg_features_add(&x86_target, &features, X86_FEATURE_AVX_VNNI);
    tg_inst inst;
    ck_assert_int_gt(x86_parse_with(&inst, text, strlen(text), &(tg_parse_options){.features = &features}, NULL), 0);
    assert_prints(&inst, "{vex} vpdpbusd xmm1, xmm2, xmm3");
}
END_TEST

START_TEST(a_label_alone_is_memory_and_offset_gives_its_address) {
    assert_reads("mov ebx, known", "8b 1c 25 00 11 00 00", "mov ebx, dword ptr [4352]");
    assert_reads("mov ebx, offset known", "bb 00 11 00 00", "mov ebx, 4352");
    assert_reads("mov ebx, OFFSET FLAT:known+4", "bb 04 11 00 00", "mov ebx, 4356");
    assert_reads("push known", "ff 34 25 00 11 00 00", "push qword ptr [4352]");
    assert_reads("call qword ptr known", "ff 14 25 00 11 00 00", "call qword ptr [4352]");
    assert_reads("mov ebx, known - $", "bb 00 01 00 00", "mov ebx, 256");
    assert_refused("mov dword ptr [rax], known", TG_ERROR_KIND, "write 'offset known'");
    assert_refused("mov ebx, known >> 4", TG_ERROR_KIND, "write 'offset known >> 4'");
    assert_refused("movaps xmm32, xmm1", TG_ERROR_KIND, "'xmm32' names a register that does not exist");
    assert_refused("mov rax, cr1", TG_ERROR_KIND, "'cr1' names a register that does not exist");
    static const char *const unknown[][2] = {{"mov eax, away", "mov eax, dword ptr [away]"},
                                             {"mov eax, offset away - 4", "mov eax, offset away-4"},
                                             {"jmp away", "jmp away"},
                                             {"jmp short", "jmp short"},
                                             {"lea rax, word.0[rip]", "lea rax, [rip + word.0]"},
                                             {"lea rax, [offset + rax]", "lea rax, [rax + offset]"}};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) {
        tg_inst inst = parsed(unknown[i][0]);
        assert_prints(&inst, unknown[i][1]);
    }
}
END_TEST

START_TEST(two_words_for_one_size_are_not_ambiguous) {
    assert_reads("rstorssp [rax]", "f3 0f 01 28", "rstorssp dword ptr [rax]");
    assert_reads("clrssbsy [rax]", "f3 0f ae 30", "clrssbsy dword ptr [rax]");
    assert_refused("inc [rax]", TG_ERROR_AMBIGUOUS, "size");
}
END_TEST

START_TEST(a_scale_and_a_displacement_may_be_expressions) {
    assert_reads("lea rcx, [rsi*(3+1)]", "48 8d 0c b5 00 00 00 00", "lea rcx, [4*rsi]");
    assert_reads("mov eax, [(1+1)*rax + rbx - (1<<2)]", "8b 44 43 fc", "mov eax, dword ptr [rbx + 2*rax - 4]");
    assert_refused("mov eax, [rax + 1<<2]", TG_ERROR_AMBIGUOUS, "needs parentheses");
    assert_refused("mov eax, [1<<2 + rax]", TG_ERROR_AMBIGUOUS, "needs parentheses");
    assert_refused("mov eax, [rax*65]", TG_ERROR_SCALE, "illegal scale");
    assert_refused("mov eax, [rax*known]", TG_ERROR_SCALE, "a label cannot be the scale");
    assert_refused("mov eax, 1/0", TG_ERROR_RANGE, "divides by zero");
}
END_TEST

START_TEST(the_flags_are_pushed_at_the_width_of_the_stack) {
    assert_reads("pushf", "9c", "pushfq");
    assert_reads("popf", "9d", "popfq");
    assert_reads("pushfw", "66 9c", NULL);
    assert_reads("popfw", "66 9d", NULL);
}
END_TEST

START_TEST(what_gcc_and_objdump_print_is_read) {
    assert_reads("call [QWORD PTR 24[rbx]]", "ff 53 18", "call qword ptr [rbx + 24]");
    assert_reads("mov eax,DWORD PTR ds:0x10", "8b 04 25 10 00 00 00", "mov eax, dword ptr [16]");
    assert_reads("vmulps zmm1,zmm2,DWORD BCST [rax]", "62 f1 6c 58 59 08", "vmulps zmm1, zmm2, dword ptr [rax]{1to16}");
    assert_reads("vaddps zmm1,zmm2,zmm3{rz-sae}", "62 f1 6c 78 58 cb", "vaddps zmm1, zmm2, zmm3, {rz-sae}");
    assert_reads("vcvtsi2sd xmm2,xmm13,rbx{rn-sae}", "62 f1 97 18 2a d3", "vcvtsi2sd xmm2, xmm13, {rn-sae}, rbx");
    assert_reads("cmpxchg16b OWORD PTR [rax]", "48 0f c7 08", "cmpxchg16b xmmword ptr [rax]");
    assert_reads("lfs eax,FWORD PTR [rax]", "0f b4 00", "lfs eax, [rax]");
    assert_reads("shld eax, ebx", "0f a5 d8", "shld eax, ebx, cl");
    assert_reads("ccmpl {dfv=cf, of, zf} r10, r11", "62 54 dc 0c 39 da", "ccmpl {dfv=of,zf,cf} r10, r11");
    assert_refused("ccmpl {dfv=cf,cf} r10, r11", TG_ERROR_SYNTAX, "expected '}'");
    assert_refused("vcvtpd2ps xmm0, QWORD BCST [rax]", TG_ERROR_AMBIGUOUS, "size of the memory operand");
    assert_refused("vmovaps xmm0, DWORD BCST [rax]", TG_ERROR_KIND, "cannot be broadcast");
}
END_TEST

START_TEST(a_prefix_word_goes_to_the_address_that_can_take_it) {
    assert_reads("cs nop WORD PTR [rax+rax*1+0x10]", "2e 66 0f 1f 44 00 10", "nop word ptr cs:[rax + rax + 16]");
    assert_reads("fs movsb", "64 a4", "movsb byte ptr es:[rdi], byte ptr fs:[rsi]");
    assert_reads("addr32 stosb", "67 aa", "stosb byte ptr es:[edi], al");
    assert_reads("ds jne $+130", "3e 75 7f", NULL);
    assert_reads("ds jmp rax", "3e ff e0", "notrack jmp rax");
    assert_refused("fs mov eax, gs:[rax]", TG_ERROR_PREFIX, "has a segment already");
    assert_refused("fs stosb", TG_ERROR_PREFIX, "has a segment already");
    assert_refused("fs gs lodsb", TG_ERROR_PREFIX, "'gs' repeats or contradicts");
}
END_TEST

START_TEST(a_hint_is_honoured_or_refused) {
    assert_reads("{rex} add eax, ebx", "40 01 d8", NULL);
    assert_reads("{rex2} add eax, ebx", "d5 00 01 d8", NULL);
    assert_reads("{vex3} vaddps xmm0, xmm1, xmm2", "c4 e1 70 58 c2", NULL);
    assert_reads("{disp8} mov ebx, dword ptr [rax]", "8b 58 00", NULL);
    assert_reads("{disp32} lock add dword ptr [rax], eax", "f0 01 80 00 00 00 00", NULL);
    assert_reads("{disp32} jmp $+4", "e9 ff ff ff ff", "jmp $+4");
    assert_reads("{load} add eax, ebx", "03 c3", "add eax, ebx");
    assert_reads("{store} movaps xmm0, xmm1", "0f 29 c8", "movaps xmm0, xmm1");
    assert_reads("jmp short $+4", "eb 02", "jmp $+4");
    assert_reads("jne near $+4", "0f 85 fe ff ff ff", "jne $+4");
    ck_assert_uint_eq(parsed("jmp short away").opcode, X86_JMP_rel8);
    assert_refused("jmp short known", TG_ERROR_RANGE, "is 256 bytes away");
    assert_refused("call short known", TG_ERROR_KIND, "has no short form");
    assert_refused("{disp8} mov eax, [rax + 128]", TG_ERROR_RANGE, "does not fit");
    assert_refused("{disp32} add eax, ebx", TG_ERROR_PREFIX, "no form has a displacement of this width");
    assert_refused("{store} add eax, [rax]", TG_ERROR_PREFIX, "no form has its operands in this direction");
    assert_refused("{rex} vaddps xmm0, xmm1, xmm2", TG_ERROR_PREFIX, "does not take this prefix");
    assert_refused("{disp8} {disp32} mov eax, [rax]", TG_ERROR_PREFIX, "repeats or contradicts");
}
END_TEST

START_TEST(the_form_with_the_fewest_faults_is_explained) {
    assert_refused("add rax, xmm1", TG_ERROR_CLASS, "xmm1 is not in class GR64");
    assert_refused("add bl, 300", TG_ERROR_RANGE, "300 is outside -128..255");
    assert_refused("add rax, 2147483648", TG_ERROR_RANGE, "is outside -2147483648..2147483647");
    assert_refused("vgatherqps xmm1, dword ptr [rax + 4*ymm1], xmm2", TG_ERROR_OVERLAP, "overlaps another operand");
    assert_refused("vsubpd zmm4 {k0}, zmm5, zmm6", TG_ERROR_CLASS, "k0 is not in class VKWM");
    assert_refused("vaddps zmm1, zmm2, dword ptr [rax]{1to8}", TG_ERROR_SYNTAX, "expected '1to16', not '1to8'");
}
END_TEST

static int print_load(tg_operand address, unsigned prefixes) {
    char text[128];
    return x86_print(&(tg_inst){X86_MOV_r64_m64, 2, (uint8_t)prefixes, {tg_op_reg(X86_REG_RAX), address}}, text,
                     sizeof text);
}

START_TEST(an_illegal_address_or_prefix_is_not_printed) {
    assert_error(print_load(tg_op_mem(X86_REG_AX, TG_NO_REG, 1, 0), 0), TG_ERROR_BASE, 1);
    assert_error(print_load(tg_op_mem(60000, TG_NO_REG, 1, 0), 0), TG_ERROR_BASE, 1);
    assert_error(print_load(tg_op_mem(X86_REG_RAX, X86_REG_RSP, 1, 0), 0), TG_ERROR_INDEX, 1);
    assert_error(print_load(tg_op_mem(X86_REG_RAX, X86_REG_XMM1, 1, 0), 0), TG_ERROR_INDEX, 1);
    assert_error(print_load(tg_op_mem(X86_REG_RAX, X86_REG_RCX, 3, 0), 0), TG_ERROR_SCALE, 1);
    assert_error(print_load(tg_op_mem(X86_REG_RAX, TG_NO_REG, 1, INT64_C(1) << 31), 0), TG_ERROR_RANGE, 1);
    assert_error(print_load(tg_op_reg(X86_REG_RAX), 0), TG_ERROR_KIND, 1);
    assert_error(print_load(tg_op_mem(X86_REG_RAX, TG_NO_REG, 1, 0), TG_PREFIX_LOCK), TG_ERROR_PREFIX, TG_NO_OPERAND);
    assert_error(print_load(tg_op_mem(X86_REG_RAX, TG_NO_REG, 1, 0), TG_PREFIX_ADDR32), TG_ERROR_PREFIX, TG_NO_OPERAND);
    char text[128];
    assert_error(x86_print(&(tg_inst){X86_JMP_rel8, 1, TG_PREFIX_ADDR32, {tg_op_imm(130)}}, text, 4), TG_ERROR_CAPACITY,
                 TG_NO_OPERAND);
    assert_error(x86_print(&(tg_inst){X86_JMP_rel8, 1, TG_PREFIX_ADDR32, {tg_op_imm(-126)}}, text, sizeof text),
                 TG_ERROR_RANGE, 0);
    assert_error(x86_print(&(tg_inst){X86_JMP_rel8, 1, 0, {tg_op_imm(130)}}, text, sizeof text), TG_ERROR_RANGE, 0);
}
END_TEST

START_TEST(an_address_may_have_virtual_registers_on_request) {
    const tg_print_options options = {.virtual_regs = true};
    tg_reg first = (tg_reg)x86_target.num_regs, second = (tg_reg)(first + 1);
    char text[128];
    tg_inst load = {X86_MOV_r64_m64, 2, 0, {tg_op_reg(X86_REG_RAX), tg_op_mem(first, second, 4, 8)}};
    ck_assert_int_gt(x86_print_with(&load, text, sizeof text, &options), 0);
    ck_assert_str_eq(text, "mov rax, qword ptr [%0 + 4*%1 + 8]");
    assert_error(x86_print(&load, text, sizeof text), TG_ERROR_BASE, 1);
    load.operands[1] = tg_op_mem(X86_REG_EBX, second, 1, 0);
    ck_assert_int_gt(x86_print_with(&load, text, sizeof text, &options), 0);
    ck_assert_str_eq(text, "mov rax, qword ptr [ebx + %1]");
    load.operands[1] = tg_op_mem(first, second, 3, 0);
    assert_error(x86_print_with(&load, text, sizeof text, &options), TG_ERROR_SCALE, 1);

    tg_inst gather = parsed("vpgatherdd zmm1 {k2}, [rbx + 4*zmm21]");
    for (tg_operand *operand = gather.operands; operand < gather.operands + gather.num_operands; operand++)
        operand->index = operand->kind == TG_OPERAND_MEM ? second : TG_NO_REG;
    ck_assert_int_gt(x86_print_with(&gather, text, sizeof text, &options), 0);
    ck_assert_str_eq(text, "vpgatherdd zmm1 {k2}, dword ptr [rbx + 4*%1]");
}
END_TEST

// The label lies 0x2100 bytes on.
START_TEST(a_label_is_reached_round_the_end_of_the_address_space) {
    const tg_parse_options options = {.resolve = resolve, .address = UINT64_MAX - 0xfff};
    static const char *const cases[][2] = {{"jmp known", "e9 fb 20 00 00"},
                                           {"lea rax, [rip + known]", "48 8d 05 f9 20 00 00"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tg_inst inst;
        uint8_t code[16];
        ck_assert_int_gt(x86_parse_with(&inst, cases[i][0], strlen(cases[i][0]), &options, NULL), 0);
        assert_bytes(code, x86_encode(&inst, code, sizeof code), cases[i][1]);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86 text", the_parts_of_an_address_may_stand_in_any_order,
                    an_address_may_have_a_segment_or_be_absolute, an_illegal_address_is_explained,
                    a_size_may_be_left_out_only_where_one_fits, a_label_beside_rip_stands_for_its_own_address,
                    a_target_is_a_label_or_a_distance_from_the_first_byte, no_space_follows_a_mnemonic_alone,
                    prefixes_are_read_by_all_their_names, evex_is_taken_after_its_hint_or_when_nothing_else_fits,
                    two_groups_in_braces_may_stand_in_either_order, no_group_in_braces_is_passed_over,
                    an_explicit_vex_form_is_taken_when_the_evex_one_is_off,
                    a_label_alone_is_memory_and_offset_gives_its_address, a_scale_and_a_displacement_may_be_expressions,
                    two_words_for_one_size_are_not_ambiguous, the_flags_are_pushed_at_the_width_of_the_stack,
                    what_gcc_and_objdump_print_is_read, a_prefix_word_goes_to_the_address_that_can_take_it,
                    a_hint_is_honoured_or_refused, the_form_with_the_fewest_faults_is_explained,
                    an_illegal_address_or_prefix_is_not_printed, an_address_may_have_virtual_registers_on_request,
                    a_label_is_reached_round_the_end_of_the_address_space);
}
