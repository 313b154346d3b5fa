import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print complex(float('inf'), (73775e+300))
except Exception as e: print type(e).__name__ + ':', e
try: r = int((((((((int(type('Sub', (int,), {})(((((((((((((((a + a) // (((-28) / 8.) ** a)) // ((a + a) // (a + a))) // (((a + a) + a) // ((a + a) // (a + a)))) // (int(bin(a), 16) // (((a + a) // a) + a.real.real))) + a.real.real.real.real.real) + a.real.real.real.real.real.real) + a.real.real.real.real.real.real.real) + ((a + a) // (a + a)).conjugate().conjugate().conjugate().conjugate().conjugate().conjugate()) + (((((((((a + a) // a) + ((a + a) // (a + a))) // ((int(s, 0) // (a + a)) // (a.real + a.real))) + a.real.real.real.real) + a.real.real.real.real.real) + a.real.real.real.real.real.real) + a.real.real.real.real.real.real.real) // a)) / ((109) / 8.)) + a) + a) + a))) + a) + a) + a) + a) + a) + a) + a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
