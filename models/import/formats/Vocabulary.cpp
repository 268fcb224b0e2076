#include "models/import/formats/Vocabulary.h"

#include "models/base/PerThread.h"
#include "models/base/Slug.h"
#include "models/import/parsing/LogText.h"

#include <QRegularExpression>

namespace countertop {

bool keyMatches(std::string_view key, const char* pattern)
{
    auto& compiled = perThread<std::map<std::string, QRegularExpression, std::less<>>>();
    auto known = compiled.find(pattern);
    if (known == compiled.end())
        known = compiled.emplace(pattern, QRegularExpression(QRegularExpression::anchoredPattern(pattern))).first;
    return known->second.match(QString::fromUtf8(key)).hasMatch();
}

std::string unitOfKey(std::string_view key, std::initializer_list<UnitOfKeys> units)
{
    const auto* const found =
        std::ranges::find_if(units, [&](const UnitOfKeys& one) { return keyMatches(key, one.pattern); });
    return found != units.end() ? found->unit : "";
}

Role roleOfKey(std::string_view key, std::initializer_list<std::pair<const char*, Role>> roles)
{
    const auto* const found = std::ranges::find_if(roles, [&](const auto& one) { return keyMatches(key, one.first); });
    return found != roles.end() ? found->second : Role::None;
}

Unit baseUnitOf(const LogColumn& column)
{
    return parseLogUnit(column.unit).value_or(LogUnit()).unit;
}

void markIfLimit(LogColumn& column, const std::string& key)
{
    const Unit unit = baseUnitOf(column);
    const bool canBeLimit = unit == Unit::Watt || unit == Unit::Celsius || unit == Unit::Ampere || unit == Unit::Hertz;
    if (canBeLimit && column.meaning == Meaning::Level &&
        keyMatches(
            key,
            R"((.*-)?(limits?|limite|cap|c?tdp|(psys)?pl[1-4]|budget|threshold)(-.*)?|.*(grenz|limit$|限制|上限|лимит|предел|ограничен).*)"))
        column.meaning = Meaning::Limit;
}

bool isFrameRateKey(std::string_view key)
{
    return keyMatches(key, "fps|(framerate|bildrate|帧率)(-presented)?(-avg)?");
}

bool isFrameTimeKey(std::string_view key)
{
    return keyMatches(key, "(frame-?time|帧时间)(-presented)?(-avg)?|ms-?between-?presents");
}

bool isKeyOfOneCore(std::string_view key)
{
    return keyMatches(key, R"((.*-)?(core|kern|cpu)-?\d+(-.*)?)");
}

bool isUsualFigure(std::string_view key, Unit unit)
{
    switch (unit) {
    case Unit::Celsius:
        return keyMatches(key, "cpu-(package|tctl-tdie|gesamt)|pkgtmp|gpu-core|[cg]pu(\\d*-?(temp(erature?)?|温度))?");
    case Unit::Hertz:
        return keyMatches(key, "(core-clocks|kern-takte|核心频率)-avg|bzy-mhz|gpu-core|core-clock|[cg]pu\\d*-?(core-)?("
                               "clock|frequency|takt|频率)");
    case Unit::Byte:
        return keyMatches(key, "physical-memory-used|已用物理内存|ram(-used|-usage)?");
    default:
        return isFrameRateKey(key) || isFrameTimeKey(key);
    }
}

bool isIntegratedGpu(std::string_view name)
{
    return keyMatches(slugOf(name),
                      R"((.*-)?(igpu|u?hd-graphics|iris|intel-(r-)?graphics|arc-(tm-)?(graphics|1\d\d[vt])|)"
                      R"(radeon-(tm-)?(graphics|\d{3}m|\d{4}s)|vega-\d\d?-graphics|vega-(\d|1[01])|)"
                      R"(vangogh|custom-gpu|raphael|renoir|rembrandt|phoenix\d?|cezanne)(-.*)?)");
}

Role powerRoleOfGpu(std::string_view name)
{
    return isIntegratedGpu(name) ? Role::IntegratedGpuPower : Role::DiscreteGpuPower;
}

void addGpu(Machine& machine, std::string_view name)
{
    constexpr std::size_t mostGpus = 64;
    const GpuModel model{std::string(name), !isIntegratedGpu(name)};
    if (!name.empty() && machine.gpus.size() < mostGpus && std::ranges::count(machine.gpus, model) == 0)
        machine.gpus.push_back(model);
}

} // namespace countertop
