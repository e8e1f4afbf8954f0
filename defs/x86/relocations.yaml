# Object files, as the System V psABI for x86-64 has them.
target:
  elf: {machine: 62}
  # The no-ops that Intel's manual recommends for each length.
  padding:
    - "90"
    - "66 90"
    - "0f 1f 00"
    - "0f 1f 40 00"
    - "0f 1f 44 00 00"
    - "66 0f 1f 44 00 00"
    - "0f 1f 80 00 00 00 00"
    - "0f 1f 84 00 00 00 00 00"
    - "66 0f 1f 84 00 00 00 00 00"
  directives:
    .value: .2byte
    .word: .2byte
    .align: .balign
    .intel_syntax noprefix: nothing
    .code64: nothing
    # Without clang's list of the addresses that are compared, a linker takes all to be.
    .addrsig: nothing
    .addrsig_sym: nothing

relocations:
  ABS64:    {elf: 1,  data: 8, address: 8, types: [imm64]}
  ABS32:    {elf: 10, data: 4, types: [imm32]}
  ABS32S:   {elf: 11, address: 4, types: [imm32to64]}
  ABS16:    {elf: 12, data: 2, types: [imm16]}
  ABS8:     {elf: 14, data: 1, types: [imm8]}
  PC64:     {elf: 24, relative: true, data: 8}
  PC32:     {elf: 2,  relative: true, data: 4, address: 4}
  PC16:     {elf: 13, relative: true, data: 2}
  PLT32:    {elf: 4,  relative: true, types: [rel32], asm: [$symbol, $symbol@PLT]}
  GOTPCREL: {elf: 9,  relative: true, address: 4, linker_only: true, asm: $symbol@GOTPCREL}

amend:
  registers:
    RAX: {dwarf: 0}
    RDX: {dwarf: 1}
    RCX: {dwarf: 2}
    RBX: {dwarf: 3}
    RSI: {dwarf: 4}
    RDI: {dwarf: 5}
    RBP: {dwarf: 6}
    RSP: {dwarf: 7}
    R8..R15: {dwarf: $(number)}
    RIP: {dwarf: 16}
    XMM0..XMM15: {dwarf: $(number + 17)}
    YMM0..YMM15: {dwarf: $(number + 17)}
    ZMM0..ZMM15: {dwarf: $(number + 17)}
    ST0..ST7: {dwarf: $(number + 33)}
    MM0..MM7: {dwarf: $(number + 41)}
    EFLAGS: {dwarf: 49}
    "?S": {dwarf: $(number + 50)}
    MXCSR: {dwarf: 64}
    FPCW: {dwarf: 65}
    FPSW: {dwarf: 66}
    XMM16..XMM31: {dwarf: $(number + 51)}
    YMM16..YMM31: {dwarf: $(number + 51)}
    ZMM16..ZMM31: {dwarf: $(number + 51)}
    K0..K7: {dwarf: $(number + 118)}
    R16..R31: {dwarf: $(number + 114)}
