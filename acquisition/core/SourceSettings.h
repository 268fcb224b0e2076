#pragma once

#include "acquisition/core/Source.h"

#include <map>
#include <span>
#include <stdexcept>

namespace countertop {

/// An option of the command line that belongs to one family of collectors. The programs only pass its value on.
struct SourceFlag {
    const char* name;
    const char* valueName;
    const char* help;
};

/// Those of this system's collectors.
std::span<const SourceFlag> sourceFlags();

/// The values that were given, by the names of their flags.
using SourceSettings = std::map<std::string, std::string>;

class SettingError : public std::runtime_error {
public:
    explicit SettingError(Problem problem)
        : std::runtime_error(problem.reason.english() + ' ' + problem.remedy.english())
        , m_problem(std::move(problem))
    {
    }

    const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

} // namespace countertop
