#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"
#include "acquisition/sources/gpu/malivideo/Setup.h"

namespace countertop::malivideo {

/// Finds a Mali-V500 and its successors. Most machines have neither, so it says so only to whoever wishes for one.
class VideoFinder final : public LinuxFinder {
public:
    VideoFinder(SysRoot root, std::shared_ptr<const Setup> setup, std::vector<std::string> wishes);

    /// Changes when an engine's driver is loaded.
    static std::string fingerprint(const SysRoot& root);

    Discovery discover() override;

private:
    std::shared_ptr<const Setup> m_setup;
    std::vector<std::string> m_wishes;
};

} // namespace countertop::malivideo
