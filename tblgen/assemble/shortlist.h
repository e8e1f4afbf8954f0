// Spares the parser the forms of a mnemonic that a line's operands plainly are not.
#ifndef ASSEMBLE_SHORTLIST_H
#define ASSEMBLE_SHORTLIST_H

#include "lower/text/text.h"

typedef struct Shortlist Shortlist;

Shortlist *start_shortlist(Context *context, const tg_parser *parser);
// Returns the mnemonics' rows that may match a statement, which hold until the next call. With these the parser accepts
// only what it does with all, and picks the same form. After a failure, parse again with all rows.
tg_text_index shortlist_for(Shortlist *shortlist, const char *text, size_t length);

#endif
