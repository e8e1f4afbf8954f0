// Tries each opcode of the vector maps with every choice of prefix, W, length, broadcast, mask and ModRM. Within the
// extensions that Zydis has, we must take the bytes that it takes and no others, with its mnemonic and its features.
// Usage: sweep SPEC LIST...
#include "oracle/common/findings.h"
#include "oracle/x86/form.h"
#include "support/hex.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Our features for each of Zydis's vector instruction sets. Those that end in _128 or _256 also need AVX512VL.
static const struct {
    const char *sets, *features[2];
} meanings[] = {
    {"PENTIUMMMX", {"MMX"}},
    {"SSE", {"SSE"}},
    {"SSEMXCSR", {"SSE"}},
    {"SSE2*", {"SSE2"}},
    {"SSE3", {"SSE3"}},
    {"SSSE3*", {"SSSE3"}},
    {"SSE4", {"SSE4_1"}},
    {"SSE42", {"SSE4_2"}},
    {"SSE4A", {"SSE4A"}},
    {"AES", {"AES"}},
    {"PCLMULQDQ", {"PCLMULQDQ"}},
    {"SHA", {"SHA"}},
    {"GFNI", {"GFNI"}},
    {"AVX", {"AVX"}},
    {"AVX2*", {"AVX2"}},
    {"F16C", {"F16C"}},
    {"FMA", {"FMA"}},
    {"AVXAES", {"AES", "AVX"}},
    {"AVX_GFNI", {"GFNI", "AVX"}},
    {"AVX_VNNI", {"AVX_VNNI"}},
    {"VAES", {"VAES"}},
    {"VPCLMULQDQ", {"VPCLMULQDQ"}},
    {"AVX512F_*", {"AVX512F"}},
    {"AVX512BW_*", {"AVX512BW"}},
    {"AVX512CD_*", {"AVX512CD"}},
    {"AVX512DQ_*", {"AVX512DQ"}},
    {"AVX512_BF16_*", {"AVX512_BF16"}},
    {"AVX512_BITALG_*", {"AVX512_BITALG"}},
    {"AVX512_FP16_*", {"AVX512_FP16"}},
    {"AVX512_GFNI_*", {"GFNI", "AVX512F"}},
    {"AVX512_IFMA_*", {"AVX512_IFMA"}},
    {"AVX512_VAES_*", {"VAES", "AVX512F"}},
    {"AVX512_VBMI_*", {"AVX512_VBMI"}},
    {"AVX512_VBMI2_*", {"AVX512_VBMI2"}},
    {"AVX512_VNNI_*", {"AVX512_VNNI"}},
    {"AVX512_VP2INTERSECT_*", {"AVX512_VP2INTERSECT"}},
    {"AVX512_VPCLMULQDQ_*", {"VPCLMULQDQ", "AVX512F"}},
    {"AVX512_VPOPCNTDQ_*", {"AVX512_VPOPCNTDQ"}},
};

typedef struct Run {
    const Tables *tables;
    Findings *findings;
    ZydisDecoder zydis;
    tg_features of_set[ZYDIS_ISA_SET_MAX_VALUE + 1]; // with all that they imply; empty for the other sets
    tg_features known;                               // those of all the sets
    unsigned tried, taken;
} Run;

static const tg_features no_features;

static bool same_features(const tg_features *first, const tg_features *second) {
    return !memcmp(first, second, sizeof *first);
}

static void add_feature(Run *run, unsigned set, const char *name) {
    const tg_target *target = &run->tables->target;
    unsigned feature = (unsigned)tg_find_name(target, TG_NAMES_FEATURE, name);
    if (!tg_features_add(target, &run->of_set[set], feature) || !tg_features_add(target, &run->known, feature)) {
        fprintf(stderr, "error: the definitions have no feature %s\n", name);
        exit(EXIT_FAILURE);
    }
}

static void translate_set(Run *run, unsigned set) {
    const char *name = ZydisISASetGetString((ZydisISASet)set);
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
        if (fnmatch(meanings[i].sets, name, 0))
            continue;
        for (size_t j = 0; j < 2 && meanings[i].features[j]; j++)
            add_feature(run, set, meanings[i].features[j]);
        if (!fnmatch("*_128", name, 0) || !fnmatch("*_256", name, 0))
            add_feature(run, set, "AVX512VL");
    }
}

static tg_features features_of(const tg_target *target, const tg_desc *desc) {
    tg_need needs[8];
    tg_features features = no_features;
    size_t count = tg_needs(target, desc, needs, sizeof needs / sizeof *needs);
    for (size_t i = 0; i < count && i < sizeof needs / sizeof *needs; i++)
        tg_features_add(target, &features, needs[i].feature);
    return features;
}

