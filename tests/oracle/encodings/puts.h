// Reaches an emitter of the code buffer from a tg_inst. write_puts.c generates the table.
#ifndef ORACLE_PUTS_H
#define ORACLE_PUTS_H

#include "oracle/encodings/typed.h"

#include <tblgen/code.h>

// `label` stands for each symbol of the instruction.
typedef struct Put {
    uint32_t opcode;
    bool with_prefixes;
    void (*call)(tg_code *code, const tg_inst *inst, tg_label label);
} Put;

extern const Put all_puts[];
extern const size_t put_count;
extern const tg_code_target *const put_target;
extern const char put_spec[];

#endif
