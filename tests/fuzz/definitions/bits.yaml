# A small target with encodings and text.
format: 1
target: {name: t, encoder: bits, endian: big}
features: {M: {}, N: {excludes: [M]}}
registers:
  R$(n): {for: {n: 0..7}, number: $(n)}
register_classes: {G: {bits: 16, members: [R0..R7], copy: MOV}}
operand_types:
  off: {kind: pcrel, bits: 9, signed: true, align: 2}
  mode: {kind: imm, bits: 2, values: {up: 0, down: 1}, default: up}
sched_classes: {Alu: {latency: 1}}
calling_conventions: {C: {arguments: [R1, R2], results: [R1], stack_pointer: R7}}
templates:
  Two: {params: [op], size: 2, outs: {d: G}, ins: {s: G}, asm: "$(mnemonic) $d, $s", sched: Alu,
        encoding: {15..8: $(op), 7..6: 0, 5..3: d, 2..0: s}}
instructions:
  MOV: {is: Two, op: 0}
  ADD: {is: Two, op: 1, ins: {t: G, m: mode}, tied: {t: d}, asm: "$(asm)$[, $m$]", encoding: {7..6: m}, features: [M]}
  NOP: {size: 2, asm: nop, encoding: {15..0: 0}, special_case_of: [MOV]}
  JMP: {size: 2, ins: {to: off}, asm: jmp $to, flags: [Branch, Terminator], encoding: {15..8: 2, 7..0: "to[8|7:1]"}}
aliases:
  CLR: {asm: clr $d, of: MOV, with: {s: R0}}
