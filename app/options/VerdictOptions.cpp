#include "app/options/VerdictOptions.h"

#include "app/console/Console.h"

namespace countertop {

void VerdictOptions::addTo(CLI::App& parser)
{
    parser
        .add_option("--fail-above", m_budgets,
                    "Exit with 3 if that counter, or 'duration', rose by more; repeatable\nSuch as power/cpu=5")
        ->type_name("ID=PERCENT")
        ->allow_extra_args(false);
    parser.add_option("--by", m_by, "Rank by this counter, or by 'duration'. Default: energy")->type_name("ID");
    parser.add_flag("--json", m_asJson, "Print JSON, in base units and with all digits");
    parser.add_flag("--markdown", m_asMarkdown, "Print Markdown, for a pull request")->excludes("--json");
    parser.add_flag("--csv", m_asCsv, "Print CSV, with a row for each run and counter")
        ->excludes("--json", "--markdown");
}

VerdictOptions::Form VerdictOptions::form() const
{
    if (m_asJson)
        return Form::Json;
    if (m_asCsv)
        return Form::Csv;
    return m_asMarkdown ? Form::Markdown : Form::Text;
}

std::vector<Budget> VerdictOptions::budgets() const
{
    std::vector<Budget> all;
    all.reserve(m_budgets.size());
    for (const std::string& text : m_budgets)
        all.push_back(Budget::parse(QString::fromStdString(text)));
    return all;
}

bool reportBrokenBudgets(std::span<const Budget::Outcome> outcomes, VerdictOptions::Form form)
{
    for (const Budget::Outcome& outcome : outcomes) {
        if (outcome.isBroken && form != VerdictOptions::Form::Text)
            printMessage(outcome.text);
    }
    return std::ranges::any_of(outcomes, &Budget::Outcome::isBroken);
}

} // namespace countertop
