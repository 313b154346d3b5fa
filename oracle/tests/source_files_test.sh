#!/usr/bin/env bash
# Source as people save it: as a script, on standard input and as a module, against the reference.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"
mkdir 'my programs'

# saved WHAT PATTERN TEXT: the text is a format for printf %b.
saved() {
    printf %b "$3" >'my programs/saved.py'
    alike "$1" "$2" -S 'my programs/saved.py'
    alike "$1, imported" "$2" -S -c 'import sys; sys.path.append("my programs"); import saved'
    alike "$1, as a string" '^status' -S -c 'exec open("my programs/saved.py", "rb").read()'
}

PROGRAM='def f(x):\n    """two\n    lines"""\n\n    return 1 + \\\n        x # why\nprint repr(f.__doc__), f(1)\nf(None)\n'
saved "LF" 'line 6' "$PROGRAM"
saved "CRLF" 'line 6' "${PROGRAM//\\n/\\r\\n}"
saved "CR" 'line 6' "${PROGRAM//\\n/\\r}"
saved "mixed line ends" 'line 4' 'if 1:\r\n  print 1\r  print 2\n  1/0\r\n'
saved "tabs" 'line 6' "${PROGRAM//    /\\t}"
saved "a tab is eight columns" '^2' 'if 1:\n\tprint 1\n        print 2\n    \tprint 3\n'
saved "form feeds" 'line 5' '\f\nif 1:\n  \f print 1\n print\f2\n\f1/0\n'
saved "no last newline" 'ZeroDivisionError' 'if 1:\n    1/0'
saved "no last newline after a comment" '^1' 'if 1:\n    print 1\n  # end'
saved "no last newline after blanks" '^1' 'if 1:\n    print 1\n  '
saved "no last newline after a backslash" '^1' "print 1 \\\\"
saved "an empty file" 'status 0' ''
saved "a syntax error with CRLF" 'SyntaxError' 'x = 1\r\ny = 2 3\r\n'
saved "a BOM" "u'.xe9' '.xc3.xa9'" '\xef\xbb\xbfprint repr(u"\xc3\xa9"), repr("\xc3\xa9")\r\n1/0\r\n'
saved "a BOM before an error" 'SyntaxError' '\xef\xbb\xbfprint 1 2\n'
saved "a BOM against the coding line" 'SyntaxError' '\xef\xbb\xbf# coding: latin-1\nprint 1\n'
saved "Latin-1" "u'.xe9' '.xe9'" '# -*- coding: latin-1 -*-\nprint repr(u"\xe9"), repr("\xe9"); 1/0\n'
saved "KOI8-R" "u'.u0430' '.xc1'" '#!/usr/bin/python\r\n# vim: fileencoding=koi8-r\r\nprint repr(u"\xc1"), repr("\xc1")'
saved "a syntax error in KOI8-R" 'SyntaxError' '# coding: koi8-r\nprint "\xc1\xc2" 1\n'
saved "Windows-1252" "u'.u20ac'" '# coding=cp1252\rprint repr(u"\x80")\r'
saved "no coding line" 'Non-ASCII character' 'print 1\n# caf\xc3\xa9\n'
saved "a coding line too late" 'Non-ASCII character' '\n\n# coding: latin-1\nprint "\xe9"\n'
saved "an unknown coding" 'SyntaxError' '# coding: klingon\nprint 1\n'
saved "bytes outside the coding" 'SyntaxError' '# coding: ascii\nprint "\xe9"\n'
saved "UTF-16" 'SyntaxError' '\xff\xfe1\x00\n\x00'
saved "a DOS end-of-file mark" 'SyntaxError' 'print 1\r\n\x1a'
INPUT=${PROGRAM//\\n/\\r\\n} alike "CRLF on standard input" 'line 6' -S
