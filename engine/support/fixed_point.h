/* Binary logarithms and powers in integers, which every platform works out alike. */
#ifndef SUPPORT_FIXED_POINT_H
#define SUPPORT_FIXED_POINT_H

#include "support/base.h"

enum { LOG_BITS = 8, LOG_ONE = 1 << LOG_BITS };

/* Between two powers of 2 the curve is a line, bent by a parabola. That is right within 1%. */
INLINE unsigned bend_at(unsigned fraction)
{
    enum { BEND = 88 };
    return fraction * (LOG_ONE - fraction) * BEND / LOG_ONE;
}

/* In units of 1 / LOG_ONE, for a number above 0. */
INLINE int log2_fixed(uint32_t number)
{
    int zeros = __builtin_clz(number);
    unsigned fraction = number << zeros >> (31 - LOG_BITS) & (LOG_ONE - 1);
    return (31 - zeros) * LOG_ONE + (int)(fraction + bend_at(fraction) / LOG_ONE);
}

/* Its inverse, rounded down, for an exponent from 0 to below 32 LOG_ONE. */
INLINE uint32_t exp2_fixed(int exponent)
{
    unsigned fraction = (unsigned)exponent % LOG_ONE;
    uint32_t mantissa = (LOG_ONE + fraction) * LOG_ONE - bend_at(fraction);
    return mantissa << (31 - 2 * LOG_BITS) >> (31 - (unsigned)exponent / LOG_ONE);
}

#endif
