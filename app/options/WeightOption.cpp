#include "app/options/WeightOption.h"

#include "models/base/Error.h"

#include <CLI/CLI.hpp>

namespace countertop {

CLI::Option* WeightOption::addTo(CLI::App& parser)
{
    return parser.add_option("--weight", m_text, "What stacks are weighed by. Default: energy, if there is any")
        ->type_name("energy|time");
}

std::optional<StackWeight> WeightOption::value() const
{
    if (m_text.empty())
        return std::nullopt;
    if (m_text != "energy" && m_text != "time")
        throw UsageError(tr("There is no weight '%1'; use energy or time.").arg(QString::fromStdString(m_text)));
    return m_text == "energy" ? StackWeight::Energy : StackWeight::Time;
}

} // namespace countertop
