#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

/// Offers an Adreno GPU's ready countables and those that are wished for, through KGSL or the mainline driver. It takes
/// no slot. On other machines it finds nothing, not even a source, unless one is wished for.
class AdrenoFinder final : public LinuxFinder {
public:
    /// `wishes` are those that takeAdrenoWishes() gave.
    AdrenoFinder(SysRoot root, std::vector<std::string> wishes);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override { return m_node; }

private:
    std::vector<std::string> m_wishes;
    std::filesystem::path m_node; ///< Empty without such a GPU.
};

/// Removes from `wishes` the ids and globs that start with "adreno/", and its ready groups.
std::vector<std::string> takeAdrenoWishes(Wishes& wishes);

/// Adds the countables of the machine's Adreno, if it has one.
std::unique_ptr<EventLibrary> withAdrenoEvents(const SysRoot& root, std::unique_ptr<EventLibrary> general);

} // namespace countertop
