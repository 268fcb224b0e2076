#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Counter.h"
#include "ui/common/Theme.h"

#include <map>

namespace countertop {

/// Gives each counter a colour when it is first drawn, and the same one ever after: in tiles, plots and all tabs.
/// Counters that can share a plot get different colours for as long as there are any left.
class SeriesColours {
public:
    QColor of(const Counter& counter, const Theme& theme);
    /// Of curves that have come to share a lane and a colour, the later ones get another.
    void keepApart(const Catalogue& catalogue, const Selection& curves);
    /// A dashboard's colours, in place of those of the one before.
    void choose(const std::map<CounterId, QString>& colours) { m_chosen = colours; }

private:
    using Uses = std::array<int, Theme::seriesColourCount>;

    std::size_t pickSlot(const Counter& counter);

    std::map<CounterId, QString> m_chosen;
    std::map<CounterId, std::size_t> m_slotOf;
    std::map<std::string, Uses> m_usesInPlot;
};

} // namespace countertop
