# -*- coding: utf-8 -*-
import codecs
import io
import unicodedata

NAMES = [u'Café Müller', u'São Paulo', u'Straße', u'Ελλάδα']


def to_ascii(text):
    return unicodedata.normalize('NFKD', text).encode('ascii', 'ignore')


for name in NAMES:
    print name.upper().encode('utf-8'), len(name), len(name.encode('utf-8')), repr(to_ascii(name))
try:
    NAMES[-1].encode('latin-1')
except UnicodeEncodeError as error:
    print error
raw = io.BytesIO(codecs.BOM_UTF8 + u'\r\n'.join(NAMES[:2]).encode('utf-8'))
for line in io.TextIOWrapper(raw, encoding='utf-8-sig'):
    print repr(line)
print unicodedata.name(u'ß')
