#!/bin/bash
# The reference pages work from disk in Chromium, under a person's keys, clicks and taps. Screenshots stay in $SCRATCH.
source tests/support/script.sh
source tests/support/browser.sh

cat >"$SCRATCH/text.yaml" <<'YAML'
format: 1
target: {name: text}
instructions:
  "<i>/A": {doc: "</script><script>document.write('<b>')</script><!-- \u2028", asm: "a \"<img src=x>\\"}
YAML
for spec in riscv riscv32 aarch64 nvptx x86 examples/tutorial/pico.yaml "$SCRATCH/text.yaml"; do
    "$TBLGEN" doc "$spec" -o "$SCRATCH/$(basename "$spec" .yaml)"
done
"$TBLGEN" doc riscv -o "$SCRATCH/riscv" --check
lacks "$(cat "$SCRATCH"/riscv/*)" "://"

focused='document.activeElement.id || document.activeElement.firstChild.textContent'
heading='document.querySelector("h2")?.textContent'
first='document.querySelector("#list a span")?.textContent'
example='[...document.querySelectorAll("#example .panel code")].map(item => item.textContent).join(" = ")'
detail() { evaluate 'byId("detail").textContent'; }
address='location.search + location.hash'

visit() {
    navigate "file://$SCRATCH/$1/index.html${3-}"
    becomes "$2 reference" 'document.getElementById("title")?.textContent'
}

# finds TEXT FIRST: puts the text into the search.
finds() {
    click '#search'
    press Escape
    insert_text "$1"
    becomes "$2" "$first"
}

# Every instruction with text or an encoding has an example, and with an encoding it has bytes.
all_have_examples() {
    same "" "$(evaluate 'views.instructions.filter(entry => entry.spellings.some(each => !each.isAlias) && !entry.summary ||
        entry.diagram.length && !entry.bytes).map(entry => entry.name).join(" ")')"
}

# The example that is shown has the bytes of llvm-mc.
example_is_true() {
    local shown
    shown=$(evaluate "$example")
    same "${shown#* = }" "$(llvm-mc-22 "$@" -show-encoding <<<"${shown% = *}" | sed -n 's/.*encoding: \[\(.*\)\]/\1/p' |
        sed 's/0x//g; s/,/ /g')"
}

open_page about:blank
visit riscv rv '?flag=MayStore&feature=D&search=fs#BEQ'
becomes FSD "$first"
contains "$(detail)" '31..25target[12|10:5]'
contains "$(detail)" 'int rv_emit_BEQ(uint8_t *out, size_t capacity, tg_reg rs1_, tg_reg rs2_, int64_t target_)rv_emit_base.h'
contains "$(detail)" 'rs2_, tg_label target_)rv_code_base.h'
all_have_examples

# A person types, corrects, and presses Enter. The address follows.
visit riscv rv
becomes search "$focused"
type_text mlx
press Backspace
press Left
type_text u
becomes '?search=mul' "$address"
press Enter
becomes MUL "$heading"
example_is_true -triple=riscv64 -mattr=+m

# The arrow keys go through the results and back to the search, and all of that is one step for Back.
press Down
becomes MULH "$heading"
press Down
becomes '?search=mul#MULHSU' "$address"
for _ in 1 2 3; do press Up; done
becomes search "$focused"
press Down
press Down
go_back
becomes '?search=mul#MUL' "$address"

# Tab leads through the filters to the results, and typing there goes on in the search.
click '#search'
for next in flag feature MUL; do
    press Tab
    becomes "$next" "$focused"
done
type_text w
becomes MULW "$first"

# Enter does nothing where nothing matches. Escape empties the box, and the keyboard works a filter.
type_text zzz
becomes 0 'byId("list").children.length'
press Enter
press Escape
becomes MUL "$heading"
press Tab
type_text MMM # the third flag with that letter, however slowly the keys come
becomes '?flag=MayStore#MUL' "$address"
becomes SB "$first"
click '#list a[href="#SW"]'
click 'td a[href="#C_SW"]'
becomes C_SW "$heading"

