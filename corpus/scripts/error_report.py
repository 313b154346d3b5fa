import sys
import traceback


def parse_price(text):
    return float(text.lstrip('$'))


def total(rows):
    return sum(parse_price(row['price']) for row in rows)


def report(rows):
    try:
        print 'total', total(rows)
    except Exception:
        kind, error, trace = sys.exc_info()
        print traceback.format_exception_only(kind, error)[0].strip()
        for path, line, function, text in traceback.extract_tb(trace):
            print '  line %d, in %s: %s' % (line, function, text)


report([{'price': '$1.50'}, {'price': '2'}])
report([{'price': 'free'}])
report([{'cost': '3'}])
