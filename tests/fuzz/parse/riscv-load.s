ld a0, -2048(sp)
