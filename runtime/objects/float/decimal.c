/* Doubles to and from decimal text. The C library does the hard cases of rounding; the grammar and the
 * layout, where Python differs from C, are here. */
#include "runtime/core/errors.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/digits.h"
#include "runtime/objects/float/internal.h"
#include "runtime/objects/float/shortest.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/text/text.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* No double has a nonzero digit beyond MOST_PLACES after the point, and none needs more than MOST_DIGITS to
 * be told from the midpoint next to it. */
enum { MOST_PLACES = 1074, MOST_DIGITS = 780 };
/* What 64 bits can hold: a power of five, and any so many digits. */
enum { MOST_FIVES = 27, DIGITS_IN_A_WORD = 19 };

/* 0.digits * 10**point, where all digits after `count` are zeros. Zero has no digits and a point of 1. */
typedef struct {
    int count, point;
    char digits[DBL_MAX_10_EXP + MOST_PLACES + 16];
} Decimal;

static void drop_last_zeros(Decimal *decimal) {
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0')
        decimal->count--;
}

/* digits * 10**exponent */
static void set_decimal(Decimal *decimal, uint64_t digits, int exponent) {
    decimal->count = Py_CountDigits(digits, 10);
    decimal->point = decimal->count ? decimal->count + exponent : 1;
    Py_WriteDigits(decimal->digits, digits, 10, decimal->count);
    drop_last_zeros(decimal);
}

static void find_shortest(Decimal *decimal, double magnitude) {
    int exponent = 0;
    uint64_t digits = magnitude ? PyFloat_ShortestDigits(magnitude, &exponent) : 0;
    set_decimal(decimal, digits, exponent);
}

/* For an exponent up to MOST_FIVES. */
static uint64_t power_of_five(long exponent) {
    uint64_t power = 1;
    for (uint64_t base = 5; exponent; exponent >>= 1, base *= base)
        power *= exponent & 1 ? base : 1;
    return power;
}

/* magnitude * 10**tens, rounded to even. False if that takes more than 128 bits, or gives more than 63. */
static bool scale_exactly(double magnitude, long tens, uint64_t *rounded) {
    uint64_t bits;
    memcpy(&bits, &magnitude, sizeof bits);
    const uint64_t hidden_bit = 1UL << (DBL_MANT_DIG - 1);
    long dropped = DBL_MAX_EXP - 1 + DBL_MANT_DIG - 1 - (long)(bits / hidden_bit) - tens;
    if (tens < 0 || tens > MOST_FIVES || dropped < 1 || dropped > 127)
        return false;
    unsigned __int128 product = (unsigned __int128)(bits % hidden_bit + hidden_bit) * power_of_five(tens);
    unsigned __int128 half = (unsigned __int128)1 << (dropped - 1);
    product = (product + half - 1 + (product >> dropped & 1)) >> dropped;
    *rounded = (uint64_t)product;
    return product <= LONG_MAX;
}

/* The way for everyday numbers. Returns whether it could be taken. */
static bool round_exactly(Decimal *decimal, double magnitude, bool scientific, long places) {
    if (scientific && (places > DBL_DECIMAL_DIG || magnitude == 0))
        return false;
    /* This guess of the decimal exponent is right or one too low. */
    long tens = places - (scientific ? (long)floor(ilogb(magnitude) * (M_LN2 / M_LN10)) : 0);
    uint64_t digits;
    if (!scale_exactly(magnitude, tens, &digits) ||
        (scientific && digits >= power_of_five(places + 1) << (places + 1) &&
         !scale_exactly(magnitude, --tens, &digits)))
        return false;
    set_decimal(decimal, digits, (int)-tens);
    return true;
}

/* Keeps the first `kept` digits, and rounds up if the next is 5 or more. */
static void round_half_up(Decimal *decimal, int kept) {
    if (kept >= decimal->count)
        return;
    char *digits = decimal->digits;
    bool up = kept >= 0 && digits[kept] >= '5';
    while (kept > 0 && digits[kept - 1] == (up ? '9' : '0'))
        kept--;
    decimal->count = Py_MAX(kept, up);
    if (kept > 0) {
        digits[kept - 1] += up;
    } else {
        digits[0] = '1';
        decimal->point = up ? decimal->point + 1 : 1;
    }
}

/* Up to DBL_DIG digits survive the trip through a normal double, so its shortest digits round as it does,
 * unless they stop at the midpoint. Returns whether that was so. */
static bool round_shortest(Decimal *decimal, double magnitude, bool scientific, long places) {
    if (magnitude < DBL_MIN)
        return false;
    find_shortest(decimal, magnitude);
    long kept = places + (scientific ? 1 : decimal->point);
    if (kept > DBL_DIG || (decimal->count == kept + 1 && decimal->digits[kept] == '5'))
        return false;
    round_half_up(decimal, (int)kept);
    return true;
}

