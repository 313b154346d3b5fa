#include "runtime/objects/float/shortest.h"

#include "runtime/objects/long/limbs.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* Room for a limb times 5**341, or times 2**1024. */
enum { ROOM = 20, FIVES_IN_A_LIMB = 27 };

/* The factor 2**twos * 5**fives. */
typedef struct {
    int twos, fives;
    mp_limb_t power[ROOM]; /* 5**abs(fives) */
    Py_ssize_t size;
} Scale;

static void raise_five(Scale *scale) {
    scale->power[0] = scale->size = 1;
    for (int left = abs(scale->fives); left > 0; left -= FIVES_IN_A_LIMB) {
        mp_limb_t factor = 1;
        for (mp_limb_t times = Py_MIN(left, FIVES_IN_A_LIMB), base = 5; times; times >>= 1, base *= base)
            factor *= times & 1 ? base : 1;
        scale->power[scale->size] = mpn_mul_1(scale->power, scale->power, scale->size, factor);
        scale->size = PyLimbs_Trim(scale->power, scale->size + 1);
    }
}

/* The floor of the product, which fits in 64 bits, and whether it is the whole of it. */
static uint64_t apply(const Scale *scale, uint64_t value, bool *exact) {
    mp_limb_t limbs[ROOM];
    if (scale->fives >= 0) {
        limbs[scale->size] = mpn_mul_1(limbs, scale->power, scale->size, value);
        limbs[scale->size + 1] = 0;
        PyLimbs product = {limbs, PyLimbs_Trim(limbs, scale->size + 1)};
        int drop = Py_MAX(-scale->twos, 0), at = drop / LIMB_BITS;
        *exact = !PyLimbs_AnyBelow(product, drop);
        unsigned __int128 pair = (unsigned __int128)limbs[at + 1] << LIMB_BITS | limbs[at];
        return (uint64_t)(pair >> drop % LIMB_BITS) << Py_MAX(scale->twos, 0);
    }
    Py_ASSERT(scale->twos >= 0);
    int at = scale->twos / LIMB_BITS;
    unsigned __int128 pair = (unsigned __int128)value << scale->twos % LIMB_BITS;
    memset(limbs, 0, sizeof limbs);
    limbs[at] = (mp_limb_t)pair;
    limbs[at + 1] = (mp_limb_t)(pair >> LIMB_BITS);
    mp_limb_t quotient[ROOM];
    mpn_tdiv_qr(quotient, limbs, 0, limbs, at + 2, scale->power, scale->size);
    Py_MarkInitialized(quotient, sizeof *quotient);
    *exact = PyLimbs_Trim(limbs, scale->size) == 0;
    return quotient[0];
}

uint64_t PyFloat_ShortestDigits(double value, int *exponent) {
    int bits;
    frexp(value, &bits);
    int twos = Py_MAX(bits, DBL_MIN_EXP) - DBL_MANT_DIG;
    uint64_t mantissa = (uint64_t)ldexp(value, -twos);
    /* Just below a power of two, doubles are twice as dense. */
    bool dense_below = mantissa == 1UL << (DBL_MANT_DIG - 1) && bits > DBL_MIN_EXP;

    Scale scale;
    scale.fives = 17 - (int)floor((bits - 1) * (M_LN2 / M_LN10));
    scale.twos = twos - 2 + scale.fives;
    raise_five(&scale);
    bool exact, low_exact, high_exact, ends_included = mantissa % 2 == 0;
    uint64_t middle = apply(&scale, 4 * mantissa, &exact);
    uint64_t low = apply(&scale, 4 * mantissa - (dense_below ? 1 : 2), &low_exact);
    uint64_t high = apply(&scale, 4 * mantissa + 2, &high_exact);
    low += !(low_exact && ends_included);
    high -= high_exact && !ends_included;

    /* The interval is over 10 wide, so at least one digit goes. */
    uint64_t unit = 1;
    for (*exponent = -scale.fives; (low + 9) / 10 <= high / 10; ++*exponent) {
        low = (low + 9) / 10;
        high /= 10;
        unit *= 10;
    }
    uint64_t digits = middle / unit, rest = middle % unit;
    digits += rest > unit / 2 || (rest == unit / 2 && (!exact || digits % 2));
    return Py_MIN(Py_MAX(digits, low), high);
}
