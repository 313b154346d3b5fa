# Properties and names of characters, in Unicode 5.2 and 3.2.
import unicodedata


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)


for database in unicodedata, unicodedata.ucd_3_2_0:
    print database.unidata_version
    for c in u'\0A(\xad\xbd\u0221\u0301\u0f3a\u1e9b\u4e00\uac01\ufb01\U0001d7d8\U00020000\U0010ffff':
        print [getattr(database, name)(c) for name in
               ('category', 'bidirectional', 'combining', 'mirrored', 'east_asian_width', 'decomposition')],
        print [getattr(database, name)(c, None) for name in ('decimal', 'digit', 'numeric', 'name')]
    for name in ('snowman', 'HANGUL SYLLABLE GGWAELH', 'HANGUL SYLLABLE X', 'CJK UNIFIED IDEOGRAPH-04E00',
                 'CJK UNIFIED IDEOGRAPH-0041', 'LATIN SMALL LETTER D WITH CURL', ''):
        show(database.lookup, name)
show(unicodedata.name, u'ab')
show(unicodedata.digit, u'a')
