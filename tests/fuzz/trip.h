// What the fuzzers of the runtime require of any instruction that a target accepts.
#ifndef FUZZ_TRIP_H
#define FUZZ_TRIP_H

#include "support/subject.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tblgen/query.h>

enum { MAX_CODE = 32, MAX_TEXT = 8192 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Code {
    uint8_t bytes[MAX_CODE];
    int length; // or an error
} Code;

static inline Code code_of(const Subject *subject, const tg_inst *inst) {
    Code code = {{0}, 0};
    code.length = subject->encode(inst, code.bytes, sizeof code.bytes);
    return code;
}

static inline bool same_code(Code first, Code second) {
    return first.length == second.length && memcmp(first.bytes, second.bytes, sizeof first.bytes) == 0;
}

static inline void require(bool holds, const Subject *subject, const tg_inst *inst, const char *what) {
    if (holds)
        return;
    char text[MAX_TEXT];
    subject->print(inst, text, sizeof text);
    const char *name = tg_name(subject->target, inst->opcode);
    (void)fprintf(stderr, "%s: %s '%s': %s\n", subject->target->name, name ? name : "no opcode", text, what);
    abort();
}

// The text of an instruction parses to it, or to a form that is no longer and whose own text parses to that form.
// Returns the form.
static inline tg_inst require_text_trip(const Subject *subject, const tg_inst *inst) {
    char text[MAX_TEXT];
    tg_inst parsed, again;
    int length = subject->print(inst, text, sizeof text);
    require(length > 0 && (size_t)length == strlen(text), subject, inst, "it does not print");
    require(subject->parse(&parsed, text, (size_t)length) == length, subject, inst, "its text does not parse");
    Code given = code_of(subject, inst), got = code_of(subject, &parsed);
    if (parsed.opcode == inst->opcode) {
        require(same_code(given, got), subject, inst, "its text gives other bytes");
        return parsed;
    }
    require(given.length < 0 || (got.length > 0 && got.length <= given.length), subject, inst,
            "its text gives a longer form");
    length = subject->print(&parsed, text, sizeof text);
    require(length > 0 && subject->parse(&again, text, (size_t)length) == length &&
                same_code(got, code_of(subject, &again)),
            subject, inst, "the text of the form that its text gives does not give that form");
    return parsed;
}

// The bytes of an instruction decode whole, to one that has the same bytes.
static inline void require_code_trip(const Subject *subject, const tg_inst *inst) {
    Code code = code_of(subject, inst);
    tg_inst decoded;
    require(code.length > 0, subject, inst, tg_strerror(code.length));
    require(subject->decode(&decoded, code.bytes, (size_t)code.length) == code.length, subject, inst,
            "its bytes do not decode");
    require(same_code(code, code_of(subject, &decoded)), subject, inst, "its bytes decode to other bytes");
}

#endif
