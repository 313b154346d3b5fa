# Scanning, searching and substituting.
import re
import sys

TOKEN = re.compile(r'\s*(?:(?P<number>\d+(?:\.\d*)?)|(?P<name>[A-Za-z_]\w*)|(?P<other>\S))')
ADDRESS = re.compile(r'([\w.]+)@(\w+)\.(com|org)\b')


def main():
    text = ''.join('total_%d = price * %d.5 + tax(user.%d@example.%s)\n' % (i, i, i, ('com', 'org', 'net')[i % 3])
                   for i in xrange(2000))
    total = 0
    for _ in range(5):
        total += sum(len(match.group(match.lastgroup)) for match in TOKEN.finditer(text))
        total += len(ADDRESS.findall(text)) + len(ADDRESS.sub(r'\2/\1', text))
        total += len(re.split(r'[()=]\s*', text)) + len(re.findall(r'(?i)TAX|PRICE', text))
        total += sum(1 for line in text.splitlines() if re.match(r'.*?_(\d*7) .*net', line))
    print total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 13):
    main()
