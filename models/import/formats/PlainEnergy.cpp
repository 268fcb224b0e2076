#include "models/import/formats/PlainGuesses.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/parsing/LogTotal.h"
#include "models/import/table/TablePlan.h"

#include <ranges>

namespace countertop {
namespace {

/// Holds each column of joules against those of watts, over the first rows of the first device.
class EnergyInTable {
    Q_DECLARE_TR_FUNCTIONS(countertop::EnergyInTable)

public:
    EnergyInTable(const TableHead& head, TableLayout& layout, LogBuilder& builder)
        : m_head(head)
        , m_layout(layout)
        , m_options(builder.options())
    {
        const std::optional<std::size_t> device = layout.device.empty() ? layout.possibleDevice : layout.device.front();
        for (std::size_t row = 0; row < head.rows.size(); ++row) {
            if (!device || head.rows[row][*device] == head.rows[0][*device])
                m_rows.push_back(row);
        }
        for (std::size_t i = 0; i < head.keys.size(); ++i) {
            const LogColumn column = builder.chosen(layout.columns[i]);
            const LogUnit& unit = m_units.emplace_back(parseLogUnit(column.unit).value_or(LogUnit()));
            if (unit.unit == Unit::Watt && column.meaning == Meaning::Level && m_watts.size() < mostWattColumns)
                m_watts.push_back(i);
            if (unit.unit == Unit::Joule && !unit.perSecond &&
                !keyMatches(head.keys[i], ".*(capacity|remaining|battery|charge).*"))
                m_joules.push_back(i);
        }
    }

    void settle()
    {
        std::vector<std::size_t> constant;
        for (const std::size_t column : m_joules) {
            const Trend trend = trendOf(column);
            std::optional<Meaning> meaning = m_options.choiceFor(m_layout.columns[column].heading).meaning;
            meaning = meaning ? meaning : meaningOf(column, trend);
            if (meaning)
                m_layout.columns[column].meaning = *meaning;
            else if (trend.isConstant())
                constant.push_back(column);
            else
                doubtKindOf(column);
        }
        const bool hasTotal = std::ranges::count(m_layout.columns, Meaning::Total, &LogColumn::meaning) > 0;
        for (const std::size_t index : constant) {
            LogColumn& column = m_layout.columns[index];
            column.meaning = hasTotal ? Meaning::Total : Meaning::Amount;
            column.mayTurnOutATotal = !hasTotal && trendOf(index).last == 0;
            if (!hasTotal && !column.mayTurnOutATotal && m_rows.size() > 1)
                doubtKindOf(index);
        }
        findUnitOfTime();
        checkDuration();
    }

private:
    static constexpr std::size_t mostWattColumns = 32;
    static constexpr std::array ticksOfTime{1.0, 1e-3, 1e-6, 1e-9, 60.0, 3600.0};

    double valueAt(std::size_t row, std::size_t column) const
    {
        const std::optional<double> number = m_head.number(row, column);
        return number ? m_units[column].toBase(*number) : std::numeric_limits<double>::quiet_NaN();
    }

    Trend trendOf(std::size_t column, bool skipsZeros = false) const
    {
        Trend trend;
        for (const std::size_t row : m_rows) {
            if (const std::optional<double> value = m_head.number(row, column); value && (!skipsZeros || *value != 0))
                trend.add(*value);
        }
        return trend;
    }

    /// In the time's own ticks, from the row before.
    double stepTo(std::size_t place) const
    {
        if (!m_layout.time)
            return toSeconds(m_options.interval.value_or(0s));
        return m_head.time(m_rows[place], *m_layout.time).value_or(0) -
               m_head.time(m_rows[place - 1], *m_layout.time).value_or(0);
    }

    /// One if that is known, and otherwise all that it could be.
    std::vector<double> possibleTicks() const
    {
        if (!m_layout.time || mostCellsAre(m_head, *m_layout.time, isTimeCell))
            return {1};
        if (const LogUnit& unit = m_units[*m_layout.time]; unit.unit == Unit::Second)
            return {unit.toBase(1)};
        return {ticksOfTime.begin(), ticksOfTime.end()};
    }

