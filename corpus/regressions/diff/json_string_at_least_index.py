import _json
for end in -9223372036854775807 - 1, 9223372036854775807:
    try:
        print _json.scanstring('"a"', end)
    except ValueError as error:
        print repr(error)
