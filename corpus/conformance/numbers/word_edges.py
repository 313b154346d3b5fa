# Numbers that fit in one or two words take shorter ways than the rest. These lie on both sides of those limits.
import marshal


def show(name, results):
    print name, len(results), hash(repr(results))


EDGES = [sign * (base + offset) for base in (0L, 2 ** 63, 2 ** 64, 10 ** 19, 10 ** 20, 10 ** 38, 10 ** 19 << 64, 2 ** 128, 2 ** 700)
         for offset in (-1, 0, 1) for sign in (1, -1)]
show('sums', [(a + b, a - b) for a in EDGES for b in EDGES])
show('text', [(str(a), hex(a), oct(a), bin(a), hex(int(a)), marshal.loads(marshal.dumps(a))) for a in EDGES])
show('marshal', [marshal.loads(marshal.dumps(2L ** bits - 1)) for bits in range(0, 520, 7)])

REALS = [0.0, 5e-324, 0.5, 1.5, 2.5, 0.125, 0.375, 0.05, 2.675, 9.995, 9.5, 99.5, 999999.5, 0.1, 1 / 3.0, 1e-5, 1e-10, 1e-23, 1e-28,
         2.0 ** 51 + 0.5, 2.0 ** 52, 2.0 ** 63, 1e15, 1e22, 9.999999999999999e-5, 0.9999999999999999]
for code in 'efg':
    show(code, [('%.*' + code) % (places, x) for x in REALS for places in (0, 1, 2, 3, 6, 15, 16, 17, 18, 19, 27, 28)])
show('round', [round(x, places) for x in REALS for places in (1, 2, 3, 17, 27)])
show('parse', [float('%se%d' % (digits, exponent)).hex()
               for digits in ('1', '9007199254740993', '9007199254740995', '9007199254740993001', '9999999999999999999', '18446744073709551617',
                              '4503599627370496.5', '4503599627370497.5', '4503599627370496.501', '0000000000000000000')
               for exponent in (-28, -27, -23, -22, -1, 0, 1, 22, 23, 27, 28)])
