// Pins the scalar x86 definitions' spellings, refusals and effects. The bytes are those of GNU as 2.46.
#include "support/test.h"
#include "x86.h"

static const struct {
    const char *text;
    uint32_t opcode;
    const char *bytes;
} spellings[] = {
    {"sal rax, 1", X86_SHL_r64_1, "48 d1 e0"},
    {"shl r8d, cl", X86_SHL_r32_cl, "41 d3 e0"},
    {"shld ax, bx, 3", X86_SHLD_r16_r16_i8, "66 0f a4 d8 03"},
    {"test eax, dword ptr [rdi]", X86_TEST_m32_r32, "85 07"},
    {"xchg rcx, rax", X86_XCHG_rax_r64, "48 91"},
    {"xchg r8d, eax", X86_XCHG_eax_r32, "41 90"},
    {"xchg eax, eax", X86_XCHG_r32_r32, "87 c0"},
    {"xchg al, byte ptr [rsi]", X86_XCHG_m8_r8, "86 06"},
    {"mov rax, 0x123456789", X86_MOVABS_r64_i64, "48 b8 89 67 45 23 01 00 00 00"},
    {"mov eax, -1", X86_MOV_r32_i32, "b8 ff ff ff ff"},
    {"mov rax, -1", X86_MOV_r64_i32, "48 c7 c0 ff ff ff ff"},
    {"add ax, 0xffff", X86_ADD_r16_i8, "66 83 c0 ff"},
    {"add eax, 0xffffff80", X86_ADD_r32_i8, "83 c0 80"},
    {"movsx rax, ecx", X86_MOVSXD_r64_r32, "48 63 c1"},
    {"cmovnae eax, ecx", X86_CMOVB_r32_r32, "0f 42 c1"},
    {"setpo al", X86_SETNP_r8, "0f 9b c0"},
    {"cmpzxadd dword ptr [rax], ebx, ecx", X86_CMPEXADD_m32_r32_r32, "c4 e2 71 e4 18"},
    {"ccmpnz {dfv=of,cf} al, 1", X86_CCMPNE_r8_i8, "62 f4 4c 05 80 f8 01"},
    {"ctestt {dfv=} ecx, dword ptr [rax]", X86_CTESTT_m32_r32, "62 f4 04 0a 85 08"},
    {"rep movsb", X86_MOVSB_m8_m8, "f3 a4"},
    {"repne scasq", X86_SCASQ_rax_m64, "f2 48 af"},
    {"lods eax, dword ptr fs:[rsi]", X86_LODSD_eax_m32, "64 ad"},
    {"stosw word ptr es:[edi], ax", X86_STOSW_m16_ax, "67 66 ab"},
    {"notrack jmp rax", X86_JMP_r64, "3e ff e0"},
    {"jmp fword ptr [rax]", X86_JMP_m48, "ff 28"},
    {"lock cmpxchg16b xmmword ptr [rdi]", X86_CMPXCHG16B_m128, "f0 48 0f c7 0f"},
    {"lock bts dword ptr [rax], ecx", X86_BTS_m32_r32, "f0 0f ab 08"},
    {"fxch", X86_FXCH_sti, "d9 c9"},
    {"fsubp", X86_FSUBP_sti_st0, "de e9"},
    {"fsubr st(2), st(0)", X86_FSUBR_sti_st0, "dc e2"},
    {"fadd st(3)", X86_FADD_st0_sti, "d8 c3"},
    {"fcomip st(0), st(1)", X86_FCOMIP_st0_sti, "df f1"},
    {"fwait", X86_WAIT, "9b"},
    {"pushw fs", X86_PUSHW_fs, "66 0f a0"},
    {"movdir64b eax, zmmword ptr [ecx]", X86_MOVDIR64B_r32_m512, "67 66 0f 38 f8 01"},
    {"umonitor ecx", X86_UMONITOR_r32, "67 f3 0f ae f1"},
    {"crc32 eax, word ptr [r16]", X86_CRC32_r32_m16_evex, "62 fc 7d 08 f1 00"},
    {"shl al, cl, 1", X86_SHL_r8_r8_1, "62 f4 7c 18 d0 e1"},
    // llvm-mc 22 swaps the operands of this one, and scales the displacement of the next two by 16.
    {"urdmsr rax, rdi", X86_URDMSR_r64_r64, "f2 0f 38 f8 f8"},
    {"{evex} seta byte ptr [r11 - 1344]", X86_SETA_m8_evex, "62 d4 7f 08 47 83 c0 fa ff ff"},
    {"{evex} setle byte ptr [rsi + rbp + 89]", X86_SETLE_m8_evex, "62 f4 7f 08 4e 44 2e 59"},
    {"tdpbsud tmm0, tmm1, tmm2", X86_TDPBSUD_tmm_tmm_tmm, "c4 e2 6a 5e c1"},
    {"loopz $+2", X86_LOOPE_rel8, "e1 00"},
    {"jecxz $+3", X86_JECXZ_rel8, "67 e3 00"},
    {"xbegin $+6", X86_XBEGIN_rel32, "c7 f8 00 00 00 00"},
    {"jmp [rax]", X86_JMP_m64, "ff 20"},
    {"call [rax]", X86_CALL_m64, "ff 10"},
    {"push [rax]", X86_PUSH_m64, "ff 30"},
    {"pop [rax]", X86_POP_m64, "8f 00"},
    {"and rsp, 0xfffffffffffffff0", X86_AND_r64_i8, "48 83 e4 f0"},
    {"mov rax, 0x8000000000000000", X86_MOVABS_r64_i64, "48 b8 00 00 00 00 00 00 00 80"},
    {"imul eax, 5", X86_IMUL_r32_r32_i8, "6b c0 05"},
    {"imul r9, 1000", X86_IMUL_r64_r64_i32, "4d 69 c9 e8 03 00 00"},
    {"rep ret", X86_RET, "f3 c3"},
};

