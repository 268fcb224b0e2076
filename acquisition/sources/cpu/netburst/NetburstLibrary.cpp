#include "acquisition/sources/cpu/netburst/NetburstLibrary.h"

#include "acquisition/sources/cpu/netburst/EventParser.h"
#include "acquisition/sources/cpu/netburst/Partners.h"
#include "acquisition/sources/cpu/netburst/Seating.h"
#include "acquisition/text/Text.h"

namespace countertop {
namespace netburst {
namespace {

RegisterImage::Field imageField(Phrase name, BitField bits)
{
    return {std::move(name), bits.lowest, bits.width};
}

RegisterImage escrImage(std::uint64_t value)
{
    return {"ESCR",
            value,
            32,
            {imageField(Phrase::tr("Thread 1 user"), escr::thread1User),
             imageField(Phrase::tr("Thread 1 kernel"), escr::thread1Kernel),
             imageField(Phrase::tr("Thread 0 user"), escr::thread0User),
             imageField(Phrase::tr("Thread 0 kernel"), escr::thread0Kernel),
             imageField(Phrase::tr("Tag enable"), escr::tagEnable), imageField(Phrase::tr("Tag value"), escr::tagValue),
             imageField(Phrase::tr("Event mask"), escr::eventMask),
             imageField(Phrase::tr("Event select"), escr::eventSelect)}};
}

RegisterImage cccrImage(std::uint64_t value)
{
    return {"CCCR",
            value,
            32,
            {imageField(Phrase::tr("Extended cascade"), cccr::extendedCascade),
             imageField(Phrase::tr("Enable"), cccr::enable), imageField(Phrase::tr("ESCR select"), cccr::escrSelect),
             imageField(Phrase::tr("Active thread"), cccr::activeThread),
             imageField(Phrase::tr("Compare"), cccr::compare), imageField(Phrase::tr("Complement"), cccr::complement),
             imageField(Phrase::tr("Threshold"), cccr::threshold), imageField(Phrase::tr("Edge"), cccr::edge),
             imageField(Phrase::tr("Force overflow"), cccr::forceOverflow),
             imageField(Phrase::tr("Interrupt thread 0"), cccr::interruptThread0),
             imageField(Phrase::tr("Interrupt thread 1"), cccr::interruptThread1),
             imageField(Phrase::tr("Cascade"), cccr::cascade), imageField(Phrase::tr("Overflow"), cccr::overflow)}};
}

std::vector<RegisterImage> imagesOf(const EventSetup& setup)
{
    std::vector<RegisterImage> images{escrImage(setup.escrValue()), cccrImage(setup.cccrValue())};
    if (setup.has(Modifier::Preset))
        images.push_back(
            {"Counter", setup.preset(), counterBits, {imageField(Phrase::tr("Preset"), {0, counterBits})}});
    if (setup.metric != nullptr) {
        images.push_back(
            {"PEBS_ENABLE",
             setup.metric->pebsEnable,
             32,
             {imageField(Phrase::tr("Cause of replay"), {0, 17}), imageField(Phrase::tr("Tag enable"), {24})}});
        images.push_back({"PEBS_MATRIX_VERT",
                          setup.metric->matrixVert,
                          32,
                          {imageField(Phrase::tr("Kind of micro-operation"), {0, 5})}});
    }
    return images;
}

Explanation::Encoding encodingOf(const EventSetup& setup)
{
    Explanation::Encoding encoding{{"escr", facts::hexOf(setup.escrValue(), 8)},
                                   {"cccr", facts::hexOf(setup.cccrValue(), 8)}};
    if (const auto config = setup.perfConfig()) {
        encoding.emplace_back("perf_config", facts::hexOf(*config, 16));
        encoding.emplace_back("exclude_user", std::int64_t{(setup.capture & escr::user) == 0 ? 1 : 0});
        encoding.emplace_back("exclude_kernel", std::int64_t{(setup.capture & escr::kernel) == 0 ? 1 : 0});
    }
    if (setup.has(Modifier::Preset))
        encoding.emplace_back("preset", facts::hexOf(setup.preset(), counterBits / 4));
    if (setup.metric != nullptr) {
        encoding.emplace_back("pebs_enable", facts::hexOf(setup.metric->pebsEnable, 8));
        encoding.emplace_back("pebs_matrix_vert", facts::hexOf(setup.metric->matrixVert, 8));
    }
    if (const auto source = setup.cascadeSource())
        encoding.emplace_back("cascade_from", std::int64_t{*source});

    std::vector<std::string> escrs;
    escrs.reserve(setup.event->escrs.size());
    for (const Escr* escr : setup.event->escrs)
        escrs.emplace_back(escr->name);
    encoding.emplace_back("escrs", facts::listOf(escrs));
    encoding.emplace_back("counters", facts::listOf(setup.event->counters()));
    return encoding;
}

EventField flagFor(const Named& row, const Phrase& section)
{
    const std::string name(row.name);
    return {name, section, Phrase{"%1", {name}}, Phrase{std::string(row.description)}};
}

} // namespace
} // namespace netburst

Phrase NetburstLibrary::name() const
{
    return Phrase::tr("Pentium 4 (NetBurst)");
}

std::vector<Counter> NetburstLibrary::events() const
{
    std::vector<Counter> all;
    for (const netburst::Event& event : netburst::tables().events)
        all.push_back(netburst::counterFor(event));
    return all;
}

std::vector<EventField> NetburstLibrary::fieldsOf(const CounterId& event) const
{
    std::vector<EventField> fields;
    const netburst::Event* found = netburst::eventNamedBy(event.text());
    if (found == nullptr)
        return fields;
    for (const netburst::MaskBit& mask : found->masks)
        fields.push_back(netburst::flagFor(mask, Phrase::tr("Event mask")));
    if (found->countsTags == netburst::Tagging::Replay) {
        for (const netburst::ReplayMetric& metric : netburst::tables().replayMetrics)
            fields.push_back(netburst::flagFor(metric, Phrase::tr("Cause of replay")));
    }
    for (const netburst::ModifierRule& rule : netburst::modifierRules()) {
        if (rule.appliesTo(*found))
            fields.push_back(rule.field);
    }
    return fields;
}

std::variant<Explanation, Problem> NetburstLibrary::explain(const CounterId& id) const
{
    const auto parsed = netburst::parseEvent(id.text());
    if (const Problem* problem = std::get_if<Problem>(&parsed))
        return *problem;
    const auto& setup = std::get<netburst::EventSetup>(parsed);
    Explanation explanation{setup.counter(), netburst::encodingOf(setup), netburst::imagesOf(setup)};
    // Whoever plans away from the machine should not first learn of it there.
    if (const auto obstacle = setup.obstacle()) {
        explanation.counter.description = Phrase::tr("%1 As it stands, it cannot be counted. %2 %3")
                                              .arg(explanation.counter.description.english())
                                              .arg(obstacle->reason.english())
                                              .arg(obstacle->remedy.english());
    }
    return explanation;
}

std::optional<Problem> NetburstLibrary::conflictAmong(std::span<const CounterId> ids) const
{
    std::vector<netburst::EventSetup> setups;
    for (const CounterId& id : ids) {
        if (auto parsed = netburst::parseEvent(id.text()); std::holds_alternative<netburst::EventSetup>(parsed))
            setups.push_back(std::get<netburst::EventSetup>(std::move(parsed)));
    }
    if (auto conflict = netburst::findConflict(setups))
        return conflict;
    // perf would let these take turns, but no way of programming the registers counts them at the same time.
    const auto seats = netburst::findSeats(netburst::withPartners(setups, setups));
    const Problem* problem = std::get_if<Problem>(&seats);
    return problem != nullptr ? std::optional(*problem) : std::nullopt;
}

} // namespace countertop
