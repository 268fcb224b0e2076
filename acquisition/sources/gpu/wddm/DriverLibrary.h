#pragma once

#include "acquisition/core/Platform.h"

#include <string>

namespace countertop {

/// A library that is loaded at run time, and whose functions return 0 for success. It or any of them may be missing.
class DriverLibrary {
public:
    explicit DriverLibrary(const std::string& file)
        : m_library(openLibrary(file.c_str()))
    {
    }

    bool has(const char* function) const { return m_library != nullptr && findSymbol(m_library, function) != nullptr; }

    template <typename... Arguments>
    bool succeeds(const char* function, Arguments... arguments) const
    {
        return has(function) &&
               reinterpret_cast<int (*)(Arguments...)>(findSymbol(m_library, function))(arguments...) == 0;
    }

private:
    void* m_library;
};

} // namespace countertop
