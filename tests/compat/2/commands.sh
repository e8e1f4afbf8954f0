#!/bin/bash
# The commands, options and JSON keys that the second release added. Frozen.
source tests/support/script.sh
cp tests/compat/2/*.yaml "$SCRATCH"
cd "$SCRATCH"

has_members() { for member; do contains "$output" "$member"; done; }

exits 0 "$TBLGEN" asm operands.yaml --json <<<$'save {r0-r2}\nswap r0.w, r1.w, 2\nnarrow lo1, lo2\nbytes r1, r2, 2'
has_members '"bytes":"07 0b"' '"bytes":"00 0c"' '"bytes":"60 05"' '"bytes":"60 03"'
exits 0 "$TBLGEN" dis operands.yaml --hex --json --no-aliases <<<$'60 03\n6f 01'
has_members '"text":"shift r1, r2, #16"' '"text":"move r1, r2"'
exits 0 "$TBLGEN" dis operands.yaml --hex --json --aliases --relative <<<$'60 03\n00 f0 02 01'
has_members '"text":"bytes r1, r2, #2"' '"text":"page r1, .+'

exits 0 "$TBLGEN" asm code.yaml --elf -o code.o <<<$'.globl start\nstart: leap outside\n.word start'
same ELF "$(head -c 4 code.o | tail -c 3)"
exits 0 "$TBLGEN" asm select.yaml --json <<<'.reg .b32 low; move low, %r77;'
has_members '"name":"MOVE"' '"text":"move low, %r77;"'

exits 0 "$TBLGEN" query cpus.yaml DIVU --cpu small-1 --json
has_members '"latency":30'
exits 0 "$TBLGEN" query select.yaml --select '[word.fetch, [plus, a, 4]]'
has_members LOAD
exits 0 "$TBLGEN" query operands.yaml SHIFT --json
has_members '"asm":' '"encoding":'
for listed in registers:R0_R1 classes:Half types:page features:Fast conventions:System; do
    exits 0 "$TBLGEN" query operands.yaml --list "${listed%:*}" --json
    has_members "\"name\":\"${listed#*:}\""
done
exits 0 "$TBLGEN" query cpus.yaml --list cpus --json
has_members '"name":"small-1"'

exits 0 "$TBLGEN" query intel.yaml --select '[word.fetch, [plus, a, b]]'
has_members 'LOAD out, [a + b * 1'
printf 'format: 1\ninclude: [riscv/riscv.yaml]\noptions: {xlen: 32, with_selector: 0}\n' >options.yaml
exits 0 "$TBLGEN" check options.yaml --werror
