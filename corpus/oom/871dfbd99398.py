import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print repr(a == True)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([complex(u'a = '), a, a]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(abs(long(u'3').real) == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(abs(float.fromhex(s)) < (0x0))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fabs(math.fabs(math.fabs(-((a ** (0))).conjugate()))).__truediv__(a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d == c)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.frexp(complex(long(' 2 ', 0), a)))
except Exception as e: print type(e).__name__ + ':', e
try: print math.ldexp(int(type('Sub', (long,), {})((8e-300))), (0))
except Exception as e: print type(e).__name__ + ':', e
try: a = r = a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r %= (68); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr(math.ldexp(b, long(int(2**13+0)))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: c = r = a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r += -(a); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = '% *.*x' % ((116), (116), int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(complex(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(complex(type('Sub', (complex,), {})(d))))))))))))))))))))))))))))))))))))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%0+.10f' % a; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%0u' % b; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print float(type('Sub', (long,), {})((complex(b, (complex(((0) / 8.), ((0) / 8.)) ** a)) ** a)))
except Exception as e: print type(e).__name__ + ':', e
try: s = repr(((complex(float('inf'), (-0.)) / ((complex(((0) / 8.), ((0) / 8.)) ** a) ** (0))) ** (0))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
