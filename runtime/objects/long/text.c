/* Ints and longs to and from text, in bases 2 to 36. */
#include "runtime/objects/text/text.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/digits.h"
#include "runtime/objects/long/limbs.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/str.h"

#include <string.h>

#define TEN_TO_THE_19 10000000000000000000UL

/* Converting is linear in a base that is a power of two. */
static int charge_conversion(Py_ssize_t limbs, int base) {
    return PyLimbs_ChargeProduct(limbs, base & (base - 1) ? limbs : 1);
}

/* What stands around the digits. */
typedef struct {
    const char *prefix, *suffix;
} Affixes;

/* A str that lacks only its `count` digits, which go to `*digits`. */
static inline PyObject *frame_digits(bool negative, Affixes affixes, size_t count, char **digits) {
    size_t before = 0, after = 0;
    while (affixes.prefix[before])
        before++;
    while (affixes.suffix[after])
        after++;
    PyObject *text = PyString_FromStringAndSize(NULL, (Py_ssize_t)(negative + before + count + after));
    if (!text)
        return NULL;
    char *out = PyString_AS_STRING(text);
    if (negative)
        *out++ = '-';
    text_copy_bytes(out, affixes.prefix, before);
    *digits = out + before;
    text_copy_bytes(*digits + count, affixes.suffix, after);
    return text;
}

/* Of high * 10**19 + low, where the base is 10 unless `high` is 0. */
TEXT_SPECIALIZED PyObject *format_words(bool negative, mp_limb_t high, mp_limb_t low, unsigned base,
                                        Affixes affixes) {
    if (!negative && !high && low < base && !*affixes.prefix && !*affixes.suffix)
        return Py_NewRef(PyString_LendChar(py_digit_names[low]));
    int high_count = Py_CountDigits(high, base), low_count = high ? 19 : Py_CountDigits(low ?: 1, base);
    char *digits = NULL;
    PyObject *text = frame_digits(negative, affixes, high_count + low_count, &digits);
    if (text)
        Py_WriteDigits(Py_WriteDigits(digits, high, base, high_count), low, base, low_count);
    return text;
}

static PyObject *format_many_limbs(PyLimbs value, int base, Affixes affixes) {
    if (charge_conversion(value.size, base) < 0)
        return NULL;
    /* mpn_get_str destroys its input, and wants room for the largest number of that many limbs. */
    size_t copy_size = (size_t)(value.size + 1) * sizeof(mp_limb_t);
    size_t room = (size_t)value.size * (base == 10 ? 20 : LIMB_BITS / (31 - __builtin_clz(base)) + 1) + 3;
    Py_AUTO_MEM mp_limb_t *copy = PyMem_Malloc(copy_size + room);
    if (!copy)
        return NULL;
    mpn_copyi(copy, value.limbs, value.size);
    unsigned char *digits = (unsigned char *)copy + copy_size;
    size_t count = mpn_get_str(digits, base, copy, value.size);
    Py_ASSERT(count < room);
    Py_MarkInitialized(digits, count);
    for (; *digits == 0; count--)
        digits++;
    char *out = NULL;
    PyObject *text = frame_digits(value.negative, affixes, count, &out);
    for (size_t i = 0; text && i < count; i++)
        out[i] = py_digit_names[digits[i]];
    return text;
}

TEXT_SPECIALIZED PyObject *format_limbs(PyLimbs value, int base, const char *prefix, const char *suffix) {
    Affixes affixes = {prefix, suffix};
    mp_limb_t low = value.size ? value.limbs[0] : 0, high = 0;
    if (value.size == 2 && base == 10 && value.limbs[1] < TEN_TO_THE_19) {
        high = (mp_limb_t)(((unsigned __int128)value.limbs[1] << LIMB_BITS | low) / TEN_TO_THE_19);
        low -= high * TEN_TO_THE_19;
    } else if (value.size > 1) {
        return format_many_limbs(value, base, affixes);
    }
    return base == 10   ? format_words(value.negative, high, low, 10, affixes)
           : base == 16 ? format_words(value.negative, 0, low, 16, affixes)
           : base == 8  ? format_words(value.negative, 0, low, 8, affixes)
           : base == 2  ? format_words(value.negative, 0, low, 2, affixes)
                        : format_words(value.negative, 0, low, (unsigned)base, affixes);
}

PY_INLINED PyObject *PyLong_Format(PyObject *integer, int base, const char *prefix, const char *suffix) {
    return format_limbs(PY_LIMBS_OF(integer), base, prefix, suffix);
}

PyObject *PyLong_Digits(PyObject *integer, int base) {
    PyLimbs value = PY_LIMBS_OF(integer);
    value.negative = false;
    return format_limbs(value, base, "", "");
}

