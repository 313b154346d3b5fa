import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print repr(_struct.pack('@I', c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('@I', d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce(b, pow(d, (round(a, 0) << 0), a)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce(d, d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([float.fromhex(u'a = '), a, a]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([float.fromhex(u'ah\x00\x00'), a, a]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(float.fromhex(s) < ((int(2**68+0) << 8 * 0) + (0)))
except Exception as e: print type(e).__name__ + ':', e
try: a = r = complex(((-1) + (0)), int(a)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = +(complex((0.2), ((0) / 8.))); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = b; r += c; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = ((d ** (-118)) ^ (a + a)); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.frexp(complex(long(u'\x08', 0), a)))
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r += int(bytearray(' 2.2e2 ')); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = long(u'3\x00\x00\x00\U00006da6\x00\x00hr'); r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr(sum([float(type('Sub', (int,), {})(c)), a], a)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = u'%.41r' % a; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = hex(+(((3.7064424320463018e-317) ** a))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod(((~((41)) << 0) ** (0)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod((long('+2', 0) ** (0)), a))
except Exception as e: print type(e).__name__ + ':', e
try: s = format(d, 'ja\x07__'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = str(((777e-300) ** a)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp(complex(c, d), (round(a, 0) << 0)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(coerce(d, d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d <= (0))
except Exception as e: print type(e).__name__ + ':', e
# py27: each
