#!/bin/bash
# The reference pages work from disk in Chromium: search, filters, diagrams and links, with text that stays text.
source tests/support/script.sh

browser=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync "--user-data-dir=$SCRATCH/profile")
[[ $(id -u) != 0 ]] || browser+=(--no-sandbox)
# Prints the page as its script left it, without that script.
page() { "${browser[@]}" --dump-dom "file://$SCRATCH/$1" 2>/dev/null | sed '/^<script>/,$d'; }

"$TBLGEN" doc riscv -o "$SCRATCH/riscv"
"$TBLGEN" doc riscv -o "$SCRATCH/riscv" --check
lacks "$(cat "$SCRATCH"/riscv/*)" "://"
shown=$(page 'riscv/index.html?flag=MayStore&feature=D&search=fs#BEQ')
contains "$shown" '<div id="list"><a href="#FSD">FSD</a>'
lacks "$shown" '#FSW"'
contains "$shown" '<small>31..25</small><span>target[12|10:5]</span>'
contains "$shown" 'inverse: <a href="#BNE">BNE</a>'
contains "${shown#*Same operand list}" '<a href="#BLTU">BLTU</a>'

# All of x86 puts a few hundred links on the page, not tens of thousands.
"$TBLGEN" doc x86 -o "$SCRATCH/x86"
shown=$(page 'x86/index.html#ADD_r64_r64')
contains "$shown" '<span>REX.W</span>'
contains "$shown" 'CF PF AF ZF SF OF'
(($(grep -o '<a ' <<<"$shown" | wc -l) < 500)) || fail "the page is too large"

cat >"$SCRATCH/text.yaml" <<'YAML'
format: 1
target: {name: text}
instructions:
  "<i>A": {doc: "</script><script>document.write('<b>')</script><!-- \u2028", asm: "a \"<img src=x>\\"}
YAML
"$TBLGEN" doc "$SCRATCH/text.yaml" -o "$SCRATCH/text"
shown=$(page text/index.html)
contains "$shown" '<h2>&lt;i&gt;A</h2><div>&lt;/script&gt;&lt;script&gt;'
contains "$shown" '&lt;img src=x&gt;'
