#!/bin/bash
# The assembler's directives, symbols and operators, without a linker. The bytes are those of the manuals.
source tests/support/script.sh

spelled=$PWD/tests/targets/spelled.yaml
cd "$SCRATCH"

# gives TARGET BYTES LINE...
gives() { same "$2" "$(printf '%s\n' "${@:3}" | "$TBLGEN" asm "$1" -o - "${options[@]}" | od -An -v -tx1 | xargs)"; }
# refuses TARGET MESSAGE LINE...
refuses() {
    exits 1 "$TBLGEN" asm "$1" -o out "${options[@]}" < <(printf '%s\n' "${@:3}")
    contains "$output" "$2"
    [[ ! -e out ]]
}
options=()

# Strings have C's escapes, and may hold a comment's mark or a comma.
gives "$spelled" '61 23 2c 22 0a 01 38 ff 00 62 00 00' '.ascii "a#,\"\n\0018\xff" # "' '.byte 0' '.string "b", ""'
refuses "$spelled" '1:10: error: this escape stands for no byte' '.ascii "a\400"'
refuses "$spelled" 'the string does not end' '.ascii "a'

# In a list, `.` is the address of the value that it stands in, as for GNU as and llvm-mc.
gives x86 '00 ff fe 01 04' 'a: .byte a - ., a - ., a - ., (. - a) / 2, .'
"$TBLGEN" asm x86 --elf -o own.o <<<'a: .byte a - ., a - ., (. - a) / 2, (. - a) * 2'
contains "$(readelf -x .text own.o)" ' 00ff0106 '

# A constant is a number, wherever it is set. Each use takes the last value before it.
gives "$spelled" '03 01 02 fe' '.byte LATER' '.set n, 1' '.byte n' 'n = n + 1' '.byte n, -n' '.equ LATER, 3'
gives x86 'b8 10 00 00 00 8b 43 f0 8b 05 10 00 00 00' '.equ N, 1 << 4' 'mov eax, N' 'mov eax, [rbx - N]' 'mov eax, [rip + N]'
gives x86 'b0 02 68 69' 'mov al, length' 'text: .ascii "hi"' 'length = . - text'
gives riscv '13 05 30 00 01 02 03' 'li a0, 3 * half' 'a: .byte 1, 2' 'b: .byte 3' '.set half, (b - a) / 2'
refuses riscv "'cycle' is both a constant and a value of" '.set cycle, 5' '.set k, 1' 'csrrwi a0, cycle, k'
gives riscv '73 d5 00 c0' '.set cycle, 0xc00' '.set k, 1' 'csrrwi a0, cycle, k'
refuses "$spelled" "is defined by itself" '.set a, b' '.set b, a + 1'
refuses "$spelled" "the label 'a' stands on line 1 already" 'a:' '.set a, 1'
refuses "$spelled" "'nowhere' is neither a label nor a register" '.set a, nowhere + 1'

# As a target, a constant is an address, and never a distance.
options=(--address 0x100)
gives riscv '6f 00 00 10' '.equ ROM, 0x200' 'j ROM'
gives x86 'e8 fb 00 00 00' '.equ ROM, 0x200' 'call ROM'
refuses riscv 'the target must be a label' '.equ ROM, 0x200' '.equ ENTRY, 8' 'j ROM + ENTRY'
refuses riscv 'the target must be a label' 'ld a0, 8'

# .org takes an address, and padding follows the branches before it.
gives x86 'eb 02 ff ff c3' 'jmp end' '.org 0x104, 0xff' 'end: ret'
gives x86 'c3 0f 1f 00 c3 c3 00 00 c3 cc' ret '.p2align 2' ret '.p2align 3,,2' ret '.balign 4, 0' ret '.zero 10 - (. - 0x100), 0xcc'
refuses x86 '2:6: error: the code has passed this address already' 'nop' '.org 0x100'
refuses x86 'the count is negative' 'a: .long 0' '.zero 3 - (. - a)'
refuses x86 'without end' 'a: .zero b - a + 1' 'b:'
refuses x86 '3 is not a power of two' '.balign 3'
refuses "$spelled" "the target has no 'padding'" 'shl r0' '.balign 4'

