bytearray20 = bytearray(b'ab')
bytearray20.pop()
bytearray20.__iadd__(bytearray20)
