#!/bin/bash
# The query command, and the command line's usage.
source tests/support/script.sh
sample=tests/compat/1/sample.yaml

names() { "$TBLGEN" query "$sample" --json "$@" | cut -d'"' -f4 | xargs; }

same '{"name":"NEG","opcode":4,"size":2,"flags":[],"ts_flags":"0x0","implicit_uses":[],"implicit_defs":["Z"],'\
'"features":[],"operands":[{"name":"rd","type":"GPR","def":true,"tied_to":null,"early_clobber":false},'\
'{"name":"rs","type":"GPR","def":false,"tied_to":0,"early_clobber":false}],'\
'"conditional_defs":[],"sched":null,"latency":1,"relations":{},' "$("$TBLGEN" query "$sample" NEG --json | sed 's/"asm".*//')"
contains "$("$TBLGEN" query "$sample" ADDI --json)" '"encoding":{"scheme":"bits","mask":"0xf000","match":"0x1000",'

# The other sections, in words and as JSON.
exits 0 "$TBLGEN" query riscv --list registers 'X1?' X2
same 11 "$(wc -l <<<"$output")"
contains "$output" "X10               written a0 or x10, number 10"
contains "$("$TBLGEN" query riscv --list registers X0 --json)" '"number":0,"dwarf":0,"asm":["zero","x0"]'
contains "$("$TBLGEN" query riscv --list features D --json)" '"implies":["F","Zicsr"]'
contains "$("$TBLGEN" query riscv --list types simm12 --json)" '"signed":true,"min":-2048,"max":2047'
contains "$("$TBLGEN" query x86 --list types --json)" '"max":"9223372036854775807"'
contains "$("$TBLGEN" query x86 --list conventions SysV)" 'arguments [RDI RSI RDX RCX R8 R9'
exits 1 "$TBLGEN" query "$sample" --list classes GPR target
contains "$output" "no classes that match 'target'"
exits 2 "$TBLGEN" query "$sample" --list register
exits 2 "$TBLGEN" query "$sample" --list types --flag MayLoad

same 'ADD ADDI SUB SUBI' "$(names 'ADD*' 'SUB*')"
same 'BEQ BNE' "$(names 'b??')"
same 'LI32' "$(names li)"
same 'ADDI' "$(names mov)"
same 'LOAD' "$(names --flag MayLoad)"
same 'ADDI SUB SUBI' "$(names 'ADD*' 'SUB*' --flag '!Commutable')"
same 'LI32' "$(names --needs Wide)"
same 'BEQ BNE' "$(names --operand target)"
same 'BEQ BNE' "$(names --reads STATUS)"
same 'ADD ADDI SUB SUBI NEG' "$(names --writes Z)"
same 'LOAD STORE' "$(names --ts-flags Memory)"
same 'ADDI SUBI' "$(names --ts-flags HasImmediate,Arithmetic)"
same 'ADD SUB' "$(names --shares SUB)"
same '' "$(names --flag MayLoad,MayStore)"

# One instruction is shown in full, with the lines that made it.
exits 0 "$TBLGEN" query "$sample" ADDI
contains "$output" "15..12: 0001, 11..8: rd[3:0], 7..4: rs[3:0], 3..0: imm[3:0]"
contains "$output" "template 'Binary'"
contains "$output" "ADD: {is: Binary"

# A shipped target works from any folder, and x86's type bits are ts_flags.
(cd / && "$TBLGEN" query riscv ADD --json) | grep -q '"name":"ADD"'
exits 0 "$TBLGEN" query x86 'VADDP?_zmm_zmm_zmm' --ts-flags T_B64 --json
contains "$output" VADDPD_zmm
lacks "$output" VADDPH_zmm

exits 1 "$TBLGEN" query "$sample" LAOD
contains "$output" "did you mean 'LOAD'"
exits 1 "$TBLGEN" query "$sample" --flag mayLoad
contains "$output" "'MayLoad'"
exits 1 "$TBLGEN" query tests/targets/queries.yaml --features Small,Fast
contains "$output" "feature Fast excludes"
exits 1 "$TBLGEN" query "$sample" --lock missing.lock
contains "$output" "missing.lock"
exits 1 "$TBLGEN" check missing.yaml
contains "$output" "missing.yaml"

for wrong in '' frobnicate gen "gen $sample" "check $sample extra" "check $sample --json" "gen $sample -o" \
    "gen $sample -o $SCRATCH/out --prefix 9lives" "check $sample --werror=yes" "diff $sample"; do
    # shellcheck disable=SC2086 # several words
    exits 2 "$TBLGEN" $wrong
    contains "$output" "help"
done
exits 0 "$TBLGEN" --version
contains "$output" "tblgen 1."

# Each command's help has examples, and the manuals have each option.
manuals=$(cat docs/command-line.md) man_page=$(sed 's/\\-/-/g' install/tblgen.1)
for command in $("$TBLGEN" --help | sed -n 's/^  tblgen \([a-z]*\) .*/\1/p') asm dis; do
    exits 0 "$TBLGEN" "$command" --help
    contains "$output" "Examples:"
    while read -r option; do
        contains "$manuals" "\`$option"
        contains "$man_page" "$option"
    done < <(sed -n 's/^  \(-[-a-zA-Z]*\) .*/\1/p' <<<"$output")
done

# An operand that can be one register alone is read or written as the fields of effects say.
cat >"$SCRATCH/fixed.yaml" <<'END'
format: 1
target: {name: fixed}
registers: {FLAGS: {}}
register_classes: {Flags: {members: [FLAGS]}}
instructions:
  IN:    {ins: {f: Flags}}
  OUT:   {outs: {f: Flags}}
  LATE:  {ins: {f: Flags}, late_outs: [f]}
  MAYBE: {outs: {f: Flags}, conditional_outs: [f]}
END
same 'IN MAYBE' "$(sample=$SCRATCH/fixed.yaml names --reads FLAGS)"
same 'OUT LATE MAYBE' "$(sample=$SCRATCH/fixed.yaml names --writes FLAGS)"
