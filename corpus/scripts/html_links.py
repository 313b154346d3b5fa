import urlparse
from HTMLParser import HTMLParser

PAGE = '''<html><body><h1>Links &amp; more</h1>
<a href="/about">About us</a> <a href="../news?page=2#top">News</a>
<a href="https://other.example/x">Elsewhere</a> <a name="end">no link</a>
<img src="logo.png" alt="Logo"></body></html>'''


class Links(HTMLParser):
    def __init__(self):
        HTMLParser.__init__(self)
        self.found = []

    def handle_starttag(self, tag, attributes):
        self.found += [(tag, value) for name, value in attributes if name in ('href', 'src')]


parser = Links()
parser.feed(PAGE)
for tag, link in parser.found:
    url = urlparse.urljoin('http://site.example/docs/v1/index.html', link)
    print tag, url, 'local' if urlparse.urlsplit(url).hostname == 'site.example' else 'external'
print parser.unescape('Links &amp; more')
