fmadd.d fa0, ft1, fs2, f3, rtz
