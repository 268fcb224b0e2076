#include "acquisition/sources/cpu/perf/PmuFolder.h"

#include "acquisition/text/KernelText.h"
#include "acquisition/text/Spelling.h"
#include "acquisition/text/Text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <limits>

namespace countertop {
namespace {

constexpr std::string_view pmuDevicesFolder = "sys/bus/event_source/devices/";
constexpr std::uint64_t allCodeBits = std::numeric_limits<std::uint64_t>::max();

struct SysfsUnit {
    std::string_view name;
    Unit unit;
    double factor;
};

constexpr std::array<SysfsUnit, 13> sysfsUnits{{{"joules", Unit::Joule, 1},
                                                {"mj", Unit::Joule, 1e-3},
                                                {"b", Unit::Byte, 1},
                                                {"bytes", Unit::Byte, 1},
                                                {"kib", Unit::Byte, 0x1p10},
                                                {"mib", Unit::Byte, 0x1p20},
                                                {"gib", Unit::Byte, 0x1p30},
                                                {"mb", Unit::Byte, 1e6},
                                                {"ns", Unit::Second, 1e-9},
                                                {"us", Unit::Second, 1e-6},
                                                {"ms", Unit::Second, 1e-3},
                                                {"msec", Unit::Second, 1e-3},
                                                {"seconds", Unit::Second, 1}}};

std::uint64_t* codeWordNamed(PerfEventCode& code, std::string_view word)
{
    if (word == "config")
        return &code.config;
    if (word == "config1")
        return &code.config1;
    return word == "config2" ? &code.config2 : nullptr;
}

std::uint64_t spreadOverBits(std::uint64_t value, std::uint64_t bits)
{
    std::uint64_t spread = 0;
    for (; bits != 0; bits &= bits - 1, value >>= 1U)
        spread |= (value & 1U) << static_cast<unsigned>(std::countr_zero(bits));
    return spread;
}

std::string keyOfTerm(const std::string& term)
{
    return term.substr(0, term.find('='));
}

} // namespace

std::uint64_t PmuFolder::Format::highest() const
{
    return bits == 0 ? 0 : allCodeBits >> static_cast<unsigned>(64 - std::popcount(bits));
}

PmuFolder::PmuFolder(SysRoot root, std::string name, std::uint32_t type)
    : m_root(std::move(root))
    , m_name(std::move(name))
    , m_type(type)
    , m_cpus(parseCpuList(text("cpus")))
    , m_isCore(m_name == "cpu" || !m_cpus.empty())
{
    if (!m_isCore)
        m_cpus = parseCpuList(text("cpumask"));
}

std::vector<PmuFolder> PmuFolder::findAll(const SysRoot& root)
{
    std::vector<PmuFolder> all;
    for (const std::string& name : root.list(pmuDevicesFolder)) {
        if (const auto type = parseCount(root.text(std::string(pmuDevicesFolder) + name + "/type")))
            all.push_back({root, name, static_cast<std::uint32_t>(*type)});
    }
    return all;
}

std::uint64_t PmuFolder::slotsInACycle() const
{
    return parseCodeNumber(text("caps/slots")).value_or(0);
}

std::vector<std::string> PmuFolder::aliases() const
{
    std::vector<std::string> names = m_root.list(std::string(pmuDevicesFolder) + m_name + "/events");
    std::erase_if(names, [](const std::string& name) { return name.find('.') != std::string::npos; });
    std::ranges::sort(names);
    return names;
}

bool PmuFolder::hasAlias(const std::string& alias) const
{
    return alias.find_first_of(".=") == std::string::npos && !text("events/" + alias).empty();
}

std::vector<std::string> PmuFolder::terms() const
{
    return m_root.list(std::string(pmuDevicesFolder) + m_name + "/format");
}

std::optional<PmuFolder::Format> PmuFolder::formatOf(const std::string& term) const
{
    if (PerfEventCode any; codeWordNamed(any, term) != nullptr)
        return Format{term, allCodeBits};
    const std::vector<std::string> parts = splitSpelling(text("format/" + term), ':');
    if (parts.size() != 2)
        return std::nullopt;
    Format format{parts[0]};
    // Bits are listed as CPUs are: "0-7,32-35".
    for (const int bit : parseCpuList(parts[1]))
        format.bits |= bit < 64 ? std::uint64_t{1} << static_cast<unsigned>(bit) : 0;
    return format;
}

PerfResult<PerfEventCode> PmuFolder::encode(std::span<const std::string> terms) const
{
    std::vector<std::string> plain;
    for (const std::string& term : terms) {
        for (std::string& part : hasAlias(term) ? splitSpelling(text("events/" + term), ',') : std::vector{term}) {
            std::erase(plain, keyOfTerm(part) + "=?");
            // An alias may suggest how often to sample, which means nothing to a count.
            if (!part.starts_with("period="))
                plain.push_back(std::move(part));
        }
    }
    PerfEventCode code{m_type};
    for (const std::string& term : plain) {
        if (auto problem = apply(term, code))
            return *problem;
    }
    return code;
}

PerfResult<PerfEvent> PmuFolder::event(std::span<const std::string> terms) const
{
    const PerfResult<PerfEventCode> code = encode(terms);
    if (const auto* problem = std::get_if<Problem>(&code))
        return *problem;

    std::string name = m_name;
    for (const std::string& term : terms)
        name += (&term == terms.data() ? '/' : ',') + term;
    const auto alias = std::ranges::find_if(terms, [this](const std::string& term) { return hasAlias(term); });
    const std::string file = alias != terms.end() ? "events/" + *alias : "";
    PerfEvent event = eventOf(std::get<PerfEventCode>(code),
                              eventCounter(name + '/', Phrase::tr("An event of the PMU %1.").arg(m_name),
                                           Phrase::tr("Events of %1").arg(m_name)));
    if (file.empty())
        return event;
    if (text(file + ".snapshot") == "1") {
        return Problem{Phrase::tr("%1 is a momentary value, and no count.").arg(name + '/'),
                       Phrase::tr("Read it with \"perf stat\".")};
    }

    const std::string scale = text(file + ".scale");
    std::from_chars(scale.data(), scale.data() + scale.size(), event.unitsPerStep);
    const std::string unit = text(file + ".unit");
    const auto* const known = std::ranges::find(sysfsUnits, lowerCaseSpelling(unit), &SysfsUnit::name);
    if (known != sysfsUnits.end()) {
        event.counter.unit = known->unit;
        event.unitsPerStep *= known->factor;
    }
    event.counter.description = unit.empty() || known != sysfsUnits.end()
                                    ? Phrase::tr("The event %1 of the PMU %2.")
                                    : Phrase::tr("The event %1 of the PMU %2, counted in \"%3\".");
    event.counter.description.facts = {text(file), m_name, unit};
    return event;
}

PerfEvent PmuFolder::eventOf(const PerfEventCode& code, Counter counter) const
{
    return {.counter = std::move(counter),
            .origin = m_isCore ? PerfEvent::Origin::Core : PerfEvent::Origin::Device,
            .encodings = {PerfEncoding{{PmuShare{code, m_cpus, m_name}}}},
            .isMachineWide = isMachineWide()};
}

std::string PmuFolder::text(const std::string& file) const
{
    return m_root.text(std::string(pmuDevicesFolder) + m_name + '/' + file);
}

std::optional<Problem> PmuFolder::apply(const std::string& term, PerfEventCode& code) const
{
    const std::string key = keyOfTerm(term);
    const std::optional<Format> format = formatOf(key);
    if (!format)
        return unknownTerm(key);
    std::uint64_t* const word = codeWordNamed(code, format->word);
    if (word == nullptr) {
        return Problem{Phrase::tr("The term \"%1\" goes into %2, which is not supported.").arg(key).arg(format->word),
                       Phrase::tr("Leave it out.")};
    }
    const auto value = key == term ? 1 : parseCodeNumber(term.substr(key.size() + 1));
    if (!value || *value > format->highest()) {
        return Problem{Phrase::tr("The term \"%1\" of %2 needs a number that fits.").arg(key).arg(m_name),
                       Phrase::tr("Write from %1=0 to %1=%2.").arg(key).arg(facts::hexOf(format->highest()))};
    }
    *word = (*word & ~format->bits) | spreadOverBits(*value, format->bits);
    return std::nullopt;
}

Problem PmuFolder::unknownTerm(const std::string& key) const
{
    std::vector<std::string> choices = aliases();
    std::ranges::move(terms(), std::back_inserter(choices));
    choices.emplace_back("config");
    return {Phrase::tr("The PMU %1 has no event or term \"%2\".").arg(m_name).arg(key),
            Phrase::tr("The nearest is \"%1\".").arg(nearestSpelling(key, choices))};
}

} // namespace countertop
