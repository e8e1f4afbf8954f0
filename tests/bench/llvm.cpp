// LLVM's MC layer as a contestant.
#include "bench/peers.h"

#include <cstring>
#include <llvm/ADT/SmallString.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Support/raw_ostream.h>

using namespace llvm;

namespace {

// These live until the program ends.
const MCSubtargetInfo *subtarget;
const MCDisassembler *disassembler;
const MCCodeEmitter *emitter;
MCInstPrinter *printer;

Code work;
MCInst *requests;
SmallVector<char, 0> *encoded;

size_t decode(MCInst &inst, const uint8_t *bytes, size_t size, raw_ostream &comments) {
    uint64_t length = 0;
    inst.clear();
    auto status = disassembler->getInstruction(inst, length, ArrayRef<uint8_t>(bytes, size), 0, comments);
    return status == MCDisassembler::Success ? length : 0;
}

template <bool print> size_t decode_all(uint8_t *lengths, size_t capacity) {
    MCInst inst;
    SmallString<256> text;
    raw_svector_ostream stream(text);
    raw_ostream &comments = nulls();
    size_t count = 0;
    for (size_t at = 0; count < work.count && count < capacity; at += lengths[count++]) {
        // LLVM returns some prefixes, such as `lock`, as instructions of their own.
        size_t length = 0;
        do {
            size_t part = decode(inst, work.bytes + at + length, work.size - at - length, comments);
            if (!part)
                return count;
            length += part;
            if (print) {
                text.clear();
                printer->printInst(&inst, 0, "", *subtarget, stream);
            }
        } while (length < work.lengths[count]);
        lengths[count] = static_cast<uint8_t>(length);
    }
    return count;
}

} // namespace

void llvm_start(const char *triple, const char *features, unsigned syntax) {
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
    InitializeAllDisassemblers();
    const Triple machine(triple);
    std::string error;
    const Target *target = TargetRegistry::lookupTarget(machine, error);
    if (!target)
        fail(error.c_str(), "LLVM");
    const MCRegisterInfo *registers = target->createMCRegInfo(machine);
    const MCAsmInfo *assembly = target->createMCAsmInfo(*registers, machine, MCTargetOptions());
    const MCInstrInfo *instructions = target->createMCInstrInfo();
    subtarget = target->createMCSubtargetInfo(machine, "", features);
    auto *context = new MCContext(machine, assembly, registers, subtarget);
    disassembler = target->createMCDisassembler(*subtarget, *context);
    emitter = target->createMCCodeEmitter(*instructions, *context);
    printer = target->createMCInstPrinter(machine, syntax, *assembly, *instructions, *registers);
    encoded = new SmallVector<char, 0>;
}

size_t llvm_length(const uint8_t *bytes, size_t size) {
    MCInst inst;
    return decode(inst, bytes, size, nulls());
}

Code llvm_encoded_again(Code code) {
    Code again = {static_cast<uint8_t *>(allocate(code.size, 1)), static_cast<uint8_t *>(allocate(code.count, 1)), 0,
                  0};
    for (size_t i = 0, at = 0; i < code.count; at += code.lengths[i++]) {
        MCInst inst;
        SmallVector<char, 16> bytes;
        SmallVector<MCFixup, 4> fixups;
        if (decode(inst, code.bytes + at, code.size - at, nulls()) != code.lengths[i])
            continue;
        emitter->encodeInstruction(inst, bytes, fixups, *subtarget);
        // What has a fixup keeps the program's own bytes.
        size_t length = fixups.empty() ? bytes.size() : code.lengths[i];
        std::memcpy(again.bytes + again.size, fixups.empty() ? static_cast<void *>(bytes.data()) : code.bytes + at,
                    length);
        again.lengths[again.count++] = static_cast<uint8_t>(length);
        again.size += length;
    }
    return again;
}

void llvm_prepare(Code code) {
    work = code;
    delete[] requests;
    requests = new MCInst[code.count];
    for (size_t i = 0, at = 0; i < code.count; at += code.lengths[i++])
        if (!decode(requests[i], code.bytes + at, code.size - at, nulls()))
            fail("cannot decode an instruction to make its request", "LLVM");
}

// LLVM appends to a vector, which keeps its room between runs. The copy adds less than one CPU instruction for each.
size_t llvm_encode(uint8_t *out, size_t capacity) {
    SmallVector<MCFixup, 4> fixups;
    encoded->clear();
    for (size_t i = 0; i < work.count; i++)
        emitter->encodeInstruction(requests[i], *encoded, fixups, *subtarget);
    if (encoded->size() > capacity)
        return 0;
    std::memcpy(out, encoded->data(), encoded->size());
    return encoded->size();
}

size_t llvm_decode(uint8_t *out, size_t capacity) {
    return decode_all<false>(out, capacity);
}

size_t llvm_decode_and_print(uint8_t *out, size_t capacity) {
    return decode_all<true>(out, capacity);
}
