// How the asm command settles long chains of branches, each of which pushes another out of reach.
#include "assemble/assemble.h"
#include "lower/code/code.h"
#include "support/definitions.h"
#include "support/test.h"

// The target's short jump takes a word, and reaches 127 words on and 128 back. Its long one takes two.
enum { WORD = 2, PERIOD = 100, PERIODS = 400, WORDS = PERIOD * (PERIODS + 4) };
// A round for each link would take hundreds.
enum { MOST_ENCODINGS_PER_JUMP = 200 };

static size_t jump_parses, jump_encodings;
static const tg_code_encoder *real_encoder;

static int counting_parse(const tg_parser *parser, tg_inst *inst, const char *text, size_t size,
                          const tg_parse_options *options, tg_text_outcome *outcome) {
    jump_parses += *text == 'j';
    return tg_text_parse(parser, inst, text, size, options, outcome);
}

static int counting_encode(const tg_code_target *target, uint32_t opcode, const int64_t *values, uint8_t *out) {
    (void)target;
    jump_encodings++;
    return real_encoder->target->encode(real_encoder->target, opcode, values, out);
}

// `distances` has one for each word: that of its jump while all are short, or 0 for another instruction.
static void assert_jumps_settle_at(int size, const int *distances) {
    Compiled *compiled = compile_file("tests/targets/spelled.yaml");
    Tables tables = *tables_of(compiled);
    TextTables text = *tables.text;
    CodeTables code = *tables.code;
    real_encoder = &tables.code->encoder;
    text.parse = counting_parse;
    code.target.encode = counting_encode;
    code.encoder.target = &code.target;
    tables.text = &text;
    tables.code = &code;
    Machine machine = {.context = &compiled->context};
    machine_start(&machine, &tables);
    static int addresses[WORDS + 1];
    for (int word = 0; word < WORDS; word++) {
        put_format(&machine.input, distances[word] ? "w%d: jump w%d\n" : "w%d: shl r0\n", word, word + distances[word]);
        addresses[word + 1] = addresses[word] + (distances[word] ? size : WORD);
    }

    Buffer bytes = {0};
    jump_parses = jump_encodings = 0;
    ck_assert(assemble(&machine, false, &bytes));
    ck_assert_uint_eq(bytes.length, (size_t)addresses[WORDS]);
    size_t jumps = 0;
    for (int word = 0; word < WORDS; word++) {
        if (!distances[word])
            continue;
        tg_inst inst;
        const uint8_t *jump = (const uint8_t *)bytes.bytes + addresses[word];
        ck_assert_int_eq(tables.decode(&tables, &inst, jump, (size_t)size, NULL, NULL), size);
        ck_assert_int_eq(addresses[word] + inst.operands[0].value, addresses[word + distances[word]]);
        jumps++;
    }
    ck_assert_uint_eq(jump_parses, jumps);
    ck_assert_uint_ge(jump_encodings, jumps);
    ck_assert_uint_le(jump_encodings, MOST_ENCODINGS_PER_JUMP * jumps);
    buffer_release(&bytes);
    machine_release(&machine);
    compiled_release(compiled);
}

static int *link_at(int *distances, int period) {
    return &distances[PERIOD * (period + 2)];
}

START_TEST(a_chain_grows_from_its_end) {
    static int distances[WORDS];
    for (int period = 0; period < PERIODS; period++)
        *link_at(distances, period) = 127;
    assert_jumps_settle_at(WORD, distances);
    *link_at(distances, PERIODS - 1) = 128;
    assert_jumps_settle_at(2 * WORD, distances);
}
END_TEST

START_TEST(a_chain_grows_from_its_start) {
    static int distances[WORDS];
    for (int period = 0; period < PERIODS; period++)
        *link_at(distances, period) = -128;
    assert_jumps_settle_at(WORD, distances);
    *link_at(distances, 0) = -129;
    assert_jumps_settle_at(2 * WORD, distances);
}
END_TEST

