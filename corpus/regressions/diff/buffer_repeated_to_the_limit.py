import sys
for less in 0, 1, 36:
    try: buffer('a') * (sys.maxint - less)
    except OverflowError as error: print error
