#!/bin/bash
# The asm command: labels, growing branches, data, the listing, JSON and messages.
source tests/support/script.sh

spelled=$PWD/tests/targets/spelled.yaml
words=$PWD/tests/targets/words.yaml
cd "$SCRATCH"

hex() { od -An -v -tx1 "$@" | xargs; }
filler() { for ((i = 0; i < $1; i++)); do echo 'shl r0'; done; }

# A listing shows each statement as written, with a BOM, CRLF, comments and a last line without its break.
printf '\xef\xbb\xbfstart: ADD r1,r2 # sum\r\n\r\n  jump start\r\n.2byte end - start, -2\r\nend:' >listed.s
same "$(printf '%s\t%-23s\t%s\n' \
    00001000 '' 'start:' \
    00001000 '04 12' 'ADD r1,r2' \
    00001002 '10 ff' 'jump start  # 0x1000' \
    00001004 '00 08 ff fe' '.2byte end - start, -2' \
    00001008 '' 'end:')" "$("$TBLGEN" asm "$spelled" listed.s --address 0x1000)"
"$TBLGEN" asm "$spelled" listed.s -o listed.bin
same '04 12 10 ff 00 08 ff fe' "$(hex listed.bin)"

# A line ends at a CR too, and a comment with it. A NUL ends none.
same '04 12 10 ff' "$(printf 'start: add r1, r2 # sum\rjump start # again\r' | "$TBLGEN" asm "$spelled" -o - | hex)"
same '04 12' "$(printf '# a\0b\radd r1, r2' | "$TBLGEN" asm "$spelled" -o - | hex)"
exits 1 "$TBLGEN" asm "$spelled" --json < <(printf '# one\r\r\n\nrund\r')
contains "$output" '{"line":4,"error"'

# The output replaces nothing that the run reads, by any path.
cp listed.s kept.s
ln -s kept.s symbolic.s
ln kept.s hard.s
cp "$spelled" included.yaml
printf 'format: 1\ninclude: [included.yaml]\n' >root.yaml
for path in kept.s ./kept.s "$PWD/kept.s" symbolic.s hard.s root.yaml included.yaml; do
    exits 1 "$TBLGEN" asm root.yaml kept.s -o "$path"
    contains "$output" "cannot write '$path': this run reads that file"
done
exits 1 "$TBLGEN" asm root.yaml -o hard.s <kept.s
cmp listed.s kept.s
cmp "$spelled" included.yaml

# A branch stays short up to its last byte of reach, and a branch to the next instruction is no branch to itself.
same '10 7f' "$({ echo 'jump end' && filler 126 && echo end:; } | "$TBLGEN" asm "$spelled" -o - | hex | cut -c1-5)"
same '11 00 01 02' "$({ echo 'jump end' && filler 127 && echo end:; } | "$TBLGEN" asm "$spelled" -o - | hex | cut -c1-11)"
same '10 01' "$(printf 'jump next\nnext:\n' | "$TBLGEN" asm "$spelled" -o - | hex)"

# One branch that grows pushes another out of reach.
{ echo 'jump near' && echo 'jump far' && filler 125 && echo near: && filler 2 && echo far:; } >chain.s
"$TBLGEN" asm "$spelled" chain.s -o chain.bin
same '11 00 01 02 11 00 01 02' "$(hex -N8 chain.bin)"
exits 1 "$TBLGEN" asm "$spelled" chain.s --features ''
contains "$output" 'chain.s:2:1: error: the instruction needs the feature WIDE'

# A size that would swing with the label it moves settles on the long form: 10 - 2 needs it, and 10 - 4 does not.
same '01 01 00 06' "$(printf 'load r1, #10 - end\nend:\n' | "$TBLGEN" asm "$spelled" -o - | hex)"

# Where the long form does not take the value that its own size gives, no layout holds.
cat >swing.yaml <<'END'
format: 1
target: {name: swing, encoder: bits}
operand_types: {low: {kind: imm, bits: 8, max: 7}, high: {kind: imm, bits: 8, min: 8}}
instructions:
  LOW:  {asm: "put $n", ins: {n: low},  size: 2, encoding: {15..8: n, 7..0: 1}}
  HIGH: {asm: "put $n", ins: {n: high}, size: 4, encoding: {31..16: 0, 15..8: n, 7..0: 2}}