static tg_inst parsed(const char *text) {
    tg_inst inst;
    int result = x86_parse(&inst, text, strlen(text));
    ck_assert_msg(result > 0, "%s: %s", text, tg_strerror(result));
    return inst;
}

static bool has_reg(tg_reg_list list, tg_reg reg) {
    for (size_t i = 0; i < list.count; i++)
        if (tg_regs_overlap(&x86_target, list.regs[i], reg))
            return true;
    return false;
}

static bool reads(const char *text, tg_reg reg) {
    tg_inst inst = parsed(text);
    tg_reg regs[32];
    size_t count = tg_reads(&x86_target, &inst, regs, 32);
    ck_assert_uint_le(count, 32);
    return has_reg((tg_reg_list){regs, count}, reg);
}

static bool writes(const char *text, tg_reg reg) {
    tg_inst inst = parsed(text);
    tg_reg regs[32];
    size_t count = tg_writes(&x86_target, &inst, regs, 32);
    ck_assert_uint_le(count, 32);
    return has_reg((tg_reg_list){regs, count}, reg);
}

static tg_access access_of(const char *text) {
    tg_inst inst = parsed(text);
    tg_access access;
    ck_assert_msg(tg_access_of(&x86_target, &inst, &access), "%s accesses no memory", text);
    return access;
}

START_TEST(other_spellings_find_their_form) {
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        tg_inst inst = parsed(spellings[i].text);
        uint8_t code[15];
        ck_assert_str_eq(tg_name(&x86_target, inst.opcode), tg_name(&x86_target, spellings[i].opcode));
        assert_bytes(code, x86_encode(&inst, code, sizeof code), spellings[i].bytes);
    }
}
END_TEST

START_TEST(every_spelling_of_a_condition_has_its_code) {
    static const char *const jumps[16][3] = {
        {"jo $"},           {"jno $"},          {"jb $", "jc $", "jnae $"}, {"jae $", "jnb $", "jnc $"},
        {"je $", "jz $"},   {"jne $", "jnz $"}, {"jbe $", "jna $"},         {"ja $", "jnbe $"},
        {"js $"},           {"jns $"},          {"jp $", "jpe $"},          {"jnp $", "jpo $"},
        {"jl $", "jnge $"}, {"jge $", "jnl $"}, {"jle $", "jng $"},         {"jg $", "jnle $"},
    };
    for (unsigned condition = 0; condition < 16; condition++) {
        for (unsigned i = 0; i < 3 && jumps[condition][i]; i++) {
            tg_inst inst = parsed(jumps[condition][i]);
            uint8_t code[15];
            ck_assert_int_eq(x86_encode(&inst, code, sizeof code), 2);
            ck_assert_uint_eq(code[0], 0x70 + condition);
            ck_assert_int_eq(tg_related(&x86_target, inst.opcode, TG_RELATION_INVERSE),
                             (int)parsed(jumps[condition ^ 1][0]).opcode);
        }
    }
}
END_TEST

