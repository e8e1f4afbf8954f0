#!/bin/bash
# The vector definitions take exactly the encodings that Zydis takes, and need the same features.
set -euo pipefail

"$BUILD/oracle/sweep" defs/x86/x86.yaml tests/oracle/x86-differences-*.txt
