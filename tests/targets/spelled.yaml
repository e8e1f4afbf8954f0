# A made-up big-endian target that uses every part of the `asm` language. A word's first byte is its opcode.
format: 1
target: {name: spelled, encoder: bits, endian: big, comment: ["#", "//"]}

features:
  WIDE: {doc: Long forms and the last register}

registers:
  R$(n): {for: {n: [0..6]}, number: $(n)}
  R7:    {number: 7, asm: [sp, r7], features: [WIDE]}
  S$(n): {for: {n: [0..3]}, number: $(n), asm: "st($(n))"}
  CARRY: {}
  PAIR0: {number: 0, asm: r0, subregs: [R0, R1]}
  PAIR2: {number: 2, asm: r2, subregs: [R2, R3]}

register_classes:
  GPR:     {bits: 32, members: [R0..R7]}
  Stack:   {bits: 32, members: [S0..S3]}
  Pair:    {bits: 64, members: [PAIR0, PAIR2]}
  only_R0: {bits: 32, members: [R0]}

operand_types:
  simm4:     {kind: imm, bits: 4, signed: true, modulo: 32}
  simm16:    {kind: imm, bits: 16, signed: true, modulo: 32}
  mask8:     {kind: imm, bits: 8, modulo: 8, print: hex}
  upper:     {kind: imm, bits: 4, signed: true, modulo: 12, nonzero: true, print: unsigned}
  imm64:     {kind: imm, bits: 64, signed: true}
  uimm64:    {kind: imm, bits: 64}
  count:     {kind: imm, bits: 4, default: 1}
  code:      {kind: imm, bits: 4}
  condition: {kind: imm, bits: 4, values: {l: 0, le: 1, e: 2, z: 2}}
  rounding:  {kind: imm, bits: 4, values: {near: 0, up: 1, "down, exact": 2}, default: near}
  port:      {kind: imm, bits: 4, values: {status: 3}, unnamed: true}
  near:      {kind: pcrel, bits: 9, signed: true, align: 2, nonzero: true}
  far:       {kind: pcrel, bits: 24, signed: true, align: 2, allow: [stored-zero-bits]}

templates:
  Short:
    params: [opcode, low]
    size: 2
    encoding: {15..8: $(opcode), 7..4: d, 3..0: $(low)}

instructions:
  LOAD_LONG:
    {asm: "load $d, #$i", outs: {d: GPR}, ins: {i: simm16}, size: 4, encoding: {31..24: 1, 23..16: d, 15..0: i}}
  LOAD_HUGE:
    {asm: "load $d, #$i", outs: {d: GPR}, ins: {i: imm64}, size: 10, features: [WIDE],
     encoding: {79..72: 2, 71..64: d, 63..0: i}}
  LOAD:  {is: Short, opcode: 3, low: i, asm: "load $d, #$i", outs: {d: GPR}, ins: {i: simm4}}
  ADD:   {is: Short, opcode: 4, low: b, asm: "add $d, $b", outs: {d: GPR}, ins: {a: GPR, b: GPR}, tied: {a: d}}
  ADD_TOO:
    {is: Short, opcode: 5, low: b, asm: "add $d, $b", outs: {d: GPR}, ins: {a: GPR, b: GPR}, tied: {a: d},
     features: [WIDE]}
  ADD_R0:
    {is: Short, opcode: 4, low: 0, asm: "add $d, $b", outs: {d: GPR}, ins: {a: GPR, b: only_R0}, tied: {a: d},
     special_case_of: [ADD]}
  ADD_QUIET:
    {is: Short, opcode: 6, low: b, asm: "{quiet} add $d, $b", outs: {d: GPR}, ins: {a: GPR, b: GPR}, tied: {a: d}}
  SHIFT: {is: Short, opcode: 7, low: n, asm: ["shl $d", "shl $d, $n", "sal $d, $n"], outs: {d: GPR}, ins: {n: count}}
  ROUND: {is: Short, opcode: 8, low: mode, asm: "round $d$[, $mode$]", outs: {d: GPR}, ins: {mode: rounding}}
  SET:   {is: Short, opcode: 9, low: cc, asm: ["set${cc:condition}eq $d", "seteq $d, $cc"], outs: {d: GPR}, ins: {cc: code}}
  IN:    {is: Short, opcode: 10, low: p, asm: "in $d, $p", outs: {d: GPR}, ins: {p: port}}
  LUI:   {is: Short, opcode: 11, low: i, asm: "lui $d, $i", outs: {d: GPR}, ins: {i: upper}}
  POP:   {is: Short, opcode: 12, low: s, asm: "pop $d, $s", outs: {d: Pair}, ins: {s: Stack}}
  MOVE:  {is: Short, opcode: 13, low: s, asm: "$d = $s", outs: {d: GPR}, ins: {s: GPR}}
  MASK:  {asm: "mask $$$m", ins: {m: mask8}, size: 2, encoding: {15..8: 14, 7..0: m}}
  PUSH:
    {asm: "push {$r}", ins: {r: {type: GPR, count: 2}}, distinct: [[r0, r1]], size: 2,
     encoding: {15..8: 15, 7..4: r0, 3..0: r1}}
  JUMP:
    {asm: "jump $to", ins: {to: near}, flags: [Branch, Terminator, Barrier], size: 2,
     encoding: {15..8: 16, 7..0: "to[8:1]"}}
  JUMP_FAR:
    {asm: "jump $to", ins: {to: far}, flags: [Branch, Terminator, Barrier], size: 4, features: [WIDE],
     encoding: {31..24: 17, 23..0: to}}
  WAIT:   {asm: "wait $n", ins: {n: uimm64}, size: 10, encoding: {79..72: 18, 71..64: 0, 63..0: n}}
  TILE:   {is: Short, opcode: 19, low: n, asm: "tile $d*$n", ins: {d: code, n: code}}
  HOLD:   {asm: "hold $r", ins: {r: GPR}, flags: [Pseudo]}
  SILENT: {flags: [Pseudo]}

aliases:
  CLEAR:  {asm: "clear $d", of: LOAD, with: {i: 0}}
  DOUBLE: {asm: "double $d", of: ADD, with: {b: a}}
  CEIL:   {asm: "ceil $d", of: ROUND, with: {mode: up}}
  STEP:   {asm: "step $d", of: ADD, with: {b: R1}}