    /// Whether a column of watts gives these joules, to a tenth, with each row lasting `secondsOf` its place.
    bool agreesWithWatts(std::size_t column, Meaning meaning, const std::function<double(std::size_t)>& secondsOf) const
    {
        return std::ranges::any_of(m_watts, [&](std::size_t watts) {
            double stated = 0;
            double expected = 0;
            for (std::size_t place = 1; place < m_rows.size(); ++place) {
                const double joules = valueAt(m_rows[place], column) -
                                      (meaning == Meaning::Total ? valueAt(m_rows[place - 1], column) : 0);
                const double product = valueAt(m_rows[place], watts) * secondsOf(place);
                stated += joules >= 0 && product >= 0 ? joules : 0;
                expected += joules >= 0 && product >= 0 ? product : 0;
            }
            return expected > 0 && std::abs(stated / expected - 1) < 0.1;
        });
    }

    std::optional<double> tickThatAgrees(std::size_t column, Meaning meaning) const
    {
        for (const double tick : possibleTicks()) {
            if (agreesWithWatts(column, meaning, [&](std::size_t place) { return tick * stepTo(place); }))
                return tick;
        }
        return std::nullopt;
    }

    std::optional<Meaning> meaningOf(std::size_t column, const Trend& trend) const
    {
        const std::string& key = m_head.keys[column];
        if (keyMatches(key, ".*(cumul|accumul|running|counter|lifetime).*"))
            return Meaning::Total;
        // A meter that cannot be read is often logged as zero.
        const Trend whileRead = trendOf(column, true);
        if (!(trend.mayBeOfTotal() || whileRead.isSurelyOfTotal()) ||
            keyMatches(key, "(.*-)?(delta|interval|per-.*)(-.*)?"))
            return Meaning::Amount;
        const bool fitsTotal = tickThatAgrees(column, Meaning::Total).has_value();
        if (fitsTotal != tickThatAgrees(column, Meaning::Amount).has_value())
            return fitsTotal ? Meaning::Total : Meaning::Amount;
        if (trend.isSurelyOfTotal() || whileRead.isSurelyOfTotal() ||
            keyMatches(key, ".*(total|meter|gesamt|zähler).*"))
            return Meaning::Total;
        return std::nullopt;
    }

    void doubtKindOf(std::size_t column)
    {
        m_layout.doubts << LogBuilder::doubtAboutKind(m_layout.columns[column].heading);
    }

    void findUnitOfTime()
    {
        for (const std::size_t column : possibleTicks().size() > 1 ? m_joules : std::vector<std::size_t>()) {
            if (const std::optional<double> tick = tickThatAgrees(column, m_layout.columns[column].meaning))
                m_layout.secondsPerTick = tick;
        }
    }

    /// A duration beside watts is how long they were drawn, or only how long the reading took.
    void checkDuration()
    {
        const auto key = std::ranges::find_if(
            m_head.keys, [](const std::string& one) { return keyMatches(one, "(duration|dauer)(-[a-zμ]{1,7})?"); });
        const auto index = static_cast<std::size_t>(key - m_head.keys.begin());
        if (key == m_head.keys.end() || m_watts.empty() || !m_layout.time || index == m_layout.time ||
            m_options.choiceFor(m_layout.columns[index].heading).meaning || !mostCellsAre(m_head, index, isNumberCell))
            return;

        const auto lengthAt = [&](std::size_t place) { return valueAt(m_rows[place], index); };
        const auto fillsSteps = [&](double tick) {
            return std::ranges::all_of(std::views::iota(std::size_t{1}, m_rows.size()), [&](std::size_t place) {
                return std::abs(lengthAt(place) / (tick * stepTo(place)) - 1) < 0.1;
            });
        };
        LogColumn& column = m_layout.columns[index];
        if (std::ranges::any_of(possibleTicks(), fillsSteps))
            return;
        if (std::ranges::any_of(
                m_joules, [&](std::size_t joules) { return agreesWithWatts(joules, Meaning::Amount, lengthAt); })) {
            column.meaning = Meaning::Length;
            column.unit = column.unit.empty() ? "s" : column.unit;
            return;
        }
        m_layout.doubts << tr("“%1” could be how long each row's watts were drawn, or any other time; say which with "
                              "--kind '%1=length' (or level).")
                               .arg(QString::fromStdString(column.heading));
    }

    const TableHead& m_head;
    TableLayout& m_layout;
    const ImportOptions& m_options;
    std::vector<std::size_t> m_rows;
    std::vector<LogUnit> m_units; ///< By column.
    std::vector<std::size_t> m_watts;
    std::vector<std::size_t> m_joules;
};

} // namespace

void settleEnergy(const TableHead& head, TableLayout& layout, LogBuilder& builder)
{
    EnergyInTable(head, layout, builder).settle();
}

} // namespace countertop
