# Known difference: the system's Expat refuses malformed UTF-8 in a name, which the older one in CPython lets through.
import pyexpat
try:
    print pyexpat.ParserCreate().Parse('<fran\xe7ais/>')
except pyexpat.error as error:
    print error