typedef struct {
    bool negative, fits; /* whether `magnitude` is the whole of it */
    int base;
    const char *digits, *end;
    mp_limb_t magnitude;
} Literal;

static int base_of_prefix(const char *text, const char *end) {
    char letter = end - text >= 2 && text[0] == '0' ? (char)(text[1] | 0x20) : '\0';
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
}

/* Reads spaces, a sign, more spaces, a prefix and as many digits as there are. */
PY_INLINED static inline Literal scan(const char *text, const char *end, int base) {
    Literal literal = {.fits = true};
    text = Py_SkipSpaces(text, end);
    if (text < end && (*text == '+' || *text == '-'))
        literal.negative = *text++ == '-';
    text = Py_SkipSpaces(text, end);
    int prefix = base_of_prefix(text, end);
    literal.base = base ? base : prefix ? prefix : text < end && *text == '0' ? 8 : 10;
    literal.digits = text + (prefix == literal.base ? 2 : 0);
    for (text = literal.digits; literal.fits && text < end && Py_DigitValue(*text) < literal.base; text++) {
        if (__builtin_mul_overflow(literal.magnitude, literal.base, &literal.magnitude) ||
            __builtin_add_overflow(literal.magnitude, Py_DigitValue(*text), &literal.magnitude))
            literal.fits = false;
    }
    while (text < end && Py_DigitValue(*text) < literal.base)
        text++;
    literal.end = text;
    return literal;
}

static PyObject *long_from_literal(const Literal *literal) {
    if (literal->fits)
        return PyLong_FromLimbs((PyLimbs){&literal->magnitude, 1, literal->negative});
    const char *digits = literal->digits;
    while (*digits == '0')
        digits++;
    Py_ssize_t count = literal->end - digits;
    Py_ssize_t room = (Py_ssize_t)((double)count * log2(literal->base) / LIMB_BITS) + 3;
    Py_AUTO_MEM unsigned char *values =
        charge_conversion(room, literal->base) < 0 ? NULL : PyMem_Malloc(count);
    PyObject *result = values ? PyLong_Allocate(room) : NULL;
    if (!result)
        return NULL;
    for (Py_ssize_t i = 0; i < count; i++)
        values[i] = (unsigned char)Py_DigitValue(digits[i]);
    Py_SIZE(result) = mpn_set_str(PyLong_LIMBS(result), values, (size_t)count, literal->base);
    Py_ASSERT(Py_SIZE(result) < room);
    return PyLong_Finish(result, literal->negative);
}

static int check_base(const char *type_name, int base) {
    if (base == 0 || (base >= 2 && base <= 36))
        return 0;
    return PyErr_Fail(PyExc_ValueError, "%s() base must be >= 2 and <= 36, or 0", type_name);
}

static PyObject *refuse_literal(const char *type_name, int base, const char *text, const char *end) {
    Py_AUTO PyObject *start = PyString_FromStringAndSize(text, Py_MIN(end - text, 200));
    Py_AUTO PyObject *shown = start ? PyObject_Repr(start) : NULL;
    return shown ? PyErr_Format(PyExc_ValueError, "invalid literal for %s() with base %d: %s", type_name,
                                base, PyString_AS_STRING(shown))
                 : NULL;
}

PyObject *PyLong_FromString(const char *text, Py_ssize_t size, int base) {
    if (check_base("long", base) < 0)
        return NULL;
    const char *end = text + size;
    Literal literal = scan(text, end, base);
    const char *rest = literal.end + (literal.end < end && (*literal.end | 0x20) == 'l');
    if (literal.end == literal.digits || Py_SkipSpaces(rest, end) != end)
        return refuse_literal("long", literal.base, text, end);
    return long_from_literal(&literal);
}

PyObject *PyInt_FromString(const char *text, Py_ssize_t size, int base) {
    if (check_base("int", base) < 0)
        return NULL;
    const char *end = text + size;
    text = Py_SkipSpaces(text, end);
    Literal literal = scan(text, end, base);
    bool fits = literal.fits && literal.magnitude <= (mp_limb_t)LONG_MAX + literal.negative;
    /* A large literal with a prefix goes by long's rules, which allow an "L". */
    if (!fits && base == 0 && *text == '0')
        return PyLong_FromString(text, end - text, base);
    if (literal.end == literal.digits || Py_SkipSpaces(literal.end, end) != end)
        return refuse_literal("int", base, text, end);
    if (!fits)
        return long_from_literal(&literal);
    return PyInt_FromLong((long)(literal.negative ? -literal.magnitude : literal.magnitude));
}
