// Reads the expressions and symbols that are no instruction's operands, with the runtime's own scanner.
#include "assemble/sums.h"

#include "../../runtime/src/text/expression.h"

int parse_value(const tg_parser *parser, unsigned bits, uint64_t *value, const char *text, size_t size,
                const tg_parse_options *options, tg_text_outcome *outcome) {
    Scanner scanner;
    tg_scan_start(&scanner, parser, text, size, options);
    *outcome = (tg_text_outcome){0};
    tg_text_fault *fault = &outcome->fault;
    Sum sum = {0};
    const char *start = tg_scan_spaces(&scanner, text), *end = tg_scan_sum(&scanner, start, (Bounds){0}, &sum, fault);
    uint64_t above = sum.high ? ~sum.low >> (bits - 1) : sum.low >> (bits - 1) >> 1;
    if (end && sum.symbol.name)
        end = tg_scan_fault(fault, TG_ERROR_SYMBOL, TG_FAULT_SYMBOL_SUM, sum.symbol.name,
                            sum.symbol.name + sum.symbol.length);
    else if (end && (!fits_64_bits(&sum) || above))
        end = tg_scan_fault(fault, TG_ERROR_RANGE, TG_FAULT_TOO_LARGE, start, end);
    if (fault->detail != TG_FAULT_CHARACTER)
        fault->value = bits;
    outcome->uses_address = scanner.uses_address;
    *value = sum.low;
    return end ? (int)(tg_scan_spaces(&scanner, end) - text) : tg_make_error((tg_error)fault->code, TG_NO_OPERAND);
}

int parse_sum(const tg_parser *parser, ParsedSum *sum, const char *text, size_t size, const tg_parse_options *options,
              tg_text_outcome *outcome) {
    Scanner scanner;
    tg_scan_start(&scanner, parser, text, size, options);
    *outcome = (tg_text_outcome){.fault.value = 64};
    Sum read = {0};
    const char *start = tg_scan_spaces(&scanner, text);
    const char *end = tg_scan_sum(&scanner, start, (Bounds){0}, &read, &outcome->fault);
    if (end && !fits_64_bits(&read))
        end = tg_scan_refuse(&outcome->fault, TG_ERROR_RANGE, "%t does not fit 64 bits", start, end);
    *sum = (ParsedSum){read.low, read.high < 0, read.symbol.name, read.addresses};
    return end ? (int)(tg_scan_spaces(&scanner, end) - text) : tg_make_error(outcome->fault.code, TG_NO_OPERAND);
}

size_t symbol_length(const tg_parser *parser, const char *text, size_t size) {
    Scanner scanner;
    tg_scan_start(&scanner, parser, text, size, NULL);
    const char *end = tg_scan_symbol(&scanner, text);
    return is_own_address(text, end) ? 0 : (size_t)(end - text);
}
