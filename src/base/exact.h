// Keeps floating-point arithmetic exactly as written, whatever flags a user compiles with.
// Every source file of the core includes this first.
#ifndef SURE_BASE_EXACT_H
#define SURE_BASE_EXACT_H

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) ||              \
    defined(__RECIPROCAL_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Surefoot needs exact arithmetic: compile it without -ffast-math, -Ofast or /fp:fast"
#endif

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
// gcc ignores the standard pragma, and its vectoriser fuses even when contraction is off.
#pragma GCC optimize("fp-contract=off", "no-tree-vectorize")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#endif
