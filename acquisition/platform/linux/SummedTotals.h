#pragma once

#include "acquisition/platform/linux/FileSensors.h"

namespace countertop {

/// One counter from the running totals in several files, such as one for each CPU. It is a gap if any of them is.
class SummedTotals final : public Collector {
public:
    enum class Meaning : std::uint8_t {
        Count,        ///< Their sum, as an amount.
        ShareOfTime,  ///< Each is a time; this is their mean share of the interval.
        RestOfTheTime ///< What is left of the interval after that share.
    };

    struct Recipe {
        std::vector<std::filesystem::path> files;
        Meaning meaning = Meaning::Count;
        Duration step = 1ns; ///< What a time is counted in.
        Duration period = 100ms;
        Gate gate;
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

    Counter m_counter;
    Recipe m_recipe;
    std::vector<Total> m_totals;
};

} // namespace countertop
