#pragma once

#include "acquisition/core/Phrase.h"
#include "acquisition/core/Time.h"
#include "acquisition/core/Unit.h"

namespace countertop {

/// A counter's public name, such as "cpu/load". It is the same after a reboot.
class CounterId {
public:
    CounterId() = default;
    explicit CounterId(std::string text)
        : m_text(std::move(text))
    {
    }

    const std::string& text() const { return m_text; }
    auto operator<=>(const CounterId&) const = default;

private:
    std::string m_text;
};

/// The id that a further machine's counter has on the timeline. The first machine has no `host`.
inline CounterId idOnHost(const std::string& host, const std::string& bareId)
{
    return CounterId(host.empty() ? bareId : host + '@' + bareId);
}

/// What a counter means to code that knows no hardware: headline totals and the dashboard.
enum class Role : std::uint8_t {
    None,
    Headline,
    InputPower,         ///< A meter on the machine's input.
    PlatformPower,      ///< The whole machine, as its processor sees it.
    SlowInputPower,     ///< A meter on the input that gives a mean over many seconds.
    BatteryDraw,        ///< All discharging batteries; a gap on mains.
    CpuPower,           ///< One CPU package, its integrated GPU included.
    ApuPower,           ///< The same, as the integrated GPU's driver sees it.
    CpuRailPower,       ///< A rail that feeds CPUs alone.
    DramPower,          ///< Memory, outside any package.
    DramRailPower,      ///< A rail that feeds memory alone.
    DiscreteGpuPower,   ///< One whole graphics board, or a rail that feeds a GPU alone.
    IntegratedGpuPower, ///< A GPU inside a CPU package.
    GpuLoad,            ///< One GPU.
    GpuPartLoad,        ///< One engine of a GPU, or one program's use of it.
    CoreLoad,           ///< One logical CPU.
    CoreClock,          ///< CPUs that share a clock.
    CpuEvent,
    State,          ///< 100 % while something is so and 0 otherwise; its mean is the share of the time.
    Throttle,       ///< A state that slows hardware down.
    Frames,         ///< An amount with a sample for each frame that one program presented.
    CpuTemperature, ///< The one that stands for a whole package.
    GpuTemperature, ///< Likewise for a GPU.
    ProcessLoad,    ///< What a ProcessSet uses of the CPUs, in percent of one.
    ProcessPower,   ///< Its estimated share of the headlines.
};

/// The physical counters of a group, and which of them can count one thing.
struct SlotNeed {
    int slotCount = 0;         ///< How many there are to be had.
    std::uint64_t allowed = 0; ///< A bit for each.

    bool operator==(const SlotNeed&) const = default;
};

/// How a counter that has no samples of its own is computed from others.
struct Derivation {
    std::string expression;
    Measure measure;
    std::vector<CounterId> operands; ///< The measured counters that it rests on, through other derived ones too.
    bool isWithdrawn = false;        ///< The user has deleted it; a catalogue never shrinks.

    bool operator==(const Derivation&) const = default;
};

struct Counter {
    CounterId id;
    Phrase name;
    Phrase description;
    Phrase group;
    Kind kind = Kind::Level;
    Unit unit = Unit::Count;
    Role role = Role::None;
    std::optional<CounterId> containedIn;
    std::string source;               ///< Filled in by the catalogue.
    std::optional<CounterId> limitOf; ///< It is a cap or a critical value of that counter, and no reading.
    std::vector<CounterId> parts;     ///< What a headline is made of.
    std::string host;                 ///< Empty on the first machine.
    bool isPreselected = false;       ///< Its stream wants it shown, in place of the default dashboard's counters.
    bool isWished = false;            ///< It is there only for as long as it is wished for.
    std::string slotPool;             ///< Counters of one machine and pool compete for the same slots.
    std::optional<SlotNeed> slotNeed;
    std::vector<std::string> sets; ///< The ready groups that it is in: "ipc" is matched by "group:ipc".
    std::optional<Phrase> caveat;  ///< It counts less, or more, than its id and the options would suggest.
    std::optional<Derivation> derivation;
    Duration window{}; ///< Each reading is a mean over this long, where the sensor says so.
    Duration delay{};  ///< Its samples may be held back this long, until they are certain.
    std::string scope; ///< What a headline that is made of it holds beyond its name, or lacks.

    bool isOfProcess = false;     ///< It counts for a command or another process, and not for the machine.
    std::optional<Phrase> device; ///< What it is a sensor of, where its group does not say so.
    bool isExclusive = false;     ///< Reading it takes hardware that other counters or programs may need.
    bool isOfDevice = false;      ///< It meters a device under test, on which none of this machine's programs run.

    /// As its own machine knows it.
    std::string_view bareId() const
    {
        return std::string_view(id.text()).substr(host.empty() ? 0 : id.text().find('@') + 1);
    }
    Measure plotted() const { return derivation ? derivation->measure : plottedMeasure(kind, unit); }
    std::optional<Measure> total() const { return limitOf ? std::nullopt : totalMeasure(kind, unit); }
    bool isState() const { return role == Role::State || role == Role::Throttle; }
    bool operator==(const Counter&) const = default;
};

/// The source of the first meter that the user has named. Further ones have a number after it.
inline constexpr auto meterSource = "meter";

inline bool isOfMeter(const Counter& counter)
{
    return counter.host.empty() && counter.source.starts_with(meterSource);
}

/// Whether the samples so far keep their meaning under the new description.
inline bool canContinue(const Counter& known, const Counter& described)
{
    return !known.derivation && known.kind == described.kind && known.unit == described.unit;
}

/// A headline has the limits of its part if it has only one: a cap on one part is no cap on a sum.
inline bool isLimitOf(const Counter& limit, const Counter& counter)
{
    return limit.limitOf &&
           (limit.limitOf == counter.id || (counter.parts.size() == 1 && limit.limitOf == counter.parts.front()));
}

/// Whether it can be read unasked, at little cost and in nobody's way.
inline bool isFreeToRead(const Counter& counter)
{
    return !counter.derivation && !counter.isWished && !counter.isExclusive && counter.slotPool.empty() &&
           counter.role != Role::CpuEvent;
}

/// A limit of `counter`, in its plotted unit and its group, whose id ends in `suffix`.
inline Counter limitFor(const Counter& counter, const std::string& suffix, Phrase name, Phrase description)
{
    return {.id = CounterId(counter.id.text() + '/' + suffix),
            .name = std::move(name),
            .description = std::move(description),
            .group = counter.group,
            .unit = counter.plotted().unit,
            .limitOf = counter.id,
            .device = counter.device};
}

} // namespace countertop
