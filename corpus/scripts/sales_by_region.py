import itertools
import operator
from cStringIO import StringIO

DATA = '''region|product|units|price
north|large bolts|10|0.5
south|nuts|200|0.05
north|washers|55|0.02
east|nails|80|0.1
south|large bolts|4|0.5
'''

source = StringIO(DATA)
columns = next(source).strip().split('|')
region_of = operator.itemgetter('region')
rows = sorted((dict(zip(columns, line.strip().split('|'))) for line in source), key=region_of)
for region, group in itertools.groupby(rows, region_of):
    print region.title()
    amounts = [(row['product'], int(row['units']) * float(row['price'])) for row in group]
    for product, amount in amounts:
        print '  %-14s %6.2f' % (product, amount)
    print '  %-14s %6.2f' % ('total', sum(amount for _, amount in amounts))
print len(rows), 'rows read'