/* Rounds to `places` after the point, of the number itself or in scientific notation. */
static void find_rounded(Decimal *decimal, double magnitude, bool scientific, long places) {
    if (round_exactly(decimal, magnitude, scientific, places) ||
        round_shortest(decimal, magnitude, scientific, places))
        return;
    char *text = decimal->digits;
    snprintf(text, sizeof decimal->digits, scientific ? "%#.*e" : "%#.*f", (int)Py_MIN(places, MOST_PLACES),
             magnitude);
    char *point = strchr(text, '.'), *end = strchrnul(point, 'e');
    decimal->point = (int)(point - text) + (*end ? (int)strtol(end + 1, NULL, 10) : 0);
    decimal->count = (int)(end - text) - 1;
    memmove(point, point + 1, (size_t)(end - point) - 1);
    drop_last_zeros(decimal);
}

/* Appends the digits at [start, end), where those outside the decimal are zeros. */
static void append_digits(PyBuilder *builder, const Decimal *decimal, long start, long end) {
    char *out = start < end ? PyBuilder_Extend(builder, end - start) : NULL;
    for (long i = start; out && i < end; i++)
        *out++ = i >= 0 && i < decimal->count ? decimal->digits[i] : '0';
}

/* `exponent_letter` is 0 for plain notation. `places` is the fewest digits to show after the point. */
static void lay_out(PyBuilder *builder, const Decimal *decimal, char exponent_letter, long places,
                    unsigned style) {
    long point = exponent_letter ? 1 : decimal->point;
    places = Py_MAX(Py_MAX(places, decimal->count - point), style & PY_FLOAT_DOT_ZERO && !exponent_letter);
    append_digits(builder, decimal, point > 0 ? 0 : point - 1, point);
    if (places > 0 || style & PY_FLOAT_ALTERNATE)
        PyBuilder_AppendChar(builder, '.');
    append_digits(builder, decimal, point, point + places);
    if (exponent_letter) {
        PyBuilder_Append(builder, (char[]){exponent_letter, decimal->point > 0 ? '+' : '-'}, 2);
        PyBuilder_AppendDecimal(builder, abs(decimal->point - 1), 2);
    }
}

/* CPython shows the zeros at the end of a whole number of up to 15 digits that it rounds down from exactly
 * halfway: '%.2g' % 105 is 1.0e+02. `dropped` is how many of its digits go. */
static bool keeps_last_zeros(double magnitude, long dropped) {
    if (magnitude >= 1e15 || dropped < 1)
        return false;
    double unit = pow(10, (double)dropped);
    return fmod(magnitude, 10 * unit) == unit / 2;
}

static void append_finite(PyBuilder *builder, double magnitude, char code, long precision, unsigned style) {
    Decimal decimal;
    char letter = code >= 'a' ? 'e' : 'E';
    switch (code | 0x20) {
    case 'r':
        find_shortest(&decimal, magnitude);
        lay_out(builder, &decimal, decimal.point <= -4 || decimal.point > 16 ? letter : '\0', 0, style);
        break;
    case 'e':
        find_rounded(&decimal, magnitude, true, precision);
        lay_out(builder, &decimal, letter, precision, style);
        break;
    case 'f':
        find_rounded(&decimal, magnitude, false, precision);
        lay_out(builder, &decimal, '\0', precision, style);
        break;
    default:
        precision = Py_MAX(precision, 1);
        find_rounded(&decimal, magnitude, true, precision - 1);
        if (keeps_last_zeros(magnitude, decimal.point - precision)) {
            memset(decimal.digits + decimal.count, '0', (size_t)(precision - decimal.count));
            decimal.count = (int)precision;
        }
        /* An added ".0" counts as a digit. */
        bool plain = decimal.point > -4 && decimal.point + !!(style & PY_FLOAT_DOT_ZERO) <= precision;
        long places = style & PY_FLOAT_ALTERNATE ? precision - (plain ? decimal.point : 1) : 0;
        lay_out(builder, &decimal, plain ? '\0' : letter, places, style);
    }
}

int PyBuilder_AppendDouble(PyBuilder *builder, double value, char code, int precision, unsigned style) {
    if (signbit(value) && !isnan(value))
        PyBuilder_AppendChar(builder, '-');
    else if (style & PY_FLOAT_SIGN)
        PyBuilder_AppendChar(builder, '+');
    if (isfinite(value))
        append_finite(builder, fabs(value), code, precision, style);
    else
        PyBuilder_AppendText(builder, isnan(value)  ? code >= 'a' ? "nan" : "NAN"
                                      : code >= 'a' ? "inf"
                                                    : "INF");
    return builder->failed ? -1 : 0;
}

PyObject *PyFloat_Format(double value, char code, int precision, unsigned style) {
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendDouble(&text, value, code, precision, style);
    return PyBuilder_Finish(&text);
}

