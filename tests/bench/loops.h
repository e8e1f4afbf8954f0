// The loops around a target's generic encode, decode and print. They are inlined, so that their calls are direct.
#ifndef BENCH_LOOPS_H
#define BENCH_LOOPS_H

#include "bench/measure.h"

#include <tblgen/inst.h>

#define LOOP static inline __attribute__((always_inline))

typedef int Encode(const tg_inst *inst, uint8_t *out, size_t capacity);
typedef int Decode(tg_inst *inst, const uint8_t *code, size_t size);
typedef int Print(const tg_inst *inst, char *out, size_t capacity);

// Appends what a typed emitter writes, in a Run that keeps its place in `at` and its limit in `end`.
#define EMIT(emitter, ...)                                                                                             \
    do {                                                                                                               \
        int length = emitter(at, (size_t)(end - at), __VA_ARGS__);                                                     \
        if (length < 0)                                                                                                \
            return (size_t)(at - out);                                                                                 \
        at += length;                                                                                                  \
    } while (0)

static inline tg_inst *make_requests(Code code, Decode *decode) {
    tg_inst *requests = allocate(code.count, sizeof(tg_inst));
    for (size_t i = 0, at = 0; i < code.count; at += code.lengths[i++])
        if (decode(&requests[i], code.bytes + at, code.size - at) != code.lengths[i])
            fail("cannot decode an instruction to make its request", "tblgen");
    return requests;
}

LOOP size_t encode_all(const tg_inst *requests, size_t count, Encode *encode, uint8_t *out, size_t capacity) {
    uint8_t *at = out, *end = out + capacity;
    for (const tg_inst *inst = requests; inst < requests + count; inst++) {
        int length = encode(inst, at, (size_t)(end - at));
        if (length < 0)
            break;
        at += length;
    }
    return (size_t)(at - out);
}

// `print` may be NULL.
LOOP size_t decode_all(Code code, Decode *decode, Print *print, uint8_t *lengths, size_t capacity) {
    uint8_t *next = lengths;
    tg_inst inst;
    char text[256];
    if (capacity < code.count)
        return 0;
    for (const uint8_t *at = code.bytes, *end = at + code.size; next < lengths + code.count;) {
        int length = decode(&inst, at, (size_t)(end - at));
        if (length < 0 || (print && print(&inst, text, sizeof text) <= 0))
            break;
        *next++ = (uint8_t)length;
        at += length;
    }
    return (size_t)(next - lengths);
}

#endif
