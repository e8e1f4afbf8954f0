#!/bin/bash
# The diff command.
source tests/support/script.sh
cp tests/compat/1/sample.yaml "$SCRATCH/old.yaml"
cd "$SCRATCH"

# changed SED-SCRIPT STATUS [OPTION]
changed() { sed "$1" old.yaml >new.yaml && exits "$2" "$TBLGEN" diff old.yaml new.yaml "${@:3}"; }

changed 's/code: 0b0110/code: 6/; s/bits: 32/bits: 0x20/; 1i# a comment' 0
same '' "$output"
changed 's/bits: 4, signed: true/bits: 4, signed: 1, align: 1, print: decimal/; s/results: \[R0\]/results: R0/' 0
changed 's/endian: big/&, address_bits: 32/' 1
contains "$output" 'address_bits: 64 -> 32  [breaking]'

changed 's/^aliases:/  HALT: {flags: [Pseudo]}\n&/' 1
same $'added instruction HALT\n1 added, 0 removed, 0 changed.' "$output"

changed 's/\[MayStore\]/[MayStore, MayLoad]/; s/code: 0b0110/code: 0b1111, doc: Stores/' 1
same 'changed instruction STORE
    doc: (none) -> Stores
    flags: MayStore -> MayLoad MayStore  [breaking]
    encoding: 15..12: 0110, 11..8: data[3:0], 7..4: base[3:0], 3..0: offset[5:2] -> 15..12: 1111, 11..8: data[3:0], 7..4: base[3:0], 3..0: offset[5:2]  [breaking]
0 added, 0 removed, 1 changed; 2 breaking changes.' "$output"

# Opcodes that move are one change, and none with a lock.
changed '/^  SUB:/d' 1
contains "$output" 'removed instruction SUBI  [breaking]'
contains "$output" 'renumbered instruction NEG and 6 more: 4 -> 2  [breaking]'
"$TBLGEN" gen old.yaml -o out --lock ops.lock
changed '/^  SUB:/d' 1 --lock ops.lock
lacks "$output" renumbered
sed 's/^NEG: .*/NEG: 40/' ops.lock >edited.lock
changed '' 1 --old-lock ops.lock --lock edited.lock
contains "$output" 'renumbered instruction NEG: 4 -> 40  [breaking]'
changed '' 2 --lock mistyped.lock
contains "$output" "cannot read 'mistyped.lock'"

# A change to a type reaches users though no instruction's own fields change.
changed 's/bits: 4, signed: true/bits: 4, signed: false/' 1
contains "$output" $'changed operand type small\n    signed: true -> false  [breaking]'

changed 's/^  NEG:$/&\n    doc: "a | <b>"/; /^  SUB:/d' 1 --markdown
# shellcheck disable=SC2016 # the backquotes are Markdown's
contains "$output" '| changed | instruction `NEG` | doc | (none) | <code>a &#124; &#60;b&#62;</code> |'
contains "$output" '| removed, **breaking** |'

changed 's/MayLoad/MayLaod/' 2
exits 2 "$TBLGEN" diff old.yaml missing.yaml

# An x86 key that changes no byte of a form still changes what the form accepts.
cat >old.yaml <<'END'
format: 1
target: {name: t, encoder: x86}
operand_types: {mem: {kind: mem, bits: 0}}
instructions:
  PLAIN: {asm: "plain $m", ins: {m: mem}, flags: [MayLoad], encoding: {opcode: 0x06, reg: 0, rm: m}}
  WIDE:  {asm: wide, type: [T_0F], encoding: {opcode: 0x06, scheme: vex, length: 128}}
END
changed 's/rm: m/&, rex2: never/' 1
contains "$output" 'REX2: never'
changed 's/rm: m/&, address_size: 64/' 1
contains "$output" 'address size: no 67'
changed 's/scheme: vex/&, explicit: 1/' 1
contains "$output" 'hint: {vex}'
