#include "models/series/Columns.h"

#include <QtEndian>

#include <zstd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>

namespace countertop {
namespace {

constexpr std::array powersOfTen{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
constexpr std::uint8_t rawDoubles = 0xFF;
// Nanoseconds times 1e-9 are not always the same doubles as nanoseconds divided by 1e9.
constexpr std::uint8_t byReciprocal = 0x10;
// Most planes are this long.
constexpr qsizetype bytesPerCodeTable = 1024;
constexpr std::size_t mostColumns = 8;
constexpr std::size_t columnHeaderBytes = 32;

template <typename Integer>
void appendLittleEndian(QByteArray& bytes, Integer value)
{
    bytes.resize(bytes.size() + static_cast<qsizetype>(sizeof value));
    qToLittleEndian(value, bytes.end() - sizeof value);
}

/// All arithmetic here is modulo 2^64, so every value survives.
struct Residuals {
    std::vector<std::uint64_t> values;
    std::uint64_t offset = 0;
    std::uint64_t step = 0;

    explicit Residuals(std::vector<std::uint64_t> numbers)
        : values(std::move(numbers))
    {
        if (!values.empty())
            offset = std::ranges::min(values, {}, [](std::uint64_t value) { return static_cast<std::int64_t>(value); });
        const std::uint64_t lowest = offset;
        for (std::uint64_t& value : values)
            value -= lowest;
        for (auto value = values.begin(); value != values.end() && step != 1; ++value) {
            if (step == 0 || *value % step != 0)
                step = std::gcd(step, *value);
        }
        if (step > 1)
            std::ranges::for_each(values, [this](std::uint64_t& value) { value /= step; });
    }
};

bool deltasAreSmaller(std::span<const std::int64_t> column)
{
    const std::uint64_t lowest = column.empty() ? 0 : std::ranges::min(column);
    std::int64_t bitsSaved = 0;
    for (std::size_t row = 1; row < column.size(); ++row) {
        const std::uint64_t value = column[row];
        const std::uint64_t delta = value - static_cast<std::uint64_t>(column[row - 1]);
        // The bit at the bottom spares a branch for zero, which noise would make unpredictable.
        bitsSaved += std::countl_zero(4 * std::min(delta, -delta) + 1) - std::countl_zero(2 * (value - lowest) + 1);
    }
    return bitsSaved > 0;
}

/// How a column's integers become doubles.
struct DecimalScale {
    double power = 1;
    double reciprocal = 0; ///< Zero if they are divided.

    static std::optional<DecimalScale> of(std::uint8_t code)
    {
        const std::size_t decimals = code & ~byReciprocal;
        if (decimals >= powersOfTen.size())
            return std::nullopt;
        const double power = powersOfTen.at(decimals);
        return DecimalScale{power, (code & byReciprocal) != 0 ? 1 / power : 0};
    }

    double restore(std::int64_t integer) const
    {
        return reciprocal != 0 ? static_cast<double>(integer) * reciprocal : static_cast<double>(integer) / power;
    }
};

bool scaleToIntegers(std::span<const double> column, DecimalScale scale, std::span<std::int64_t> integers)
{
    for (std::size_t row = 0; row < column.size(); ++row) {
        const double scaled = column[row] * scale.power;
        if (!(std::abs(scaled) < 0x1p53))
            return false;
        integers[row] =
            static_cast<std::int64_t>(std::abs(scaled) < 0x1p52 ? scaled + std::copysign(0.5, scaled) : scaled);
        const double restored = scale.restore(integers[row]);
        if (std::bit_cast<std::int64_t>(restored) != std::bit_cast<std::int64_t>(column[row]))
            return false;
    }
    return true;
}

struct PackedRows {
    const std::uint8_t* planes;
    std::uint64_t offset;
    std::uint64_t step;
    bool areDeltas;
    std::uint64_t before;
};

/// In one pass, with the width known to the compiler: drawing a long session spends much of its time here.
template <unsigned Width>
void unpackRows(PackedRows packed, std::span<std::int64_t> rows)
{
    const std::uint64_t carried = packed.areDeltas ? ~std::uint64_t{0} : 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::uint64_t stored = 0;
#pragma GCC unroll 8
        for (unsigned plane = 0; plane != Width; ++plane)
            stored |= std::uint64_t{packed.planes[plane * rows.size() + row]} << (8 * plane);
        packed.before = (packed.before & carried) + packed.offset + stored * packed.step;
        rows[row] = static_cast<std::int64_t>(packed.before);
    }
}

constexpr std::array unpackersByWidth{&unpackRows<0>, &unpackRows<1>, &unpackRows<2>, &unpackRows<3>, &unpackRows<4>,
                                      &unpackRows<5>, &unpackRows<6>, &unpackRows<7>, &unpackRows<8>};

} // namespace

void ColumnWriter::addIntegers(std::span<const std::int64_t> column)
{
    const bool asDeltas = deltasAreSmaller(column);
    std::vector<std::uint64_t> numbers(column.begin(), column.end());
    if (asDeltas) {
        std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
        numbers.erase(numbers.begin());
    }
    const Residuals residuals(std::move(numbers));
    const std::span<const std::uint64_t> values = residuals.values;
    const std::uint64_t usedBits = std::reduce(values.begin(), values.end(), std::uint64_t{0}, std::bit_or());
    const auto width = static_cast<std::uint8_t>((std::bit_width(usedBits) + 7) / 8);

    appendLittleEndian(m_bytes, static_cast<std::uint32_t>(column.size()));
    appendLittleEndian<std::uint8_t>(m_bytes, asDeltas ? 1 : 0);
    appendLittleEndian(m_bytes, width);
    appendLittleEndian(m_bytes, residuals.offset);
    appendLittleEndian(m_bytes, residuals.step);
    if (asDeltas)
        appendLittleEndian(m_bytes, column.front());

    // Bytes of one significance resemble each other, so they are stored together.
    const qsizetype start = m_bytes.size();
    m_bytes.resize(start + width * std::ssize(residuals.values));
    char* out = m_bytes.data() + start;
    for (unsigned plane = 0; plane < width; ++plane) {
        for (const std::uint64_t value : values)
            *out++ = static_cast<char>(value >> (8 * plane));
    }
}

void ColumnWriter::addDoubles(std::span<const double> column)
{
    std::vector<std::int64_t> integers(column.size());
    std::uint8_t decimals = rawDoubles;
    for (std::uint8_t code = 0; decimals == rawDoubles && code < byReciprocal + powersOfTen.size(); ++code) {
        if (const std::optional<DecimalScale> scale = DecimalScale::of(code);
            scale && scaleToIntegers(column, *scale, integers))
            decimals = code;
    }
    if (decimals == rawDoubles) {
        std::ranges::transform(column, integers.begin(),
                               [](double value) { return std::bit_cast<std::int64_t>(value); });
    }
    appendLittleEndian(m_bytes, decimals);
    addIntegers(integers);
}

QByteArray ColumnWriter::compressed() const
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), m_bytes.size());

    // The planes of one column differ, noise in the lowest and hardly any in the highest, so each gets a Zstandard
    // block with its own code table. They are counted from the end, since the column's head comes first.
    const qsizetype parts = std::max<qsizetype>(m_bytes.size() / bytesPerCodeTable, 1);
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(m_bytes.size())) + 4 * parts, Qt::Uninitialized);
    ZSTD_outBuffer out{frame.data(), static_cast<std::size_t>(frame.size()), 0};
    ZSTD_inBuffer in{m_bytes.data(), 0, 0};
    for (qsizetype after = parts - 1; after >= 0; --after) {
        in.size = m_bytes.size() - after * bytesPerCodeTable;
        const std::size_t left = ZSTD_compressStream2(context.get(), &out, &in, after > 0 ? ZSTD_e_flush : ZSTD_e_end);
        if (left != 0)
            throw std::runtime_error(ZSTD_getErrorName(left));
    }
    frame.truncate(static_cast<qsizetype>(out.pos));
    frame.squeeze();
    return frame;
}

