#pragma once

#include "acquisition/core/Counter.h"
#include "ui/theme/Theme.h"

#include <map>

namespace countertop {

/// Gives each counter a colour when it is first drawn, and the same one ever after: in tiles, plots and all tabs.
/// Counters that can share a plot get different colours for as long as there are any left.
class SeriesColours {
public:
    QColor of(const Counter& counter, const Theme& theme);

private:
    using Uses = std::array<int, Theme::seriesColourCount>;

    std::size_t pickSlot(const Counter& counter);

    std::map<CounterId, std::size_t> m_slotOf;
    std::map<std::string, Uses> m_usesInPlot;
};

} // namespace countertop
