#include "acquisition/sources/system/processes/ProcessLedger.h"

#include <utility>

namespace countertop {
namespace {

// Children's user and system times are each cut to ticks of 10 ms.
constexpr Duration childrensTimeError = 20ms;

} // namespace

const ProcessReading* ProcessLedger::find(ProcessId id) const
{
    const auto account = m_accounts.find(id);
    return account == m_accounts.end() ? nullptr : &account->second.last;
}

void ProcessLedger::update(ProcessReading reading)
{
    const auto [entry, isNew] = m_accounts.try_emplace(reading.id);
    Account& account = entry->second;
    if (!isNew && account.last.started != reading.started)
        m_ended[reading.id] = std::exchange(account.last, {});
    if (!m_isFirstRound) {
        account.own = std::max(reading.own - account.last.own, Duration());
        account.children = std::max(reading.children - account.last.children, Duration());
    }
    account.last = std::move(reading);
    account.isSeen = account.isParentFresh = true;
}

void ProcessLedger::updateOwn(ProcessId id, Duration own)
{
    if (const auto entry = m_accounts.find(id); entry != m_accounts.end()) {
        Account& account = entry->second;
        account.own = std::max(own - std::exchange(account.last.own, own), Duration());
        account.isSeen = true;
    }
}

std::vector<ProcessUse> ProcessLedger::closeRound(Duration busy)
{
    m_isFirstRound = false;
    buryEnded();
    // A round is no snapshot: a child may end after its parent was read. Its debt then waits for the next round.
    std::ranges::sort(m_debts, std::greater(), &Debt::time);
    std::vector<Debt> unsettled;
    for (const Debt& debt : m_debts) {
        if (!settle(debt) && !debt.isLate)
            unsettled.push_back({debt.ancestor, debt.time, true});
    }
    m_debts = std::move(unsettled);

    std::vector<ProcessUse> uses;
    Duration room = busy + busy / 20 + childrensTimeError;
    Duration children{};
    for (auto& [id, account] : m_accounts) {
        if (account.own + account.children > 0s)
            uses.push_back({account.last.name, account.last.commandLine, {}, id, account.own, account.children});
        room -= std::exchange(account.own, {});
        children += std::exchange(account.children, {});
        account.isSeen = account.isParentFresh = false;
    }
    // More than the machine had to give is the past of a process that was never in sight.
    if (children > std::max(room, Duration())) {
        for (ProcessUse& use : uses)
            use.children = use.children > room ? Duration() : use.children;
    }
    return uses;
}

ProcessId ProcessLedger::survivorAbove(ProcessId parent) const
{
    for (std::size_t steps = 0; steps < m_ended.size(); ++steps) {
        const auto ended = m_ended.find(parent);
        if (ended == m_ended.end())
            break;
        parent = ended->second.parent;
    }
    return parent;
}

void ProcessLedger::buryEnded()
{
    std::erase_if(m_accounts, [this](const auto& entry) {
        if (!entry.second.isSeen)
            m_ended[entry.first] = entry.second.last;
        return !entry.second.isSeen;
    });
    if (m_ended.empty())
        return;
    for (auto& [id, account] : m_accounts) {
        if (!account.isParentFresh)
            account.last.parent = survivorAbove(account.last.parent);
    }
    for (Debt& debt : m_debts)
        debt.ancestor = survivorAbove(debt.ancestor);
    for (const auto& [id, ended] : m_ended)
        m_debts.push_back({survivorAbove(ended.parent), ended.own + ended.children});
    m_ended.clear();
}

/// An orphan is waited for by some ancestor further up, which shows in whose children's time has grown enough.
bool ProcessLedger::settle(const Debt& debt)
{
    auto entry = m_accounts.find(debt.ancestor);
    for (std::size_t steps = 0; entry != m_accounts.end() && steps < m_accounts.size(); ++steps) {
        Account& account = entry->second;
        if (account.children + childrensTimeError >= debt.time) {
            account.children = std::max(account.children - debt.time, Duration());
            return true;
        }
        entry = m_accounts.find(account.last.parent);
    }
    return false;
}

} // namespace countertop
