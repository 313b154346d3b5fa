import _codecs
for name in 'replace', 'ignore', 'xmlcharrefreplace', 'backslashreplace':
    for start, end in (2, 1), (2, 2), (9, -1), (1, 0):
        for error in (UnicodeEncodeError('ascii', u'abc', start, end, ''),
                      UnicodeDecodeError('ascii', 'abc', start, end, ''),
                      UnicodeTranslateError(u'abc', start, end, '')):
            try:
                print _codecs.lookup_error(name)(error)
            except (MemoryError, TypeError) as refusal:
                print repr(refusal)
