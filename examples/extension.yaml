# A custom RISC-V extension: a multiply-add, and a load that steps its base. Try
#   echo 'x.madd a0, a1, a2' | tblgen asm examples/extension.yaml
format: 1
include: [riscv/riscv.yaml]
target: {name: rvx}
features:
  Xdsp: {doc: Signal processing}
let: {CUSTOM_0: 0b0001011}
templates:
  Dsp: {major: $(CUSTOM_0), features: [Xdsp]}
instructions:
  X_MADD:  {is: [RType, Dsp], funct7: 0b0000001, funct3: 0b000, ins: {sum: GPR}, tied: {sum: rd}}
  X_LWINC: {is: [Load, Dsp], funct3: 0b010, outs: {next: GPR}, tied: {rs1: next}, distinct: [[rd, next]]}
