# The error for a refused token at the very end of the source depends on whether scanning it touched the end.
NUMBERS = '1 0 15L 15l 0L 017L 0x1f 0x1fL 0o7 0o7L 0b1 0b1L 1j 0J 1.5j 1e3j 1. .5 1.5 1e3 1e+3 1e 09 09. 09j 0x 1e+'
WORDS = "a if r u ur b'' '' 'a' \"\" '''a''' '''''' u'a' ' '''"
OPERATORS = '+ - * ** / // % & | ^ ~ << >> < > <= >= == != <> = . , : ; @ ` ( ) [ ] { } ! $ ? \\ #'
ASSIGNMENTS = '+= -= *= **= /= //= %= &= |= ^= <<= >>='

for token in ' '.join([NUMBERS, WORDS, OPERATORS, ASSIGNMENTS]).split():
    results = []
    for before in '', '0 ', '0 + ', '(0\n':
        for mode in 'eval', 'single':
            try:
                compile(before + token, 'source', mode)
                results.append('ok')
            except SyntaxError as error:
                results.append('%s@%s' % (error.msg.split()[0], error.offset))
    print token, ' '.join(results)
