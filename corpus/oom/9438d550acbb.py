import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: s = '%#*.*o' % ((104), (114), (a ** (0))); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r -= b; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = '%0*.*f' % ((-7), (-7), False); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('<Q', ((0x0979e92bb) + (0))))
except Exception as e: print type(e).__name__ + ':', e
try: r = complex(s); r |= (38); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([False, False, False]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('<Q', ((0x0979e92bb) + (0))))
except Exception as e: print type(e).__name__ + ':', e
try: r = complex(s); r |= (38); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps(d, 4)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + float('nan')), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.fsum([c, c, a]))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('=h', c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('@d', d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d.__truediv__(a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d <= (complex(float('nan'), float('nan')) ** (complex(float('nan'), float('inf')) ** b)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps(True, 9)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(True == long(s, 0))
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r += a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(c.as_integer_ratio())
except Exception as e: print type(e).__name__ + ':', e
try: print (((97) << 68) ** (0))
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r += d; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
