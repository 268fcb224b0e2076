#pragma once

#include "acquisition/platform/linux/FileSensors.h"
#include "acquisition/sensors/LateShares.h"

namespace countertop {

/// One counter from the running totals in several files, such as one for each CPU. It is a gap if any of them is.
class SummedTotals final : public Collector {
public:
    enum class Meaning : std::uint8_t {
        Count,        ///< Their sum, as an amount.
        ShareOfTime,  ///< Each is a time that is booked when a spell ends; this is their mean share.
        RestOfTheTime ///< What is left of the interval after that share.
    };

    struct Recipe {
        std::vector<std::filesystem::path> files;
        Meaning meaning = Meaning::Count;
        Duration step = 1ns; ///< What a time is counted in.
        Duration period = 100ms;
        Gate gate;
        std::vector<std::filesystem::path> spellCounts; ///< For each file, if any: it rises when a spell begins.
    };

    SummedTotals(Counter counter, const SysRoot& root, Recipe recipe);

    Discovery discover() override { return {{}, {m_counter}}; }
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return m_recipe.period; }
    std::string location() const override;

private:
    struct Total {
        KernelFile file;
        RunningTotal total;
    };

    /// Of a unit whose spells are counted.
    struct Spell {
        Total count;
        bool isCertain = false; ///< It has begun, and nothing has been booked since. A very short one never is.
        TimeRange mayGoOn;      ///< From the interval in which it began, for as long as its end is waited for.
    };

    void noteSpells(Timestamp now);
    Timestamp deadline(Timestamp now) const;

    Counter m_counter;
    Recipe m_recipe;
    std::vector<Total> m_totals;
    std::vector<double> m_booked; ///< In this read, as shares of its interval.
    std::vector<Spell> m_spells;
    LateShares m_shares;
};

} // namespace countertop
