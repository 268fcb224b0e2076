#pragma once

namespace countertop {

#ifdef __x86_64__
template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] void runWithAvx2(const Work& work)
{
    work();
}
#endif

/// Compiles `work`, with all that it calls in its own file, once more for AVX2, and runs that where it can.
/// The results are the same. No function in it may take or return a vector of more than 16 bytes, which the two pass
/// differently.
template <typename Work>
[[gnu::flatten]] void runWithWidestVectors(const Work& work)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        runWithAvx2(work);
        return;
    }
#endif
    work();
}

} // namespace countertop
