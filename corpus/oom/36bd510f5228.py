import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: s = '%*.*e' % ((-98), (110), (0)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%0+.10d' % a; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = hex(bool(long(s, 2))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = hex(complex((323.2), ((0) / 8.))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = hex(+(((int(2**98+1) << 8 * 0) + (0)))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = hex(+(~(round(a)))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = (-0.); r ^= int(2**8+2); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = hex(+(~(round(a)))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = (-0.); r /= int(s, 16); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: c = r = (pow(float.fromhex(s), False, a) << 0).real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: c = r = (pow(float(''), a, a) << 0).real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.frexp(False))
except Exception as e: print type(e).__name__ + ':', e
try: r = long(type('Sub', (long,), {})(b)); r //= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = long(type('Sub', (long,), {})(a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = c; r %= (a ** (68)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = int(d.real); r ^= long(repr(a), 0); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r |= long(type('Sub', (int,), {})(a)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r &= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.ldexp(((98) | (0x0)), (0)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*c' % ((0), (0), False.real); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
