// Makes memory operands. Only the x86 encoder has them.
#ifndef SUPPORT_X86_ADDRESS_H
#define SUPPORT_X86_ADDRESS_H

#include "support/operands.h"

tg_operand make_x86_address(const Model *model, const Type *type, Draw draw, Random *random);
// Changes a legal address to one that no form can hold.
void spoil_x86_address(Random *random, tg_operand *address);

#endif
