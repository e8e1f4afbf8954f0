format: 1
include: [riscv/riscv.yaml]
let: {widths: [8], n: 1, x_widths: [8]}
# expect 3:7: warning: 'widths' changes the shipped definitions
# expect-also: rename it to x_widths
