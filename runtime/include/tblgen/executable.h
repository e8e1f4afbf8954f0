// A code buffer in memory of its own, which is made ready to run. Only this header needs an operating system.
#ifndef TBLGEN_EXECUTABLE_H
#define TBLGEN_EXECUTABLE_H

#include <string.h>
#include <sys/mman.h>
#include <tblgen/internal/code.h>

#ifndef MAP_ANONYMOUS
#error "<tblgen/executable.h> needs MAP_ANONYMOUS: define _DEFAULT_SOURCE before the first #include."
#endif

// Cast it to the code's own type.
typedef void (*tg_function)(void);

static inline void *tg_grow_mapping_(void *context, void *memory, size_t old_size, size_t new_size) {
    (void)context;
    void *larger = mmap(NULL, new_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (larger == MAP_FAILED)
        return NULL;
    if (old_size) {
        memcpy(larger, memory, old_size);
        munmap(memory, old_size);
    }
    return larger;
}

// Starts a buffer that can be written, and not yet run. Release it with tg_unmap, after an error too.
TG_INLINE tg_code tg_code_mapped(const tg_code_target *target) {
    return tg_code_growing(target, tg_grow_mapping_, NULL);
}

// Finishes a mapped buffer, and makes it executable in the place of writable. Returns the code's size, or the first
// error. A section that asks to be written is TG_ERROR_SECTION. After TG_ERROR_SYSTEM, errno has the reason.
TG_INLINE int tg_finish_executable(tg_code *code) {
    if (code->is_writable_)
        return tg_code_fail(code, tg_make_error(TG_ERROR_SECTION, TG_NO_OPERAND), TG_NO_OPCODE);
    int size = tg_finish(code);
    if (size < 0)
        return size;
    __builtin___clear_cache((char *)code->bytes, (char *)code->bytes + size);
    if (mprotect(code->bytes, code->capacity, PROT_READ) != 0 ||
        mprotect(code->bytes, (size_t)size, PROT_READ | PROT_EXEC) != 0)
        return tg_code_fail(code, tg_make_error(TG_ERROR_SYSTEM, TG_NO_OPERAND), TG_NO_OPCODE);
    return size;
}

// Returns the code at a label, or NULL if the buffer is not finished or the label not bound in it.
TG_INLINE tg_function tg_function_at(const tg_code *code, tg_label label) {
    int offset = tg_label_offset(code, label);
    return offset < 0 ? NULL : (tg_function)(uintptr_t)(code->bytes + offset); // NOLINT(performance-no-int-to-ptr)
}

TG_INLINE void tg_unmap(tg_code *code) {
    if (code->capacity)
        munmap(code->bytes, code->capacity);
    *code = tg_code_in(code->target_, NULL, 0);
}

#endif
