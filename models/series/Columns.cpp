#include "models/series/Columns.h"

#include "models/base/PerThread.h"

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

constexpr std::array powersOfTen{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
constexpr std::uint8_t rawDoubles = 0xFF;
// Nanoseconds times 1e-9 are not always the same doubles as nanoseconds divided by 1e9.
constexpr std::uint8_t byReciprocal = 0x10;
// In place of a number of planes.
constexpr std::uint8_t packedAsMagnitudes = 16;
constexpr std::uint8_t packedAsListing = 17;
// A shorter run does not pay for a code table of its own.
constexpr qsizetype shortestRun = 200;
constexpr std::size_t fewestRowsPerListed = 8;
constexpr std::size_t mostColumns = 8;
constexpr std::size_t columnHeaderBytes = 32;

template <typename Integer>
void appendLittleEndian(QByteArray& bytes, Integer value)
{
    bytes.resize(bytes.size() + static_cast<qsizetype>(sizeof value));
    qToLittleEndian(value, bytes.end() - sizeof value);
}

/// Near the median of a column that is not empty.
template <typename Integer>
Integer middleOf(std::span<const Integer> column)
{
    std::array<Integer, 31> some{};
    for (std::size_t pick = 0; pick < some.size(); ++pick)
        some.at(pick) = column[pick * column.size() / some.size()];
    std::ranges::nth_element(some, some.begin() + some.size() / 2);
    return some.at(some.size() / 2);
}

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

    std::uint8_t width() const
    {
        const std::uint64_t usedBits = std::reduce(values.begin(), values.end(), std::uint64_t{0}, std::bit_or());
        return static_cast<std::uint8_t>((std::bit_width(usedBits) + 7) / 8);
    }

    /// Makes them signed, and about as often negative as positive.
    void centre()
    {
        const auto middle = middleOf<std::uint64_t>(values);
        offset += middle * step;
        std::ranges::for_each(values, [middle](std::uint64_t& value) { value -= middle; });
    }
};

bool deltasAreSmaller(std::span<const std::int64_t> column)
{
    // The bit at the bottom spares a branch for zero, which noise would make unpredictable.
    const auto unusedBits = [](std::uint64_t number) { return std::countl_zero(2 * std::min(number, -number) + 1); };
    const std::uint64_t middle = column.empty() ? 0 : middleOf(column);
    std::int64_t bitsSaved = 0;
    for (std::size_t row = 1; row < column.size(); ++row) {
        const std::uint64_t value = column[row];
        bitsSaved += unusedBits(value - static_cast<std::uint64_t>(column[row - 1])) - unusedBits(value - middle);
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

    /// From the integers, as doubles.
    void restore(std::span<double> rows) const
    {
        if (reciprocal != 0)
            std::ranges::for_each(rows, [by = reciprocal](double& row) { row *= by; });
        else if (power != 1)
            std::ranges::for_each(rows, [by = power](double& row) { row /= by; });
    }
};

[[gnu::flatten]] bool scaleToIntegers(std::span<const double> column, DecimalScale scale,
                                      std::span<std::int64_t> integers)
{
    for (std::size_t row = 0; row < column.size(); ++row) {
        const double scaled = column[row] * scale.power;
        if (!(std::abs(scaled) < 0x1p53))
            return false;
        integers[row] =
            static_cast<std::int64_t>(std::abs(scaled) < 0x1p52 ? scaled + std::copysign(0.5, scaled) : scaled);
        auto restored = static_cast<double>(integers[row]);
        scale.restore({&restored, 1});
        if (std::bit_cast<std::int64_t>(restored) != std::bit_cast<std::int64_t>(column[row]))
            return false;
    }
    return true;
}

} // namespace

void ColumnWriter::addIntegers(std::span<const std::int64_t> column)
{
    addNumbers(column, true);
}

void ColumnWriter::addNumbers(std::span<const std::int64_t> column, bool mayList)
{
    const bool asDeltas = deltasAreSmaller(column);
    std::vector<std::uint64_t> numbers(column.begin(), column.end());
    if (asDeltas) {
        std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
        numbers.erase(numbers.begin());
    }
    Residuals residuals(std::move(numbers));
    const std::uint8_t width = residuals.width();
    if (width > 1 && mayList && addListing(column))
        return;
    const bool asMagnitudes = width > 1 && width <= Magnitudes::widestBytes;
    if (asMagnitudes)
        residuals.centre();

    appendLittleEndian(m_bytes, static_cast<std::uint32_t>(column.size()));
    appendLittleEndian<std::uint8_t>(m_bytes, asDeltas ? 1 : 0);
    appendLittleEndian(m_bytes, asMagnitudes ? packedAsMagnitudes : width);
    appendLittleEndian(m_bytes, residuals.offset);
    appendLittleEndian(m_bytes, residuals.step);
    if (asDeltas)
        appendLittleEndian(m_bytes, column.front());
    if (asMagnitudes) {
        const Magnitudes magnitudes(residuals.values);
        appendLittleEndian(m_bytes, static_cast<std::uint32_t>(magnitudes.bits.size()));
        addRun(magnitudes.classes);
        addRun(magnitudes.bits);
        return;
    }
    for (unsigned plane = 0; plane < width; ++plane)
        addRun(planeOf(residuals.values, plane));
}

bool ColumnWriter::addListing(std::span<const std::int64_t> column)
{
    const Listing listing(column, column.size() / fewestRowsPerListed);
    if (listing.values.empty())
        return false;
    appendLittleEndian(m_bytes, static_cast<std::uint32_t>(column.size()));
    appendLittleEndian<std::uint8_t>(m_bytes, 0);
    appendLittleEndian(m_bytes, packedAsListing);
    addNumbers(listing.values, false);
    addRun(listing.places);
    return true;
}

