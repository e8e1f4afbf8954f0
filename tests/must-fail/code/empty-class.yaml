format: 1
include: [base.inc.yaml]
register_classes:
  Nothing: {bits: 8, members: []}
instructions:
  TAKE: {flags: [Pseudo], ins: {r: Nothing}}
sequences:
  TAKE: {cases: [[]]}
# expect 8:3: error: TAKE cannot have a sequence, because of its operand 'r'
