import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print repr(marshal.loads(marshal.dumps(((((((((((((((((((((((a << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12) << 12), 2)))
except Exception as e: print type(e).__name__ + ':', e
try: d = r = False; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = ((complex(a, (math.ldexp(c, (100)) + d)) ** (0x0293e)) << 0); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps((a << 0), 0)))
except Exception as e: print type(e).__name__ + ':', e
try: print ((6e+300) ** a)
except Exception as e: print type(e).__name__ + ':', e
try: b = r = math.trunc((complex(float(type('Sub', (float,), {})(pow(pow(pow(pow(pow(pow(long(u'3nnn\U000c6bec\U000cecec\U000cecec\U000cecec\U000cecec\U000cecec\U000cecec\U000cecec\U000c6b6b\U000c6ef4nnnkkk)'), a, a), a, a), a, a), a, a), a, a), a, a))), a) ** a)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
