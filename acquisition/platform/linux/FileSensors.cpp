#include "acquisition/platform/linux/FileSensors.h"

#include "acquisition/text/KernelText.h"

namespace countertop {

LevelReader numberIn(const SysRoot& root, const std::filesystem::path& file, Scale scale)
{
    return [source = std::make_shared<KernelFile>(root.file(file)), scale] {
        return scale.apply(parseSigned(source->read().value_or("")));
    };
}

LevelReader stateIn(const SysRoot& root, const std::filesystem::path& file)
{
    return [read = numberIn(root, file, {})]() -> std::optional<double> {
        const std::optional<double> number = read();
        return number ? std::optional(*number != 0 ? 100.0 : 0.0) : std::nullopt;
    };
}

std::unique_ptr<Collector> totalSensor(Counter counter, const SysRoot& root, const std::filesystem::path& file,
                                       TotalRules rules, Gate gate, Duration period)
{
    const auto source = std::make_shared<KernelFile>(root.file(file));
    const auto read = [source, rules, isOpen = std::move(gate)](Timestamp now, SampleSink& out) {
        out.total(0, now, !isOpen || isOpen() ? source->readCount() : std::nullopt, rules);
    };
    return customSensor(std::move(counter), file, read, period);
}

} // namespace countertop
