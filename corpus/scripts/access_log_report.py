"""Summarise a web server's access log."""
import re
from collections import Counter, defaultdict

LOG = '''\
10.0.0.1 - - [03/Mar/2014:10:00:01] "GET /index.html HTTP/1.1" 200 1043
10.0.0.2 - - [03/Mar/2014:10:00:07] "GET /logo.png HTTP/1.1" 200 20480
10.0.0.1 - ann [03/Mar/2014:10:01:15] "POST /login HTTP/1.1" 302 -
this line is damaged
10.0.0.3 - - [03/Mar/2014:11:12:40] "GET /missing HTTP/1.0" 404 209
10.0.0.2 - - [03/Mar/2014:11:30:02] "GET /index.html HTTP/1.1" 200 1043
'''
ENTRY = re.compile(r'(?P<host>\S+) \S+ \S+ \[[^:]+:(?P<hour>\d\d)[^]]*\] '
                   r'"\w+ (?P<path>\S+)[^"]*" (?P<status>\d+) (?P<size>\S+)')

statuses = Counter()
traffic = defaultdict(int)
for number, line in enumerate(LOG.splitlines(), 1):
    match = ENTRY.match(line)
    if not match:
        print 'skipping line', number
        continue
    statuses[match.group('status')] += 1
    if match.group('size') != '-':
        traffic[match.group('host')] += int(match.group('size'))

for status, count in statuses.most_common():
    print 'status %s: %d' % (status, count)
for host, size in sorted(traffic.iteritems()):
    print '%-10s %8.1f kB' % (host, size / 1024.0)