# Sections follow one another, each at its own alignment, and those without content come last.
gives x86 '8a 05 06 00 00 00 c3 00 01 02 00 00 00' '.bss' '.zero 2' 'flag: .byte 0' '.data' '.balign 4' '.byte 1' '.text' \
    'mov al, [rip + flag]' '.pushsection .data' '.byte 2' '.popsection' ret
refuses x86 '.bss can hold only zeros' '.bss' '.byte 0, 1'
refuses x86 '.bss can hold only zeros' '.bss' nop
refuses x86 '.data was described otherwise before' '.data' '.section .data, "ax"'

# Numbered labels, and labels that have a register's name.
gives x86 'eb 00 eb fe eb fa' '1: jmp 1f' '1: jmp 1b' 'jmp .-4'
refuses x86 'there is no label 1 in that direction' '1: jmp 1f'
refuses x86 'could be octal or decimal' '1: nop' '01: jmp 1b'
gives riscv '97 04 00 00 93 84 04 00' 's1: lla s1, s1'
refuses riscv 'error' 'beq a0, a1, a2'

# A semicolon parts statements, but not in a string or a comment.
gives x86 '90 3b 23 eb fe' 'nop; .ascii ";#"; 1: jmp 1b; # ; ret'
refuses x86 "2:1: error: unknown directive '.nope'" '.bss' '.nope'

# Operators take labels and numbers. The lower half of a distance is that of the instruction which it names.
gives riscv '37 65 34 12 13 05 05 80' 'lui a0, %hi(0x12345800)' 'addi a0, a0, %lo(0x12345800)'
gives riscv '17 05 00 00 23 26 b5 00 23 28 b5 00' '1: auipc a0, %pcrel_hi(x)' 'sw a1, %pcrel_lo(1b)(a0)' \
    'sw a1, %pcrel_lo(1b + 4)(a0)' 'x:'
gives aarch64 '00 00 00 b0 00 84 40 f9' 'adrp x0, x + 0x1000' 'ldr x0, [x0, #:lo12:x]' 'x:'
refuses riscv 'no relocation can give this value' '1: nop' 'addi a0, a0, %pcrel_lo(1b)'
refuses riscv 'no relocation with this operator serves ADDI' 'addi a0, a0, %hi(1)'
refuses riscv 'a number must be added inside the operator' 'lui a0, %hi(1) + 1'
refuses riscv 'value is out of range' 'lui a0, %hi(0x7ffff800)'
refuses aarch64 'value is misaligned' 'ldr x0, [x0, :lo12:0x104]'
refuses x86 'without a linker; try --elf' 'x: mov rax, [rip + x@GOTPCREL]'

# A branch takes its long form, and a pseudo is one object of the JSON.
gives riscv '63 14 b5 00 6f 10 c0 7f' '.equ far, 0x1900' 'beq a0, a1, far'
same '{"line":1,"name":"LI","bytes":"37 15 00 00 13 05 15 00","text":"li a0, 4097","address":"0x0"}' \
    "$("$TBLGEN" asm riscv --json <<<'li a0, 0x1001')"

# What an object file cannot hold is refused, with what to do about it.
options=(--elf)
refuses x86 '-fno-asynchronous-unwind-tables' '.cfi_startproc'
refuses x86 'compile without -g' '.file 1 "a.c"'
refuses x86 'compile without -g' '.loc 1 2 3'
refuses x86 '-masm=intel' '.att_syntax'
refuses x86 'no thread-local storage' '.section .tbss,"awT",@nobits'
refuses x86 "the operator '@tpoff'" 'mov eax, DWORD PTR fs:x@tpoff'
refuses riscv "the operator '%tprel_hi'" 'lui a0, %tprel_hi(x)'
refuses aarch64 "the operator ':tprel_hi12'" 'add x0, x0, #:tprel_hi12:x, lsl #12'
refuses riscv 'of this kind there are only' '.option arch, +v'
refuses x86 "unknown directive '.macro'" '.macro m'
refuses x86 'no relocation can give this value' '.weak f' 'f: loop f'
refuses x86 'error' 'call eax'
refuses x86 "the local label '.L2' is not defined" 'jmp .L2'
refuses x86 'only the linker knows this address' 'a: .long a >> 4'
refuses x86 'must be in this section' '.long a - b' '.data' 'b:'
refuses x86 'no relocation of the target gives this in 1 bytes' 'b: .byte a - b'
refuses riscv 'depends on where the linker puts a section' 'li a0, a - b' 'a:' '.data' 'b:'
refuses riscv 'no relocation can give this value' 'addi a0, a0, a' 'a:'
refuses "$spelled" 'does not describe its object files' 'shl r0'
exits 2 "$TBLGEN" asm x86 --elf </dev/null