START_TEST(what_would_fault_is_refused) {
    static const char *const texts[] = {
        "mov cs, ax",
        "mov cr1, rax",
        "mov dr8, rax",
        "xsave [r16]",
        "tdpbf8ps tmm0, tmm3, tmm0",
        "tdpbssd tmm0, tmm1, tmm1",
        "tileloadd tmm0, [rip]",
        "lock cmp dword ptr [rax], 1",
        "lock bt dword ptr [rax], 1",
        "lock mov dword ptr [rax], 1",
        "lock add eax, dword ptr [rax]",
        "lock {nf} add dword ptr [rax], 1",
        "{nf} adc eax, 1",
        "{nf} not eax",
        "add ah, bl, cl",
        "ccmpp {dfv=} al, 1",
        "push2 rsp, rax",
        "pop2 rax, rax",
        "push eax",
        "add rax, 0xffffffff",
        "shl eax, dl",
        "movdir64b rax, zmmword ptr [ecx]",
        "movsb byte ptr fs:[rdi], byte ptr [rsi]",
        "movsb byte ptr [edi], byte ptr [rsi]",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        tg_inst inst;
        ck_assert_msg(x86_parse(&inst, texts[i], strlen(texts[i])) < 0, "%s was accepted", texts[i]);
    }
}
END_TEST

START_TEST(a_byte_shift_of_cl_is_not_printed_as_a_shift_by_cl) {
    tg_inst inst = parsed("shl al, cl, 1");
    char text[64];
    ck_assert_int_gt(x86_print(&inst, text, sizeof text), 0);
    ck_assert_uint_eq(parsed(text).opcode, X86_SHL_r8_r8_1);
}
END_TEST

START_TEST(status_flags_are_single_bits) {
    ck_assert(writes("inc eax", X86_REG_ZF) && !writes("inc eax", X86_REG_CF));
    ck_assert(writes("bt eax, 1", X86_REG_CF) && !writes("bt eax, 1", X86_REG_ZF));
    ck_assert(reads("adox eax, ecx", X86_REG_OF) && !reads("adox eax, ecx", X86_REG_CF));
    ck_assert(reads("jbe $", X86_REG_ZF) && !reads("jbe $", X86_REG_SF));
    ck_assert(!writes("{nf} shl eax, cl", X86_REG_EFLAGS) && !reads("{nf} shl eax, cl", X86_REG_EFLAGS));
}
END_TEST

START_TEST(what_may_be_kept_is_read) {
    ck_assert(reads("shl eax, cl", X86_REG_ZF) && !reads("shl eax", X86_REG_ZF));
    ck_assert(reads("rep cmpsb", X86_REG_ZF) && reads("rep cmpsb", X86_REG_RCX));
    ck_assert(reads("bsf eax, ecx", X86_REG_EAX) && !reads("tzcnt eax, ecx", X86_REG_EAX));
    ck_assert(reads("cmove eax, ecx", X86_REG_EAX) && !reads("cfcmove eax, ecx", X86_REG_EAX));
}
END_TEST

START_TEST(effects_that_only_the_manuals_state_are_listed) {
    ck_assert(writes("rstorssp dword ptr [rax]", X86_REG_CF));
    ck_assert(writes("clrssbsy dword ptr [rax]", X86_REG_CF));
    ck_assert(writes("enclu", X86_REG_ZF));
    ck_assert(reads("saveprevssp", X86_REG_CF));
    ck_assert(reads("syscall", X86_REG_CF));
    ck_assert(access_of("enter 8, 2").loads);
    ck_assert(access_of("uiret").loads);
    ck_assert(access_of("clzero").stores);
    ck_assert(access_of("enqcmd rax, zmmword ptr [rcx]").stores);
}
END_TEST

START_TEST(an_access_beyond_the_operand_has_no_size) {
    ck_assert_uint_eq(access_of("bts dword ptr [rax], 3").bytes, 4);
    ck_assert_uint_eq(access_of("bts dword ptr [rax], ecx").bytes, 0);
    ck_assert_uint_eq(access_of("push qword ptr [rax]").bytes, 0);
    ck_assert_uint_eq(access_of("call qword ptr [rax]").bytes, 0);
    ck_assert_uint_eq(access_of("rep stosb").bytes, 0);
    ck_assert_uint_eq(access_of("movdir64b rax, zmmword ptr [rcx]").bytes, 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("x86_scalar", other_spellings_find_their_form, every_spelling_of_a_condition_has_its_code,
                    what_would_fault_is_refused, a_byte_shift_of_cl_is_not_printed_as_a_shift_by_cl,
                    status_flags_are_single_bits, what_may_be_kept_is_read,
                    effects_that_only_the_manuals_state_are_listed, an_access_beyond_the_operand_has_no_size);
}
