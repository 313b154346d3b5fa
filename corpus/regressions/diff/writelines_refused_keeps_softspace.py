import sys
for lines in [], [''], ['', 0], [0], ['a', 0], ['a']:
    print 0,
    try: sys.stdout.writelines(lines)
    except TypeError: pass
    print 1
