# Text that just fits a parser's buffer, that overflows it, and whose handler goes away when it is flushed.
import pyexpat


def parse(size, drops_handler):
    def take(text):
        print repr(text),
        if drops_handler:
            parser.CharacterDataHandler = None
    parser = pyexpat.ParserCreate()
    parser.buffer_text, parser.buffer_size, parser.CharacterDataHandler = True, size, take
    parser.Parse('<a>ab&amp;cde&lt;fghijk<b/>l</a>', True)
    print parser.buffer_used


for size in 1, 2, 3, 5, 6, 7, 13, 14:
    parse(size, False)
    parse(size, True)
