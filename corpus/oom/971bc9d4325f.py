import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: a = r = math.fabs(math.log((int('90327603237477777777441327256') + (0)))).real.real.real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr((a + a) == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('@I', c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('@I', d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((long((51)) + (47)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce(d, d))
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*r' % ((111), (114), (63666j)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r -= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce(d, d))
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*r' % ((111), (114), (63666j)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r -= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = b; r += c; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = ((d ** (-118)) ^ (a + a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.frexp(complex(long(u'\x08', 0), a)))
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r ^= (((-(False.real) << 95) << 0) << 0); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
