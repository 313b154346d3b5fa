import unittest

NUMERALS = zip((1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), 'M CM D CD C XC L XL X IX V IV I'.split())


def roman(number):
    parts = []
    for value, letters in NUMERALS:
        count, number = divmod(number, value)
        parts.append(letters * count)
    return ''.join(parts)


class RomanTest(unittest.TestCase):
    def test_small(self):
        self.assertListEqual(map(roman, [1, 4, 9]), ['I', 'IV', 'IX'])

    def test_clock_face(self):
        self.assertEqual(roman(4), 'IIII')


result = unittest.TestResult()
unittest.makeSuite(RomanTest).run(result)
print result
for test, report in result.failures:
    print test.id(), '-', report.splitlines()[-1]
for year in 1066, 1999, 2020:
    print year, roman(year)
