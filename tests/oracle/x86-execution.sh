#!/bin/bash
# The host's CPU does nothing that the x86 descriptors leave out.
set -euo pipefail

"$BUILD/oracle/execution" defs/x86/x86.yaml tests/oracle/x86-differences-*.txt
