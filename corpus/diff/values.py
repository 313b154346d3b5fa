for x in (0, -1, 2**63, 1.5, "a", u"b", (), [1], {1: 2}):
    try:
        print repr(x), x * 2, x + x
    except Exception as e:
        print type(e).__name__, e
