/* Parsing, arithmetic and formatting of int, long, float and complex equal the reference's. */
#include "fuzz/targets/support/script.h"

#include <math.h>
#include <string.h>

static void write_bits(ScriptWriter *script) {
    double value;
    memcpy(&value, &(uint64_t){script_word(script, sizeof value)}, sizeof value);
    if (isfinite(value))
        bytes_format(script->program, "(%.16e)", value);
    else
        bytes_format(script->program, "float('%s')", isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
}

static void write_hex(ScriptWriter *script) {
    bytes_format(script->program, "0x0");
    while (script_has_text(script))
        bytes_format(script->program, "%02x", script_byte(script));
}

static void write_digits(ScriptWriter *script) {
    do
        bytes_format(script->program, "%d", (script_byte(script) + 2) % 10); /* so that '0' is 0 */
    while (script_has_text(script));
}

static const Rule rules[] = {
    {"statement", 8,
     CHOICES("$variable = r = $number; print repr(r)", "s = $text; print repr(s)", "print repr($other)",
             "r = $number; r $operator= $number; print repr(r)", "print $number")},
    {"variable", 4, CHOICES("a", "b", "c", "d")},
    {"number", 32,
     CHOICES("$variable", "$integer", "$float", "$complex", "($number $operator $number)",
             "($integer $operator $integer)", "($float $operator $float)", "($complex $operator $number)",
             "$unary($number)", "($number ** $small)", "($float ** $number)", "($complex ** $number)",
             "($number << $byte)", "pow($integer, $integer, $integer)", "pow($number, $number, $number)",
             "round($number, $count)", "$number.$part", "$kind($string)", "$whole($string, $base)",
             "float.fromhex($string)", "$kind($subclass($number))", "sum([$number, $number], $number)",
             "math.$function($number)", "math.ldexp($number, $integer)", "True", "False")},
    {"integer", 16,
     CHOICES("$small", "$edge", "long($small)", "long($edge)", "($hex)", "(-$hex)", "int('$digits')",
             "(10**$byte + $small)", "(($edge << 8 * $byte) + $small)", "int($variable.real)")},
    {"float", 16,
     CHOICES("($small / 8.)", "$bits", "(${digits}.${digits})", "(${digits}e$sign$byte)", "float($edge)",
             "(${digits}e-3$figure$figure)", "(${digits}e+30$figure)", "float($variable)", "(-0.)",
             "float('inf')", "float('-inf')", "float('nan')", "5e-324", "1.7976931348623157e308")},
    {"complex", 4, CHOICES("complex($float, $float)", "(${digits}j)", "complex($number, $number)")},
    {"operator", 16, CHOICES("+", "-", "*", "/", "//", "%", "&", "|", "^", ">>")},
    {"unary", 16, CHOICES("-", "+", "~", "abs", "int", "long", "float", "complex", "bool", "round", "hash")},
    {"part", 8, CHOICES("real", "imag", "numerator", "denominator", "conjugate()", "bit_length()")},
    {"function", 16, CHOICES("trunc", "floor", "ceil", "log", "log10", "sqrt", "fabs")},
    {"kind", 4, CHOICES("int", "long", "float", "complex")},
    {"whole", 2, CHOICES("int", "long")},
    {"subclass", 1, CHOICES("type('Sub', ($kind,), {})")},
    {"count", 4, CHOICES("$figure", "$small", "$small * 3", "$edge")},
    {"base", 8, CHOICES("0", "2", "8", "10", "16", "36", "$small")},
    {"other", 16,
     CHOICES("$number $comparison $number", "cmp($number, $number)", "divmod($number, $number)",
             "coerce($number, $number)", "$number ** $number", "$number << $number",
             "$number.__${method}__($number)", "$number.$query()", "math.frexp($number)",
             "math.fsum([$number, $number, $number])", "_struct.pack('$order$packing', $number)",
             "_struct.unpack('$order$packing', $string)", "marshal.loads(marshal.dumps($number, $figure))")},
    {"comparison", 8, CHOICES("==", "!=", "<", "<=", ">", ">=")},
    {"method", 32,
     CHOICES("truediv", "rtruediv", "rdiv", "rfloordiv", "rmod", "rdivmod", "rsub", "rrshift", "coerce",
             "cmp", "eq", "lt", "add", "mul", "and", "format")},
    {"query", 16,
     CHOICES("as_integer_ratio", "is_integer", "hex", "__getnewargs__", "__trunc__", "__index__",
             "__nonzero__", "__int__", "__long__", "__float__")},
    {"order", 4, CHOICES("<", ">", "=", "@")},
    {"packing", 16, CHOICES("d", "f", "q", "Q", "i", "I", "h", "H", "b", "B", "l", "L", "?")},
    {"text", 16,
     CHOICES("repr($number)", "str($number)", "hex($number)", "oct($number)", "bin($number)", "$float.hex()",
             "format($number, $u'$specification')", "format($number, '$chars')",
             "$u'%$flag$flag$width$precision$conversion' % $number",
             "'%$flag*.*$conversion' % ($small, $small, $number)")},
    {"specification", 1, CHOICES("$alignment$sign$alternate$width$comma$precision$presentation")},
    {"u", 2, CHOICES("", "u")},
    {"alignment", 16, CHOICES("", "0", "<", ">", "^", "=", "*<", "0=", "0>", "x^", "\\0=")},
    {"sign", 4, CHOICES("", "-", "+")},
    {"alternate", 4, CHOICES("", "#", "0", " ")},
    {"width", 4, CHOICES("", "$figure", "$figure$figure", "$byte")},
    {"comma", 2, CHOICES("", ",")},
    {"precision", 4, CHOICES("", ".$figure", ".$figure$figure", ".$byte")},
    {"presentation", 16, CHOICES("", "d", "b", "o", "x", "X", "c", "n", "e", "E", "f", "F", "g", "G", "%")},
    {"flag", 8, CHOICES("", "0", "-", "+", " ", "#")},
    {"conversion", 16, CHOICES("d", "i", "u", "o", "x", "X", "c", "e", "E", "f", "F", "g", "G", "s", "r")},
    {"string", 8, CHOICES("s", "'$chars'", "u'$wide'", "$u'$numeral'", "$text", "bytearray('$numeral')")},
    {"numeral", 16,
     CHOICES("$sign$digits", "$sign$digits.$digits", "$sign$digits.${digits}e$sign$digits", "$sign$hex",
             "$sign$hex.${digits}p$sign$digits", "${numeral}L", "$numeral$sign${numeral}j", "($numeral)",
             " $numeral ", "${sign}0b$digits", "${sign}0o$digits", "${sign}inf", "${sign}nan",
             "$numeral$chars")},
    {"figure", 10, CHOICES("0", "1", "2", "3", "4", "5", "6", "7", "8", "9")},
    {"bits", .write = write_bits},
    {"hex", .write = write_hex},
    {"digits", .write = write_digits},
    {0},
};

static const char prelude[] = "import _struct, marshal, math\na, b, c, d, s = 7, -3L, .1, 2j, '10'\n";
static const Grammar grammar = {prelude, SCRIPT_SHOWING_ERRORS, rules};

SCRIPT_TARGET("number", grammar, prelude);
