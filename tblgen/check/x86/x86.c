// Runs the checks of an x86 target's encodings.
#include "check/x86/form.h"

#include <tblgen/internal/x86_tables.h>

static const uint64_t type_mask = (UINT64_C(1) << TG_X86_TYPE_WIDTH) - 1;

bool x86_fault(const X86Form *form, Position at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(form->checker->context, at, format, arguments);
    va_end(arguments);
    return false;
}

bool x86_lacks_bit(const X86Form *form, int key, const char *what, const char *bits) {
    x86_fault(form, form->instruction->record->at, "%s %s, so its type needs %s", form->instruction->name->text, what,
              bits);
    report_note(form->checker->context, x86_key_position(form, key), "'%s' is set here", x86_key_name(key));
    return false;
}

static bool check_ts_fields_leave_room(Checker *checker) {
    bool fine = true;
    for (size_t i = 0; i < checker->model->ts_fields.count; i++) {
        const TsField *field = checker->model->ts_fields.items[i];
        if (!field->width || field->low >= TG_X86_TYPE_WIDTH)
            continue;
        checking(checker, field->record);
        report_error(checker->context, field_position(field->record, TS_FLAG_BITS),
                     "%s overlaps the x86 type bits, which are %d..0 of ts_flags", field->name->text,
                     TG_X86_TYPE_WIDTH - 1);
        fine = false;
    }
    return fine;
}

static void claim_prefixed_emitter(const X86Form *form) {
    Buffer name = {0};
    put_c_name(&name, form->instruction->name);
    put_text(&name, "_with");
    claim_identifier(form->checker, intern_text(&form->checker->context->atoms, name.bytes),
                     form->instruction->record->at);
    buffer_release(&name);
}

static bool check_form(X86Form *form, bool fields_fine) {
    Instruction *instruction = form->instruction;
    if (fields_fine && (instruction->ts_flags & type_mask))
        return x86_fault(form, field_position(instruction->record, INSTRUCTION_TS_FLAGS),
                         "ts_flags sets some of bits %d..0, which belong to 'type'", TG_X86_TYPE_WIDTH - 1);
    if (!read_x86_type_bits(form))
        return false;
    instruction->ts_flags |= form->type;
    if (!instruction->record->fields[INSTRUCTION_ENCODING])
        return true;
    if (!read_x86_keys(form) || !read_x86_slots(form) || !resolve_x86_opcode(form) || !resolve_x86_options(form) ||
        !resolve_x86_ignored(form))
        return false;
    X86Encoding *encoding = form->encoding;
    if (encoding->info.prefixes)
        claim_prefixed_emitter(form);
    if (!x86_has_address(encoding) && !encoding->address_size)
        encoding->info.prefixes |= TG_PREFIX_ADDR32;
    encoding->pattern = x86_pattern_of(encoding);
    instruction->x86 = encoding;
    return true;
}

// `narrow` is the pattern of a form that needs the prefix 67. A form that differs from it in nothing else would become
// that form with the prefix, so it does not take TG_PREFIX_ADDR32.
static void reserve_addr32(const X86Bucket *bucket, X86Pattern narrow, X86Encoding *encodings) {
    for (size_t i = 0; i < bucket->count; i++) {
        X86Encoding *other = &encodings[bucket->items[i]->x86 - encodings];
        if ((other->pattern.care & narrow.care & (other->pattern.value ^ narrow.value)) == TG_X86_KEY_67)
            other->info.prefixes &= (uint8_t)~TG_PREFIX_ADDR32;
    }
}

void check_x86_encodings(Checker *checker) {
    const Model *model = checker->model;
    Arena *arena = &checker->context->arena;
    bool fields_fine = check_ts_fields_leave_room(checker);
    X86Names names = {0};
    X86Encoding *encodings = NEW_ARRAY(arena, X86Encoding, model->instructions.count);
    X86Class *classes = NEW_ARRAY(arena, X86Class, model->types.count);
    for (size_t i = 0; i < model->types.count; i++)
        classes[i] = x86_class_of(model->types.items[i]);
    for (size_t i = 0; i < model->instructions.count; i++) {
        Instruction *instruction = model->instructions.items[i];
        if (instruction->faulty)
            continue;
        X86Form form = {.checker = checker,
                        .names = &names,
                        .classes = classes,
                        .instruction = instruction,
                        .encoding = &encodings[i]};
        checking(checker, instruction->record);
        instruction->faulty = !check_form(&form, fields_fine);
    }
    const X86Bucket *buckets = x86_buckets(checker->context, model);
    for (size_t root = 0; root < (size_t)TG_X86_NUM_MAPS * 256; root++)
        for (size_t i = 0; i < buckets[root].count; i++)
            if (buckets[root].items[i]->x86->address_size == 32)
                reserve_addr32(&buckets[root], buckets[root].items[i]->x86->pattern, encodings);
    check_x86_overlaps(checker, buckets);
}
