from _codecs import *
s, u, answer, patience = 'a\xe9', u'a\u20ac', lambda e: (u'?', e.end), [0] * 20
def own(e):
    print e.encoding, e.start, e.end, e.reason
    patience.pop()
    return answer(e)
register_error('own', own)
try: print repr(utf_16_ex_decode(unicode(s[(0):][(0):][(0):][(0):][(0):][(0):][(0):].encode('string_escape')[:(0)][:(0)], 'utf-8', 'strict')[:(0)].encode('utf-8', 'strict'), 'strict', 0, False))
except Exception as e: print type(e).__name__ + ':', e
try: s = s.encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = (('\\xd800\xed\xa0\x80' * 2) + ((s * 2)[:(-72)][:(-70)][(-46):][(48):] + s[(-1):])[:(-17)]); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = u[:(5)][:(5)][:(5)][:(5)][:(-3)][:(5)].encode('charmap', 'own').decode('utf-16-le', 'own').encode('utf-16-le', 'own').decode('utf-16-le', 'own').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = s.encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = s[(5):][(13):][(5):][(5):][(5):][(5):][(5):][(5):][(5):][(0):].decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = s.encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = (('\\xd800\0\xdc' * 9) + (s.decode('string_escape', 'ignore') + s).encode('utf-8', 'strict')); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = s; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
