// Writes the C types and values that stand for registers, and for x86's addresses, in the code buffer's emitters.
#include "emit/code/code.h"

#include <ctype.h>
#include <tblgen/x86.h>

static size_t root_of(size_t *parents, size_t index) {
    while (parents[index] != index)
        index = parents[index] = parents[parents[index]];
    return index;
}

// A class that has a register in two widths would make those one type, so it gets a type of its own.
static bool is_mixed(const Type *type) {
    for (size_t i = 0; i < type->members.count; i++)
        for (size_t j = 0; j < type->members.items[i]->subs.count; j++)
            if (class_contains(type, type->members.items[i]->subs.items[j].reg))
                return true;
    return false;
}

// Returns for each class the first of those that shared members join it with.
static size_t *join_classes(Arena *arena, const Model *model) {
    size_t *parents = NEW_ARRAY(arena, size_t, model->class_count);
    size_t *first_class = NEW_ARRAY(arena, size_t, model->register_limit); // plus 1
    for (size_t i = 0; i < model->class_count; i++) {
        const Type *type = model->types.items[i];
        parents[i] = i;
        for (size_t j = 0, count = is_mixed(type) ? 0 : type->members.count; j < count; j++) {
            size_t *first = &first_class[type->members.items[j]->id];
            *first = *first ? *first : i + 1;
            size_t one = root_of(parents, i), other = root_of(parents, *first - 1);
            parents[one > other ? one : other] = one > other ? other : one;
        }
    }
    for (size_t i = 0; i < model->class_count; i++)
        parents[i] = root_of(parents, i);
    return parents;
}

void find_register_files(CodeOutput *code) {
    Context *context = code->output->context;
    const Model *model = code->model;
    const size_t *roots = join_classes(&context->arena, model);
    RegisterFile *files = NEW_ARRAY(&context->arena, RegisterFile, model->class_count);
    code->files = NEW_ARRAY(&context->arena, const RegisterFile *, model->class_count);
    code->type_names = NEW_ARRAY(&context->arena, const Atom *, model->class_count);
    Buffer text = {0};
    for (size_t i = 0; i < model->class_count; i++) {
        const Type *type = model->types.items[i];
        RegisterFile *file = &files[roots[i]];
        for (size_t j = 0; j < type->members.count; j++) {
            const Register *reg = type->members.items[j];
            file->lowest = !file->lowest || reg->id < file->lowest->id ? reg : file->lowest;
            file->highest = !file->highest || reg->id > file->highest->id ? reg : file->highest;
        }
        file->widest = !file->widest || type->members.count > file->widest->members.count ? type : file->widest;
        code->files[i] = type->members.count ? file : NULL;
        text.length = 0;
        put_code(&text, &code->named, "$p_reg_");
        put_c_name(&text, type->name);
        code->type_names[i] = intern(&context->atoms, text.bytes, text.length);
    }
    for (size_t i = 0; i < model->class_count; i++) {
        text.length = 0;
        put_text(&text, "tg_reg_at_(");
        put_register(&text, model, files[i].lowest);
        put_text(&text, ", ");
        files[i].to_id = intern(&context->atoms, text.bytes, text.length);
    }
    buffer_release(&text);
}

// The highest index is no register's, and stands for one of another class.
static void put_type_of_class(CodeOutput *code, Buffer *file, const Type *type) {
    const RegisterFile *registers = code->files[type->index];
    const char *name = code->type_names[type->index]->text, *tag = code->type_names[registers->widest->index]->text;
    unsigned span = registers->highest->id - registers->lowest->id + 1U;
    const char *index = span <= UINT8_MAX ? "uint8_t" : "uint16_t";
    if (type == registers->widest)
        put_format(file, "typedef struct %s {\n    %s index_;\n} %s;\n", tag, index, name);
    else
        put_format(file, "typedef struct %s %s;\n", tag, name);
    put_format(file, "static inline %s %s_as_", name, code->named.name->text);
    put_c_name(file, type->name);
    put_text(file, "(tg_reg reg) {\n    unsigned index = reg - (unsigned)");
    put_register(file, code->model, registers->lowest);
    put_format(file, ";\n    %s value = {(%s)(index < %u ? index : ~0U)};\n    return value;\n}\n", name, index, span);
}

