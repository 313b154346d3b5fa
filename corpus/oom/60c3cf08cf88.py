from _codecs import *
s, u, answer, patience = 'a\xe9', u'a\u20ac', lambda e: (u'?', e.end), [0] * 20
def own(e):
    print e.encoding, e.start, e.end, e.reason
    patience.pop()
    return answer(e)
register_error('own', own)
try: u = u'i\x03 \x09C\U00000e1e\x27\x03V\U0000dbff\x03-\x0cB'; print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: s = '\xdc\0\x0a'[(0):].decode('string_escape', 'strict').encode('string_escape').encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: s = u.encode('utf-8', 'strict').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'strict').encode('utf-32', 'strict').decode('utf-32', 'strict').encode('utf-32', 'strict').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-8', 'replace').decode('utf-8', 'replace').encode('utf-7', 'own'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('strict')(UnicodeEncodeError('name', (u * 3) + u'a', 1, 1, 'why')))
except Exception as e: print type(e).__name__ + ':', e
try: u = '\x10\0'.encode('unicode_escape', 'unknown').decode('utf-8', 'strict'); print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: s = u.encode('utf-8', 'strict'); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
