#include "models/view/Overlay.h"

#include "models/dashboard/CounterOrder.h"
#include "models/derived/DerivedDefinition.h"

#include <QRegularExpression>

namespace countertop {
namespace {

constexpr std::size_t mostOverlaidCounters = 48;
constexpr std::size_t mostAlignments = 1000;
constexpr std::int64_t finestOverlayDetail = 200'000;

/// One side on its way into the overlay.
struct OverlaidSide {
    const Session& session;
    const Alignment& alignment;
    std::string letter;
    QString label;
    std::map<CounterIndex, CounterIndex> placeOf;

    CounterId idOf(const CounterId& own) const { return CounterId(letter + '/' + own.text()); }

    /// A derived counter brings along what it is made of, so that its means stay ratios of totals.
    CounterIndex enter(CounterIndex index, Catalogue& overlay)
    {
        if (const auto known = placeOf.find(index); known != placeOf.end())
            return known->second;
        const Counter& own = session.catalogue()[index];
        Counter counter{.id = idOf(own.id),
                        .name = Phrase{"%1 · %2", {letter, label.toStdString()}},
                        .description = own.description,
                        .kind = own.kind,
                        .unit = own.unit,
                        .derivation = own.derivation};
        if (counter.derivation) {
            static const QRegularExpression openingBrace(R"(\{\s*)");
            std::string& expression = counter.derivation->expression;
            expression = QString::fromStdString(expression)
                             .replace(openingBrace, QString::fromStdString('{' + letter + '/'))
                             .toStdString();
            for (CounterId& operand : counter.derivation->operands)
                operand = idOf(operand);
        }
        const CounterIndex place = placeOf[index] = overlay.add(std::move(counter));
        for (const std::string& id : own.derivation ? idsNamedBy(definitionOf(own)) : std::vector<std::string>()) {
            if (const std::optional<CounterIndex> operand = session.catalogue().find(CounterId(id)))
                enter(*operand, overlay);
        }
        return place;
    }

