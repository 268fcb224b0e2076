#include "acquisition/sources/gpu/adreno/AdrenoFinder.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/sources/gpu/adreno/AdrenoLibrary.h"
#include "acquisition/sources/gpu/adreno/Countables.h"
#include "acquisition/sources/gpu/adreno/KgslCollector.h"
#include "acquisition/sources/gpu/adreno/MsmCollector.h"
#include "acquisition/text/KernelText.h"
#include "acquisition/text/Text.h"

#include <bit>

namespace countertop {
namespace adreno {
namespace {

constexpr std::string_view kgslNodeName = "kgsl-3d0";

std::string kgslFile(const char* name)
{
    return std::string("sys/class/kgsl/kgsl-3d0/") + name;
}

/// Opening other drivers' nodes to ask them would wake their GPUs.
std::filesystem::path findAdrenoNode(const SysRoot& root)
{
    if (const std::filesystem::path node = std::filesystem::path("dev") / kgslNodeName; root.exists(node))
        return root.pathOf(node);
    for (const std::string& name : root.list("dev/dri")) {
        const std::string uevent =
            name.starts_with("renderD") ? root.text("sys/class/drm/" + name + "/device/uevent") : "";
        const std::string_view driver = lineAfter(uevent, "DRIVER=").value_or("");
        if (driver.starts_with("msm") || driver == "adreno")
            return root.pathOf("dev/dri/" + name);
    }
    return {};
}

template <typename Device>
std::variant<Chip, Problem> identifyChip(const Device& device, const std::filesystem::path& node)
{
    std::uint32_t id = 0;
    if (const int error = device.readChipId(id); error != 0)
        return deviceRefusal(node, error);
    const std::optional<Chip> chip = chipWithId(id);
    if (!chip) {
        return Problem{
            Phrase::tr("The Adreno with the id %1 is unknown, and so are its counters.").arg(facts::hexOf(id, 8)),
            Phrase::tr("A newer Countertop may know it.")};
    }
    if (!chip->hasCatalogue())
        return noCatalogueFor(*chip);
    return *chip;
}

/// The facts that the ready metrics divide by.
class ChipFigures final : public Collector {
public:
    ChipFigures(const Chip& chip, std::optional<double> topClock)
    {
        const auto add = [&](const char* id, Phrase name, Phrase description, Unit unit, double value) {
            m_counters.push_back({CounterId(std::string(idPrefix) + id), std::move(name), std::move(description),
                                  Phrase{"%1", {chip.name()}}, Kind::Level, unit});
            m_values.push_back(value);
        };
        if (topClock) {
            add("top_clock", Phrase::tr("GPU top clock"), Phrase::tr("The highest clock that the GPU can be set to."),
                Unit::Hertz, *topClock);
        }
        if (chip.shaderCores) {
            add("sp_cores", Phrase::tr("Shader cores"), Phrase::tr("How many this model has, as Mesa reckons."),
                Unit::Count, *chip.shaderCores);
        }
    }

    Discovery discover() override { return {.counters = m_counters}; }

    void sample(Timestamp now, SampleSink& out) override
    {
        for (std::size_t counter = 0; counter < m_values.size(); ++counter)
            out.level(counter, now, m_values[counter]);
    }

private:
    std::vector<Counter> m_counters;
    std::vector<double> m_values;
};

/// The slots that a selector can have; nothing if the driver lacks the group.
using SlotRule = std::function<std::uint64_t(std::uint32_t)>;
using SlotSurvey = std::function<SlotRule(const CounterGroup&)>;

/// Goes through a chip's catalogue for what is ready or wished for.
class Offering {
public:
    Offering(const Chip& chip, std::span<const std::string> wishes, const SlotSurvey& survey)
        : m_chip(chip)
        , m_groups(groupsOf(chip))
        , m_wishes(wishes)
    {
        for (const CounterGroup& group : m_groups)
            offer(group, survey(group));
    }

    std::vector<Offered> offered;

    std::vector<Refusal> refusals(std::span<const Counter> others) const
    {
        std::vector<Refusal> all;
        for (const std::string& wish : m_wishes) {
            const auto meetsIt = [&](const Counter& counter) { return matchesCounter(wish, counter); };
            if (std::ranges::any_of(offered, meetsIt, &Offered::counter) || std::ranges::any_of(others, meetsIt))
                continue;
            const auto obstacle = m_obstacles.find(wish);
            all.push_back(
                {wish, obstacle != m_obstacles.end() ? obstacle->second : noSuchCountable(m_chip, m_groups, wish)});
        }
        return all;
    }

private:
    void offer(const CounterGroup& group, const SlotRule& rule)
    {
        std::uint64_t usable = 0;
        for (const Countable& countable : group.countables)
            usable |= rule ? rule(countable.selector) : 0;
        for (const Countable& countable : group.countables) {
            const std::uint64_t allowed = rule ? rule(countable.selector) : 0;
            const bool isWished = noteWishesFor(idOf(group, countable), group, allowed, rule != nullptr);
            // Both drivers give running totals alone.
            if (allowed == 0 || countable.type.kind != Kind::Amount || !(countable.isReady || isWished))
                continue;
            Counter counter = counterFor(group, countable);
            counter.isWished = !countable.isReady;
            if (countable.isReady)
                counter.sets = {"adreno-" + std::string(m_chip.generation)};
            counter.slotPool = std::string(idPrefix).append(group.name);
            counter.slotNeed = {std::popcount(usable), allowed};
            offered.push_back({std::move(counter), group.name, group.kgslId.value_or(0), countable.selector,
                               countable.type.stepsPerUnit});
        }
    }

