// Encodes a real program's x86 code with the generic encoder, beside LLVM and Zydis.
#include "bench/loops.h"
#include "bench/peers.h"
#include "support/arena.h"

#include "x86.h"

enum { SAMPLE = 32768 };
static Code code;
static tg_inst *requests;

static size_t generic(uint8_t *out, size_t capacity) {
    return encode_all(requests, code.count, x86_encode, out, capacity);
}

// What no encoder can do without: it reads a request's opcode and first two operands, with no branch.
__attribute__((noinline)) static int read_request(const tg_inst *inst, uint8_t *out, size_t capacity) {
    const tg_operand *operands = inst->operands;
    *out = (uint8_t)(inst->opcode + operands[0].reg + operands[1].reg + (uint64_t)operands[1].value);
    return capacity ? 1 : -1;
}

static size_t read_only(uint8_t *out, size_t capacity) {
    return encode_all(requests, code.count, read_request, out, capacity);
}

int main(int count, char **arguments) {
    if (count != 2)
        fail("name one file of x86-64 code", arguments[0]);
    llvm_start("x86_64", "", 1);
    code = llvm_encoded_again(sample_code(arguments[1], zydis_length, SAMPLE));
    requests = make_requests(code, x86_decode);
    llvm_prepare(code);
    zydis_prepare_encoding(code);
    // LLVM leaves a branch's distance to a fixup, and Zydis picks its own forms.
    const Contestant encoders[] = {{"tblgen", generic, SAME_BYTES},
                                   {"LLVM", llvm_encode, OWN_BYTES},
                                   {"Zydis", zydis_encode, OWN_BYTES},
                                   {"Reading the requests alone", read_only, OWN_BYTES}};
    measure("x86 generic encode", encoders, COUNT_OF(encoders), code.bytes, code.size, code.count);
    return 0;
}