void ColumnWriter::addRun(std::span<const std::uint8_t> bytes)
{
    m_bytes.append(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (m_bytes.size() - (m_runEnds.empty() ? 0 : m_runEnds.back()) >= shortestRun)
        m_runEnds.push_back(m_bytes.size());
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
    struct Compressor {
        std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), &ZSTD_freeCCtx};
    };
    const auto& context = perThread<Compressor>().context;
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), m_bytes.size());

    // Some runs are noise and others hardly vary, so each gets a Zstandard block with its own code table.
    std::vector<qsizetype> ends = m_runEnds;
    if (ends.empty() || ends.back() != m_bytes.size())
        ends.push_back(m_bytes.size());
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(m_bytes.size()) + 4 * ends.size()), Qt::Uninitialized);
    ZSTD_outBuffer out{frame.data(), static_cast<std::size_t>(frame.size()), 0};
    ZSTD_inBuffer in{m_bytes.data(), 0, 0};
    for (const qsizetype end : ends) {
        in.size = end;
        const std::size_t left =
            ZSTD_compressStream2(context.get(), &out, &in, end < m_bytes.size() ? ZSTD_e_flush : ZSTD_e_end);
        if (left != 0)
            throw std::runtime_error(ZSTD_getErrorName(left));
    }
    frame.truncate(static_cast<qsizetype>(out.pos));
    frame.squeeze();
    return frame;
}

void ColumnWriter::addTexts(std::span<const std::string> texts)
{
    std::vector<std::int64_t> lengths;
    std::vector<std::int64_t> letters;
    for (const std::string& text : texts) {
        lengths.push_back(std::ssize(text));
        std::ranges::transform(text, std::back_inserter(letters),
                               [](char one) { return static_cast<std::uint8_t>(one); });
    }
    addIntegers(lengths);
    addIntegers(letters);
}

ColumnReader::ColumnReader(const QByteArray& compressed, std::size_t mostRows)
    : m_mostRows(mostRows)
{
    struct Decompressor {
        std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), &ZSTD_freeDCtx};
    };
    const auto& context = perThread<Decompressor>().context;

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
    return takeNumbers(true);
}

std::vector<std::int64_t> ColumnReader::takeNumbers(bool mayBeListed)
{
    const std::size_t rows = take<std::uint32_t>();
    const std::size_t firstRows = take<std::uint8_t>();
    const unsigned packing = take<std::uint8_t>();
    if (rows > (mayBeListed ? m_mostRows : Listing::mostValues) || firstRows > std::min<std::size_t>(1, rows))
        throw DamagedData();
    if (packing == packedAsListing && mayBeListed && firstRows == 0)
        return takeListing(rows);

    RowRule rule{.offset = take<std::uint64_t>(), .step = take<std::uint64_t>(), .areDeltas = firstRows == 1};
    std::vector<std::int64_t> numbers(rows);
    if (rule.areDeltas) {
        rule.before = take<std::uint64_t>();
        numbers.front() = static_cast<std::int64_t>(rule.before);
    }
    const std::span<std::int64_t> rest = std::span(numbers).subspan(firstRows);
    if (packing == packedAsMagnitudes) {
        const auto bytesOfBits = take<std::uint32_t>();
        const std::span<const std::uint8_t> classes = takeBytes(rest.size());
        Magnitudes::unpack(classes, takeBytes(bytesOfBits), rule, rest);
    } else if (packing <= sizeof(std::uint64_t)) {
        unpackPlanes(takeBytes(packing * rest.size()), rule, rest);
    } else {
        throw DamagedData();
    }
    return numbers;
}

std::vector<std::int64_t> ColumnReader::takeListing(std::size_t rows)
{
    const std::vector<std::int64_t> values = takeNumbers(false);
    const std::span<const std::uint8_t> places = takeBytes(rows);
    if (rows > 0 && std::ranges::max(places) >= values.size())
        throw DamagedData();
    std::vector<std::int64_t> numbers(rows);
    std::ranges::transform(places, numbers.begin(), [&](std::uint8_t place) { return values[place]; });
    return numbers;
}

bool ColumnReader::areNextDoublesScaled() const
{
    return m_taken < m_bytes.size() && m_bytes[m_taken] != rawDoubles;
}

std::vector<double> ColumnReader::takeDoubles()
{
    const auto decimals = take<std::uint8_t>();
    const std::optional<DecimalScale> scale = DecimalScale::of(decimals);
    if (decimals != rawDoubles && !scale)
        throw DamagedData();
    const std::vector<std::int64_t> integers = takeIntegers();

    if (!scale) {
        std::vector<double> column(integers.size());
        std::ranges::transform(integers, column.begin(), [](std::int64_t bits) { return std::bit_cast<double>(bits); });
        return column;
    }
    // Apart from the conversion, the scaling can go several rows at a time.
    std::vector<double> column(integers.begin(), integers.end());
    scale->restore(column);
    return column;
}

std::vector<std::string> ColumnReader::takeTexts()
{
    const std::vector<std::int64_t> lengths = takeIntegers();
    const std::vector<std::int64_t> letters = takeIntegers();
    std::vector<std::string> texts;
    for (std::span rest = letters; const std::int64_t length : lengths) {
        if (length < 0 || length > std::ssize(rest))
            throw DamagedData();
        std::ranges::transform(rest.first(length), std::back_inserter(texts.emplace_back()),
                               [](std::int64_t letter) { return static_cast<char>(letter); });
        rest = rest.subspan(length);
    }
    return texts;
}

} // namespace countertop
