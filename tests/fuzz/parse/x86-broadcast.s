vcmpeq_uqps k1 {k2}, zmm2, dword ptr [rip + here + 4]{1to16}
