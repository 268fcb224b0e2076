#include "acquisition/sources/cpu/stacks/Demangle.h"

// Or libiberty declares a basename() that clashes with the C library's.
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace countertop {

std::string plainFunctionName(std::string symbol)
{
    for (const char* suffix : {"@@", "@GLIBC", ".constprop.", ".isra.", ".part.", ".lto_priv.", ".llvm."})
        symbol.resize(std::min(symbol.find(suffix, 1), symbol.size()));
    // The C library's own names for its functions.
    if (constexpr std::string_view internal = "__GI_"; symbol.starts_with(internal))
        symbol.erase(0, internal.size());
    if (constexpr std::string_view cold = ".cold"; symbol.ends_with(cold))
        symbol.resize(symbol.size() - cold.size());
    const std::unique_ptr<char, void (*)(void*)> plain(::cplus_demangle(symbol.c_str(), DMGL_AUTO), &std::free);
    std::string name = plain ? plain.get() : symbol;
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    for (std::size_t found = 0; (found = name.find(unnamed, found)) != std::string::npos;)
        name.erase(found, unnamed.size());
    return name;
}

} // namespace countertop
