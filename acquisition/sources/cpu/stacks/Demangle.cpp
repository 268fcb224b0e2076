#include "acquisition/sources/cpu/stacks/Demangle.h"

// Or libiberty declares a basename() that clashes with the C library's.
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

namespace countertop {

namespace {

/// Nothing also for one that would be far too long to show: each few bytes of a symbol can double its name.
std::optional<std::string> demangled(const std::string& symbol)
{
    const auto append = [](const char* piece, std::size_t length, void* name) {
        if (constexpr std::size_t longest = 100'000;
            static_cast<std::string*>(name)->append(piece, length).size() > longest)
            throw std::length_error("a name has no end");
    };
    try {
        // Rust's older symbols are valid in C++ too.
        for (const auto demangle : {&::rust_demangle_callback, &::cplus_demangle_v3_callback}) {
            if (std::string name; demangle(symbol.c_str(), DMGL_AUTO, append, &name) != 0)
                return name;
        }
    } catch (const std::length_error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

std::string plainFunctionName(std::string symbol)
{
    for (const char* suffix : {"@@", "@GLIBC", ".constprop.", ".isra.", ".part.", ".lto_priv.", ".llvm."})
        symbol.resize(std::min(symbol.find(suffix, 1), symbol.size()));
    // The C library's own names for its functions.
    if (constexpr std::string_view internal = "__GI_"; symbol.starts_with(internal))
        symbol.erase(0, internal.size());
    if (constexpr std::string_view cold = ".cold"; symbol.ends_with(cold))
        symbol.resize(symbol.size() - cold.size());
    std::string name = demangled(symbol).value_or(symbol);
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    for (std::size_t found = 0; (found = name.find(unnamed, found)) != std::string::npos;)
        name.erase(found, unnamed.size());
    return name;
}

} // namespace countertop
