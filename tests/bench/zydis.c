// Zydis as a contestant.
#include "bench/peers.h"

#include <Zydis/Zydis.h>

static Code work;
static ZydisEncoderRequest *requests;

static ZydisDecoder new_decoder(void) {
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    return decoder;
}

size_t zydis_length(const uint8_t *bytes, size_t size) {
    ZydisDecoder decoder = new_decoder();
    ZydisDecodedInstruction inst;
    return ZYAN_SUCCESS(ZydisDecoderDecodeInstruction(&decoder, NULL, bytes, size, &inst)) ? inst.length : 0;
}

void zydis_prepare_decoding(Code code) {
    work = code;
}

void zydis_prepare_encoding(Code code) {
    work = code;
    requests = allocate(code.count, sizeof *requests);
    ZydisDecoder decoder = new_decoder();
    for (size_t i = 0, at = 0; i < code.count; at += code.lengths[i++]) {
        ZydisDecodedInstruction inst;
        ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
        if (!ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, code.bytes + at, code.size - at, &inst, operands)) ||
            !ZYAN_SUCCESS(ZydisEncoderDecodedInstructionToEncoderRequest(&inst, operands, inst.operand_count_visible,
                                                                         &requests[i])))
            fail("cannot make a request", "Zydis");
    }
}

size_t zydis_encode(uint8_t *out, size_t capacity) {
    size_t at = 0;
    for (size_t i = 0; i < work.count; i++) {
        ZyanUSize length = capacity - at;
        if (!ZYAN_SUCCESS(ZydisEncoderEncodeInstruction(&requests[i], out + at, &length)))
            return 0;
        at += length;
    }
    return at;
}

static size_t decode_all(const ZydisFormatter *formatter, uint8_t *lengths, size_t capacity) {
    ZydisDecoder decoder = new_decoder();
    size_t count = 0;
    for (size_t at = 0; count < work.count && count < capacity; at += lengths[count++]) {
        ZydisDecodedInstruction inst;
        ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
        char text[256];
        if (!ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, work.bytes + at, work.size - at, &inst, operands)) ||
            (formatter &&
             !ZYAN_SUCCESS(ZydisFormatterFormatInstruction(formatter, &inst, operands, inst.operand_count_visible, text,
                                                           sizeof text, ZYDIS_RUNTIME_ADDRESS_NONE, NULL))))
            break;
        lengths[count] = inst.length;
    }
    return count;
}

size_t zydis_decode(uint8_t *out, size_t capacity) {
    return decode_all(NULL, out, capacity);
}

size_t zydis_decode_and_print(uint8_t *out, size_t capacity) {
    ZydisFormatter formatter;
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_INTEL);
    return decode_all(&formatter, out, capacity);
}
