#!/bin/bash
# Several targets link into one program, and tables do not build against a runtime of another layout.
set -euo pipefail

read -ra compile <<<"$CC $CFLAGS -std=c11"
read -ra link_flags <<<"$LDFLAGS"
root=$PWD
cd "$SCRATCH"

cat >tiny.yaml <<'END'
format: 1
target: {name: tiny, encoder: bits}
instructions:
  HALT: {asm: halt, size: 1, encoding: {7..0: 0x76}}
END
"$TBLGEN" gen tiny.yaml --prefix one -o one
sed 's/0x76/0x77/' tiny.yaml >other.yaml
"$TBLGEN" gen other.yaml --prefix two -o two

cat >main.c <<'END'
#include "one/one.h"
#include "two/two.h"

int main(void) {
    tg_inst first, second;
    uint8_t code[2];
    return !(one_parse(&first, "halt", 4) >= 0 && two_parse(&second, "halt", 4) >= 0 &&
             one_encode(&first, code, 1) == 1 && two_encode(&second, code + 1, 1) == 1 && code[0] == 0x76 &&
             code[1] == 0x77 && tg_operands(&one_target, tg_desc_of(&one_target, ONE_HALT)));
}
END
"${compile[@]}" -I"$root/runtime/include" -c main.c one/*.c two/*.c
"${compile[@]}" "${link_flags[@]}" -o both ./*.o "$BUILD/libtblgen.a"
./both

# Headers of a later layout stop the compiler.
cp -r "$root/runtime/include" later
sed -i -E 's/(define TG_TABLE_LAYOUT|tg_table_layout_) ?[0-9]+/&0/' later/tblgen/internal/tables.h
if "${compile[@]}" -Ilater -fsyntax-only main.c 2>messages; then
    echo "Tables compiled against headers of another layout."
    exit 1
fi
grep -q 'another version of the tblgen runtime' messages

# A library of a later layout stops the linker.
symbol=$(grep -om1 'tg_table_layout_[0-9]*' "$root/runtime/include/tblgen/internal/tables.h")
objcopy --redefine-sym "$symbol=${symbol}0" "$BUILD/libtblgen.a" later.a
if "${compile[@]}" "${link_flags[@]}" -o mixed ./*.o later.a 2>messages; then
    echo "Tables linked against a library of another layout."
    exit 1
fi
grep -q "$symbol" messages
