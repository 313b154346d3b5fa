import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: s = repr(((complex(round((abs(((long(int(2**41+0)) / (32)) ** (42))) ** (42)), 4), int(s).denominator.real.real.numerator.real) + (1)) ** (99))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = u'%i' % (((112) / 8.) ** math.ldexp(math.ldexp(math.ldexp(math.ldexp((a + a), (0)), (0)), (0)), (0)).real.real).real; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = int(a.real); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = format(pow((43), (49), int('1760967234613443463126')), ''); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = u'%d' % float(repr(a)).real.real.real; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.ldexp(((98) | (0x0297268012a01637872)), (0)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = u'%i' % (((112) / 8.) ** int(type('Sub', (int,), {})(a)).real.real.real.real).real; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = format(pow((43), (110), (10**32 + (61))), '>0,'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = (-108); r ^= d; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = b; r += d; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = d; r //= False; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = (114); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp(False.real, int(bytearray('-775'))))
except Exception as e: print type(e).__name__ + ':', e
try: a = r = (int(s, 0) + a); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
