#include "models/view/Tile.h"

#include "acquisition/core/Roles.h"
#include "models/analysis/FrameStatistics.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TableFormat.h"
#include "models/session/Reading.h"

#include <algorithm>
#include <map>
#include <utility>

namespace countertop {
namespace {

constexpr std::size_t fewestTiles = 4;
constexpr std::size_t mostTiles = 8;

Quantity tileQuantity(const Counter& counter, std::optional<double> value)
{
    Quantity quantity = toQuantity(value, counter.plotted());
    if (isFrameRate(counter))
        quantity.unit.replace("/s", "FPS");
    return quantity;
}

} // namespace

bool isFrameRate(const Counter& counter)
{
    return counter.role == Role::Frames ||
           (counter.role == Role::None && counter.plotted() == Measure{Unit::Count, true} &&
            isFrameRateKey(keyOf(counter.name.english())));
}

Selection planTiles(const Catalogue& catalogue, const Selection& shown)
{
    Selection tiles = inDashboardOrder(catalogue, shown);
    std::erase_if(tiles, [&](CounterIndex one) {
        const Counter& counter = catalogue[one];
        // A mean over time would count long frames double.
        const bool isOfEachFrame = counter.unit == Unit::Second && liesBesideFrames(catalogue, counter);
        return isPerCoreRole(counter.role) || counter.limitOf || counter.isState() || isOfEachFrame;
    });
    enum Rank : std::uint8_t { FrameRate, Headline, CpuTemperature, GpuTemperature, Preselected, Other };
    std::map<CounterIndex, Rank> rankOf;
    for (bool hasFrameRate = false; const CounterIndex tile : tiles) {
        const Counter& counter = catalogue[tile];
        if (isFrameRate(counter) && !std::exchange(hasFrameRate, true))
            rankOf[tile] = FrameRate;
        else if (counter.role == Role::Headline)
            rankOf[tile] = Headline;
        else if (isTemperatureRole(counter.role))
            rankOf[tile] = counter.role == Role::CpuTemperature ? CpuTemperature : GpuTemperature;
        else
            rankOf[tile] = counter.isPreselected ? Preselected : Other;
    }
    std::ranges::stable_sort(tiles, {}, [&](CounterIndex one) { return rankOf[one]; });
    const std::size_t deserving =
        std::ranges::count_if(tiles, [&](CounterIndex one) { return rankOf[one] <= GpuTemperature; });

    // Machines take turns, so that the first does not fill the row.
    std::map<std::string, int> seenOf;
    std::map<CounterIndex, int> turnOf;
    for (const CounterIndex tile : tiles)
        turnOf[tile] = seenOf[catalogue[tile].host]++;
    std::ranges::stable_sort(tiles, {}, [&](CounterIndex one) { return turnOf[one]; });
    tiles.resize(std::min(tiles.size(), std::clamp(deserving, fewestTiles, mostTiles)));
    return tiles;
}

Tile Tile::of(const Viewport& view, CounterIndex index)
{
    const Catalogue& catalogue = view.session().catalogue();
    const Counter& counter = catalogue[index];
    const OrPending<Tally> readout = view.readout(index);
    Tile tile{onMachine(counter.role == Role::Frames ? tr("Frame rate") : shownName(counter), catalogue, counter.host),
              readout ? tileQuantity(counter, readout->mean()) : Quantity{pendingSign, {}},
              {tr("now")},
              detailsOf(view, index)};

    if (readout && view.queries().isEstimate(index, readout->span))
        tile.value.number.prepend(estimateSign);
    if (!view.readsLatest())
        tile.meaning = QStringList{tr("mean"), view.selection() ? tr("selected") : tr("in view")};
    return tile;
}

QString Tile::text() const
{
    return (QStringList{name, value.text() + ' ' + meaning.join(' ')} + details).join(" · ");
}

QStringList Tile::detailsOf(const Viewport& view, CounterIndex index)
{
    const Counter& counter = view.session().catalogue()[index];
    const TimeRange range = view.readsLatest() ? view.session().range() : view.reviewed();
    const OrPending<Tally> answer = view.queries().tally(index, range);
    if (!answer)
        return {tr("reading")};
    const Tally& all = *answer;
    if (all.isEmpty())
        return {tr("no samples")};

    // Of frames, the slowest is the one that is felt.
    const QString extreme = isFrameRate(counter) ? tr("lowest %1").arg(tileQuantity(counter, all.min).text())
                                                 : tr("peak %1").arg(formatValue(all.max, counter.plotted()));
    if (view.readsLatest()) {
        const Duration length = range.length() < 1min
                                    ? Duration(std::chrono::ceil<std::chrono::seconds>(range.length()))
                                    : std::chrono::ceil<std::chrono::minutes>(range.length());
        return {tr("%1 in %2").arg(extreme, formatLength(length))};
    }
    QStringList parts;
    if (view.queries().isEstimate(index, range))
        parts << tr("estimate");
    if (const double covered = 100 * all.shareOf(range); covered < 1)
        parts << tr("%1 covered").arg(formatLength(all.covered));
    else if (covered < 98.5)
        parts << tr("%1 % covered").arg(qRound(covered));
    if (const auto total = counter.total(); total && !isFrameRate(counter))
        parts << tr("total %1").arg(formatTotal(all.integral, *total));
    return parts << extreme;
}

} // namespace countertop
