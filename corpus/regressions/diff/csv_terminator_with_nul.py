import _csv
for end in u'\0', '\0', 'a\0b', u'a\0b', u'\0b':
    for row in ['x'], ['b', 'a'], ['', 'ab']:
        print repr(_csv.writer(type('', (), {'write': repr}), lineterminator=end).writerow(row)),
    print
