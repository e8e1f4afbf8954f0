format: 1
target: {name: t, encoder: none}
include: [included-let-overrides-a-default.inc.yaml]
templates:
  T: {params: [bytes: 4], size: $(bytes)}
instructions:
  I: {is: T}
# expect included-let-overrides-a-default.inc.yaml:1:7: warning: overrides a parameter's default
