#pragma once

#include "models/compare/Candidate.h"

namespace countertop {

struct NamedSession {
    QString name;
    std::shared_ptr<const Session> session;
};

/// One for each command that has runs in it, or else the whole session. Their labels begin with its name.
std::vector<Candidate> candidatesIn(const NamedSession& named);

/// One for each name that ranges have in it; several of one name are repeated runs. None if it holds runs.
std::vector<Candidate> namedRangesIn(const NamedSession& named);

/// What of some sessions is to be compared.
struct CandidateChoice {
    Q_DECLARE_TR_FUNCTIONS(countertop::CandidateChoice)

public:
    /// Counted from 0. Of each of several sessions it is the one to take, and of one alone the rival of the first.
    std::optional<qsizetype> command;
    QStringList ranges;

    /// Without either, the commands of each session; of one alone that has none, its named ranges if it has several.
    /// Never empty. Throws Error.
    std::vector<Candidate> takeFrom(std::span<const NamedSession> sessions) const;

private:
    std::vector<Candidate> takeFromOneAlone(const NamedSession& named) const;
    std::vector<Candidate> takeFromOneOfSeveral(const NamedSession& named) const;
};

} // namespace countertop
