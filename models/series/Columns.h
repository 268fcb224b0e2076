#pragma once

#include "models/series/Packing.h"

#include <QByteArray>

#include <algorithm>
#include <string>

// Lossless, compressed columns of numbers. docs/session-format.md gives the bytes.

namespace countertop {

class ColumnWriter {
public:
    void addIntegers(std::span<const std::int64_t> column);
    /// One for each of the rows.
    template <typename Rows, typename NumberOf>
    void addIntegers(const Rows& rows, NumberOf numberOf)
    {
        std::vector<std::int64_t> column(rows.size());
        std::ranges::transform(rows, column.begin(), numberOf);
        addIntegers(column);
    }

    /// Decimal fractions, such as microjoules given in joules, are stored as integers.
    void addDoubles(std::span<const double> column);
    /// Two columns: their lengths, and all of their bytes.
    void addTexts(std::span<const std::string> texts);

    QByteArray compressed() const;

private:
    void addNumbers(std::span<const std::int64_t> column, bool mayList);
    bool addListing(std::span<const std::int64_t> column);
    void addRun(std::span<const std::uint8_t> bytes);

    QByteArray m_bytes;
    std::vector<qsizetype> m_runEnds; ///< Where the bytes change their nature.
};

/// Gives the columns back in the order of writing. Throws DamagedData; sizes are checked before anything is allocated.
class ColumnReader {
public:
    ColumnReader(const QByteArray& compressed, std::size_t mostRows);

    std::vector<std::int64_t> takeIntegers();
    std::vector<double> takeDoubles();
    std::vector<std::string> takeTexts();
    /// Then they are all finite.
    bool areNextDoublesScaled() const;

private:
    std::vector<std::int64_t> takeNumbers(bool mayBeListed);
    std::vector<std::int64_t> takeListing(std::size_t rows);
    std::span<const std::uint8_t> takeBytes(std::size_t count);
    template <typename Integer>
    Integer take();

    std::vector<std::uint8_t> m_bytes;
    std::size_t m_taken = 0;
    std::size_t m_mostRows;
};

} // namespace countertop
