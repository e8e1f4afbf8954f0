include: [include-cycle.yaml]
