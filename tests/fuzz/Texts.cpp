#include "acquisition/core/CounterPatterns.h"
#include "acquisition/sources/cpu/netburst/NetburstLibrary.h"
#include "acquisition/sources/cpu/perf/PerfEventLibrary.h"
#include "acquisition/sources/gpu/adreno/AdrenoLibrary.h"
#include "acquisition/sources/gpu/malivideo/VideoLibrary.h"
#include "acquisition/sources/gpu/smartperf/FieldLibrary.h"
#include "models/base/Error.h"
#include "models/base/TimeText.h"
#include "models/compare/Budget.h"
#include "models/dashboard/Dashboard.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/PerfRig.h"

#include <QJsonDocument>

// What people type.

namespace countertop::fuzz {
namespace {

/// Its events are only looked up, and never opened.
struct EventMachine {
    test::FakeRoot root;
    std::vector<std::unique_ptr<EventLibrary>> libraries;
    std::unique_ptr<EventResolver> resolver;

    EventMachine()
    {
        test::setOnlineCpus(root, 4);
        test::addPmuFolder(root, "cpu",
                           "type=4 format/event=config:0-7,32-35 format/umask=config:8-15 format/edge=config:18 "
                           "format/ldlat=config1:0-63 events/cpu-cycles=event=0x3c events/loads=event=0xcd,ldlat=?");
        test::addPmuFolder(root, "power",
                           "type=20 cpumask=0 format/event=config:0-7 events/energy-pkg=event=0x02 "
                           "events/energy-pkg.scale=2.5e-1 events/energy-pkg.unit=Joules");
        root.write("sys/kernel/tracing/available_events", "sched:sched_switch\nirq:softirq_entry\n");
        root.write("sys/kernel/tracing/events/sched/sched_switch/id", "316\n");
        resolver = std::make_unique<EventResolver>(SysRoot(root.path()));
        libraries.push_back(std::make_unique<NetburstLibrary>());
        libraries.push_back(std::make_unique<PerfEventLibrary>(SysRoot(root.path())));
        libraries.push_back(std::make_unique<malivideo::VideoLibrary>());
        libraries.push_back(std::make_unique<smartperf::FieldLibrary>());
        if (const std::optional<adreno::Chip> chip = adreno::chipNamed("a630"))
            libraries.push_back(std::make_unique<AdrenoLibrary>(*chip));
    }
};

void checkExplanation(const EventLibrary& library, const CounterId& id)
{
    const std::variant<Explanation, Problem> answer = library.explain(id);
    if (const Problem* problem = std::get_if<Problem>(&answer)) {
        expect(!problem->reason.english().empty(), "a refusal says why");
        return;
    }
    const auto& explained = std::get<Explanation>(answer);
    for (const RegisterImage& image : explained.registers)
        expect(image.bits >= 64 || image.value >> image.bits == 0, "a value fits its register");
    const std::variant<Explanation, Problem> again = library.explain(explained.counter.id);
    const Explanation* same = std::get_if<Explanation>(&again);
    expect(same != nullptr && same->encoding == explained.encoding, "an event's own id means the same");
    library.fieldsOf(id);
}

Session sessionToDeriveFrom()
{
    Catalogue catalogue;
    catalogue.add({.id = CounterId("power/cpu"), .kind = Kind::Amount, .unit = Unit::Joule});
    catalogue.add({.id = CounterId("heat"), .unit = Unit::Celsius});
    catalogue.add({.id = CounterId("perf/cycles"), .kind = Kind::Amount});
    catalogue.add({.id = CounterId("perf/instructions"), .kind = Kind::Amount});
    Session session(catalogue, {Timestamp(1s), {}}, Timestamp(1s));
    for (const CounterIndex counter : catalogue.all()) {
        const Duration step = 1s + position(counter) * 100ms;
        for (int row = 0; row < 3; ++row) {
            const Record record{
                counter, false, {{Timestamp(1s + row * step), Timestamp(1s + (row + 1) * step)}, row * 40.0}};
            session.append({&record, 1}, record.sample.span.end);
        }
    }
    return session;
}

void applyDashboard(const Dashboard& dashboard, Session session, const QByteArray& input)
{
    dashboard.applyTo(session);
    dashboard.wishes();
    dashboard.rule().choose(session.catalogue());
    for (const Threshold& threshold : dashboard.thresholds)
        expect(!describe(threshold, session.catalogue()).isEmpty(), "a threshold can be told");
    checkSession(session, input);
}

template <typename Parse>
void parseOrRefuse(Parse parse)
{
    try {
        parse();
    } catch (const Error& error) {
        expect(!error.message().isEmpty(), "a refusal says why");
    }
}

void readTypedLine(const QByteArray& line, const Catalogue& catalogue, Dashboard& dashboard)
{
    const QString text = QString::fromUtf8(line);
    for (const std::optional<Duration> length : {parseDuration(viewOf(line)), parseClock(text)})
        expect(length.value_or(0s) >= 0s && !formatLength(length.value_or(0s)).isEmpty(), "no length is negative");
    for (const std::string& pattern : matchPatterns(catalogue, splitPatterns(viewOf(line))).unmatched)
        nearestIds(catalogue, pattern);
    parseOrRefuse([&] { expect(std::isfinite(Budget::parse(text).percent), "a budget is finite"); });
    parseOrRefuse([&] {
        dashboard.thresholds.push_back(parseThreshold(text, catalogue));
        expect(std::isfinite(dashboard.thresholds.back().value), "a threshold is finite");
    });
    parseOrRefuse([&] {
        const DerivedDefinition definition = parseDerivedDefinition(viewOf(line));
        describeDerived(catalogue, definition, dashboard.derived);
        dashboard.derived.push_back(definition);
    });
}

} // namespace

void readEvents(const QByteArray& input)
{
    static const EventMachine machine;
    std::vector<CounterId> ids;
    for (const QByteArray& line : input.trimmed().split('\n').mid(0, 4)) {
        const CounterId& id = ids.emplace_back(line.toStdString());
        // Each refusal searches for the nearest name, which is slow in the long tables.
        const bool asksAll = !line.startsWith("perf/");
        for (const auto& library :
             std::span(machine.libraries).subspan(asksAll ? 2 : 0, asksAll ? std::dynamic_extent : 2))
            checkExplanation(*library, id);
        if (!asksAll && isEventGlob(id.text()))
            machine.resolver->expand(id.text());
    }
    machine.libraries.front()->conflictAmong(ids);
}

void readTexts(const QByteArray& input)
{
    static const Session session = sessionToDeriveFrom();
    Dashboard dashboard;
    if (const QJsonDocument json = QJsonDocument::fromJson(input); json.isObject()) {
        parseOrRefuse([&] { dashboard = Dashboard::fromJson(json.object(), "fuzz.json"); });
        expect(Dashboard::fromJson(dashboard.toJson(), "fuzz.json").toJson() == dashboard.toJson(),
               "a dashboard can be saved");
    } else {
        for (const QByteArray& line : input.split('\n').mid(0, 4))
            readTypedLine(line, session.catalogue(), dashboard);
    }
    if (dashboard != Dashboard())
        applyDashboard(dashboard, session, input);
}

QList<QByteArray> textSeeds()
{
    return contentsOfProjectFiles("tests/fixtures/dashboard-*.json") +
           contentsOfProjectFiles("resources/dashboards/cpu-*.json");
}

} // namespace countertop::fuzz
