x = 0x1fL, 0o7, 017, 0b1, 1e-3j, .5, u"\u20ac\N{DIGIT ONE}", r"\n" "a", b"\x00", """a
b"""
