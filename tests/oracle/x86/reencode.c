// Decodes machine code from standard input and encodes it again. Zydis says where each instruction ends, and must read
// the new bytes as it reads the old.
#include "oracle/common/findings.h"
#include "support/hex.h"
#include "x86.h"

#include <Zydis/Zydis.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reading {
    ZydisDecodedInstruction decoded;
    char text[200];
} Reading;

typedef struct Counts {
    unsigned same_bytes, same_meaning, retired;
} Counts;

// The text has a branch's target as an address, and leaves out prefixes that have no effect.
static bool read_with_zydis(const uint8_t *code, size_t size, Reading *reading) {
    ZydisDecoder decoder;
    ZydisFormatter formatter;
    ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_INTEL);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_FORCE_SIZE, ZYAN_TRUE);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_FORCE_RELATIVE_RIPREL, ZYAN_TRUE);
    return ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, code, size, &reading->decoded, operands)) &&
           ZYAN_SUCCESS(ZydisFormatterFormatInstruction(&formatter, &reading->decoded, operands,
                                                        reading->decoded.operand_count_visible, reading->text,
                                                        sizeof reading->text, 0, NULL));
}

static bool is_retired(ZydisISAExt extension) {
    return extension == ZYDIS_ISA_EXT_AMD3DNOW || extension == ZYDIS_ISA_EXT_XOP || extension == ZYDIS_ISA_EXT_TBM ||
           extension == ZYDIS_ISA_EXT_FMA4 || extension == ZYDIS_ISA_EXT_MPX;
}

// Returns what is wrong, or NULL.
static const char *reencode(const uint8_t *code, size_t size, const Reading *old, Counts *counts) {
    tg_inst inst;
    if (x86_decode(&inst, code, size) != old->decoded.length)
        return "code:not-decoded";
    uint8_t again[TG_X86_MAX_LENGTH];
    int length = x86_encode(&inst, again, sizeof again);
    if (length < 0)
        return "code:not-encoded";
    if (length == old->decoded.length && !memcmp(again, code, (size_t)length)) {
        counts->same_bytes++;
        return NULL;
    }
    Reading new;
    if (!read_with_zydis(again, (size_t)length, &new) || new.decoded.length != length ||
        strcmp(new.text, old->text) != 0)
        return "code:other-meaning";
    counts->same_meaning++;
    return NULL;
}

int main(void) {
    static uint8_t code[1 << 26];
    size_t size = fread(code, 1, sizeof code, stdin);
    if (!feof(stdin)) {
        fputs("error: the code is too long, or cannot be read\n", stderr);
        return EXIT_FAILURE;
    }
    Findings *findings = findings_start("code", (char *[]){NULL});
    Counts counts = {0};
    Reading old;
    for (size_t at = 0; at < size; at += old.decoded.length) {
        if (!read_with_zydis(code + at, size - at, &old)) {
            fprintf(stderr, "error: Zydis reads no instruction at offset %zu\n", at);
            return EXIT_FAILURE;
        }
        bool retired = is_retired(old.decoded.meta.isa_ext);
        counts.retired += retired;
        const char *finding = retired ? NULL : reencode(code + at, size - at, &old, &counts);
        if (finding) {
            char example[500];
            snprintf(example, sizeof example, "%s [%s]", old.text, hex_from_bytes(code + at, old.decoded.length).text);
            findings_add(findings, ZydisMnemonicGetString(old.decoded.mnemonic), finding, example);
        }
    }
    bool passed = findings_finish(findings);
    printf("%u instructions come back as the same bytes, and %u as others of the same meaning; %u are retired\n",
           counts.same_bytes, counts.same_meaning, counts.retired);
    return passed && counts.same_bytes ? EXIT_SUCCESS : EXIT_FAILURE;
}
