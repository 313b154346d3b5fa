import urlparse

URLS = ['http://shop.example:8080/search?q=red+shoes&size=9&size=10#results',
        'https://ann@mail.example/inbox;folder=work?unread=',
        '/relative/path?x=%2Fetc%20files']


def without_query(url):
    return urlparse.urlunparse(urlparse.urlparse(url)._replace(query='', fragment=''))


for url in URLS:
    parts = urlparse.urlparse(url)
    print without_query(url)
    print '  host', parts.hostname, 'port', parts.port, 'user', parts.username
    query = urlparse.parse_qs(parts.query, keep_blank_values=True)
    for name in sorted(query):
        print '  %s = %s' % (name, query[name])
print urlparse.urldefrag(URLS[0])[1]
print urlparse.urlsplit(URLS[2])
