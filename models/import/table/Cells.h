#pragma once

#include "models/import/parsing/LogText.h"

#include <span>

namespace countertop {

/// Without their quotes and padding.
using Cells = std::span<const std::string_view>;

/// A blank as `delimiter` stands for runs of blanks. Empty cells at the end are left out. False if a quote is left
/// open.
bool splitCells(std::string_view line, char delimiter, std::vector<std::string_view>& cells);

/// A number, with a unit that we know or without.
bool isNumberCell(std::string_view cell);
bool isTimeCell(std::string_view cell);

/// Reads one table's numbers, and learns from them whether "1,234" is a thousand or about one.
class CellNumbers {
public:
    explicit CellNumbers(std::optional<DecimalMark> chosen);

    void learnFrom(std::string_view cell);
    /// A cell such as "12.500", if nothing shows whether that is twelve or twelve thousand; otherwise empty.
    std::string doubtfulPoint() const
    {
        return m_pointIsMark || m_commaIsMark || m_hasSeenComma ? "" : m_doubtfulPoint;
    }
    /// For when no cell has shown the mark.
    void assumeComma() { m_commaIsMark = m_commaIsMark || !m_pointIsMark; }

    std::optional<double> plain(std::string_view cell) const { return parsePlainNumber(cell, mark()); }
    std::optional<LogNumber> read(std::string_view cell) const;
    bool isInDoubt(const LogNumber& number) const
    {
        return number.doubtfulMark == ',' && !m_commaIsMark && !m_pointIsMark;
    }

private:
    char mark() const { return m_commaIsMark && !m_pointIsMark ? ',' : '.'; }

    bool m_isChosen;
    bool m_pointIsMark;
    bool m_commaIsMark;
    bool m_hasSeenComma = false;
    std::string m_doubtfulPoint;
};

} // namespace countertop
