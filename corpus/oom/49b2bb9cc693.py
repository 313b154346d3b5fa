from _codecs import *
s, u, answer, patience = 'a\xe9', u'a\u20ac', lambda e: (u'?', e.end), [0] * 20
def own(e):
    print e.encoding, e.start, e.end, e.reason
    patience.pop()
    return answer(e)
register_error('own', own)
try: print repr(utf_16_decode(bytearray(((u.encode('utf-8', 'own').decode('utf-32', 'own').encode('utf-8', 'strict') + (s + s)[:(0)]).decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict').decode('utf-8', 'strict').encode('utf-8', 'strict') + s).decode('utf-8', 'strict').encode('utf-8', 'strict')), 'strict', False))
except Exception as e: print type(e).__name__ + ':', e
try: u = '\\U0010+\xff\xfe'.encode('latin-1', 'replace').decode('latin-1', 'unknown'); print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('strict')(UnicodeEncodeError('name', (u * 2) + u'a', 0, 0, 'why')))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('xmlcharrefreplace')(UnicodeEncodeError('name', (u.decode('utf-8', 'strict') * 2) + u'a', 0, 0, 'why')))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(encode(bytearray(s), 'utf-8', 'unknown'))
except Exception as e: print type(e).__name__ + ':', e
try: s = s.encode('utf-16-le', 'replace')[:(96)]; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('strict')(UnicodeEncodeError('name', (u * 2) + u'a', 0, 183, 'why')))
except Exception as e: print type(e).__name__ + ':', e
# py27: each
