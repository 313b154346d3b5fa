import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print repr(cmp(long('rl\x16\x16e\x16\x16\x16\x16\x16\x16\x16\x16\x16ppq.ppp\xf4p\xf4'), a))
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.fabs(math.trunc((((120) / 8.) ** math.log10(((long(type('Sub', (int,), {})(math.fabs((int('44444444445844494') + long((-124)))))) ** (0)) ** (0)))))).real.real.real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.fabs(math.fabs(math.fabs((math.fabs((int('444444444458444646') + (0))) << 0)))).real.real.real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.fabs(math.trunc((((120) / 8.) ** math.log10(((long(type('Sub', (int,), {})(math.fabs((((long(type('Sub', (int,), {})(math.fabs((int('444444444458444646') + (0))))) ** (0)) ** (0)) + a)))) ** (0)) ** (0)))))).real.real.real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.fabs(math.trunc((((120) / 8.) ** math.log10(((long(type('Sub', (int,), {})(math.fabs((int('444444444458444946') + (0))))) ** (0)) ** (0)))))).real.real.real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = math.fabs(math.log(round(((81) / 8.), (0)))).real.real.real; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
