#pragma once

#include "models/session/Session.h"

#include <QString>

namespace countertop {

/// What was recorded at rest and under load.
struct LoadTrial {
    const Session& session;
    TimeRange rest;
    TimeRange oneCore;
    TimeRange allCores;
    bool loadsFirstMachine = true; ///< False where nothing says that the load reaches it.
};

struct Finding {
    enum class Verdict : std::uint8_t { Failed, Unknown, Passed };

    CounterId counter;
    Verdict verdict = Verdict::Unknown;
    QString text; ///< With the remedy, unless it passed.
};

Selection countersToCheck(const Catalogue& catalogue);

/// Whether each meter can be believed. Those of one counter follow each other.
std::vector<Finding> findingsOf(const LoadTrial& trial);

/// "2 failed, 1 unknown, 5 passed."
QString summaryOf(std::span<const Finding> findings);
/// For a terminal or a bug report.
QString findingsAsText(const Catalogue& catalogue, std::span<const Finding> findings);

} // namespace countertop
