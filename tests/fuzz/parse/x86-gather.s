vpgatherdd xmm1, [r8d + 8*xmm2], xmm3
