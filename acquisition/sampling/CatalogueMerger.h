#pragma once

#include "acquisition/core/Headlines.h"
#include "acquisition/sampling/Inventory.h"
#include "acquisition/sampling/Meters.h"
#include "acquisition/sampling/ProcessPower.h"
#include "acquisition/sampling/RemoteMachine.h"

namespace countertop {

/// Makes one catalogue of all machines on a timeline, and plans each one's headlines. The first machine's ids stay
/// bare, and a further one's gain its host's name.
class CatalogueMerger {
public:
    /// The local collectors' counters are added here, before setLocal().
    Catalogue& catalogue() { return m_catalogue; }
    std::span<const Headline> headlines() const { return m_headlines; }
    std::span<const ProcessPowerPlan> processPowers() const { return m_processPowers; }

    /// Before any other machine is admitted, and again after each rescan.
    void setLocal(Inventory found, Selection present);
    /// Again whenever the offer changes. A machine that left gets its ids back if one of its name comes.
    Placement admit(const RemoteMachine& remote, const Offer& offer);
    /// Its counters stay in the catalogue.
    void retire(const RemoteMachine& remote);

    std::string hostOf(const RemoteMachine& remote) const;
    /// Those of the `needed` counters that this machine is the one to read.
    std::vector<bool> neededFrom(const RemoteMachine& remote, const std::vector<bool>& needed) const;

private:
    struct Member {
        const RemoteMachine* remote = nullptr; ///< Null for the local machine, and for one that has left.
        bool isLocal = false;
        std::string host;
        Machine machine;
        std::vector<Source> sources;
        std::vector<Refusal> refusals;
        Selection present;
        std::vector<Headline> headlines;
    };

    Member& memberFor(const RemoteMachine& remote, const Machine& machine);
    std::optional<CounterIndex> place(const Member& member, Counter counter);
    std::vector<Source> sourcesOf(const Member& member) const;
    void addRefusalsOf(const Member& member);
    /// With those of the meters in place of its own.
    std::vector<Headline> planHeadlinesOf(Member& member);
    void rebuild();

    Catalogue m_catalogue;
    std::vector<Member> m_members;
    Member m_unlocked;
    Meters m_meters;
    std::vector<Headline> m_headlines;
    std::vector<ProcessPowerPlan> m_processPowers;
};

} // namespace countertop
