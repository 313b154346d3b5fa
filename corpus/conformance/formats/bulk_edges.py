# Formats that are read and written in groups, at the lengths where a group is cut short.
import binascii, datetime, struct, unicodedata

DATA = ''.join(chr(i * 37 % 256) for i in range(70))
print hash(tuple(convert(DATA[:size]) for size in range(70) for convert in (binascii.hexlify, binascii.b2a_base64, binascii.b2a_hqx)))
print [binascii.crc32(DATA[:size], start) for size in 0, 1, 70 for start in 0, -5]
for text in 'QUJD\nREVG', 'QU JDREVG', 'QUJDRA==QUJD', 'QUJD=REVG', 'QU=JDREVG=', 'QUJDREV', 'QUJ\xffD':
    try:
        print repr(binascii.a2b_base64(text))
    except binascii.Error as error:
        print error
for data in 'aaab', 'aaaab', 'a' * 256, '\x90' * 5, 'a\x90':
    print repr(binascii.rlecode_hqx(data)), binascii.rledecode_hqx(binascii.rlecode_hqx(data)) == data
for layout in '<bhiqfd', '>bhiqfd':
    print struct.pack(layout, -2, -3, -4, -5, 1.5, 2.5).encode('hex'), struct.unpack(layout, DATA[:27])

for year in 1, 3, 4, 99, 100, 399, 400, 1900, 2000, 9998:
    start = datetime.datetime(year, 2, 28, 23, 59, 59, 999999)
    print [str(start + datetime.timedelta(days, 0, 1)) for days in 0, 1, 306, 307], start.isocalendar(), repr(start)
    print start < start.replace(microsecond=0), start == start.replace(), start.date() > start.date().replace(day=1)

NAMED = [unichr(code) for code in range(32, 0x2fa1e, 97) if unicodedata.name(unichr(code), None)]
print hash(tuple(map(unicodedata.name, NAMED))), all(unicodedata.lookup(unicodedata.name(c)) == c for c in NAMED), repr(unicodedata.lookup('space'))
for text in u'abc', u'\xe9', u'e\u0301', u'a\u0301\u0323', u'\u0301\u0323', u'\u1100\u1161\u11a8', u'\uac00\u11a8', u'\xa0\u212b', u'\u0b47\u0b3e':
    print [unicodedata.normalize(form, text) for form in 'NFD', 'NFC', 'NFKD', 'NFKC']