// Returns what is wrong with our reading of bytes that we take, or NULL. `theirs` is NULL where Zydis refuses them.
static const char *judge(const Run *run, uint32_t opcode, int length, const ZydisDecodedInstruction *theirs) {
    const tg_target *target = &run->tables->target;
    const tg_desc *desc = tg_desc_of(target, opcode);
    tg_features ours = features_of(target, desc);
    if (!theirs)
        return !same_features(&ours, &no_features) && tg_is_available(target, desc, &run->known) ? "sweep:taken" : NULL;

    const char *name = tg_name(target, opcode), *mnemonic = ZydisMnemonicGetString(theirs->mnemonic);
    size_t stem = strcspn(name, "_");
    if (length != theirs->length || strlen(mnemonic) != stem || strncasecmp(name, mnemonic, stem) != 0)
        return "sweep:other-instruction";
    return same_features(&ours, &run->of_set[theirs->meta.isa_set]) ? NULL : "sweep:other-features";
}

static void try_code(Run *run, const uint8_t *code, size_t size) {
    ZydisDecodedInstruction theirs;
    bool is_valid = ZYAN_SUCCESS(ZydisDecoderDecodeInstruction(&run->zydis, NULL, code, size, &theirs));
    if (is_valid && same_features(&run->of_set[theirs.meta.isa_set], &no_features))
        return;
    tg_inst inst;
    int length = run->tables->decode(run->tables, &inst, code, size, NULL, NULL);
    run->tried++;
    run->taken += is_valid && length > 0;

    const char *finding = length > 0 ? judge(run, inst.opcode, length, is_valid ? &theirs : NULL)
                          : is_valid ? "sweep:refused"
                                     : NULL;
    if (!finding)
        return;
    const char *name =
        length > 0 ? tg_name(&run->tables->target, inst.opcode) : ZydisMnemonicGetString(theirs.mnemonic);
    char example[300];
    snprintf(example, sizeof example, "[%s], which Zydis has in %s",
             hex_from_bytes(code, length > 0 ? (size_t)length : theirs.length).text,
             is_valid ? ZydisISASetGetString(theirs.meta.isa_set) : "no set");
    if (findings_wanted(run->findings, name))
        findings_add(run->findings, name, finding, example);
}

// Follows the prefixes by each opcode and each digit in ModRM.reg, with register 1 and with [rax + index 5] as r/m.
static void try_opcodes(Run *run, const uint8_t *prefixes, size_t count) {
    uint8_t code[TG_X86_MAX_LENGTH] = {0};
    memcpy(code, prefixes, count);
    for (unsigned choice = 0; choice < 256 * 8 * 2; choice++) {
        code[count] = (uint8_t)(choice >> 4);
        code[count + 1] = (uint8_t)((choice >> 1 & 7) << 3 | (choice & 1 ? 0xc1 : 0x04));
        code[count + 2] = 0x28;
        try_code(run, code, sizeof code);
    }
}

static void try_legacy(Run *run, unsigned map, unsigned pp, unsigned w) {
    uint8_t prefixes[4];
    size_t count = 0;
    if (pp)
        prefixes[count++] = (const uint8_t[]){0, 0x66, 0xf3, 0xf2}[pp];
    if (w)
        prefixes[count++] = 0x48;
    prefixes[count++] = 0x0f;
    if (map > 1)
        prefixes[count++] = map == 2 ? 0x38 : 0x3a;
    try_opcodes(run, prefixes, count);
}

// vvvv is stored inverted, so 15 is register 0 or none, and 12 is register 3.
static void try_vex_and_evex(Run *run, unsigned map, unsigned pp, unsigned w) {
    for (unsigned vvvv = 12; vvvv <= 15; vvvv += 3) {
        unsigned second = w << 7 | vvvv << 3 | pp;
        for (unsigned length = 0; map <= 3 && length < 2; length++)
            try_opcodes(run, (const uint8_t[]){0xc4, (uint8_t)(0xe0 | map), (uint8_t)(second | length << 2)}, 3);
        // z, L'L and b, and then no mask or k1.
        for (unsigned choice = 0; choice < 32; choice++) {
            unsigned third = (choice >> 1) << 4 | 8 | (choice & 1);
            try_opcodes(run, (const uint8_t[]){0x62, (uint8_t)(0xf0 | map), (uint8_t)(second | 4), (uint8_t)third}, 4);
        }
    }
}

int main(int count, char **arguments) {
    static const unsigned maps[] = {1, 2, 3, 5, 6};
    static Run run;
    if (count < 2)
        return EXIT_FAILURE;
    run.tables = load_definitions(arguments[1]);
    run.findings = findings_start("sweep", arguments + 2);
    ZydisDecoderInit(&run.zydis, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    for (unsigned set = 0; set <= ZYDIS_ISA_SET_MAX_VALUE; set++)
        translate_set(&run, set);

    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        for (unsigned choice = 0; choice < 4 * 2; choice++) {
            if (maps[i] <= 3)
                try_legacy(&run, maps[i], choice >> 1, choice & 1);
            try_vex_and_evex(&run, maps[i], choice >> 1, choice & 1);
        }
    }
    bool passed = findings_finish(run.findings);
    printf("%u encodings tried, of which both take %u\n", run.tried, run.taken);
    return passed && run.taken ? EXIT_SUCCESS : EXIT_FAILURE;
}
