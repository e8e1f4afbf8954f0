# The calling conventions, and how a backend copies, spills and reloads registers.
calling_conventions:
  AAPCS64:
    doc: Arm's standard for calls. A callee keeps only the low 64 bits of V8 to V15.
    arguments: [X0..X7, Q0..Q7]
    results: [X0, X1, Q0..Q3]
    # Where a large result goes, a nested function's static chain, and scalable vectors and predicates.
    extra_arguments: [X8, X18, Z0..Z7, P0..P3]
    extra_results: [Z0..Z7, P0..P3]
    preserved: [X19..X29, D8..D15, SP]
    stack_pointer: SP
    return_address: X30
    stack_align: 16
  LinuxSyscall:
    doc: A system call on Linux. It keeps only the low 128 bits of a scalable vector, and no predicate.
    entered_by: SVC_i
    call_number: X8
    arguments: [X0..X5]
    results: [X0]
    preserved: [X1..X30, Q0..Q31, SP, NZCV, FPCR, FPSR]
    stack_pointer: SP

# No instruction stores sp, so a class that has it cannot be spilled.
amend:
  register_classes:
    GPR32:     {spill: [STR_w_m, STUR_w_m], reload: [LDR_w_m, LDUR_w_m], copy: &copy_w {of: ORR_w_shift, with: {rn: WZR, shift: 0, amount: 0}}}
    GPR64:     {spill: [STR_x_m, STUR_x_m], reload: [LDR_x_m, LDUR_x_m], copy: &copy_x {of: ORR_x_shift, with: {rn: XZR, shift: 0, amount: 0}}}
    GPR32Only: {spill: [STR_w_m, STUR_w_m], reload: [LDR_w_m, LDUR_w_m], copy: *copy_w}
    GPR64Only: {spill: [STR_x_m, STUR_x_m], reload: [LDR_x_m, LDUR_x_m], copy: *copy_x}
    GPR32SP:   {copy: {of: ADD_w_i, with: {imm: 0, shift: 0}}}
    GPR64SP:   {copy: {of: ADD_x_i, with: {imm: 0, shift: 0}}}
    FPR8:      {spill: [STR_b_m, STUR_b_m], reload: [LDR_b_m, LDUR_b_m]}
    FPR16:     {spill: [STR_h_m, STUR_h_m], reload: [LDR_h_m, LDUR_h_m]}
    FPR32:     {spill: [STR_s_m, STUR_s_m], reload: [LDR_s_m, LDUR_s_m]}
    FPR64:     {spill: [STR_d_m, STUR_d_m], reload: [LDR_d_m, LDUR_d_m]}
    FPR128:    {spill: [STR_q_m, STUR_q_m], reload: [LDR_q_m, LDUR_q_m]}
    V64:       {spill: [STR_d_m, STUR_d_m], reload: [LDR_d_m, LDUR_d_m]}
    V128:      {spill: [STR_q_m, STUR_q_m], reload: [LDR_q_m, LDUR_q_m]}
