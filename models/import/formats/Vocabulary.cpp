#include "models/import/formats/Vocabulary.h"

#include "models/import/LogText.h"

#include <QRegularExpression>

namespace countertop {

bool keyMatches(std::string_view key, const char* pattern)
{
    static thread_local std::map<std::string, QRegularExpression, std::less<>> compiled;
    auto known = compiled.find(pattern);
    if (known == compiled.end())
        known = compiled.emplace(pattern, QRegularExpression(QRegularExpression::anchoredPattern(pattern))).first;
    return known->second.match(QString::fromUtf8(key)).hasMatch();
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
