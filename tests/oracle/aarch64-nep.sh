#!/bin/bash
# With FPCR.NEP set, only answers about the bits above a scalar result fail. None about moving or deleting does.
source tests/oracle/execution/planted.bash

NEP=1 ONLY="F*_[sd] ?CVTF_[sd]* FCVT_* INS_* UMOV_* ADD_v4s" exits 1 "$BUILD/oracle/judge-aarch64" \
    "$BUILD/oracle/executor-aarch64" defs/aarch64/aarch64.yaml /dev/null
contains "$output" "random pairs ran"
contains "$(findings)" "FSQRT_s -use:\$rd"
same "" "$(findings | grep -Ev '^(F|[SU]CVTF)\w+ (-(use|def):.r[dnma]|\+Commutable|\+immediate)$' || :)"
