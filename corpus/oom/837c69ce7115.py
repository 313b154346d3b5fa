import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: s = u'% 1.51d' % True; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = b; r |= (sum([sum([(((((0) + (0)) + a) ** (0)) + a), a], a), a], a) ** (0)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr((float.fromhex(repr(a)) / (a << 0))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = bin(float.fromhex(format(float.fromhex(s), '*<+'))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = (True ** (-106)).real; r /= -(((1108j) ** (0))); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = b; r |= (sum([sum([(((((0) + (0)) + a) ** (0)) + a), a], a), a], a) ** (0)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr((float.fromhex(repr(a)) / (a << 0))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = bin(float.fromhex(format(float.fromhex(s), '*<+'))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = (((((0) + (0)) + a) ** (0)) + a); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = format(((-66) + (0x0)), '+108.85g'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = bin(float.fromhex(format(float.fromhex(s), '*<+'))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = round((True ** (-106)).real, int(2**104-4)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = (True ** (-106)).real; r /= hash(a); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = c; r += ((4) >> (8)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = math.ldexp((0), (109)); r -= b; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = math.ldexp(False, long(int(-2**127+0))); r += (109); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: c = r = ((93) + int(d.real)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
