# An extension of the shipped RISC-V that keeps to the reserved names and bits. Frozen.
format: 1
include: [riscv/riscv.yaml]
ts_flags: {X_Unit: {bits: 63..48}}
features: {X_dsp: {}}
let: {x_custom: 0b0001011}
templates:
  X_Dsp: {major: $(x_custom), features: [X_dsp], ts_flags: [{X_Unit: 1}]}
instructions:
  X_MADD:  {is: [RType, X_Dsp], funct7: 0b0000001, funct3: 0b000, ins: {sum: GPR}, tied: {sum: rd}}
  X_LWINC: {is: [Load, X_Dsp], funct3: 0b010, outs: {next: GPR}, tied: {rs1: next}, distinct: [[rd, next]]}
aliases:
  X_CLEAR: {asm: "x.clear $rd", of: ADDI, with: {rs1: X0, imm: 0}}
