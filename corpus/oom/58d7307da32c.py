from _codecs import *
s, u, answer, patience = 'a\xe9', u'a\u20ac', lambda e: (u'?', e.end), [0] * 20
def own(e):
    print e.encoding, e.start, e.end, e.reason
    patience.pop()
    return answer(e)
register_error('own', own)
try: print repr(lookup_error('ignore')(ValueError()))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('strict')(ValueError()))
except Exception as e: print type(e).__name__ + ':', e
try: s = s; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: u = unicode(buffer((u.encode('utf-8', 'xmlcharrefreplace') + u'Uu\U00063c02\U000007ffL'.encode('utf-8', 'replace'))), 'utf-16-be', 'backslashreplace')[:(52)]; print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(utf_32_le_encode(unicode(((s + s) * 2), 'utf-8', 'strict'), 'strict'))
except Exception as e: print type(e).__name__ + ':', e
try: answer = lambda e: (u'', e.end)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('replace')(UnicodeEncodeError('name', u + u'a', 0, 62, 'why')))
except Exception as e: print type(e).__name__ + ':', e
try: s = s; print repr(s)
except Exception as e: print type(e).__name__ + ':', e
try: u = unicode(buffer((u.encode('utf-8', 'xmlcharrefreplace') + u'Uu\U00063c02\U000007ffL'.encode('utf-8', 'replace'))), 'utf-16-be', 'backslashreplace')[:(52)]; print repr(u)
except Exception as e: print type(e).__name__ + ':', e
try: print repr(utf_32_le_encode(unicode(''.encode('utf-8', 'strict'), 'utf-8', 'strict'), 'strict'))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(utf_32_le_decode(buffer(s), 'strict', False))
except Exception as e: print type(e).__name__ + ':', e
try: print repr(lookup_error('replace')(ValueError()))
except Exception as e: print type(e).__name__ + ':', e
try: s = ((s * 2) * 40); print repr(s)
except Exception as e: print type(e).__name__ + ':', e
# py27: each
