// Builds the rows of the instructions that copy, spill and reload registers.
#include "lower/core.h"

static bool takes_wider_registers(const Type *type, const Move *move) {
    for (size_t i = 0; i < move->instruction->operand_count; i++) {
        bool is_moved = move->roles[i] == TG_ROLE_TO || move->roles[i] == TG_ROLE_FROM;
        for (size_t j = 0; is_moved && j < type->members.count; j++)
            if (!class_contains(move->instruction->operands[i].type, type->members.items[j]))
                return true;
    }
    return false;
}

static tg_move move_row(Context *context, CoreTables *core, const Type *type, int kind, const Move *move) {
    tg_move_use use = move->is_default ? TG_MOVE_DEFAULT : TG_MOVE_ALTERNATIVE;
    if (move->is_default && takes_wider_registers(type, move)) {
        use = TG_MOVE_WIDENING_DEFAULT;
        core->tables.fit_move = tg_tables_fit_move;
    }
    tg_move row = {
        .reg_class = type->index, .kind = (uint8_t)kind, .use = (uint8_t)use, .opcode = move->instruction->opcode};
    int64_t fixed[TG_MAX_OPERANDS];
    size_t fixed_count = 0;
    for (size_t i = 0; i < move->instruction->operand_count; i++) {
        row.roles[i] = (uint8_t)move->roles[i];
        if (move->roles[i] == TG_ROLE_FIXED_REG || move->roles[i] == TG_ROLE_FIXED_IMM)
            fixed[fixed_count++] = move->fixed[i];
    }
    const PoolRun *run = pool_add(context, &core->values, fixed, fixed_count);
    row.fixed = run->offset;
    PUSH(&context->arena, core->move_runs, run);
    return row;
}

void build_moves(Context *context, const Model *model, CoreTables *core) {
    LIST(tg_move) rows = {0};
    uint32_t *first = NEW_ARRAY(&context->arena, uint32_t, model->class_count + 1);
    for (size_t i = 0; i < model->class_count; i++) {
        const Type *type = model->types.items[i];
        for (int kind = 0; kind < TG_NUM_MOVE_KINDS; kind++)
            for (size_t j = 0; j < type->moves[kind].count; j++)
                if (!type->moves[kind].items[j].instruction->dropped)
                    PUSH(&context->arena, rows, move_row(context, core, type, kind, &type->moves[kind].items[j]));
        first[i + 1] = (uint32_t)rows.count;
    }
    core->tables.moves = rows.count ? rows.items : NEW(&context->arena, tg_move);
    core->tables.first_moves = first;
}
