{evex} vaddpd zmm1 {k1} {z}, zmm2, zmm30, {rn-sae}
