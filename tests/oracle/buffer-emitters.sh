#!/bin/bash
# The code buffer's emitters, compiled at -O2, give what the generic encoder gives for the same tg_inst.
set -euo pipefail

for program in $PROGRAMS; do
    "$program"
done