/* whole * 10**tens, in 128 bits. What is dropped from them stays as a set bit, so it is rounded only once. */
static double scale_to_double(uint64_t whole, long tens) {
    int shift = tens < 0 ? 64 + __builtin_clzl(whole) : 0;
    uint64_t fives = power_of_five(labs(tens));
    unsigned __int128 wide = (unsigned __int128)whole << shift,
                      scaled = tens < 0 ? wide / fives : wide * fives;
    bool inexact = tens < 0 && scaled * fives != wide;
    int dropped = scaled >> 64 ? 64 - __builtin_clzl((uint64_t)(scaled >> 64)) : 0;
    inexact |= scaled >> dropped << dropped != scaled;
    return ldexp((double)((uint64_t)(scaled >> dropped) | inexact), (int)tens - shift + dropped);
}

/* The double nearest to the `count` digits times 10**exponent. There is room after the digits. */
static double read_digits(char *digits, int count, long exponent) {
    static const double exact_tens[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                        1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                        1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (count == 0)
        return 0;
    if (count > DIGITS_IN_A_WORD || labs(exponent) > MOST_FIVES) {
        snprintf(digits + count, sizeof "e-99999", "e%ld", Py_MAX(Py_MIN(exponent, 99999), -99999));
        return strtod(digits, NULL);
    }
    uint64_t whole = 0;
    for (int i = 0; i < count; i++)
        whole = whole * 10 + (digits[i] - '0');
    if (whole == 0)
        return 0;
    if (count > DBL_DIG || labs(exponent) >= Py_COUNT(exact_tens))
        return scale_to_double(whole, exponent);
    /* Both operands are exact, so the one operation rounds correctly. */
    return exponent < 0 ? (double)whole / exact_tens[-exponent] : (double)whole * exact_tens[exponent];
}

const char *PyFloat_ScanExponent(const char *text, const char *end, char letter, long *exponent) {
    *exponent = 0;
    if (text == end || (*text | 0x20) != letter)
        return text;
    const char *at = text + 1;
    bool negative = at < end && *at == '-';
    const char *digits = at += at < end && (*at == '+' || *at == '-');
    for (; at < end && *at >= '0' && *at <= '9'; at++)
        *exponent = Py_MIN(*exponent * 10 + (*at - '0'), LONG_MAX / 32);
    *exponent *= negative ? -1 : 1;
    return at > digits ? at : text;
}

static const char *scan_finite(const char *text, const char *end, double *magnitude) {
    char digits[MOST_DIGITS + 16];
    int count = 0;
    long exponent = 0, written;
    bool after_point = false, inexact = false;
    const char *at = text;
    for (; at < end && ((*at >= '0' && *at <= '9') || (*at == '.' && !after_point)); at++) {
        if (*at == '.') {
            after_point = true;
        } else if (count == MOST_DIGITS) {
            inexact |= *at != '0';
            exponent += !after_point;
        } else {
            digits[count] = *at;
            count += count > 0 || *at != '0';
            exponent -= after_point;
        }
    }
    if (at - text == after_point)
        return text;
    digits[count] = '1';
    at = PyFloat_ScanExponent(at, end, 'e', &written);
    *magnitude = read_digits(digits, count + inexact, exponent + written - inexact);
    return at;
}

const char *PyFloat_ScanSpecial(const char *text, const char *end, double *magnitude) {
    static const char *const words[] = {"nan", "infinity", "inf"};
    for (int i = 0; i < Py_COUNT(words); i++) {
        size_t size = strlen(words[i]);
        if ((size_t)(end - text) >= size && strncasecmp(text, words[i], size) == 0) {
            *magnitude = i == 0 ? Py_NaN() : INFINITY;
            return text + size;
        }
    }
    return text;
}

const char *PyFloat_Scan(const char *text, const char *end, double *value) {
    const char *start = text + (text < end && (*text == '+' || *text == '-'));
    const char *stop = scan_finite(start, end, value);
    if (stop == start && (stop = PyFloat_ScanSpecial(start, end, value)) == start)
        return text;
    if (*text == '-')
        *value = -*value;
    return stop;
}

PyObject *PyFloat_Round(double value, Py_ssize_t digits) {
    if (!isfinite(value) || digits > MOST_PLACES)
        return PyFloat_New(value);
    if (digits == 0)
        return PyFloat_New(round(value));
    int places = (int)Py_MAX(digits, -DBL_MAX_10_EXP - 2);
    double magnitude = fabs(value);
    /* The C library rounds a half to even, so a half is written out in full, as is all before the point. */
    Decimal decimal;
    if (places < 0)
        find_rounded(&decimal, floor(magnitude), false, 0);
    else
        find_rounded(&decimal, magnitude, false, places + (fmod(ldexp(magnitude, places), 1) == 0.5));
    round_half_up(&decimal, decimal.point + places);
    magnitude = read_digits(decimal.digits, decimal.count, decimal.point - decimal.count);
    if (isinf(magnitude))
        return PyErr_Format(PyExc_OverflowError, "rounded value too large to represent");
    return PyFloat_New(copysign(magnitude, value));
}
