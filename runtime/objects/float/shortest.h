/* The fewest decimal digits that read back as a given double.
 *
 * The double and the two ends of the interval that rounds to it are scaled, exactly, to integers of 18 or 19
 * digits. Digits are then dropped for as long as some number is left inside the interval. The scaling needs
 * one or two limbs for everyday values, and no table. */
#pragma once

#include <stdint.h>

/* `value` is positive and finite. It reads back from result * 10**exponent. */
uint64_t PyFloat_ShortestDigits(double value, int *exponent);
