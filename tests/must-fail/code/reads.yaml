format: 1
include: [base.inc.yaml]
instructions:
  GET:   {asm: "get $rd, $rs", outs: {rd: GPR}, ins: {rs: GPR}, flags: [MayLoad], size: 2, encoding: {15..4: 0x900, 3..2: rd, 1..0: rs}}
  SHOW:  {asm: show, implicit_uses: [R2], flags: [UnmodeledSideEffects], size: 2, encoding: {15..0: 0xa000}}
  HIDES: {flags: [Pseudo], outs: {rd: GPR}}
  TELLS: {flags: [Pseudo, MayLoad], outs: {rd: GPR}, implicit_uses: [R3], implicit_defs: [R1]}
sequences:
  FETCH: {ins: {rd: GPR}, cases: [[{GET: [rd, R3]}]]}
  HIDES: {cases: [[{FETCH: [rd]}], [{SHOW: []}]]}
  TELLS: {cases: [[{FETCH: [R1]}, {GET: [rd, R1]}]]}
# expect 10:20: error: this step reads R3, which is not among the implicit_uses of HIDES
# expect 10:20: error: this step has MayLoad, which is not among the flags of HIDES
# expect 10:37: error: this step reads R2, which is not among the implicit_uses of HIDES
# expect 10:37: error: this step has UnmodeledSideEffects, which is not among the flags of HIDES
