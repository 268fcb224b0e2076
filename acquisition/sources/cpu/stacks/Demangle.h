#pragma once

#include <string>

namespace countertop {

/// The name of a C++ or Rust function without its parameters, and of any function without a symbol's version or the
/// suffix of a compiler's copy, so that it stays the same from build to build.
std::string plainFunctionName(std::string symbol);

} // namespace countertop
