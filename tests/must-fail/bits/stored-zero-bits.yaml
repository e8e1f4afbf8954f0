# A distance is stored in bytes where the field most likely counts words. A slice or a wider field says what is meant.
format: 1
include: [base.inc.yaml]
operand_types:
  near:  {kind: pcrel, bits: 10, signed: true, align: 2}
  bytes: {kind: pcrel, bits: 10, signed: true, align: 2, allow: [stored-zero-bits]}
  even:  {kind: imm, bits: 10, align: 2}
instructions:
  JA: {size: 2, ins: {to: near},  asm: "ja $to", encoding: {15..10: 1, 9..0: to}}
  JB: {size: 2, ins: {to: near},  asm: "jb $to", encoding: {15..10: 2, 9..0: to}, allow: [stored-zero-bits]}
  JC: {size: 2, ins: {to: near},  asm: "jc $to", encoding: {15..10: 3, 9..0: "to[9:0]"}}
  JD: {size: 2, ins: {to: near},  asm: "jd $to", encoding: {15..12: 1, 11..0: to}}
  JE: {size: 2, ins: {to: bytes}, asm: "je $to", encoding: {15..10: 8, 9..0: to}}
  LI: {size: 2, ins: {to: even},  asm: "li $to", encoding: {15..10: 9, 9..0: to}}
  JF: {size: 2, ins: {to: near},  asm: "jf $to", encoding: {15..9: 20, 8..0: to}}
# expect 9:78: warning: the field holds bit 0 of 'to', which 'align: 2' makes zero [stored-zero-bits]
# expect-also: write "to[10:1]"; 'bits' is the width of the value, not of the field, so 'near' then needs 11
# expect 15:78: warning: [stored-zero-bits]
# expect 15:78: error: no field holds bit 9 of 'to'
# expect-also: write "to[9:1]"