visit riscv rv
for pair in mv=ADDI sext.w=ADDIW RV_SUB=SUB rv_emit_C_MV=C_MV rv_SRA=SRA amoadd.w.aq=AMOADD_W_AQ 'ld a0, 8(sp)=LD'; do
    finds "${pair%=*}" "${pair#*=}"
done

# An operand leads to its class, that to a register, and that to a convention. A long list of values starts folded.
finds csrrw CSRRW
press Enter
becomes true 'document.querySelector(".operands").offsetHeight < 220'
screenshot desktop-riscv
click '.operands a[href="#classes/GPR"]'
click '#detail a[href="#registers/X10"]'
contains "$(detail)" 'RV_REG_X10rv.hrv_reg_GPR rv_x10, rv_a0rv_code_base.hPropertiesassembly namesa0x10'
screenshot desktop-register
click '#detail a[href="#conventions/LP64D"]'
contains "$(detail)" 'argumentsX10 a0X11 a1'
screenshot desktop-convention
click '#views a[href*="view=registers"]'
finds s1 X9
finds rv_fa0 F10

# Back finds both panes as they were left, with what was unfolded in them.
visit x86 x86 '#VADDPS_zmm_zmm_zmm'
all_have_examples
(($(evaluate 'document.links.length') < 500)) || fail "the page is too large"
click '#list button'
becomes 200 'resultLinks().indexOf(document.activeElement)'
click '#detail .links button'
place='[byId("list").scrollTop, byId("main").scrollTop, document.links.length].join()'
evaluate 'document.querySelector("#detail .links a:last-of-type").scrollIntoView({block: "center"})' >/dev/null
before=$(evaluate "$place")
[[ $before != 0,* && $before != *,0,* ]] || fail "nothing is scrolled: $before"
click '#detail .links a:last-of-type'
press /
type_text vcmpeqps
becomes VCMPPS_xmm_xmm_xmm_i8 "$first"
go_back
go_back
becomes VADDPS_zmm_zmm_zmm "$heading"
becomes "$before" "$place"
example_is_true -triple=x86_64 -x86-asm-syntax=intel
finds 'lock add qword ptr [rax], rbx' ADD_m64_r64
press Enter
example_is_true -triple=x86_64 -x86-asm-syntax=intel
contains "$(detail)" 'int x86_emit_ADD_m64_r64_with(uint8_t *out, size_t capacity, unsigned prefixes'
same 1 "$(detail | grep -oi opcode | wc -l)"
screenshot desktop-x86

# Upright, a phone shows the list or an entry. On its side it shows both.
fits='[document.documentElement, byId("main")].every(item => item.scrollWidth <= item.clientWidth)'
seen='["nav", "main"].filter(id => getComputedStyle(byId(id)).visibility === "visible").join()'
be_phone 375 667
visit x86 x86 '?search=vpgatherdd'
becomes nav "$seen"
screenshot portrait-list
tap '#list a:nth-child(3)'
becomes main "$seen"
becomes true "$fits"
screenshot portrait-entry
tap '#to-list'
becomes nav "$seen"
be_phone 667 320
tap '#list a:nth-child(2)'
becomes nav,main "$seen"
becomes true "$fits && byId('list').clientHeight > 160"
screenshot landscape

be_phone 1200 800
visit aarch64 a64
all_have_examples
finds ubfx UBFM_w_i
finds b.ne B_cond_label
finds 'and x0, x1, #1' AND_x_i
press Enter
example_is_true -triple=aarch64
contains "$(detail)" 'bitmask64One run of ones'
screenshot desktop-aarch64
visit nvptx nvptx
all_have_examples
finds setp.lt.s32 SETP_s32rr
press Enter
contains "$(detail)" 'Examplesetp.'
screenshot desktop-nvptx
click '.panel a[href="#types/signed_order"]'
contains "$(detail)" 'lt 2'
visit riscv32 rv32 '#LW'
all_have_examples
example_is_true -triple=riscv32
visit pico pico
all_have_examples

# Text stays text.
visit text text
click '#list a'
becomes '<i>/A' "$heading"
contains "$(detail)" "</script><script>document.write('<b>')"
becomes 0 'document.querySelectorAll("img, i, b").length'
close_page