# A common block is declared in one way.
refuses x86 "2:7: error: 'x' has another size or alignment" '.comm x, 8' '.comm x, 4'
refuses x86 "'x' has another size or alignment" '.comm x, 8, 16' '.comm x, 8, 4'
refuses x86 "'x' has another size from .comm" '.comm x, 8' '.size x, 2'
refuses x86 "'x' is made local after its .comm" '.comm x, 8' '.local x'
refuses x86 "'x' cannot be both weak and common" '.comm x, 8' '.weak x'

# A name that is only given a visibility passes it to the linker.
"$TBLGEN" asm x86 --elf -o hidden.o <<<$'.hidden u\n.comm x, 8\n.comm x, 8'
contains "$(readelf -Ws hidden.o | xargs)" 'NOTYPE GLOBAL HIDDEN UND u'

# A 32-bit file cuts no value, size or addend.
for text in '.set x, 0x100000005' '.comm x, 0x100000004' '.size x, 0x100000001; x:'; do
    refuses riscv32 "2:1: error: 'x' has a negative size, or a value or size too wide" '.globl x' "$text"
    lacks "$output" 'cannot assemble'
done
for text in '.word 0, x + 0x100000002' '.word 0, x - 0x80000001'; do
    refuses riscv32 '2:10: error: the number that is added to the symbol does not fit a 32-bit ELF file' nop "$text"
done
"$TBLGEN" asm riscv32 --elf -o narrow.o <<<$'.globl x, y\n.set x, -5\n.set y, 0xfffffff0'
contains "$(readelf -Ws narrow.o | xargs)" 'fffffffb 0 NOTYPE GLOBAL DEFAULT ABS x 4: fffffff0'

# The last section keeps the bytes after its relocations, when the file has its own note on the stack.
"$TBLGEN" asm x86 --elf -o noted.o <<<$'.section .note.GNU-stack, "", @progbits\n.data\n.byte 7\n.long x\n.byte 1, 2, 3'
contains "$(readelf -x .data noted.o)" '07000000 00010203'

# A label has one symbol, and so one entry in the global offset table. A fixed address has a symbol too.
"$TBLGEN" asm aarch64 --elf -o got.o <<<$'adrp x0, :got:.Lx\nldr x0, [x0, :got_lo12:.Lx]\n.equ .Lrom, 0x12340\nbl .Lrom\n.Lx:'
same 2 "$(readelf -rW got.o | awk '/R_AARCH64/ { print substr($2, 1, 8) }' | sort -u | grep -cv 00000000)"
contains "$(readelf -Ws got.o | xargs)" '0000000000012340 0 NOTYPE LOCAL DEFAULT ABS'

# A well-known section keeps its flags, and a name for a place in an object is an object, as for GNU as and llvm-mc.
"$TBLGEN" asm x86 --elf -o flags.o <<<$'.section .data.x, "a"\n.type v, @object\nv: .quad 0, 0\nw = v + 8\n.section .text.x, "x"\n.section .rodata1'
same 'WA AX A' "$(readelf -SW flags.o | awk '/\.(data|text)\.x|rodata1/ { print $(NF - 3) }' | xargs)"
contains "$(readelf -Ws flags.o | xargs)" '0000000000000008 0 OBJECT LOCAL DEFAULT 4 w'

