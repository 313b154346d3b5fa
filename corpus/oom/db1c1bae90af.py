import _struct, marshal, math
a, b, c, d, s = 7, -3L, .1, 2j, '10'
try: print repr(int(s) == (long((51)) + (10**247 + (-1))))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(True.bit_length().real == (long('\x00\x00\x00', 0) ** (0)).real)
except Exception as e: print type(e).__name__ + ':', e
try: a = r = c; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: d = r = a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: s = repr((a + a)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('<Q', ((0x0979e92bb) + (0))))
except Exception as e: print type(e).__name__ + ':', e
try: r = complex(s); r |= ((2.2) + ((0) / 8.)); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps(d, 4)))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(cmp((float('-inf') + float('nan')), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod(c, c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod((float('-inf') + (2e+300)), a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(divmod(c, c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('=H', c))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(_struct.pack('@d', d))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(d.__truediv__(a))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(b == a)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(marshal.loads(marshal.dumps(True, 9)))
except Exception as e: print type(e).__name__ + ':', e
try: s = repr((00j)); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(math.frexp((sum([complex(~(round(-(a), 0)), a), a], a) << 0)))
except Exception as e: print type(e).__name__ + ':', e
try: r = (97); r //= a; print repr(r)
except Exception as e: print type(e).__name__ + ':', e
try: r = a; r += float.fromhex(s); print repr(r)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
