// A bit-field encoding as a row of boxes.
#include "check/bits/encoding.h"
#include "describe/describe.h"

// Writes bits `high` down to `low` of the word, which one operand owns, as slices of it: offset[12|10:5].
static void put_slices(Buffer *text, const Instruction *instruction, unsigned high, unsigned low) {
    const OperandBit *owners = instruction->bits->owners;
    put_atom(text, instruction->operands[owners[high].operand].name);
    for (unsigned left = high - low + 1; left;) {
        unsigned top = low + left - 1;
        unsigned length = 1;
        while (length < left && owners[top - length].bit + length == owners[top].bit)
            length++;
        put_format(text, "%c%d", top == high ? '[' : '|', owners[top].bit);
        if (length > 1)
            put_format(text, ":%d", owners[top - length + 1].bit);
        left -= length;
    }
    put_char(text, ']');
}

static Cell make_cell(Context *context, const Instruction *instruction, unsigned high, unsigned low) {
    const BitsEncoding *encoding = instruction->bits;
    Cell cell = {.bits = high - low + 1, .is_operand = encoding->owners[high].operand != TG_ABSENT};
    Buffer text = {0};
    if (cell.is_operand)
        put_slices(&text, instruction, high, low);
    for (unsigned bit = high + 1; !cell.is_operand && bit-- > low;)
        put_char(&text, encoding->bits.half[bit / 64] >> bit % 64 & 1 ? '1' : '0');
    cell.content = intern(&context->atoms, text.bytes, text.length);
    cell.title =
        high == low ? intern_format(&context->atoms, "%u", high) : intern_format(&context->atoms, "%u..%u", high, low);
    buffer_release(&text);
    return cell;
}

Cells encoding_cells(Context *context, const Instruction *instruction) {
    if (instruction->x86)
        return x86_cells(context, instruction);
    Cells cells = {0};
    for (unsigned end = instruction->bits ? 8U * instruction->size : 0; end;) {
        const OperandBit *owners = instruction->bits->owners;
        unsigned low = end - 1;
        while (low && owners[low - 1].operand == owners[end - 1].operand)
            low--;
        PUSH(&context->arena, cells, make_cell(context, instruction, end - 1, low));
        end = low;
    }
    return cells;
}