    bool noteWishesFor(const std::string& id, const CounterGroup& group, std::uint64_t allowed, bool hasGroup)
    {
        bool isWished = false;
        for (const std::string& wish : m_wishes) {
            if (!matchesPattern(wish, id))
                continue;
            isWished = true;
            if (allowed == 0)
                m_obstacles.try_emplace(wish, obstacleIn(std::string(group.name), hasGroup));
        }
        return isWished;
    }

    static Problem obstacleIn(const std::string& group, bool hasGroup)
    {
        if (!hasGroup) {
            return {Phrase::tr("This driver does not offer the %1 group.").arg(group),
                    Phrase::tr("'countertop list' shows the groups that it does.")};
        }
        return {Phrase::tr("The driver or other programs hold all slots of the %1 group.").arg(group),
                Phrase::tr("What they count can be read too, and 'countertop list' shows it.")};
    }

    Chip m_chip;
    std::vector<CounterGroup> m_groups;
    std::span<const std::string> m_wishes;
    std::map<std::string, Problem> m_obstacles;
};

std::optional<double> kgslTopClock(const SysRoot& root)
{
    // Not max_gpuclk, which follows the thermal cap.
    const std::string clocks = root.text(kgslFile("gpu_available_frequencies"));
    std::uint64_t highest = 0;
    for (std::string_view rest = clocks; const std::optional<std::uint64_t> clock = takeCount(rest);)
        highest = std::max(highest, *clock);
    return highest > 0 ? std::optional(static_cast<double>(highest)) : std::nullopt;
}

std::optional<BusyShare> busyShareIfNeeded(const SysRoot& root, const Chip& chip, std::span<const Offered> offered,
                                           std::optional<double> topClock)
{
    const auto isOpen = [&](const char* name) {
        return root.exists(kgslFile(name)) && !root.refusalOf(kgslFile(name));
    };
    const CounterId busyId(chip.generation == "a7xx" ? "adreno/RBBM/PERF_RBBM_STATUS_MASKED"
                                                     : "adreno/CP/PERF_CP_BUSY_CYCLES");
    const auto busy = std::ranges::find_if(offered, [&](const Offered& one) { return one.counter.id == busyId; });
    if (isOpen("gpubusy") || isOpen("gpu_busy_percentage") || !topClock || busy == offered.end())
        return std::nullopt;
    const Counter load{
        CounterId("adreno/load"),
        Phrase::tr("GPU busy, of its top clock"),
        Phrase::tr("Busy cycles as a share of the top clock, not of the time: fully busy at half speed "
                   "reads 50 %. The driver's own figure cannot be read here. Reading this wakes the GPU."),
        Phrase{"%1", {chip.name()}},
        Kind::Level,
        Unit::Percent,
        Role::GpuLoad};
    return BusyShare{load, static_cast<std::size_t>(busy - offered.begin()), *topClock};
}

Discovery withParts(const Offering& offering, std::unique_ptr<Collector> counting, const Chip& chip,
                    std::optional<double> topClock)
{
    Discovery found;
    found.parts.push_back(std::make_unique<ChipFigures>(chip, topClock));
    found.parts.push_back(std::move(counting));
    std::vector<Counter> all;
    for (const std::unique_ptr<Collector>& part : found.parts)
        std::ranges::move(part->discover().counters, std::back_inserter(all));
    found.refusals = offering.refusals(all);
    return found;
}

Discovery unavailable(Problem problem)
{
    return {{.problem = std::move(problem)}};
}

Discovery discoverKgsl(const SysRoot& root, const std::filesystem::path& node, std::span<const std::string> wishes)
{
    const KgslDevice device(node);
    const auto identified = identifyChip(device, node);
    if (const Problem* problem = std::get_if<Problem>(&identified))
        return unavailable(*problem);
    const Chip& chip = std::get<Chip>(identified);

    // Older kernels have no switch, and Android may hide it. Then only a read can tell, which wakes the GPU.
    std::array<KgslReading, 1> probe{};
    if (const int error = root.text(kgslFile("perfcounter")) == "1" ? 0 : device.read(probe); error != 0)
        return unavailable(kgslReadProblem(node, error));

    const Offering offering(chip, wishes, [&](const CounterGroup& group) -> SlotRule {
        const KgslSlots taken = group.kgslId ? device.slotsOf(*group.kgslId) : KgslSlots();
        if (taken.isEmpty())
            return {};
        return [taken](std::uint32_t selector) { return taken.allowedFor(selector); };
    });
    if (offering.offered.empty()) {
        return unavailable({Phrase::tr("KGSL offers none of the %1's counters.").arg(chip.name()),
                            Phrase::tr("They can be counted from the 5xx generation on, unless SELinux forbids it.")});
    }
    const std::optional<double> topClock = kgslTopClock(root);
    return withParts(offering,
                     std::make_unique<KgslCollector>(node, offering.offered,
                                                     busyShareIfNeeded(root, chip, offering.offered, topClock)),
                     chip, topClock);
}

Discovery discoverMsm(const std::filesystem::path& node, std::span<const std::string> wishes)
{
    const MsmDevice device(node);
    const auto identified = identifyChip(device, node);
    if (const Problem* problem = std::get_if<Problem>(&identified))
        return unavailable(*problem);
    const Chip& chip = std::get<Chip>(identified);

    const Offering offering(chip, wishes, [](const CounterGroup& group) -> SlotRule {
        std::uint64_t unreserved = 0;
        for (std::size_t slot = 0; slot < group.counterSlots.size(); ++slot)
            unreserved |= group.counterSlots[slot].isReserved ? 0 : std::uint64_t{1} << slot;
        if (!group.isInStream)
            return {};
        return [unreserved](std::uint32_t) { return unreserved; };
    });
    if (offering.offered.empty()) {
        return unavailable({Phrase::tr("The msm driver has no counters for the %1.").arg(chip.name()),
                            Phrase::tr("It has them from the 6xx generation on, and KGSL from the 5xx.")});
    }
    const int error = device.streamError();
    if (error == EINVAL || error == ENOTTY) {
        return unavailable({Phrase::tr("This kernel's msm driver has no counter stream."),
                            Phrase::tr("It needs Linux 7.2 or later.")});
    }
    if (error != 0)
        return unavailable(msmStreamProblem(node, error));
    return withParts(offering, std::make_unique<MsmCollector>(node, offering.offered), chip, device.topClock());
}

/// Names the source, and lets its problem answer every wish.
Discovery asAdrenoSource(Discovery found, std::span<const std::string> wishes)
{
    found.source.id = "adreno";
    found.source.name = Phrase::tr("Adreno counters");
    if (const std::optional<Problem>& problem = found.source.problem) {
        for (const std::string& wish : wishes)
            found.refusals.push_back({wish, *problem});
    }
    return found;
}

} // namespace
} // namespace adreno

AdrenoFinder::AdrenoFinder(SysRoot root, std::vector<std::string> wishes)
    : LinuxFinder(std::move(root))
    , m_wishes(std::move(wishes))
    , m_node(adreno::findAdrenoNode(this->root()))
{
}

Discovery AdrenoFinder::discover()
{
    using namespace adreno;
    if (m_node.empty() && m_wishes.empty())
        return {};
    if (m_node.empty()) {
        return asAdrenoSource(unavailable({Phrase::tr("This machine has no Adreno GPU."),
                                           Phrase::tr("Use --connect to read one that has, such as a phone.")}),
                              m_wishes);
    }
    return asAdrenoSource(m_node.filename() == kgslNodeName ? discoverKgsl(root(), m_node, m_wishes)
                                                            : discoverMsm(m_node, m_wishes),
                          m_wishes);
}

std::optional<Discovery> AdrenoFinder::fallback() const
{
    if (m_node.empty())
        return std::nullopt;
    return adreno::asAdrenoSource(adreno::unavailable(noAnswerFrom(m_node)), m_wishes);
}

std::vector<std::string> takeAdrenoWishes(Wishes& wishes)
{
    const auto isOurs = [](const std::string& id) {
        return id.starts_with(adreno::idPrefix) || id.starts_with("group:adreno");
    };
    std::vector<std::string> taken;
    std::ranges::copy_if(wishes.ids, std::back_inserter(taken), isOurs);
    std::erase_if(wishes.ids, isOurs);
    return taken;
}

std::unique_ptr<EventLibrary> withAdrenoEvents(const SysRoot& root, std::unique_ptr<EventLibrary> general)
{
    using namespace adreno;
    const std::filesystem::path node = findAdrenoNode(root);
    if (node.empty())
        return general;
    const auto chip =
        node.filename() == kgslNodeName ? identifyChip(KgslDevice(node), node) : identifyChip(MsmDevice(node), node);
    return std::holds_alternative<Chip>(chip) ? joinedWithAdreno(std::move(general), std::get<Chip>(chip))
                                              : std::move(general);
}

} // namespace countertop
