import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print repr(_struct.pack('<d', a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce(long(s, 0), a))
except Exception as e: print type(e).__name__ + ':', e
try: a = r = (8.2212523467983425e-320); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*x' % ((48), (111), a); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%+*.*E' % ((114), (41), a); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%#*.*G' % ((-24), (41), a); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr(complex(type('Sub', (float,), {})(a))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = format(c, u''); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr((((114) / 8.) * ((0) / 8.))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr(int(u'\U00003000', 0)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(long(int(2**0+0)) == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(c.__int__())
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r -= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = bin(float.fromhex(format(a, ''))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = bin(float.fromhex(format(float.fromhex(s), ''))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = False.real; r %= (a + a); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: b = r = long(s, 2); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = -(((((0) / 8.) + ((0) / 8.)) + a)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = +(((2e+300) + ((0) / 8.))); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: b = r = float.fromhex('hD'); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r /= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce((((0) / 8.) + ((0) / 8.)), a))
except Exception as e: print type(e).__name__ + ':', e
try: d = r = a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d.__nonzero__())
except Exception as e: print type(e).__name__ + ':', e
try: s = '%*.*o' % ((114), (37), a); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = str(int(bytearray('0x0.2p2'))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(a < a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(~((0x0)) == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(float.fromhex(s) <= False)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
