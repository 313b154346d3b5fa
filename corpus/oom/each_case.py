# Case and predicates: bytes know only ASCII, and unicode knows the database.
changes = 'lower', 'upper', 'title', 'swapcase', 'capitalize'
tests = 'isalpha', 'isalnum', 'isdigit', 'isspace', 'islower', 'isupper', 'istitle'
texts = ['', "it's 2nd-RATE", 'Two Words', '\xe9t\xc9', '42', ' \t', '\x1c']
texts += map(bytearray, texts) + [text.decode('latin-1') for text in texts]
texts += [u'\u01c6\u01c5\u01c4', u'\u01c5a', u'\xdf\xff\xb5', u'\u2167\u2177', u'\U00010400\U00010428', u'\u24b6']
for text in texts:
    print [getattr(text, name)() for name in changes], [int(getattr(text, name)()) for name in tests]
for character in u'7\xb2\xbd\u0667\u4e09x':
    print character.isdecimal(), character.isdigit(), character.isnumeric(), character.isalnum()
# py27: each
