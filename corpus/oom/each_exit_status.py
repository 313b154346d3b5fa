import sys
for code in (None, 3, 'text', (1, 2)):
    try:
        sys.exit(code)
    except SystemExit as error:
        print repr(error), repr(error.code)
try:
    sys.exit(7)
finally:
    print 'still runs'
# py27: each
