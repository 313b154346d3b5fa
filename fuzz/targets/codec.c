/* The native codecs and their error handlers equal the reference's. */
#include "fuzz/targets/support/script.h"

/* The handler 'own' shows what it is given, and answers as the input says. It gives up in the end, because an
 * answer may send the codec backwards. */
static const char prelude[] =
    "from _codecs import *\n"
    "s, u, answer, patience = 'a\\xe9', u'a\\u20ac', lambda e: (u'?', e.end), [0] * 20\n"
    "def own(e):\n"
    "    print e.encoding, e.start, e.end, e.reason\n"
    "    patience.pop()\n"
    "    return answer(e)\n"
    "register_error('own', own)\n";

static const Rule rules[] = {
    {"statement", 8,
     CHOICES("s = $bytes; print repr(s)", "u = $text; print repr(u)", "print repr($call)",
             "answer = lambda e: $answer", "print repr(lookup_error($errors)($error))", "print $error")},
    {"bytes", 16,
     CHOICES("s", "'$chars'", "$text.encode($encoding, $errors)", "($bytes + $bytes)", "$bytes[:$small]",
             "$bytes[$small:]", "'$piece$piece$piece'", "$bytes.encode('string_escape')",
             "$bytes.decode('string_escape', $errors)", "$bytes.encode($encoding, $errors)",
             "($bytes * $times)")},
    {"text", 16,
     CHOICES("u", "u'$wide'", "$bytes.decode($encoding, $errors)", "unicode($buffer, $encoding, $errors)",
             "($text + $text)", "$text[:$small]", "$text.decode($encoding, $errors)", "($text * $times)")},
    {"buffer", 8, CHOICES("$bytes", "buffer($bytes)", "bytearray($bytes)", "$text")},
    {"piece", 32,
     CHOICES("", "$chars", "\\xff\\xfe", "\\xfe\\xff", "\\0\\0", "\\0\\xd8", "\\0\\xdc", "\\xd8\\0",
             "\\xdc\\0", "\\x10\\0", "\\x11\\0", "\\xed\\xa0\\x80", "\\xf4\\x8f\\xbf", "\\xe0\\x80", "+", "-",
             "+2AA", "+3AA", "\\\\", "\\\\x", "\\\\u", "\\\\U0010", "\\\\N{", "\\\\N{DIGIT ONE}",
             "\\\\N{HANGUL SYLLABLE $chars}", "\\\\N{CJK UNIFIED IDEOGRAPH-$chars}", "d800", "\\\\777")},
    {"encoding", 32,
     CHOICES("'utf-8'", "'ascii'", "'latin-1'", "'utf-7'", "'utf-16'", "'utf-16-le'", "'utf-16-be'",
             "'utf-32'", "'utf-32-le'", "'utf-32-be'", "'unicode_escape'", "'raw_unicode_escape'",
             "'unicode_internal'", "'charmap'", "'UTF8'", "'iso-8859-1'", "'US ASCII'", "'U16'")},
    {"errors", 8,
     CHOICES("'strict'", "'ignore'", "'replace'", "'xmlcharrefreplace'", "'backslashreplace'", "'own'",
             "'unknown'")},
    {"call", 16,
     CHOICES("${stateful}_decode($buffer, $errors, $flag)", "${stateless}_decode($buffer, $errors)",
             "${stateful}_encode($text, $errors)", "${stateless}_encode($text, $errors)",
             "${ordered}_encode($text, $errors, $order)",
             "${ordered}_ex_decode($buffer, $errors, $order, $flag)",
             "charmap_decode($buffer, $errors, $decodings)", "charmap_encode($text, $errors, $encodings)",
             "encode($buffer, $encoding, $errors)", "decode($buffer, $encoding, $errors)",
             "readbuffer_encode($buffer)", "charbuffer_encode($buffer)", "${stateless}_encode($buffer)")},
    {"stateful", 8,
     CHOICES("utf_8", "utf_7", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")},
    {"stateless", 8,
     CHOICES("ascii", "latin_1", "unicode_escape", "raw_unicode_escape", "unicode_internal", "escape",
             "charmap")},
    {"ordered", 2, CHOICES("utf_16", "utf_32")},
    {"order", 4, CHOICES("0", "-1", "1", "$small")},
    {"times", 4, CHOICES("2", "3", "9", "40")},
    {"flag", 2, CHOICES("False", "True")},
    {"decodings", 8, CHOICES("$text", "$table", "dict.fromkeys(bytearray($bytes)[::2], $value)", "None")},
    {"encodings", 8,
     CHOICES("charmap_build($table)", "charmap_build($text)", "dict.fromkeys(map(ord, $text[::2]), $value)",
             "dict.fromkeys(range(128), $value)", "None")},
    {"table", 2,
     CHOICES("(u'\\0' + $text + u'?&#;0123456789').ljust(256, u'\\ufffe')[:256]", "($text * 256)[:256]")},
    {"value", 8, CHOICES("None", "$byte", "$edge", "u'$wide'", "'$chars'", "0xfffe", "1.5")},
    {"answer", 8,
     CHOICES("(u'$wide', e.end)", "(u'$wide', $position)", "($value, $position)", "$value", "(u'', 0, 0)",
             "lookup_error($errors)(e)")},
    {"position", 8, CHOICES("e.end", "e.start", "e.start + 1", "len(e.object)", "$small", "$edge", "$value")},
    /* The reference reads outside an object that is empty, or whose span starts below 0. */
    {"error", 8,
     CHOICES("UnicodeEncodeError('name', $text + u'a', $span, 'why')",
             "UnicodeDecodeError('name', $bytes + 'a', $span, 'why')",
             "UnicodeTranslateError($text + u'a', $span, 'why')", "ValueError()")},
    {"span", 8, CHOICES("0, $byte", "0, 1", "0, -1", "1, 1", "1, 2", "2, 5", "9, 10")},
    {0},
};

static const Grammar grammar = {prelude, SCRIPT_SHOWING_ERRORS, rules};

SCRIPT_TARGET("codec", grammar, prelude, .renewal = "patience = [0] * 20");
