#include "acquisition/platform/linux/SummedTotals.h"

#include <numeric>

namespace countertop {

namespace {

// The kernel's watchdog wakes each CPU every four seconds.
constexpr Duration longestUnseenSpell = 5s;
constexpr Duration longestCertainSpell = 10min;

} // namespace

SummedTotals::SummedTotals(Counter counter, const SysRoot& root, Recipe recipe)
    : m_counter(std::move(counter))
    , m_recipe(std::move(recipe))
{
    m_counter.kind = m_recipe.meaning == Meaning::Count ? Kind::Amount : Kind::Level;
    m_counter.unit = m_recipe.meaning == Meaning::Count ? Unit::Count : Unit::Percent;
    for (const std::filesystem::path& file : m_recipe.files)
        m_totals.push_back({root.file(file), {}});
    for (const std::filesystem::path& file : m_recipe.spellCounts)
        m_spells.push_back({{root.file(file), {}}});
    m_booked.resize(m_totals.size());
    m_counter.delay = m_recipe.meaning == Meaning::ShareOfTime ? longestUnseenSpell : 0s;
}

void SummedTotals::select(const Wanted& /*wanted*/)
{
    for (Total& one : m_totals)
        one.total.forget();
    for (Spell& spell : m_spells) {
        spell.count.total.forget();
        spell.mayGoOn = {};
    }
    m_shares = {};
}

void SummedTotals::sample(Timestamp now, SampleSink& out)
{
    const bool mayRead = !m_recipe.gate || m_recipe.gate();
    Increase sum;
    bool isWhole = true;
    for (std::size_t unit = 0; unit < m_totals.size(); ++unit) {
        auto& [file, total] = m_totals[unit];
        const auto increase = total.advance(now, mayRead ? file.readCount() : std::nullopt);
        isWhole = isWhole && increase;
        if (!increase)
            continue;
        sum = {increase->span, sum.steps + increase->steps};
        m_booked[unit] = static_cast<double>(increase->steps) * toSeconds(m_recipe.step) / toSeconds(sum.span.length());
    }
    isWhole = isWhole && !sum.span.isEmpty();
    const auto meanOf = [](const std::vector<double>& shares) {
        return std::reduce(shares.begin(), shares.end()) / static_cast<double>(shares.size());
    };

    if (m_recipe.meaning == Meaning::ShareOfTime) {
        noteSpells(now);
        if (isWhole)
            m_shares.add(sum.span, m_booked);
        // A spell that is known to have begun stays a gap until it is booked.
        if (!out.interval() &&
            std::ranges::none_of(m_spells, [now](const Spell& one) { return one.isCertain && now < one.mayGoOn.end; }))
            m_shares.cut();
        while (const auto settled = m_shares.take(deadline(now)))
            out.add(0, {settled->span, asPercent(meanOf(settled->shares))});
    } else if (isWhole) {
        const bool isCount = m_recipe.meaning == Meaning::Count;
        out.add(0,
                {sum.span, isCount ? static_cast<double>(sum.steps) : asPercent(std::max(1 - meanOf(m_booked), 0.0))});
    }
}

void SummedTotals::noteSpells(Timestamp now)
{
    for (std::size_t unit = 0; unit < m_spells.size(); ++unit) {
        Spell& spell = m_spells[unit];
        const bool hasEnded = m_booked[unit] > 0;
        if (const auto begun = spell.count.total.advance(now, spell.count.file.readCount());
            begun && begun->steps > 0) {
            spell.isCertain = !hasEnded;
            spell.mayGoOn = {begun->span.begin, now + (hasEnded ? longestUnseenSpell : longestCertainSpell)};
        } else if (hasEnded) {
            spell.mayGoOn = {};
        }
    }
}

/// Up to where the shares are handed on as they stand.
Timestamp SummedTotals::deadline(Timestamp now) const
{
    Timestamp until = m_spells.empty() ? now - longestUnseenSpell : now;
    for (const Spell& spell : m_spells) {
        if (now < spell.mayGoOn.end)
            until = std::min(until, spell.mayGoOn.begin);
    }
    return until;
}

std::string SummedTotals::location() const
{
    std::string all;
    for (const std::filesystem::path& file : m_recipe.files)
        all += file.native();
    return all;
}

} // namespace countertop
