# Each operator that commutes doubles a pattern, and one without inputs is no leaf.
format: 1
include: [../../targets/picks.yaml]
operators:
  nil: {types: [word], out: same}
patterns:
  huge:
    match: [plus, &a [plus, &b [plus, &c [plus, &d [plus, [nil], [nil]], *d], *c], *b], *a]
    emit: [{copy: [out, R0]}]
# expect 8:12: error: a pattern has at most 16 nodes
