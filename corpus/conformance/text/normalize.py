# The four normal forms.
import unicodedata


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)


for text in [u'', u'plain', u'\u212b', u'\u1e9b\u0323', u'a\u0315\u0300\u05ae\u0300b', u'\u0301e', u'\u0958',
             u'\ud4db', u'\u1100\u1161\u11a8\u11a8', u'\uac00\u11a7', u'\u0b47\u0300\u0b3e', u'\ufdfa',
             u'\U0002f868']:
    print [unicodedata.normalize(form, text) for form in ('NFD', 'NFC', 'NFKD', 'NFKC')]
print repr(unicodedata.ucd_3_2_0.normalize('NFD', u'\U0002f868\u1b06'))
show(unicodedata.normalize, 'nfc', u'a')
