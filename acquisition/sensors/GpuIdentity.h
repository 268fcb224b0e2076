#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/Source.h"

namespace countertop {

/// What a GPU is called, and the counters that are named alike on every GPU and system.
struct GpuIdentity {
    std::string address; ///< Its PCI address or platform name: the stable part of its counters' ids.
    std::string model;
    std::string label; ///< "GPU", or "GPU 1" among several.

    /// `name` gets the label as its first fact.
    Counter counter(const std::string& id, const Phrase& name, Phrase description, Unit unit,
                    Role role = Role::None) const;
    Counter loadCounter(Phrase description) const;
    Counter engineCounter(const std::string& engine, Phrase description) const;

    enum class Reason : std::uint8_t { Power, Current, Heat };
    Counter throttleCounter(Reason reason) const;

    /// A source that stands for this GPU's load, which cannot be had.
    Source loadProblem(Problem problem) const;

    /// For all processes of one name, which is the second fact of `name`.
    Counter programCounter(const std::string& program, const std::string& id, const Phrase& name, Phrase description,
                           Unit unit) const;
    Counter programLoadCounter(const std::string& program) const;
};

std::string gpuLabel(std::size_t number, std::size_t gpuCount);

} // namespace countertop
