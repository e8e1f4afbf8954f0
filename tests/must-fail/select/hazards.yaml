# Steps that rely on a register which an operation may overwrite, or on the rest of a value that they write in part.
format: 1
include: [x86/x86.yaml]
operators:
  X_odd: {types: [i64], ins: [same], out: same}
patterns:
  X_flags:  {match: [X_odd, a], emit: [{TEST_r64_r64: [a, a]}, {CMOVS_r64_r64: [out, a, [i64.const, 0]]}]}
  X_fixed:  {match: [X_odd, a], emit: [{copy: [RCX, a]}, {i64.add: [t, a, 1]}, {copy: [out, RCX]}]}
  X_base:   {match: [X_odd, a], emit: [{copy: [RCX, a]}, {i64.add: [t, a, 1]}, {LEA_r64_m: [out, {base: RCX, index: t}]}]}
  X_input:  {match: [X_odd, a], emit: [{copy: [RAX, a]}, {i64.div_u: [out, a, RAX]}]}
  X_result: {match: [X_odd, a], emit: [{i64.add: [RAX, a, 1]}, {copy: [out, RAX]}]}
  X_narrow: {match: [X_odd, a], emit: [{XOR_r32_r32: [out, out, out]}, {TEST_r64_r64: [a, a]}, {SETS_r8: [out]}]}
  X_fine:   {match: [X_odd, a], emit: [{i64.add: [t, a, RSP]}, {XOR_r32_r32: [EDX, EDX, EDX]}, {copy: [out, RDX]}]}
# expect 7:80: error: this step reads SF, which the instructions for i64.const may have overwritten
# expect 8:87: error: this step reads RCX, which the instructions for i64.add may have overwritten
# expect 9:92: error: this step reads RCX, which the instructions for i64.add may have overwritten
# expect 10:70: error: the instructions for i64.div_u may overwrite RAX
# expect 11:50: error: the instructions for i64.add may overwrite RAX
# expect 12:106: error: this step writes only a part of 'out', and the rest would be lost
