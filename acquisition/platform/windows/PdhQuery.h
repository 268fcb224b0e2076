#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace countertop {

template <typename Value>
struct PdhInstance {
    std::string name;
    std::optional<Value> value; ///< A rate has none until its instance has been in two collections.
};

/// Performance counters of Windows that are collected together, each with all its instances.
class PdhQuery {
public:
    PdhQuery() = default;
    PdhQuery(const PdhQuery&) = delete;
    PdhQuery& operator=(const PdhQuery&) = delete;
    virtual ~PdhQuery() = default;

    virtual void collect() = 0;

    // Of the last collection, and empty if that failed. `counter` is the place of its path. A result lasts until the
    // next collection.
    virtual std::span<const PdhInstance<double>> fractions(std::size_t counter) = 0;
    virtual std::span<const PdhInstance<std::uint64_t>> counts(std::size_t counter) = 0;
};

/// Takes English paths such as "\Energy Meter(*)\Time". Gives nothing unless Windows knows them all.
using PdhOpener = std::function<std::unique_ptr<PdhQuery>(const std::vector<std::string>& paths)>;

} // namespace countertop
