#!/bin/bash
# The commands, options, exit statuses and JSON keys of the first release. Frozen.
# The bytes of the extensions follow from the manuals' layouts; those for RISC-V are also llvm-mc's for .insn.
source tests/support/script.sh
cp tests/compat/1/*.{yaml,lock} "$SCRATCH"
cd "$SCRATCH"

# Later releases may add keys, so an object is held against its members one by one.
has_members() { for member; do contains "$output" "$member"; done; }
names() { "$TBLGEN" query "$@" --json | sed 's/^{"name":"\([^"]*\)".*/\1/' | xargs; }

exits 0 "$TBLGEN" check language.yaml --werror
same 'ROT_LEFT_B ROT_LEFT_W PICK' "$(names language.yaml)"
exits 0 "$TBLGEN" query language.yaml ROT_LEFT_B --json
has_members '"opcode":0' '"size":2' '"flags":[]' '"ts_flags":"0x0"' '"implicit_uses":["CARRY"]' \
    '"implicit_defs":["CARRY"]' '"conditional_defs":["CARRY"]' '"features":["Base",["Small","Fast"]]' \
    '"operands":[{"name":"d","type":"GPR","def":true,"tied_to":null,"early_clobber":true' \
    '"sched":"Slow"' '"latency":4' '"doc":"rot.left: 2 of b, w, 17"'
exits 0 "$TBLGEN" query language.yaml ROT_LEFT_W --json
has_members '"size":4' '"implicit_uses":[]'
exits 0 "$TBLGEN" query language.yaml PICK --json
has_members '"conditional_defs":[]' '"relations":{"wider":"ROT_LEFT_W"}'
same 'v0 v1 a b to how' "$(grep -o '"name":"[a-z0-9]*","type"' <<<"$output" | cut -d'"' -f4 | xargs)"

same 'PICK' "$(names language.yaml --features Base)"
same 'ROT_LEFT_B ROT_LEFT_W' "$(names language.yaml --needs Fast --flag '!Call' --operand Low --shares ROT_LEFT_B)"
same 'ADDI SUBI' "$(names sample.yaml --writes Z --reads '!Z' --ts-flags HasImmediate --lock sample.lock)"

exits 1 "$TBLGEN" asm sample.yaml --json --address 0x100 <<<$'here: beq here\nneg r16'
has_members '"line":1' '"name":"BEQ"' '"bytes":"70 00"' '"text":"beq 0"' '"address":"0x100"' '"target":"0x100"' \
    '"line":2,"error":"' '"column":5'
exits 0 "$TBLGEN" asm sample.yaml -o code.bin <<<$'neg r1\n.byte 0x42, 0'
exits 0 "$TBLGEN" dis sample.yaml code.bin --json
has_members '"offset":2' '"text":"neg r2"'
exits 0 "$TBLGEN" dis sample.yaml --hex --json <<<'41 00'
has_members '"line":1' '"name":"NEG"'

exits 1 "$TBLGEN" gen sample.yaml -o out --check
exits 0 "$TBLGEN" gen sample.yaml -o out --prefix other --features= --depfile out.d -I . --werror
contains "$(cat out.d)" 'out/other.h:'
exits 0 "$TBLGEN" doc sample.yaml -o pages
[[ -s pages/index.html ]] || fail "doc wrote no index.html"
exits 0 "$TBLGEN" diff sample.yaml sample.yaml --old-lock sample.lock --lock sample.lock
exits 1 "$TBLGEN" diff sample.yaml language.yaml --markdown
exits 2 "$TBLGEN" gen sample.yaml

exits 0 "$TBLGEN" asm riscv-extension.yaml --json <<<$'x.madd a0, a1, a2\nx.lwinc a0, 4(a1)\nx.clear a0'
has_members '"bytes":"0b 85 c5 02"' '"bytes":"0b a5 45 00"' '"bytes":"13 05 00 00"'
exits 0 "$TBLGEN" asm x86-extension.yaml --json <<<$'x_count rax, rcx\nx_vmix zmm0, zmm1, zmm2'
has_members '"name":"X_COUNT_r64_r64"' '"bytes":"48 0f 0a c1"' '"bytes":"62 f6 77 48 01 c2"'
exits 0 "$TBLGEN" query nvptx-extension.yaml X_PAUSE --json
has_members '"ts_flags":"0x2000000000000"' ExtraSrcRegAllocReq
