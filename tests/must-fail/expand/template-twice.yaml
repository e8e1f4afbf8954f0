format: 1
target: {name: t, encoder: none}
include: [template-twice.inc.yaml]
templates:
  T: {}
# expect 5:3: error: the template 'T' is defined twice
# expect-also: template-twice.inc.yaml:2:3: note