END
exits 1 "$TBLGEN" asm swing.yaml <<<$'put 10 - end\nend:'
contains "$output" "<stdin>:1:1: error: the instruction's size moves the labels that decide it, without end"

# A spelling may start like a label: with its mnemonic, a named value or a symbol. Other words stay labels.
cat >colon.yaml <<'END'
format: 1
target: {name: colon, encoder: bits, endian: big}
operand_types: {byte: {kind: imm, bits: 8}, condition: {kind: imm, bits: 8, values: {eq: 1, ne: 2}}}
instructions:
  NOP:  {asm: nop, size: 1, encoding: {7..0: 0}}
  SYNC: {asm: "sync:", size: 1, encoding: {7..0: 1}}
  WAIT: {asm: "wait: $n", ins: {n: byte}, size: 2, encoding: {15..8: 2, 7..0: n}}
  WHEN: {asm: "$cc: nop", ins: {cc: condition}, size: 2, encoding: {15..8: 3, 7..0: cc}}
END
same '01 02 03 00 03 02' "$("$TBLGEN" asm colon.yaml -o - <<<$'sync:\ntop: WAIT : nop\nnop: wai: nop\nne: nop' | hex)"
exits 1 "$TBLGEN" asm colon.yaml <<<'wait: 256'
contains "$output" '<stdin>:1:7: error: n: 256 is outside 0..255'
cat >>colon.yaml <<'END'
  DROP: {asm: "$n: drop", ins: {n: byte}, size: 2, encoding: {15..8: 4, 7..0: n}}
END
same '00 01 04 01' "$("$TBLGEN" asm colon.yaml -o - <<<$'nop\nhere: sync:\nhere: drop' | hex)"

# A form that spells a minus out keeps it, and a plus before a register reads none.
cat >signs.yaml <<'END'
format: 1
target: {name: signs, encoder: bits, endian: big}
registers: {R0: {number: 0}}
register_classes: {GPR: {members: [R0]}}
operand_types: {byte: {kind: imm, bits: 8, modulo: 8}}
instructions:
  UP:   {asm: "ld [$r + $n]", ins: {r: GPR, n: byte}, size: 2, encoding: {15..8: 1, 7..0: n}}
  DOWN: {asm: "ld [$r - $n]", ins: {r: GPR, n: byte}, size: 2, encoding: {15..8: 2, 7..0: n}}
  SUM:  {asm: "st [$r + $s]", ins: {r: GPR, s: GPR}, size: 2, encoding: {15..0: 0x300}}
END
same '01 08 02 08 02 00' "$("$TBLGEN" asm signs.yaml -o - <<<$'ld [r0+8]\nld [r0-8]\nld [r0-0]' | hex)"
exits 1 "$TBLGEN" asm signs.yaml <<<'st [r0-r0]'
contains "$output" "expected '+', not '-'"

# A program may fill the address space to its end, and no further.
same "$(printf '%s\t%-23s\t%s\n' 0000fffe '01 3c' 'jmp end + 2  ; 0x2' 00000000 '' 'end:')" \
    "$("$TBLGEN" asm "$words" --address 0xfffe <<<$'jmp end + 2\nend:')"
exits 1 "$TBLGEN" asm "$words" --address 0xfffc <<<$'jmp .\nmov #3, r5\njmp .'
same "<stdin>:2:1: error: the program passes the target's last address, 0xffff" "$(grep ': error: ' <<<"$output")"
exits 1 "$TBLGEN" asm "$spelled" --address 0xffffffffffffffff <<<'shl r0'
contains "$output" "the program passes the target's last address, 0xffffffffffffffff"
exits 2 "$TBLGEN" asm "$words" --address 0x10000 </dev/null
contains "$output" "--address 0x10000 is past the target's last address, 0xffff"

# Every bad line is reported, and nothing is written.
cat >bad.s <<'END'
here: lui r1, 99
here: jump nowhere
      rund r1
      .byte 1, 256
      .byte 1 2
      hold r1
