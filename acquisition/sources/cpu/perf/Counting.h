#pragma once

#include "acquisition/core/SampleSink.h"
#include "acquisition/sources/cpu/perf/PerfEvent.h"

namespace countertop {

/// Open events that are scheduled together.
class Counting {
public:
    struct Member {
        std::size_t counter = 0;
        std::vector<PmuShare> shares; ///< On the same PMUs for all members.
        double unitsPerStep = 1;
    };

    explicit Counting(std::vector<Member> members)
        : m_members(std::move(members))
    {
    }
    Counting(const Counting&) = delete;
    Counting& operator=(const Counting&) = delete;
    virtual ~Counting() = default;

    virtual void read(Timestamp now, SampleSink& out) = 0;

    /// Whether to keep it open whatever is selected. It then starts its clocks anew if none of it is wanted.
    virtual bool outlastsSelection(const Wanted& /*wanted*/) { return false; }

    std::span<const Member> members() const { return m_members; }

private:
    std::vector<Member> m_members;
};

/// The members' codes on one of their PMUs.
inline std::vector<PerfEventCode> codesOfShare(std::span<const Counting::Member> members, std::size_t share)
{
    std::vector<PerfEventCode> codes;
    for (const Counting::Member& member : members)
        codes.push_back(member.shares[share].code);
    return codes;
}

} // namespace countertop
