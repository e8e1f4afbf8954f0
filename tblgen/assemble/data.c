// The directives that put data and padding.
#include "assemble/directives.h"
#include "assemble/expressions.h"
#include "assemble/symbols.h"

enum { MOST_ALIGNMENT_POWER = 30 };

static void store_number(const Program *program, uint8_t *out, uint64_t value, size_t size) {
    for (size_t byte = 0; byte < size; byte++)
        out[program->machine->tables->model->big_endian ? size - 1 - byte : byte] = (uint8_t)(value >> 8 * byte);
}

// A section such as .bss takes data only if every byte of it is zero.
static void put_content(Program *program, Statement *statement, const uint8_t *bytes, size_t size) {
    size_t zeros = 0;
    while (zeros < size && !bytes[zeros])
        zeros++;
    if (statement->section->header.type == TG_SECTION_TYPE_NOBITS &&
        (zeros == size || !takes_content(program, statement)))
        tg_put_zeros(&program->code, size);
    else
        tg_put_bytes(&program->code, bytes, size);
}

static int compute_number(Program *program, const Fragment *fragment, uint64_t address, size_t least, uint8_t *out,
                          size_t room) {
    (void)least;
    fragment->statement->own_offset =
        (uint32_t)(address - tg_code_address(&program->code, fragment->statement->start.id_));
    Value value = evaluate_in_layout(program, fragment->statement, fragment->text, 8 * (unsigned)room);
    store_number(program, out, value.number, room);
    return value.kind == VALUE_NUMBER ? (int)room : -1;
}

// Returns false after reporting.
static bool put_with_labels(Program *program, Statement *statement, Span text, Value value, unsigned size) {
    if (!takes_content(program, statement))
        return false;
    if (!program->is_object || value.kind == VALUE_COMPUTED) {
        add_fragment(program, (Fragment){statement, .compute = compute_number, text, (int)size});
        tg_code_put_computed(&program->code, size, false);
        return true;
    }
    if (statement->error || !check_defined(program, statement, value.base, text.at))
        return false;
    if (value.from && (!section_of(value.from) || (section_of(value.from) != section_of(value.base) &&
                                                   section_of(value.from) != statement->section))) {
        fail_at(program, statement, text.at,
                "the label that is taken away must be in this section, or in the other label's");
        return false;
    }
    tg_label base = label_of(program, value.base), from = value.from ? label_of(program, value.from) : (tg_label){0};
    add_fragment(program, (Fragment){statement, .text = text, .detail = (int)size});
    tg_code_put_sum(&program->code, base, (int64_t)value.number, from, size);
    return true;
}

// A faulty value still takes its bytes, so that later addresses, and the messages about them, stay right.
void put_numbers_directive(Program *program, Statement *statement, int size) {
    for (Span rest = statement->arguments; rest.at; statement->own_offset += (uint32_t)size) {
        Span text = next_argument(&rest);
        Value value = analyse(program, statement, text, 8 * (unsigned)size);
        uint8_t bytes[8];
        if (value.kind > VALUE_NUMBER && put_with_labels(program, statement, text, value, (unsigned)size))
            continue;
        store_number(program, bytes, value.kind == VALUE_NUMBER ? value.number : 0, (size_t)size);
        put_content(program, statement, bytes, (size_t)size);
    }
}

void put_strings(Program *program, Statement *statement, int ends_with_nul) {
    Buffer bytes = {0};
    for (Span rest = statement->arguments; rest.at && read_string(program, statement, next_argument(&rest), &bytes);)
        put_bytes(&bytes, "", (size_t)ends_with_nul);
    put_content(program, statement, (const uint8_t *)bytes.bytes, bytes.length);
    buffer_release(&bytes);
}

// Sets `fill` unless the argument is missing. Returns false after reporting.
static bool read_fill(Program *program, Statement *statement, Span text, int *fill) {
    if (!length_of(text))
        return true;
    Value value = analyse(program, statement, text, 8);
    if (value.kind != VALUE_NUMBER)
        fail_at(program, statement, text.at, "expected a byte that needs no label");
    *fill = (uint8_t)value.number;
    return value.kind == VALUE_NUMBER && (!*fill || takes_content(program, statement));
}

static int compute_fill(Program *program, const Fragment *fragment, uint64_t address, size_t least, uint8_t *out,
                        size_t room) {
    (void)address, (void)least;
    Value count = evaluate_in_layout(program, fragment->statement, fragment->text, 64);
    if (count.kind != VALUE_NUMBER || count.number > INT32_MAX) {
        fail_at(program, fragment->statement, fragment->text.at, "the count is negative, or more than %d", INT32_MAX);
        return -1;
    }
    if (out)
        memset(out, fragment->detail, room);
    return (int)count.number;
}

void put_zeros(Program *program, Statement *statement, int variant) {
    (void)variant;
    Span arguments[2];
    int fill = 0;
    uint64_t count = 0;
    if (!split_arguments(program, statement, arguments, 1, 2) || !read_fill(program, statement, arguments[1], &fill))
        return;
    if (analyse(program, statement, arguments[0], 64).kind <= VALUE_NUMBER) {
        if (read_count(program, statement, arguments[0], INT32_MAX, &count))
            tg_code_fill(&program->code, (size_t)count, fill);
    } else if (program->is_object && statement->section->header.type == TG_SECTION_TYPE_NOBITS) {
        fail_at(program, statement, arguments[0].at, "in %s, the count cannot depend on labels",
                statement->section->header.name);
    } else {
        add_fragment(program, (Fragment){statement, .compute = compute_fill, arguments[0], fill});
        tg_code_put_computed(&program->code, 0, true);
    }
}

void put_alignment(Program *program, Statement *statement, int unit) {
    enum { AMOUNT, FILL, MOST, COUNT };
    Span arguments[COUNT];
    uint64_t amount = 0, most = 0;
    int fill = TG_CODE_NO_OPS;
    if (!split_arguments(program, statement, arguments, 1, COUNT) ||
        !read_count(program, statement, arguments[AMOUNT],
                    unit == ALIGN_POWER ? MOST_ALIGNMENT_POWER : 1 << MOST_ALIGNMENT_POWER, &amount) ||
        !read_fill(program, statement, arguments[FILL], &fill) ||
        (length_of(arguments[MOST]) && !read_count(program, statement, arguments[MOST], UINT32_MAX, &most)))
        return;
    size_t alignment = unit == ALIGN_POWER ? (size_t)1 << amount : amount ? (size_t)amount : 1;
    if (alignment & (alignment - 1)) {
        fail_at(program, statement, arguments[AMOUNT].at, "%zu is not a power of two", alignment);
        return;
    }
    add_fragment(program, (Fragment){statement, .text = statement->text});
    tg_code_align(&program->code, alignment, fill, most ? (uint32_t)most : UINT32_MAX);
}

void put_origin(Program *program, Statement *statement, int variant) {
    (void)variant;
    Span arguments[2];
    uint64_t address = 0;
    int fill = 0;
    if (!split_arguments(program, statement, arguments, 1, 2) ||
        !read_count(program, statement, arguments[0], program->machine->last_address, &address) ||
        !read_fill(program, statement, arguments[1], &fill))
        return;
    add_fragment(program, (Fragment){statement, .text = arguments[0]});
    tg_code_pad_to(&program->code, address, fill);
}
