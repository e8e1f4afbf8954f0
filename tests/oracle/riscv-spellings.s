# Each alias and each other spelling of a RISC-V instruction. riscv-spellings.sh holds these against llvm-mc.
nop
li a0, -2048
mv a0, a1
not a0, a1
neg a0, a1
negw a0, a1
sext.w a0, a1
zext.b a0, a1
zext.w a0, a1
seqz a0, a1
snez a0, a1
sltz a0, a1
sgtz a0, a1
sgt a0, a1, a2
sgtu a0, a1, a2
add x1, fp, x31
add a0, a1, -5
addw a0, a1, -5
and a0, a1, 5
or a0, a1, 5
xor a0, a1, 5
slt a0, a1, 5
sltu a0, a1, 5
sll a0, a1, 63
srl a0, a1, 63
sra a0, a1, 63
sllw a0, a1, 31
srlw a0, a1, 31
sraw a0, a1, 31
ror a0, a1, 63
rorw a0, a1, 31
bclr a0, a1, 63
bext a0, a1, 63
binv a0, a1, 63
bset a0, a1, 63
beqz a0, -8
bnez a0, -8
blez a0, -8
bgez a0, -8
bltz a0, -8
bgtz a0, -8
bgt a0, a1, 8
ble a0, a1, 8
bgtu a0, a1, 8
bleu a0, a1, 8
j 2048
jal 2048
jal x0, 2048
jr a0
jr a0, 4
jr 4(a0)
jr (a0)
jr ra
ret
jalr a0
jalr a0, 4
jalr 4(a0)
jalr (a0)
jalr a1, a0
jalr a1, a0, 4
jalr a1, (a0)
jalr zero, a0
jalr x0, a0, 4
jalr x0, 4(a0)
jalr x0, 0(x1)
jalr zero, (a0)
ld a0, (a1)
sb a0, (a1)
fld f0, (a1)
fsh f31, (a1)
fence
pause
ntl.p1
ntl.pall
ntl.s1
ntl.all
csrr a0, mstatus
csrr a0, 0x300
csrw hpmcounter31, a0
csrs pmpaddr63, a0
csrc sireg4, a0
csrwi frm, 3
csrsi frm, 3
csrci frm, 3
csrw frm, 3
csrs frm, 3
csrc frm, 3
csrrw a0, frm, 3
csrrs a0, frm, 3
csrrc a0, frm, 3
rdcycle a0
rdtime a0
rdinstret a0
lr.w a0, 0(a1)
amoor.d.aqrl a0, a1, 0(a2)
fadd.s fa0, fa1, fa2
fmadd.d fa0, fa1, fa2, fa3
fsqrt.h fa0, fa1
fcvt.w.s a0, fa0
fcvt.s.w fa0, a0
fcvt.d.w fa0, a0
fcvt.d.wu fa0, a0
fcvt.d.l fa0, a0
fcvt.d.s fa0, fa1
fcvt.s.d fa0, fa1
fcvt.s.h fa0, fa1
fcvt.d.h fa0, fa1
fround.d fa0, fa1
fmv.s fa0, fa1
fneg.s fa0, fa1
fabs.s fa0, fa1
fgt.s a0, fa1, fa2
fge.s a0, fa1, fa2
fgtq.s a0, fa1, fa2
fgeq.s a0, fa1, fa2
fmv.d fa0, fa1
fneg.d fa0, fa1
fabs.d fa0, fa1
fgt.d a0, fa1, fa2
fge.d a0, fa1, fa2
fgtq.d a0, fa1, fa2
fgeq.d a0, fa1, fa2
fmv.h fa0, fa1
fneg.h fa0, fa1
fabs.h fa0, fa1
fgt.h a0, fa1, fa2
fge.h a0, fa1, fa2
fgtq.h a0, fa1, fa2
fgeq.h a0, fa1, fa2
frcsr a0
frrm a0
frflags a0
fscsr a0
fscsr a0, a1
fsrm a0
fsrm a0, a1
fsrmi 2
fsrmi a0, 2
fsflags a0
fsflags a0, a1
fsflagsi 2
fsflagsi a0, 2
c.lw a0, (a1)
c.sdsp a0, (sp)
c.addi zero, 3
c.addi x0, 0
c.jr x1
c.ntl.p1
c.ntl.pall
c.ntl.s1
c.ntl.all
cbo.zero 0(a0)
sfence.vma
sfence.vma a0
vsetvli a0, a1, e32
vsetvli a0, a1, e32, mf2
vsetvli a0, a1, e32, ta
vsetvli a0, a1, e32, m2, ma
vsetivli a0, 31, e16, m4
vsetvli a0, a1, 0xd1
vle8.v v1, 0(a0)
vsse16.v v1, 0(a0), a1, v0.t
vl1r.v v1, (a0)
vl2r.v v2, (a0)
vl4r.v v4, (a0)
vl8r.v v8, (a0)
vneg.v v1, v2
vneg.v v1, v2, v0.t
vnot.v v1, v2
vnot.v v1, v2, v0.t
vwcvt.x.x.v v2, v4
vwcvtu.x.x.v v2, v4, v0.t
vncvt.x.x.w v1, v2
vmsgt.vv v1, v2, v3
vmsgtu.vv v1, v2, v3, v0.t
vmsge.vv v1, v2, v3
vmsgeu.vv v1, v2, v3
vfneg.v v1, v2
vfabs.v v1, v2, v0.t
vmfgt.vv v1, v2, v3
vmfge.vv v1, v2, v3, v0.t
vmmv.m v1, v2
vmnot.m v1, v2
vmclr.m v1
vmset.m v1
