#pragma once

#include "models/import/parsing/LogBuilder.h"
#include "models/import/parsing/LogFormat.h"
#include "models/import/table/Cells.h"

namespace countertop {

/// What the logs share that are no table: their values come by name, at any time and in any number.
class LineLogParser : public LogParser {
    Q_DECLARE_TR_FUNCTIONS(countertop::LineLogParser)

public:
    explicit LineLogParser(LogBuilder& builder)
        : m_builder(&builder)
    {
    }

    void finish() override;

protected:
    LogBuilder& builder() const { return *m_builder; }
    LogNotes& notes() const { return m_builder->notes(); }

    /// `describe` gives the LogColumn, the first time that `key` is met.
    template <typename Describe>
    ColumnId columnFor(const std::string& key, const Describe& describe, TrackId track = wholeLog)
    {
        const std::optional<ColumnId> known = findColumn(key);
        return known ? *known : m_columns.emplace(key, m_builder->addColumn(describe(), track)).first->second;
    }

    std::optional<ColumnId> findColumn(const std::string& key) const;
    /// The load of one logical CPU, under the id that it has when it is recorded live.
    static LogColumn coreLoadColumn(std::string heading, std::string_view cpu);
    /// The mean of the cores' loads, for a log that has no figure for all of them.
    void setMeanLoad(std::span<const double> coreLoads);
    /// CPU load, from the shares of the time that were idle and that waited for I/O.
    void setLoadFromIdle(std::optional<double> idle, std::optional<double> waiting);

    /// If both are there.
    void putInside(const std::string& innerKey, const std::string& outerKey);

    /// No value is a gap.
    void set(ColumnId column, std::optional<double> value);
    /// Notes a cell that is neither a number nor a word for none.
    std::optional<double> numberIn(std::string_view cell, DecimalMark mark = DecimalMark::Point) const;

    /// `key` the first time since forgetRepeats(), and then with a number after it.
    std::string numberRepeats(std::string key);
    void forgetRepeats();

private:
    LogBuilder* m_builder;
    std::unordered_map<std::string, ColumnId> m_columns;
    std::unordered_map<std::string, int> m_repeats;
    double m_packagePower = 0; ///< Sums over all rows, only to be compared.
    double m_platformPower = 0;
};

/// How the cells of a line are set apart. A spreadsheet turns a tool's blanks and tabs into any of these.
inline constexpr std::array lineLogSeparators{'\t', ';', ',', ' '};

/// The whole of `text` as a number.
std::optional<double> wholeNumberIn(std::string_view text, DecimalMark mark = DecimalMark::Point);

bool isAllDigits(std::string_view text);

} // namespace countertop
