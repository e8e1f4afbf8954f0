// Finds which variables are live between blocks, and gives each life of a variable a virtual register of its own.
//
// A compiler to WebAssembly uses one local for many unrelated values. So a variable is cut into pieces, one for each
// block that it is live into, and the pieces that control flow connects are joined again.
#include "backend.h"

typedef struct Piece {
    uint32_t leader;
    tg_reg reg;
    uint8_t type;
} Piece;

typedef struct Liveness {
    Body *body;
    size_t words;
    Piece *pieces;
} Liveness;

static bool has(const uint64_t *set, uint32_t bit) {
    return set[bit / 64] >> bit % 64 & 1;
}

static void add(uint64_t *set, uint32_t bit) {
    set[bit / 64] |= UINT64_C(1) << bit % 64;
}

static uint32_t shared_of(const Body *body, const Node *node) {
    return body->variables.items[node->value].shared;
}

static void start_sets(const Liveness *liveness, Block *block) {
    block->live_in = NEW(liveness->body->arena, uint64_t, 3 * liveness->words);
    block->live_out = block->live_in + liveness->words;
    block->written = block->live_out + liveness->words;
    for (const Node *node = block->last; node; node = node->previous)
        if (node->operation == GET || node->operation == SET)
            add(node->operation == GET ? block->live_in : block->written, shared_of(liveness->body, node));
}

static bool spread(const Liveness *liveness, Block *block) {
    bool has_changed = false;
    for (size_t word = 0; word < liveness->words; word++) {
        for (size_t i = 0; i < block->successors.count; i++)
            block->live_out[word] |= block->successors.items[i]->live_in[word];
        uint64_t more = block->live_out[word] & ~block->written[word] & ~block->live_in[word];
        block->live_in[word] |= more;
        has_changed |= more != 0;
    }
    return has_changed;
}

static uint32_t count_below(const uint64_t *set, size_t bit) {
    int count = bit % 64 ? __builtin_popcountll(set[bit / 64] << (64 - bit % 64)) : 0;
    for (size_t word = 0; word < bit / 64; word++)
        count += __builtin_popcountll(set[word]);
    return (uint32_t)count;
}

static uint32_t leader_of(Piece *pieces, uint32_t piece) {
    while (pieces[piece].leader != piece)
        piece = pieces[piece].leader = pieces[pieces[piece].leader].leader;
    return piece;
}

// Returns the leader of the piece with which the variable enters the block.
static uint32_t piece_into(const Liveness *liveness, const Block *block, uint32_t variable) {
    return leader_of(liveness->pieces, block->first_piece + count_below(block->live_in, variable));
}

// Joins the pieces that the variable leaves the block for, and the one that it came in as if it only passes through.
static uint32_t piece_out_of(const Liveness *liveness, const Block *block, uint32_t variable) {
    uint32_t joined = has(block->written, variable) ? UINT32_MAX : piece_into(liveness, block, variable);
    for (size_t i = 0; i < block->successors.count; i++) {
        if (has(block->successors.items[i]->live_in, variable)) {
            uint32_t piece = piece_into(liveness, block->successors.items[i], variable);
            joined = liveness->pieces[piece].leader = joined == UINT32_MAX ? piece : joined;
        }
    }
    return joined;
}

static tg_reg register_of(const Liveness *liveness, uint32_t piece) {
    Piece *leader = &liveness->pieces[leader_of(liveness->pieces, piece)];
    return leader->reg ? leader->reg : (leader->reg = new_register(liveness->body, leader->type));
}

// Returns a piece for each variable that leaves the block.
static const uint32_t *join_leaving(const Liveness *liveness, Block *block) {
    uint32_t *leaving = NEW(liveness->body->arena, uint32_t, count_below(block->live_out, 64 * liveness->words));
    for (size_t word = 0; word < liveness->words; word++)
        for (uint64_t left = block->live_out[word]; left; left &= left - 1)
            leaving[block->leaving.count++] =
                piece_out_of(liveness, block, (uint32_t)(64 * word) + (uint32_t)__builtin_ctzll(left));
    return leaving;
}

static void make_pieces(Liveness *liveness) {
    const Body *body = liveness->body;
    Type *types = NEW(body->arena, Type, body->shared_count + 1);
    for (size_t i = 0; i < body->variables.count; i++)
        types[body->variables.items[i].shared] = body->variables.items[i].type;
    uint32_t count = 0;
    for (size_t i = 0; i < body->blocks.count; i++)
        count += count_below(body->blocks.items[i]->live_in, 64 * liveness->words);
    liveness->pieces = NEW(body->arena, Piece, count);
    count = 0;
    for (size_t i = 0; i < body->blocks.count; i++) {
        Block *block = body->blocks.items[i];
        block->first_piece = count;
        for (size_t word = 0; word < liveness->words; word++)
            for (uint64_t left = block->live_in[word]; left; left &= left - 1, count++)
                liveness->pieces[count] =
                    (Piece){count, .type = (uint8_t)types[64 * word + (size_t)__builtin_ctzll(left)]};
    }
}

// A GET that a SET of its block would overwrite becomes a TAKE, which copies.
static void count_uses(const Liveness *liveness, Block *block) {
    const Body *body = liveness->body;
    for (Node *node = block->last; node; node = node->previous) {
        uint32_t variable = node->operation == GET || node->operation == SET ? shared_of(body, node) : 0;
        if (node->operation == SET && has(block->live_out, variable)) {
            node->is_needed = true;
            node->reg = node->ins[0]->stored_in = block->leaving.items[count_below(block->live_out, variable)];
        } else if (node->operation == GET) {
            tg_reg reg = register_of(liveness, piece_into(liveness, block, variable));
            bool is_overwritten = has(block->written, variable) && has(block->live_out, variable);
            node->operation = is_overwritten ? TAKE : GET;
            node->reg = is_overwritten ? TG_NO_REG : reg;
            node->value = reg;
        } else if (node->operation != SET) {
            node->is_needed = node->type == NO_TYPE;
        }
        for (size_t i = 0; i < TG_MAX_NODE_INS && node->ins[i] && (node->is_needed || node->uses); i++)
            node->ins[i]->uses++;
    }
}

void find_live_values(Body *body) {
    Liveness liveness = {body, .words = body->shared_count / 64 + 1};
    Block **blocks = body->blocks.items;
    size_t count = body->blocks.count;
    for (size_t i = 0; i < count; i++)
        start_sets(&liveness, blocks[i]);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = count; i--;)
            has_changed |= spread(&liveness, blocks[i]);
    }
    make_pieces(&liveness);
    const uint32_t **leaving = NEW(body->arena, const uint32_t *, count);
    for (size_t i = 0; i < count; i++)
        leaving[i] = join_leaving(&liveness, blocks[i]);
    for (size_t i = 0; i < count; i++) {
        blocks[i]->leaving.items = NEW(body->arena, tg_reg, blocks[i]->leaving.count);
        for (size_t j = 0; j < blocks[i]->leaving.count; j++)
            blocks[i]->leaving.items[j] = register_of(&liveness, leaving[i][j]);
        count_uses(&liveness, blocks[i]);
    }
}
