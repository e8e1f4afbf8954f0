// Decodes every 16-bit word, and holds the result against LLVM. Usage: compressed LIST...
#include "oracle/common/findings.h"
#include "oracle/common/llvm.h"
#include "oracle/common/llvm_mc.h"
#include "rv.h"
#include "support/atom.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 1 << 16 };

typedef struct Word {
    uint8_t code[2];
    int result;
    tg_inst inst;
} Word;

// Returns what is wrong, or NULL.
static const char *judge(const Word *word, bool llvm_reads, const Assembly *line) {
    uint8_t again[16];
    // The start of a longer instruction may be cut short, or already match none.
    if (word->result < 0 && (word->code[0] & 3) != 3 && tg_error_code(word->result) != TG_ERROR_INVALID)
        return "words:not-called-invalid";
    if (word->result < 0)
        return llvm_reads ? "words:only-llvm-decodes" : NULL;
    if (!llvm_reads)
        return "words:only-we-decode";
    if (rv_encode(&word->inst, again, sizeof again) != 2 || memcmp(again, word->code, 2) != 0)
        return "words:encodes-otherwise";
    return line->length == 2 && !memcmp(line->code, word->code, 2) ? NULL : "words:text-assembles-otherwise";
}

int main(int count, char **arguments) {
    (void)count;
    Arena arena = {0};
    Atoms atoms = {.arena = &arena};
    Word *words = NEW_ARRAY(&arena, Word, WORDS);
    Assembly *lines = NEW_ARRAY(&arena, Assembly, WORDS);
    for (unsigned i = 0; i < WORDS; i++) {
        Word *word = &words[i];
        *word = (Word){.code = {(uint8_t)i, (uint8_t)(i >> 8)}};
        word->result = rv_decode(&word->inst, word->code, sizeof word->code);
        char text[100];
        if (word->result >= 0 && rv_print(&word->inst, text, sizeof text) > 0)
            lines[i].text = intern_text(&atoms, text)->text;
    }
    assemble_with_llvm(&arena, &riscv_dialect, lines, WORDS);

    Findings *findings = findings_start("words", arguments + 1);
    Llvm *llvm = llvm_open(riscv_dialect.triple, riscv_dialect.features);
    unsigned decoded = 0, refused = 0, different = 0;
    for (unsigned i = 0; i < WORDS; i++) {
        const Word *word = &words[i];
        LlvmInst theirs;
        bool llvm_reads = llvm_read(llvm, word->code, sizeof word->code, &theirs) != 0;
        const char *finding = judge(word, llvm_reads, &lines[i]);
        ++*(finding ? &different : llvm_reads ? &decoded : &refused);
        if (!finding)
            continue;
        const char *name = word->result >= 0 ? tg_name(&rv_target, word->inst.opcode)
                           : llvm_reads      ? theirs.name
                                             : "none";
        const Atom *example = intern_format(&atoms, "0x%04x: ours %s; LLVM's %s", i,
                                            lines[i].text ? lines[i].text : "-", llvm_reads ? theirs.text : "-");
        findings_add(findings, name, finding, example->text);
    }
    bool passed = findings_finish(findings);
    printf("%u words decode as in LLVM, %u are refused by both, and %u differ\n", decoded, refused, different);
    llvm_close(llvm);
    arena_release(&arena);
    return passed && decoded ? EXIT_SUCCESS : EXIT_FAILURE;
}
