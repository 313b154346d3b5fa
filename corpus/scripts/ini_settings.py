import ConfigParser
import sys
from StringIO import StringIO

TEXT = '''
[DEFAULT]
root = /srv/app

[web]
port = 8080
debug = yes
static = %(root)s/static
'''

config = ConfigParser.SafeConfigParser()
config.readfp(StringIO(TEXT))
print config.getint('web', 'port') + 1, config.getboolean('web', 'debug')
print config.get('web', 'static')
try:
    config.get('mail', 'host')
except ConfigParser.NoSectionError as error:
    print error
    config.add_section('mail')
    config.set('mail', 'host', 'mail.example')
config.write(sys.stdout)