// Each backward jump pushes the forward one before it, and the two together push the next backward one.
START_TEST(a_chain_that_turns_at_every_link_grows) {
    static int distances[WORDS];
    for (int period = 0; period < PERIODS; period++) {
        link_at(distances, period)[0] = 127;
        link_at(distances, period)[1] = -127;
    }
    assert_jumps_settle_at(WORD, distances);
    link_at(distances, 0)[1] = -129;
    assert_jumps_settle_at(2 * WORD, distances);
}
END_TEST

static const char far_reaching[] =
    "format: 1\n"
    "target: {name: t, encoder: bits, endian: big}\n"
    "operand_types:\n"
    "  near: {kind: pcrel, bits: 16, signed: true, align: 2}\n"
    "  far: {kind: pcrel, bits: 31, signed: true}\n"
    "instructions:\n"
    "  SHORT: {asm: 'short $to', ins: {to: near}, size: 2, encoding: {15: 0, 14..0: 'to[15:1]'}}\n"
    "  LONG: {asm: 'long $to', ins: {to: far}, size: 4, encoding: {31: 1, 30..0: to}}\n"
    "sequences: {SHORT: {cases: [[{LONG: [to]}]]}}\n";

// Forward jumps are followed by as many backward ones, and each spans all that grew before it. So every link of the
// chain crosses the middle. Returns whether the layout ran out of its budget.
static bool settle_crossing_chain(int half) {
    enum { REACH = 1 << 15, MOST = 4000 };
    static uint8_t memory[1 << 21];
    static tg_label jumps[2 * MOST + 1], targets[2 * MOST + 1];
    Compiled *compiled = compile_text(far_reaching);
    const Tables *tables = tables_of(compiled);
    tg_code code = tg_code_in(&tables->code->target, memory, sizeof memory);
    int count = 2 * half + 1, end = 2 * REACH + WORD * count;
    for (int i = 0; i < count; i++) {
        jumps[i] = tg_new_label(&code);
        targets[i] = tg_new_label(&code);
    }
    // Jump `half` is out of reach. Each other has room for one word less than the links before it add.
    static int target_at[(2 * REACH) / WORD + 2 * MOST + 2][4];
    memset(target_at, 0, sizeof target_at);
    for (int i = 0; i < count; i++) {
        int before = i < half ? 2 * (half - i) - 1 : 2 * (i - half), place = REACH + WORD * i;
        int *slot = target_at[(i <= half ? place + REACH - WORD * before : place - REACH + WORD * (before - 1)) / WORD];
        while (*slot)
            slot++;
        *slot = i + 1;
    }
    for (int place = 0; place <= end; place += WORD) {
        for (const int *slot = target_at[place / WORD]; *slot; slot++)
            tg_bind(&code, targets[*slot - 1]);
        int jump = (place - REACH) / WORD;
        if (place < REACH || jump >= count) {
            tg_put_number(&code, 0, WORD);
            continue;
        }
        tg_bind(&code, jumps[jump]);
        tg_code_put_branch(&code, &tables->code->target, tables->code->target.cases, targets[jump], 0);
    }
    ck_assert_int_eq(tg_finish_at(&code, 0), end + WORD + WORD * count);
    for (int i = 0; i < count; i++) {
        tg_inst inst;
        int offset = tg_label_offset(&code, jumps[i]);
        if (tables->decode(tables, &inst, memory + offset, 4, NULL, NULL) != 4 ||
            offset + inst.operands[0].value != tg_label_offset(&code, targets[i]))
            ck_abort_msg("jump %d misses its label", i);
    }
    compiled_release(compiled);
    return code.hurried_;
}

START_TEST(the_work_for_a_chain_that_crosses_the_middle_is_bounded) {
    ck_assert(!settle_crossing_chain(100));
    ck_assert(settle_crossing_chain(4000));
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("layout", a_chain_grows_from_its_end, a_chain_grows_from_its_start,
                    a_chain_that_turns_at_every_link_grows, the_work_for_a_chain_that_crosses_the_middle_is_bounded);
}
