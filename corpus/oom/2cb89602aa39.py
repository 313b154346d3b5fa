import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: s = '%#*.*o' % ((104), (114), (a ** (0))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r -= b; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr((c + a)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = ((0x0979e92bb) + (0)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = complex(s); r |= True; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = (complex(float('nan'), float('nan')) ** True); r //= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: b = r = (float.fromhex(s) << 97); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr((complex(float(c), ((0) / 8.)) + a) == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps((complex(float(c), (2.2)) + a), 0)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps(d, 5)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + float('nan')), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod(c, c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('=h', c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('@d', d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d.__truediv__(a))
except Exception as e: print type(e).__name__ + ':', e
try: r = (complex(float(int(2**0+0)), ((0) / 8.)) ** a); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: b = r = (float.fromhex(s) << 97); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr((complex(float(c), ((0) / 8.)) + a) == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps((complex(float(c), (2.2)) + a), 0)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps(d, 5)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + float('nan')), a))
except Exception as e: print type(e).__name__ + ':', e
try: s = repr(((2j) + a)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
