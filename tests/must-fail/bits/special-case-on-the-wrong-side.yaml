# The general form is declared the special case, so the other could never be decoded.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: High}, asm: "inc $r", special_case_of: [NOP], encoding: {7..3: 1, 2..0: r}}
  NOP: {size: 1, asm: nop, encoding: {7..0: 0x0d}}
# expect 5:66: error: 'INC' matches all the bytes of 'NOP' and more, so it is 'NOP' that needs 'special_case_of'
