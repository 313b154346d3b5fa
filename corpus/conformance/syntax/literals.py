# The values of number and string literals.

def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error


for source in [
    '0', '00', '017', '0o17', '0b101', '0xfF', '0xeL', '1l', '1.', '.5', '1e3', '09.5', '09e1',
    '09j', '1e999', '-0j', '-0.0', '-(0j)', '9223372036854775808', '-9223372036854775808',
    '-(9223372036854775808)', '0xffffffffffffffff', '"\\a\\q\\101\\777\\x41"', 'r"\\"\\n"',
    'br"\\n"', 'ur"\\u0041\\\\u0041\\n"', 'u"\\N{DIGIT ONE}\\U0001f600\\777"', '"a" u"b" "c"',
    '"\xe9" u"b"', '"a\\\nb"', '""""a"""', '"\\x4"', 'u"\\x4"', 'u"\\N{no such}"', 'ur"\\u12"',
]:
    attempt(eval, source)
