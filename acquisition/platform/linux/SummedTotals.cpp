#include "acquisition/platform/linux/SummedTotals.h"

namespace countertop {

SummedTotals::SummedTotals(Counter counter, const SysRoot& root, Recipe recipe)
    : m_counter(std::move(counter))
    , m_recipe(std::move(recipe))
{
    m_counter.kind = m_recipe.meaning == Meaning::Count ? Kind::Amount : Kind::Level;
    m_counter.unit = m_recipe.meaning == Meaning::Count ? Unit::Count : Unit::Percent;
    for (const std::filesystem::path& file : m_recipe.files)
        m_totals.push_back({root.file(file), {}});
}

void SummedTotals::select(const Wanted& /*wanted*/)
{
    for (Total& one : m_totals)
        one.total.forget();
}

void SummedTotals::sample(Timestamp now, SampleSink& out)
{
    const bool mayRead = !m_recipe.gate || m_recipe.gate();
    Increase sum;
    bool isWhole = true;
    for (auto& [file, total] : m_totals) {
        const auto increase = total.advance(now, mayRead ? file.readCount() : std::nullopt);
        isWhole = isWhole && increase;
        if (increase)
            sum = {increase->span, sum.steps + increase->steps};
    }
    if (!isWhole || sum.span.isEmpty())
        return;

    const auto steps = static_cast<double>(sum.steps);
    const double share = steps * toSeconds(m_recipe.step) / toSeconds(sum.span.length() * std::ssize(m_totals));
    switch (m_recipe.meaning) {
    case Meaning::Count:
        out.add(0, {sum.span, steps});
        break;
    case Meaning::ShareOfTime:
        // The kernel books such time when it ends. Cutting the excess off would make the mean too low.
        out.add(0, {sum.span, asPercent(share)});
        break;
    case Meaning::RestOfTheTime:
        out.add(0, {sum.span, asPercent(std::max(1 - share, 0.0))});
        break;
    }
}

std::string SummedTotals::location() const
{
    std::string all;
    for (const std::filesystem::path& file : m_recipe.files)
        all += file.native();
    return all;
}

} // namespace countertop
