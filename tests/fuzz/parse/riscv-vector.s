vsetvli t0, a0, e32, m4, ta, mu
