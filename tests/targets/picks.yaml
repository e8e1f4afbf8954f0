# A target with operators of its own, for the tests of selection.
format: 1
target: {name: picks, encoder: none}

features:
  Fast: {}
registers:
  R$(n): {for: {n: 0..3}, number: $(n)}
register_classes:
  GPR: {bits: 32, members: [R0..R3], copy: MOVE}
operand_types:
  small: {kind: imm, bits: 8, signed: true, default: 0}
  whole: {kind: imm, bits: 32, modulo: 32}
  near:  {kind: pcrel, bits: 16, signed: true}
  place: {kind: mem, bits: 32}

value_types:
  word: {bits: 32, class: GPR}
operators:
  number: {types: [word], out: same, holds: number}
  plus:   {types: [word], ins: [same, same], out: same, commutes: true}
  minus:  {types: [word], ins: [same, same], out: same}
  negate: {types: [word], ins: [same], out: same}
  below:  {types: [word], ins: [same, same], out: same, commutes: above}
  above:  {types: [word], ins: [same, same], out: same, commutes: below}
  fetch:  {types: [word], ins: [same], out: same, effect: loads}
  go:     {holds: label, effect: other}

templates:
  Computes: {params: [operator], outs: {d: GPR}, ins: {a: GPR, b: GPR}, selects: {word: [$(operator), a, b]}}
instructions:
  MOVE:  {outs: {d: GPR}, ins: {a: GPR}}
  ADD:   {is: Computes, operator: plus}
  SUB:   {is: Computes, operator: minus, tied: {a: d}}
  LESS:  {is: Computes, operator: below}
  ADDI:  {outs: {d: GPR}, ins: {a: GPR, k: small}, selects: {word: [plus, a, k]}}
  SET:   {outs: {d: GPR}, ins: {k: whole}, selects: {word: [number, k]}}
  LOAD:  {outs: {d: GPR}, ins: {p: GPR, k: small}, flags: [MayLoad], selects: {word: [fetch, p]}}
  ADDM:  {outs: {d: GPR}, ins: {a: GPR, p: place}, flags: [MayLoad], selects: {word: [plus, a, [fetch, p]]}}
  TWICE: {outs: {d: GPR}, ins: {a: GPR}, features: [Fast]}
  GO:    {ins: {to: near}, flags: [Branch, Barrier, Terminator], selects: [go, to]}

patterns:
  twice:  {match: [word.plus, a, a], emit: [{TWICE: [out, a]}]}
  negate: {match: [word.negate, a], emit: [{word.minus: [out, 0, a]}]}
  offset: {match: [word.plus, b, k], address: {base: b, offset: k}}
  sum:    {match: [word.minus, a, [negate, b]], emit: [{SET: [one, 1]}, {word.plus: [out, a, b]}], cost: 1}
