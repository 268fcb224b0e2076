#pragma once

#include "acquisition/sources/cpu/netburst/Registers.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace countertop::netburst {

/// What a row is called, and what else: libpfm4 and Intel's manual do not always agree.
struct Named {
    std::string_view name;
    std::string_view alias;
    std::string_view description;

    /// In any case of letters, as in libpfm4.
    bool answersTo(std::string_view typed) const;
};

struct PhysicalCounter {
    std::string_view name;
    int cascadeSource = 0;
    std::optional<int> extendedCascadeSource;
};

struct Escr {
    std::string_view name;
    Address address{};
    std::uint64_t select = 0;
    std::vector<int> counters;
};

struct MaskBit : Named {
    int bit = 0;
};

enum class Tagging : std::uint8_t { None, FrontEnd, Execution, Replay };

struct Event : Named {
    std::uint64_t eventSelect = 0;
    std::uint64_t documentedEscrSelect = 0;
    std::vector<const Escr*> escrs;
    std::vector<MaskBit> masks;
    std::optional<std::uint64_t> perfIndex;
    std::uint64_t perfMasks = 0;
    std::vector<int> perfCounters;
    bool isOfBothThreads = false; ///< The hardware cannot tell which sibling caused it.
    bool needsModel3 = false;
    Tagging setsTags = Tagging::None;
    Tagging countsTags = Tagging::None;
    std::string_view companion;

    /// In ascending order.
    std::vector<int> counters() const;
};

struct ReplayMetric : Named {
    std::uint64_t perfMetric = 0;
    std::uint64_t pebsEnable = 0;
    std::uint64_t matrixVert = 0;
    std::string_view companion; ///< With its masks.
    const Escr* companionEscr = nullptr;
};

/// The files in resources/hardware/netburst.
struct Tables {
    std::vector<PhysicalCounter> counters;
    std::vector<Escr> escrs;
    std::vector<Event> events;
    std::vector<ReplayMetric> replayMetrics;
};

const Tables& tables();

/// Null if none answers to it.
template <typename Row>
const Row* findNamed(const std::vector<Row>& rows, std::string_view typed)
{
    for (const Row& row : rows) {
        if (row.answersTo(typed))
            return &row;
    }
    return nullptr;
}

} // namespace countertop::netburst
