#pragma once

#include "acquisition/core/ProcessSource.h"

#include <map>

namespace countertop {

/// One process's running totals.
struct ProcessReading {
    ProcessId id{};
    ProcessId parent{};
    std::uint64_t started = 0; ///< Tells apart the processes that have had this id.
    std::string name;
    std::string commandLine;
    Duration own{};
    Duration children{}; ///< The whole lives of the descendants that it has waited for.
    bool isKernelThread = false;
    std::uint64_t folder = 0; ///< The inode of its folder, which a successor does not share.
};

/// Turns rounds of readings into uses, and counts no time twice: when a process ends, its whole life turns up among
/// an ancestor's children, and what was counted while it ran is taken off again.
class ProcessLedger {
public:
    /// The latest reading of that id; null if there is none.
    const ProcessReading* find(ProcessId id) const;

    // In each round, a process that gets neither of these has ended.
    void update(ProcessReading reading);
    void updateOwn(ProcessId id, Duration own);

    /// `busy` is the machine's time in this round, beyond which no children's time is believed. The first round has
    /// no uses.
    std::vector<ProcessUse> closeRound(Duration busy);

private:
    struct Account {
        ProcessReading last;
        Duration own{}; ///< In this round, like `children`.
        Duration children{};
        bool isSeen = false;
        bool isParentFresh = false;
    };

    /// The counted time of an ended process.
    struct Debt {
        ProcessId ancestor{};
        Duration time{};
        bool isLate = false;
    };

    ProcessId survivorAbove(ProcessId parent) const;
    void buryEnded();
    bool settle(const Debt& debt);

    std::map<ProcessId, Account> m_accounts;
    std::map<ProcessId, ProcessReading> m_ended;
    std::vector<Debt> m_debts;
    bool m_isFirstRound = true;
};

} // namespace countertop
