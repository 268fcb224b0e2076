#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

// Lossless, compressed columns of numbers. docs/session-format.md gives the bytes.

namespace countertop {

class DamagedData : public std::runtime_error {
public:
    DamagedData()
        : std::runtime_error("damaged data")
    {
    }
};

class ColumnWriter {
public:
    void addIntegers(std::span<const std::int64_t> column);

    /// Decimal fractions, such as microjoules given in joules, are stored as integers.
    void addDoubles(std::span<const double> column);

    QByteArray compressed() const;

private:
    QByteArray m_bytes;
};

/// Gives the columns back in the order of writing. Throws DamagedData; sizes are checked before anything is allocated.
class ColumnReader {
public:
    ColumnReader(const QByteArray& compressed, std::size_t mostRows);

    std::vector<std::int64_t> takeIntegers();
    std::vector<double> takeDoubles();

private:
    std::span<const std::uint8_t> takeBytes(std::size_t count);
    template <typename Integer>
    Integer take();

    std::vector<std::uint8_t> m_bytes;
    std::size_t m_taken = 0;
    std::size_t m_mostRows;
};

} // namespace countertop
