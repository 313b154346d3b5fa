import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: r = bool(int(d.real)); r ^= int(s, 0); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = int(d.real); r ^= c; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = +(False).denominator; r ^= int(s, 0); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = True.real; r >>= float.fromhex(s); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = ~((a + a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r /= False; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r &= False; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r *= float.fromhex('-2'); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*c' % ((0), (0), (float('inf') + ((0) / 8.)).real); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(int(2**0+0) >= (a + a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(int(2**64+0) >= (a + a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([a, c, (a + a).real]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([(a & (a + a).real), a, a]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(a.__rmod__(((a + a).real ** (0))))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(c >= (d ** (-109)))
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r &= False; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r *= float.fromhex('-2'); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*c' % ((0), (0), (float('inf') + ((0) / 8.)).real); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(int(2**0+0) >= (a + a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(int(2**64+0) >= (a + a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([a, c, (a + a).real]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([(a & (a + a).real), a, a]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(a.__rmod__(((a + a).real ** (0))))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(c >= (d ** (0)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(a == ((0x0) + a).real)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
