#pragma once

#include "app/options/AnonymousFlag.h"
#include "app/options/CounterOptions.h"
#include "app/options/LogOptions.h"
#include "models/compare/CandidateChoice.h"

namespace countertop {

/// What is to be compared or ranked, from sessions, streams or logs.
class OpenCandidates {
public:
    std::vector<Candidate> candidates;
    std::vector<CounterId> ids; ///< Those that the options name; none for all.

    /// Throws Error.
    OpenCandidates(std::span<const std::string> paths, const LogOptions& logs, const CounterOptions& counters,
                   const CandidateChoice& choice, const AnonymousFlag& anonymity);

    /// After their figures have been read, which is when damage shows. Returns the files that are no whole recordings.
    QStringList printCaveats() const;

private:
    std::vector<std::pair<QString, std::shared_ptr<const SavedSession>>> m_files;
};

} // namespace countertop