"$TBLGEN" asm x86 --elf -o flags.o <<<$'.section .init.data, "aw"\n.byte 1\n.balign 4'
contains "$(readelf -x .init.data flags.o)" ' 01000000 '
"$TBLGEN" asm aarch64 --elf -o got.o <<<$'adrp x0, :got:0x340\nldr x0, [x0, :got_lo12:0x340]'
same 1 "$(readelf -Ws got.o | grep -c ABS)"

refuses x86 "2:1: error: 'g' has a negative size" 'g: nop' '.size g, . - g - 8'
exits 1 "$TBLGEN" asm riscv --elf --features G -o out <<<$'.byte 0, 0\nnop'
contains "$output" '2:1: error: the instruction is misaligned'
refuses aarch64 '2:1: error: the instruction is misaligned' '.ascii "hello"' nop nop
same 1 "$(grep -c error <<<"$output")"
refuses x86 '1:7: error: a character is no number' ".byte 'a'"
refuses x86 '1:10: error: no relocation operator can stand here' '.long ext@PLT'

# Unless features are given, a pseudo becomes only instructions that need none.
same 'LUI ADDI' "$("$TBLGEN" asm riscv -o - <<<'li a0, 2048' | "$TBLGEN" dis riscv --json | grep -o '"name":"[A-Z]*' | cut -c9- | xargs)"
contains "$("$TBLGEN" asm riscv --features Zbs <<<'li a0, 2048')" '13 15 b0 28'

# A global label in the same section is reached directly by an operand that has no relocation.
"$TBLGEN" asm x86 --elf -o loop.o <<<$'.globl f\nf: nop\nloop f'
contains "$(od -An -v -tx1 loop.o | xargs)" '90 e2 fd'

# A distance within one section needs no linker, in an operand and in data.
"$TBLGEN" asm riscv --elf -o distance.o <<<$'li a0, b - a\nli a1, half\n.byte (b - a) / 3\n.data\na: .zero 6\nb:\n.set half, (b - a) / 2'
contains "$(od -An -v -tx1 distance.o | xargs)" '13 05 60 00 93 05 30 00 02'
refuses riscv 'depends on where the linker puts a section' 'li a0, a - .' '.data' 'a:'
refuses riscv 'name such a value with .set' 'a: li a0, (b - a) >> 1' 'b:'

# A relocation that covers two instructions cannot be worked out for the first alone.
cat >pair.yaml <<'END'
format: 1
target: {name: pair, encoder: bits, elf: {machine: 0x7777}}
operand_types: {byte: {kind: imm, bits: 8}, far: {kind: pcrel, bits: 16}}
instructions:
  UP:   {asm: "up $n", ins: {n: byte}, size: 2, encoding: {15..8: 1, 7..0: n}}
  GO:   {asm: "go $n", ins: {n: byte}, size: 2, encoding: {15..8: 2, 7..0: n}}
  CALL: {asm: "call $to", ins: {to: far}, flags: [Pseudo]}
relocations:
  BOTH: {elf: 1, relative: true, asm: [$symbol, "%call($symbol)"], instructions: [UP], value: x >> 8}
  REST: {follows: [BOTH], value: "x[7:0]"}
sequences:
  CALL: {cases: [[{UP: [BOTH(to)]}, {GO: [REST(to)]}]]}
END
options=()
gives pair.yaml '00 01 04 02' 'call f' 'f:'
refuses pair.yaml 'the relocation BOTH covers the instruction of REST too' 'up %call(f)' 'go 0' 'f:'
refuses pair.yaml 'the relocation BOTH covers the instruction of REST too' 'up f' 'go 0' 'f:'

# What clang writes round its code.
gives x86 'c3' 'f: ret' '.addrsig' $'.addrsig_sym\tf'
gives aarch64 'c0 03 5f d6' 'f: ret' '.addrsig' '.addrsig_sym f'
gives riscv '67 80 00 00' $'.attribute\t4, 16' '.attribute 5, "rv64i2p1"' '.attribute 6, 1' 'f: ret' '.addrsig' '.addrsig_sym f'
refuses riscv "unknown directive '.attribute 44, 1'" $'.attribute\t44, 1'
