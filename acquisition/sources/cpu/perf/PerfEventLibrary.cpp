#include "acquisition/sources/cpu/perf/PerfEventLibrary.h"

#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/sources/cpu/perf/EventWording.h"
#include "acquisition/text/Text.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace countertop {
namespace {

std::int64_t asFieldLimit(std::uint64_t highest)
{
    return static_cast<std::int64_t>(std::min<std::uint64_t>(highest, std::numeric_limits<std::int64_t>::max()));
}

std::vector<EventField> vendorEventFields(const std::string& event)
{
    const std::vector<LibpfmOption> options = libpfmOptionsOf(event);
    const bool needsMask = !encodeWithLibpfm(event) && !options.empty();
    const std::string valid = needsMask ? event + ':' + options.front().name : event;

    std::vector<EventField> fields;
    for (const LibpfmOption& option : options) {
        const bool isMask = option.type == LibpfmOption::Type::Mask;
        EventField field{option.name, isMask ? Phrase::tr("Event mask") : Phrase::tr("Modifiers"),
                         Phrase{"%1", {option.name}}, Phrase{"%1", {option.description}}};
        if (option.type == LibpfmOption::Type::Number) {
            field.type = EventField::Type::Number;
            field.highest = asFieldLimit(highestVendorValue(valid, option.name).value_or(0xffff));
        }
        fields.push_back(std::move(field));
    }
    return fields;
}

std::vector<EventField> sysfsTermFields(const PmuFolder& pmu)
{
    std::vector<EventField> fields;
    for (const std::string& term : pmu.terms()) {
        const auto format = pmu.formatOf(term);
        // These two are what the alias stands for.
        if (!format || term == "event" || term == "umask")
            continue;
        fields.push_back({term, Phrase::tr("Modifiers"), Phrase{"%1", {term}},
                          Phrase::tr("Sets the bits %1 of %2.").arg(facts::hexOf(format->bits)).arg(format->word),
                          format->highest() == 1 ? EventField::Type::Flag : EventField::Type::Number,
                          asFieldLimit(format->highest())});
    }
    return fields;
}

RegisterImage perfConfigImage(const PmuFolder& pmu, std::uint64_t config)
{
    RegisterImage image{"config", config, 64};
    for (const std::string& term : pmu.terms()) {
        const auto format = pmu.formatOf(term);
        for (std::uint64_t rest = format && format->word == "config" ? format->bits : 0; rest != 0;) {
            const int lowest = std::countr_zero(rest);
            image.fields.push_back({Phrase{"%1", {term}}, lowest, std::countr_one(rest >> lowest)});
            // Adding its lowest bit clears a run of bits.
            rest &= rest + (std::uint64_t{1} << lowest);
        }
    }
    std::ranges::sort(image.fields, {}, &RegisterImage::Field::lowestBit);
    return image;
}

void explainPmuShare(const PmuShare& share, const std::string& prefix, Explanation::Encoding& encoding)
{
    if (!share.pmu.empty() && prefix.empty())
        encoding.emplace_back("pmu", share.pmu);
    encoding.emplace_back(prefix + "type", std::int64_t{share.code.type});
    encoding.emplace_back(prefix + "config", facts::hexOf(share.code.config));
    if (share.code.config1 != 0)
        encoding.emplace_back(prefix + "config1", facts::hexOf(share.code.config1));
    if (share.code.config2 != 0)
        encoding.emplace_back(prefix + "config2", facts::hexOf(share.code.config2));
}

} // namespace

PerfEventLibrary::PerfEventLibrary(const SysRoot& root)
    : m_root(root)
    , m_resolver(root)
{
}

Phrase PerfEventLibrary::name() const
{
    return Phrase::tr("CPU events");
}

