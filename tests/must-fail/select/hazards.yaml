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
  X_stack:  {match: [X_odd, a], emit: [{i64.add: [out, a, RSP]}]}
  X_part:   {match: [X_odd, a], emit: [{copy: [RAX, a]}, {i64.add: [t, a, 1]}, {MOV_r8_i8: [AL, 1]}, {copy: [out, RAX]}]}
  X_maybe:  {match: [X_odd, a], emit: [{i64.add: [t, a, 1]}, {copy: [RCX, a]}, {SHL_r64_cl: [u, t]}, {CMOVB_r64_r64: [out, u, a]}]}
  X_cancel: {match: [X_odd, a], emit: [{i64.add: [out, a, 1]}, {XOR_r8_r8: [out, out, out]}]}
  X_clears: {match: [X_odd, a], emit: [{i64.add: [t, a, 1]}, {XOR_r32_r32: [EDX, EDX, EDX]}, {copy: [out, RDX]}]}
  X_shifts: {match: [X_odd, a], emit: [{i64.add: [t, a, 1]}, {SHL_r64_i8: [u, t, 3]}, {CMOVB_r64_r64: [out, u, a]}]}
# expect 7:80: error: this step reads SF, which the instructions for i64.const may have overwritten
# expect 8:87: error: this step reads RCX, which the instructions for i64.add may have overwritten
# expect 9:92: error: this step reads RCX, which the instructions for i64.add may have overwritten
# expect 10:70: error: i64.div_u cannot be given the real register RAX
# expect 11:50: error: i64.add cannot be given the real register RAX
# expect 12:106: error: this step writes only a part of 'out', and the rest would be lost
# expect 13:50: error: i64.add cannot be given the real register RSP
# expect 14:109: error: this step reads RAX, which the instructions for i64.add may have overwritten
# expect 15:118: error: this step reads CF, which the instructions for i64.add may have overwritten
# expect 16:76: error: this step writes only a part of 'out', and the rest would be lost
