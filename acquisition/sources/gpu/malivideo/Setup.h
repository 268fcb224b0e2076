#pragma once

#include "acquisition/core/SourceSettings.h"
#include "acquisition/sources/gpu/malivideo/Entries.h"
#include "acquisition/sources/gpu/malivideo/RawLog.h"

#include <array>
#include <memory>

namespace countertop::malivideo {

inline constexpr std::array<SourceFlag, 3> flags{{
    {"--mali-video-events", "XML", "Take a Mali-V500's entries from this events file of gator's"},
    {"--mali-video-raw", "FILE", "Keep what a Mali-V500 sends, with its times, in this new file"},
    {"--mali-video-socket", "NAME", "The abstract socket that it listens on. Default: mali-video"},
}};

/// What the user has chosen. It outlasts rescans.
struct Setup {
    /// Throws SettingError.
    explicit Setup(const SourceSettings& settings);

    std::optional<std::vector<Entry>> entries; ///< In place of ours.
    std::shared_ptr<RawLog> raw;               ///< May be null.
    std::string socketName = "mali-video";
};

} // namespace countertop::malivideo