    void copyInto(Session& overlay, Timestamp shared, const std::stop_token& stop) const
    {
        const Duration shift = shared - alignment.time;
        const TimeRange shown = alignment.shown;
        for (const auto& [own, place] : placeOf) {
            const Counter& counter = session.catalogue()[own];
            if (counter.derivation || stop.stop_requested())
                continue;
            std::vector<Record> records;
            for (const Tally& piece :
                 session.outline(own, shown, std::max(shown.length() / finestOverlayDetail, 1ns))) {
                const double seconds = counter.kind == Kind::Amount ? toSeconds(piece.span.length()) : 1;
                records.push_back(
                    {.counter = place,
                     .sample = {{piece.span.begin + shift, piece.span.end + shift}, piece.knownMean() * seconds},
                     .isEstimate = session.estimates(own).touches(piece.span)});
            }
            overlay.append(records, shown.end + shift);
        }
        std::vector<Marker> markers;
        for (const Marker& marker : session.markers(shown)) {
            if (marker.range() != shown)
                markers.push_back({marker.time + shift, letter + ": " + marker.text,
                                   std::min(marker.length, shown.end - marker.time)});
        }
        overlay.addMarkers(markers);
    }
};

/// "gzip" of "a.ctop (gzip)", if the other is of that file too. A legend has room for little.
QString distinctPartOf(const QString& label, const QString& other)
{
    const qsizetype bracket = label.indexOf(" (") + 2;
    const bool sharesFile = bracket >= 2 && label.endsWith(')') && other.startsWith(label.first(bracket));
    return sharesFile ? label.sliced(bracket).chopped(1) : label;
}

std::vector<Change> overlaidChanges(const Comparison& comparison)
{
    std::vector<Change> changes = comparison.shownChanges();
    std::erase_if(changes, [](const Change& change) { return !change.a.isOfCounter; });
    changes.resize(std::min(changes.size(), mostOverlaidCounters));
    return changes;
}

} // namespace

std::vector<Alignment> alignmentsOf(const Candidate& candidate)
{
    const Session& session = *candidate.session;
    std::vector<Alignment> alignments;
    if (candidate.isWholeSession) {
        const TimeRange all = session.range();
        alignments.push_back({Comparison::tr("Start"), all.begin, all});
        std::map<std::string, int> usesOfName;
        for (const Marker& marker : session.markers().first(std::min(session.markers().size(), mostAlignments))) {
            const int number = ++usesOfName[marker.text];
            const QString name = QString::fromStdString(marker.text).simplified();
            alignments.push_back({number > 1 ? name + " #" + QString::number(number) : name, marker.time, all});
        }
        return alignments;
    }

    if (candidate.isNamedRange && candidate.runs.size() == 1)
        return {{Comparison::tr("Start"), candidate.runs.front().begin, candidate.runs.front()}};
    for (const TimeRange& run : std::span(candidate.runs).first(std::min(candidate.runs.size(), mostAlignments)))
        alignments.push_back({Comparison::tr("Run %1").arg(alignments.size() + 1), run.begin, run});
    if (candidate.runs.size() > 1) {
        std::vector<TimeRange> byLength = candidate.runs;
        std::ranges::sort(byLength, {}, &TimeRange::length);
        const TimeRange median = byLength[(byLength.size() - 1) / 2];
        alignments.insert(alignments.begin(), {Comparison::tr("Median run"), median.begin, median});
    }
    return alignments;
}

Overlay Overlay::of(const Comparison& comparison, const Alignment& a, const Alignment& b, const std::stop_token& stop)
{
    const QStringList& letters = comparison.letters();
    std::array sides{OverlaidSide{*comparison.a().session, a, letters[0].toStdString(),
                                  distinctPartOf(comparison.a().label, comparison.b().label)},
                     OverlaidSide{*comparison.b().session, b, letters[1].toStdString(),
                                  distinctPartOf(comparison.b().label, comparison.a().label)}};
    Catalogue catalogue;
    catalogue.machine.simulated =
        sides[0].session.catalogue().isSimulated() || sides[1].session.catalogue().isSimulated();

    std::vector<Plot> plots;
    QStringList ids;
    for (const Change& change : overlaidChanges(comparison)) {
        Lane lane;
        for (OverlaidSide& side : sides) {
            const Catalogue& own = side.session.catalogue();
            const CounterIndex index = own.find(CounterId(change.a.id.toStdString())).value_or(CounterIndex());
            const Topic topic = topicOf(own[index]);
            const bool isLoad = topic == Topic::CpuLoad || topic == Topic::GpuLoad || own[index].isState();
            lane.style = isLoad ? Lane::Style::LoadCurves : Lane::Style::Curves;
            lane.measure = own[index].plotted();
            lane.counters.push_back(side.enter(index, catalogue));
        }
        plots.push_back({.lanes = {lane}});
        ids << change.a.id;
    }

    const Anchor start = sides[0].session.start();
    const Timestamp shared = start.time + std::max(a.time - a.shown.begin, b.time - b.shown.begin);
    Session session(std::move(catalogue), start, shared + std::max(a.shown.end - a.time, b.shown.end - b.time));
    for (const OverlaidSide& side : sides)
        side.copyInto(session, shared, stop);
    Overlay overlay{std::move(session), std::move(plots), ids};
    overlay.label(comparison, a, b);
    return overlay;
}

void Overlay::label(const Comparison& comparison, const Alignment& a, const Alignment& b)
{
    const std::vector<Change> changes = overlaidChanges(comparison);
    for (std::size_t plot = 0; plot < plots.size(); ++plot) {
        const auto& figure = changes.at(plot).a;
        plots[plot].title = figure.name;
        plots[plot].note = figure.name == figure.id ? QString() : figure.id;
    }
    const QStringList& letters = comparison.letters();
    caption = a.name == b.name
                  ? Comparison::tr("Aligned by: %1").arg(a.name)
                  : Comparison::tr("Aligned by: %1 in %2, %3 in %4").arg(a.name, letters[0], b.name, letters[1]);
}

} // namespace countertop
