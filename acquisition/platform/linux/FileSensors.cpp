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

} // namespace countertop
