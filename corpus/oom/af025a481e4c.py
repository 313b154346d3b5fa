import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: b = r = b; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = (c / sum([(6734773604j), a], a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = ((11) / 8.).hex(); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print (complex(float('nan'), 1.7976931348623157e308) >> round((((9) & int(a.real)) * (float('-inf') + float('-inf'))), (62)))
except Exception as e: print type(e).__name__ + ':', e
try: r = -(c); r -= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = b; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
