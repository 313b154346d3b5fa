import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: r = b; r ^= (73231071j); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = (((104) / 8.) / ((100) / 8.)); r *= (long((51)) >> (4)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = c.imag; r -= c; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = ~((a + a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = False.real; r >>= (115); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = ~((a + a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = complex(s); r %= (complex(((56) / 8.), (237262567e0)) ** a); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = math.ldexp(False, long(int(2**108-2))); r += c; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + float('nan')), d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(((10**46 + (48)) >> (10**110 + (111))) ** int(u'', 0))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('=q', ((2.5877292976736036e-09) / ((0) / 8.))))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + float('nan')), d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(((10**46 + (48)) + (10**110 + (111))) ** int(u'', 0))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('=?', a))
except Exception as e: print type(e).__name__ + ':', e
try: a = r = complex(float(int(2**105-2)), float(a)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.unpack('<d', 'l\x01ly\xff\xff\xff\xff'))
except Exception as e: print type(e).__name__ + ':', e
# py27: each
