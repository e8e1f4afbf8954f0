# A custom RISC-V extension: a multiply-add, and a load that steps its base. Try
#   echo 'x.madd a0, a1, a2' | tblgen asm examples/extension.yaml
format: 1
include: [riscv/riscv.yaml]
target: {name: rvx}
features:
  X_dsp: {doc: Signal processing}
let: {x_custom: 0b0001011}
templates:
  X_Dsp: {major: $(x_custom), features: [X_dsp]}
instructions:
  X_MADD:  {is: [RType, X_Dsp], funct7: 0b0000001, funct3: 0b000, ins: {sum: GPR}, tied: {sum: rd}}
  X_LWINC: {is: [Load, X_Dsp], funct3: 0b010, outs: {next: GPR}, tied: {rs1: next}, distinct: [[rd, next]]}