END
exits 1 "$TBLGEN" asm "$spelled" bad.s -o bad.bin
same "bad.s:1:15: error: i: 99 is outside -8..7 (modulo 2^12)
bad.s:2:1: error: the label 'here' stands on line 1 already
bad.s:2:12: error: 'nowhere' is neither a label nor a register
bad.s:3:7: error: unknown mnemonic 'rund'
bad.s:4:16: error: 256 does not fit 8 bits
bad.s:5:15: error: expected ','
bad.s:6:7: error: HOLD: the instruction has no encoding" "$(grep ': error: ' <<<"$output")"
contains "$output" "did you mean 'round'"
grep -q '| *^$' <<<"$output"
[[ ! -e bad.bin ]]

exits 1 "$TBLGEN" asm "$words" <<<'.word 1'
contains "$output" "<stdin>:1:1: error: unknown directive '.word'; its size depends on the target: write .2byte or .4byte"

# JSON has an object for each instruction, and goes on after a bad one, which takes the least room that any does.
printf '%s\n' 'top: double r7' '// nothing' "mask \$256" 'jump top' >faulty.s
exits 1 "$TBLGEN" asm "$spelled" --json <faulty.s
same '{"line":1,"name":"ADD","bytes":"04 77","text":"add sp, sp","address":"0x0"}
{"line":3,"error":"m: 256 is outside -128..255","column":7}
{"line":4,"name":"JUMP","bytes":"10 fe","text":"jump -4","address":"0x4","target":"0x0"}' "$output"

exits 1 "$TBLGEN" asm "$spelled" missing.s
contains "$output" 'cannot read missing.s'
exits 1 "$TBLGEN" asm "$spelled" listed.s --features WIDER
contains "$output" "did you mean 'WIDE'"
exits 1 "$TBLGEN" asm nvptx listed.s -o nvptx.bin
contains "$output" 'has no encoder'
exits 2 "$TBLGEN" asm "$spelled" listed.s --address soon

# A text that comes again takes its own label, its own value of a symbol and its own section. The bytes are llvm-mc's.
cat >again.s <<'END'
.La: jne .La
jne .La
jne .Lb
.set n, 1
add ecx, n
.set n, 2
add ecx, n
1: jmp 1b
nop
jmp 1b
.zero 128
.Lb: jne .La
jne .Lb
END
"$TBLGEN" asm x86 again.s -o again.bin
same '75 fe 75 fc 0f 85 8b 00 00 00 83 c1 01 83 c1 02 eb fe 90 eb fb' "$(hex -N21 again.bin)"
same '0f 85 65 ff ff ff 75 f8' "$(hex -j149 again.bin)"
exits 1 "$TBLGEN" asm "$spelled" -o again.bin < <(printf '%s\n' 'add r1, r2' .bss 'add r1, r2')
contains "$output" '.bss can hold only zeros'

# A register's features count in a set and in a step, and no gap between instructions is left without no-ops.
cat >high.yaml <<'END'
format: 1
target: {name: high, encoder: bits, endian: big, padding: ["4e 71"]}
features: {HI: {}}
registers: {R0: {number: 0}, R6: {number: 6, features: [HI]}}
register_classes: {G: {bits: 8, members: [R0, R6]}}
operand_types: {set: {kind: register_set, members: [R0, R6]}}
instructions:
  INC:  {size: 1, asm: "inc $d", outs: {d: G}, encoding: {7..3: 1, 2..0: d}}
  PUSH: {size: 1, asm: "push {$s}", ins: {s: set}, encoding: {7..2: 4, 1..0: s}}
  BUMP: {flags: [Pseudo], asm: bump, implicit_defs: [R0, R6]}
sequences:
  BUMP: {cases: [[{INC: [R6]}], [{INC: [R0]}, {INC: [R0]}]]}
END
"$TBLGEN" asm high.yaml --features= -o high.bin <<<$'bump\n.balign 4\npush {r0}'
same '08 08 4e 71 11' "$(hex high.bin)"
"$TBLGEN" asm high.yaml --features HI -o high.bin <<<$'bump\npush {r6}'
same '0e 12' "$(hex high.bin)"
exits 1 "$TBLGEN" asm high.yaml --features= <<<'push {r0, r6}'
contains "$output" 'needs the feature HI'
exits 1 "$TBLGEN" asm high.yaml <<<$'inc r0\n.balign 4\ninc r0'
contains "$output" "2:1: error: the target has no 'padding'"
