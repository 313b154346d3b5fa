# future_builtins, and what the library's string module takes from strop.
import future_builtins as future, strop

print future.hex(255L), future.oct(-8), future.oct(0), future.ascii(u'\xe9'), future.map, future.filter, future.zip
print repr(strop.whitespace), strop.lowercase, strop.uppercase, 'abc\xff'.translate(strop.maketrans('a\xffa', 'xyz'))
for function, args in (future.hex, [1.0]), (strop.maketrans, ['a', '']), (strop.maketrans, [1, 2]):
    try:
        function(*args)
    except (TypeError, ValueError) as error:
        print repr(error)
