from _codecs import *
s, u, answer, patience = 'a\xe9', u'a\u20ac', lambda e: (u'?', e.end), [0] * 20
def own(e):
    print e.encoding, e.start, e.end, e.reason
    patience.pop()
    return answer(e)
register_error('own', own)
try: u = u; print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: s = ('v\x06I\x09U\x00\x27 ]\xcbC\x0a\x0b}\x08A}\x85du*\x27' + s); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(utf_16_be_encode(u, 'strict'))
except Exception as e: print type(e).__name__ + ':', e
try: u = u; print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('strict')(UnicodeEncodeError('name', unicode('s\xf6\xf6\xf6\xf6\xf6\xf6\xf6\xf6\xf6\xf6\xf6}}}: =tuple\xab\xff', 'utf-8', 'strict')[:(-85)] + u'a', 0, 0, 'why')))
except Exception as e: print type(e).__name__ + ':', e
try: print UnicodeEncodeError('name', (((u + unicode('\\N{\\N{\\N{', 'utf-8', 'unknown').decode('utf-8', 'unknown').decode('utf-8', 'unknown').decode('charmap', 'strict').decode('utf-8', 'unknown').decode('utf-8', 'unknown').decode('utf-8', 'unknown').decode('utf-7', 'ignore').decode('unicode_internal', 'strict').decode('ascii', 'strict').decode('utf-8', 'strict').decode('utf-8', 'strict').decode('utf-8', 'strict')) + u) + u) + u'a', 0, 0, 'why')
except Exception as e: print type(e).__name__ + ':', e
# py27: each