ColumnReader::ColumnReader(const QByteArray& compressed, std::size_t mostRows)
    : m_mostRows(mostRows)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);

    // An unknown size and an error are both reported as huge sizes.
    const unsigned long long size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > mostColumns * (columnHeaderBytes + mostRows * sizeof(std::int64_t)))
        throw DamagedData();
    m_bytes.resize(size);
    if (ZSTD_decompressDCtx(context.get(), m_bytes.data(), m_bytes.size(), compressed.data(), compressed.size()) !=
        size)
        throw DamagedData();
}

std::span<const std::uint8_t> ColumnReader::takeBytes(std::size_t count)
{
    if (count > m_bytes.size() - m_taken)
        throw DamagedData();
    m_taken += count;
    return std::span(m_bytes).subspan(m_taken - count, count);
}

template <typename Integer>
Integer ColumnReader::take()
{
    return qFromLittleEndian<Integer>(takeBytes(sizeof(Integer)).data());
}

std::vector<std::int64_t> ColumnReader::takeIntegers()
{
    const std::size_t rows = take<std::uint32_t>();
    const std::size_t firstRows = take<std::uint8_t>();
    const unsigned width = take<std::uint8_t>();
    const auto offset = take<std::uint64_t>();
    const auto step = take<std::uint64_t>();
    if (rows > m_mostRows || firstRows > std::min<std::size_t>(1, rows) || width > sizeof(std::uint64_t))
        throw DamagedData();

    const bool asDeltas = firstRows == 1;
    std::vector<std::int64_t> numbers(rows);
    if (asDeltas)
        numbers.front() = take<std::int64_t>();
    const std::span<std::int64_t> rest = std::span(numbers).subspan(firstRows);
    const PackedRows packed{takeBytes(width * rest.size()).data(), offset, step, asDeltas,
                            asDeltas ? static_cast<std::uint64_t>(numbers.front()) : 0};
    unpackersByWidth.at(width)(packed, rest);
    return numbers;
}

std::vector<double> ColumnReader::takeDoubles()
{
    const auto decimals = take<std::uint8_t>();
    const std::optional<DecimalScale> scale = DecimalScale::of(decimals);
    if (decimals != rawDoubles && !scale)
        throw DamagedData();
    const std::vector<std::int64_t> integers = takeIntegers();

    std::vector<double> column(integers.size());
    for (std::size_t row = 0; row < column.size(); ++row)
        column[row] = scale ? scale->restore(integers[row]) : std::bit_cast<double>(integers[row]);
    return column;
}

} // namespace countertop
