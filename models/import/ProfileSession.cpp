#include "models/import/ProfileSession.h"

#include "models/base/Error.h"
#include "models/import/TraceSession.h"
#include "models/stacks/StackTrack.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace countertop {

namespace {

/// A curve to select a range on, since such a file has no counter.
void addSampledLoad(Session& session, std::span<const StackSample> samples)
{
    constexpr int samplesInStep = 50;
    constexpr int mostSteps = 100'000;
    Catalogue catalogue;
    catalogue.sources.push_back({"stacks", Phrase::tr("Stacks"), Topic::CpuLoad});
    const CounterIndex counter =
        catalogue.add({.id = CounterId("stacks/cpu"),
                       .name = Phrase::tr("Sampled CPU time"),
                       .description = Phrase::tr("The time that the file's samples stand for; 100 % is one CPU."),
                       .group = Phrase::tr("Stacks"),
                       .unit = Unit::Percent,
                       .source = "stacks",
                       .isPreselected = true});
    session.setCatalogue(catalogue);

    const TimeRange all = session.range();
    const Duration usual = fromSeconds(std::min(samples[samples.size() / 2].amount, 1.0));
    const std::int64_t steps =
        std::clamp<std::int64_t>(all.length() / std::max<Duration>(samplesInStep * usual, 1ms), 1, mostSteps);
    const Duration step = all.length() / steps;
    std::vector<Record> records;
    records.reserve(steps);
    for (std::int64_t place = 0; place < steps; ++place)
        records.push_back({counter,
                           false,
                           {{all.begin + place * step, place + 1 < steps ? all.begin + (place + 1) * step : all.end}}});
    for (const StackSample& sample : samples) {
        Sample& load = records[std::min((sample.time - 1ns - all.begin) / step, steps - 1)].sample;
        load.value += 100 * sample.amount / toSeconds(load.span.length());
    }
    session.append(records, all.end);
}

} // namespace

Imported sessionOf(Profile profile, const QString& path, const QString& format)
{
    std::vector<StackSample>& samples = profile.stacks.samples;
    if (samples.empty())
        throw Error(QCoreApplication::translate("Trace", "%1 has no stacks; check that it is whole. %2")
                        .arg(path, profile.notes.join(' '))
                        .trimmed());
    const bool hasTimes = !profile.stacks.caveats.lacksTimes;
    // Its times stay as they are, since they may be those of a session from the same boot.
    for (StackSample& sample : samples)
        sample.time = hasTimes ? std::max(sample.time, Timestamp(1ns)) : Timestamp(1s);
    std::ranges::stable_sort(samples, {}, &StackSample::time);
    const Duration first = std::max(fromSeconds(hasTimes ? std::min(samples.front().amount, 1.0) : 1), 1ns);
    const TimeRange all{std::max(samples.front().time - first, Timestamp()), samples.back().time};

    Imported imported = emptyTraceOf(all, profile.zero, path, format, profile.notes);
    const auto track = std::make_shared<StackTrack>();
    track->append(profile.stacks);
    imported.saved.session.setStacks(track);
    imported.mayHaveBootClock = hasTimes;
    if (hasTimes)
        addSampledLoad(imported.saved.session, samples);
    return imported;
}

} // namespace countertop