static void put_value(CodeOutput *code, Buffer *file, const RegisterFile *registers, const Register *reg,
                      const Atom *name) {
    Buffer lower = {0};
    put_c_name(&lower, name);
    for (size_t i = 0; i < lower.length; i++)
        lower.bytes[i] = (char)tolower((unsigned char)lower.bytes[i]);
    Context *context = code->output->context;
    if (take_name(code, intern(&context->atoms, lower.bytes, lower.length))) {
        RegisterValue value = {reg, code->type_names[registers->widest->index],
                               intern_format(&context->atoms, "%s_%s", code->named.name->text, lower.bytes)};
        put_format(file, "static const %s %s TG_MAYBE_UNUSED = {%d};\n", value.type->text, value.name->text,
                   reg->id - registers->lowest->id);
        PUSH(&context->arena, code->output->register_values, value);
    }
    buffer_release(&lower);
}

void put_register_values(CodeOutput *code, Buffer *file) {
    const Model *model = code->model;
    const RegisterFile **file_of =
        NEW_ARRAY(&code->output->context->arena, const RegisterFile *, model->register_limit);
    put_text(file, "// A register of each class, and one that is made from a tg_reg. Classes that share a member have "
                   "one type.\n");
    for (unsigned widest = 2; widest--;) {
        for (size_t i = 0; i < model->class_count; i++) {
            const Type *type = model->types.items[i];
            if (code->files[i] && (type == code->files[i]->widest) == widest)
                put_type_of_class(code, file, type);
            for (size_t j = 0, count = widest && !is_mixed(type) ? type->members.count : 0; j < count; j++)
                file_of[type->members.items[j]->id] = code->files[i];
        }
    }
    put_text(file, "\n// Each register by its name in lower case, and then by its other names in assembly text.\n");
    for (unsigned spelled = 0; spelled < 2; spelled++) {
        for (size_t i = 0; i < model->registers.count; i++) {
            const Register *reg = model->registers.items[i];
            if (file_of[reg->id] && !spelled)
                put_value(code, file, file_of[reg->id], reg, reg->name);
            for (size_t j = 0; file_of[reg->id] && spelled && j < reg->spellings.count; j++)
                if (reg->spellings.items[j]->is_word)
                    put_value(code, file, file_of[reg->id], reg, reg->spellings.items[j]);
        }
    }
    put_char(file, '\n');
}

void put_x86_places(CodeOutput *code, Buffer *file) {
    if (!code->output->tables->x86)
        return;
    put_code(file, &code->named,
             "// Memory at a label, and at any address that tg_x86_address makes.\n"
             "static inline tg_x86_place $p_at_label(tg_label label) {\n    return tg_x86_place_at(label, 0);\n}\n"
             "static inline tg_x86_place $p_at_label_plus(tg_label label, int64_t offset) {\n"
             "    return tg_x86_place_at(label, offset);\n}\n"
             "static inline tg_x86_place $p_at_mem(tg_x86_mem mem) {\n    return tg_x86_place_of(mem);\n}\n");
    for (size_t i = 0; i < code->model->class_count; i++) {
        const RegisterFile *general = code->files[i];
        if (!general || tg_x86_family_of(general->lowest->id) != TG_X86_GPR64 || is_mixed(general->widest))
            continue;
        const char *type = code->type_names[general->widest->index]->text, *prefix = code->named.name->text;
        unsigned lowest = general->lowest->id;
        put_format(file,
                   "// [base + offset] and [base + scale * index + offset]\n"
                   "TG_X86_INLINE tg_x86_place %s_at(%s base, int64_t offset) {\n"
                   "    return tg_x86_place_from(base.index_ + %uU, TG_NO_REG, 0, offset);\n}\n"
                   "TG_X86_INLINE tg_x86_place %s_at_index(%s base, %s index, unsigned scale, int64_t offset) {\n"
                   "    return tg_x86_place_from(base.index_ + %uU, index.index_ + %uU, scale, offset);\n}\n",
                   prefix, type, lowest, prefix, type, type, lowest, lowest);
        break;
    }
    put_char(file, '\n');
}