std::vector<Counter> PerfEventLibrary::events() const
{
    std::vector<Counter> all;
    for (const GenericEvent& generic : m_resolver.generics())
        all.push_back(generic.event.counter);
    for (const PmuFolder& pmu : m_resolver.pmus()) {
        for (const std::string& alias : pmu.aliases()) {
            if (PerfResult<PerfEvent> found = pmu.event({&alias, 1});
                auto* const event = std::get_if<PerfEvent>(&found))
                all.push_back(std::move(event->counter));
        }
    }
    std::ranges::transform(m_resolver.vendorEvents(), std::back_inserter(all), vendorCounterOf);
    std::ranges::transform(m_resolver.tracepoints().names(), std::back_inserter(all), Tracepoints::counterOf);
    return all;
}

std::vector<EventField> PerfEventLibrary::fieldsOf(const CounterId& event) const
{
    const PerfResult<EventSpelling> parsed = parseEventId(event.text());
    const auto* const spelling = std::get_if<EventSpelling>(&parsed);
    if (spelling == nullptr)
        return {};
    // One that needs a mask does not resolve without it.
    const PerfResult<PerfEvent> resolved = m_resolver.resolve(event.text());
    const auto* const found = std::get_if<PerfEvent>(&resolved);
    const bool isGeneric = found != nullptr && !found->genericName.empty();

    std::vector<EventField> fields;
    if (const PmuFolder* const pmu = m_resolver.pmuNamed(spelling->pmu))
        fields = sysfsTermFields(*pmu);
    else if (!isGeneric && m_root.isThisMachine() && findLibpfmEvent(spelling->event))
        fields = vendorEventFields(spelling->event);
    else if (found == nullptr)
        return {};

    if (found == nullptr ||
        (found->modes == PerfEvent::Modes::Separable && found->origin != PerfEvent::Origin::Device)) {
        const Phrase section = Phrase::tr("Mode");
        const Phrase help = Phrase::tr("With neither mode chosen, both are counted where that is allowed.");
        fields.push_back({"u", section, Phrase::tr("User mode"), help});
        fields.push_back({"k", section, Phrase::tr("Kernel mode"), help});
    }
    const std::vector<int> cpus = onlineCpus(m_root);
    fields.push_back({"cpu", Phrase::tr("Scope"), Phrase::tr("CPU"), Phrase::tr("Counts all that runs on one CPU."),
                      EventField::Type::Number, cpus.empty() ? 0 : cpus.back()});
    if (found == nullptr || !found->isMachineWide) {
        fields.push_back({"pid", Phrase::tr("Scope"), Phrase::tr("Process"),
                          Phrase::tr("Counts one process with its threads and descendants."),
                          EventField::Type::Process});
    }
    return fields;
}

std::variant<Explanation, Problem> PerfEventLibrary::explain(const CounterId& id) const
{
    const PerfResult<PerfEvent> resolved = m_resolver.resolve(id.text());
    if (const auto* problem = std::get_if<Problem>(&resolved))
        return *problem;
    const auto& event = std::get<PerfEvent>(resolved);
    const std::vector<PmuShare>& shares = event.encodings.front().shares;
    const PmuShare& first = shares.front();

    Explanation explanation{describedAsSpelled(event)};
    Explanation::Encoding& encoding = explanation.encoding;
    for (const PmuShare& share : shares) {
        if (!share.isOnlyTimed)
            explainPmuShare(share, &share == &first ? "" : share.pmu + '_', encoding);
    }
    encoding.emplace_back("exclude_user", std::int64_t{first.code.excludesUser ? 1 : 0});
    encoding.emplace_back("exclude_kernel", std::int64_t{first.code.excludesKernel ? 1 : 0});
    if (event.spelling.cpu)
        encoding.emplace_back("cpu", std::int64_t{*event.spelling.cpu});
    if (event.spelling.process)
        encoding.emplace_back("pid", static_cast<std::int64_t>(*event.spelling.process));
    if (const PmuFolder* const pmu = m_resolver.pmuNamed(first.pmu); pmu != nullptr && pmu->type() == first.code.type)
        explanation.registers.push_back(perfConfigImage(*pmu, first.code.config));
    return explanation;
}

} // namespace countertop
