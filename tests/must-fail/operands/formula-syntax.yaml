format: 1
include: [base.inc.yaml]
operand_types:
  misspelled: {kind: imm, stored: {shift: 2}, value: "32 - shfit"}
  function:   {kind: imm, stored: {f: 2}, value: "rotat(f, 1, 2)"}
  arguments:  {kind: imm, stored: {f: 2}, value: "sext(f)"}
  divisor:    {kind: imm, stored: {f: 2}, value: "8 / f"}
  upward:     {kind: imm, stored: {f: 2}, value: "f[0:1]"}
  unfinished: {kind: imm, stored: {f: 2}, value: "f +"}
  doubling:   {kind: imm, stored: {f: 2}, value: "f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f[f]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]"}
# expect 4:54: error: cannot read the formula '32 - shfit' at 'shfit': nothing that it can read has this name
# expect 5:50: error: cannot read the formula 'rotat(f, 1, 2)' at 'rotat(f, 1, ': there is no such function
# expect 6:50: error: cannot read the formula 'sext(f)' at ')': the function takes two arguments
# expect 7:50: error: cannot read the formula '8 / f': only a positive number can be a divisor
# expect 8:50: error: cannot read the formula 'f[0:1]' at ']': a slice runs from a high bit down to a low one, within 
# expect 9:50: error: cannot read the formula 'f +': expected a name or a number
# expect 10:50: error: cannot read the formula
# expect-also: it nests too deep
