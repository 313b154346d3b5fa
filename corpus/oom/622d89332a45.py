import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: a = r = (complex((5.2758707810850360e+178), ((-72) / 8.)) + b); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(int(type('Sub', (int,), {})(float.fromhex(u'\x02')))))))))))))))))))))))))))))))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(round(d, int(2**31-2)) == b)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = complex(type('Sub', (long,), {})(float.fromhex(s))); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = ((6) / 8.); r >>= pow((6), (3), (3)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = format(a, '?\x04\x06'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = pow(sum([(13), (4e-363)], c), bool(a), pow((complex((-0.), ((0) / 8.)) + a), a, a)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: c = r = math.floor((int(2**11-4) - (0x064))); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(int(s, 36) << ((264e-310) ** a))
except Exception as e: print type(e).__name__ + ':', e
try: s = format(a, '?\x04\x06'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = long(type('Sub', (float,), {})(pow((108), (0), (0)))); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
