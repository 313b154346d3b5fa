# Formatting, splitting, joining and searching, of str and of unicode.
import sys


def main():
    total = 0
    for turn in range(12):
        lines = ['%d,%s,%.2f' % (i, 'item-{0:04d}'.format(i * turn), i / 7.0) for i in xrange(4000)]
        report = ''
        for line in '\n'.join(lines).splitlines():
            number, name, price = line.split(',')
            if name.startswith('item') and not price.endswith('0'):
                report += name.upper().replace('-', '_') + ' ' + number.rjust(6) + ';'
            total += int(number) + price.find('.')
        for character in report[:30000]:
            if character in 'AEIOU' or character == ';':
                total += ord(character)
        wide = report.decode('ascii').replace(u'I', u'\u0130')
        total += len(u'|'.join(word.strip().lower() for word in wide.split(u';')).encode('utf-8'))
    print total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 16):
    main()
