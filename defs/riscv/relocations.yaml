# Object files, as the RISC-V ELF psABI has them.
target:
  # The flags say whether there may be compressed instructions, and name the convention, which is the one that suits the features.
  elf:
    machine: 243
    flags: 0x5
    flags_by_features: [{Zca: 0x1}, {"$(xlen == 32 ? ['E'] : [])": 0x8, D: 0x4, F: 0x2}]
  padding: ["13 00 00 00", "01 00"]
  directives:
    .half: .2byte
    .word: .4byte
    .dword: .8byte
    .align: .p2align
    .option pic: pic
    .option nopic: nopic
    .option push: push
    .option pop: pop
    # An instruction is compressed only where its text says so, and none is marked for the linker to shorten.
    .option rvc: nothing
    .option norvc: nothing
    .option relax: nothing
    .option norelax: nothing
    # These describe the file to tools, and change no code.
    .attribute arch: nothing
    .attribute unaligned_access: nothing
    .attribute stack_align: nothing
    # LLVM writes the same three by number.
    .attribute 4: nothing
    .attribute 5: nothing
    .attribute 6: nothing
    # Without clang's list of the addresses that are compared, a linker takes all to be.
    .addrsig: nothing
    .addrsig_sym: nothing

private_templates:
  # The upper 20 bits, rounded so that the sign of the lower 12 makes up the rest. On RV32 the sum wraps round.
  HighPart: {value: "(x + 0x800)[31:12]", where: "$(xlen == 64 ? 'sext(x + 0x800, 32) == x + 0x800' : 'x >> 32 == 0 || x >> 32 == -1')"}
  LowPart: {value: "sext(x, 12)"}
  LowOfLoad: {is: LowPart, instructions: [ADDI, JALR, JR, LB, LH, LW, LBU, LHU, FLH, FLW, FLD, "$(xlen == 64 ? ['ADDIW', 'LD', 'LWU'] : [])"]}
  LowOfStore: {is: LowPart, instructions: [SB, SH, SW, FSH, FSW, FSD, "$(xlen == 64 ? ['SD'] : [])"]}

relocations:
  ABS32:        {elf: 1,  data: 4}
  ABS64:        {elf: 2,  data: 8, when: {xlen: 64}}
  PCREL32:      {elf: 57, data: 4, relative: true}

  BRANCH:       {elf: 16, relative: true, types: [branch13]}
  JAL:          {elf: 17, relative: true, types: [jump21]}
  RVC_BRANCH:   {elf: 44, relative: true, types: [branch9]}
  RVC_JUMP:     {elf: 45, relative: true, types: [jump12]}
  # One relocation covers both instructions of a call.
  CALL_PLT:     {elf: 19, relative: true, is: HighPart, asm: [$symbol, $symbol@plt], instructions: [CALL, TAIL, JUMP_FAR]}
  CALL_LOW:     {is: LowPart, follows: [CALL_PLT]}

  HI20:         {elf: 26, is: HighPart,   asm: "%hi($symbol)", instructions: [LUI]}
  LO12_I:       {elf: 27, is: LowOfLoad,  asm: "%lo($symbol)"}
  LO12_S:       {elf: 28, is: LowOfStore, asm: "%lo($symbol)"}
  PCREL_HI20:   {elf: 23, is: HighPart,   asm: "%pcrel_hi($symbol)", relative: true, instructions: [AUIPC]}
  GOT_HI20:     {elf: 20, linker_only: true, asm: "%got_pcrel_hi($symbol)", relative: true, instructions: [AUIPC]}
  PCREL_LO12_I: {elf: 24, is: LowOfLoad,  asm: "%pcrel_lo($symbol)", follows: [PCREL_HI20, GOT_HI20]}
  PCREL_LO12_S: {elf: 25, is: LowOfStore, asm: "%pcrel_lo($symbol)", follows: [PCREL_HI20]}

amend:
  registers:
    X0..X31: {dwarf: $(number)}
    F0..F31: {dwarf: $(number + 32)}
    V0..V31: {dwarf: $(number + 96)}
