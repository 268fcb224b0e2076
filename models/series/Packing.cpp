#include "models/series/Packing.h"

#include "models/base/PerThread.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace countertop {
namespace {

/// In one pass, with the width known to the compiler: drawing a long session spends much of its time here.
template <unsigned Width>
void unpackRows(const std::uint8_t* planes, RowRule rule, std::span<std::int64_t> rows)
{
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::uint64_t stored = 0;
#pragma GCC unroll 8
        for (unsigned plane = 0; plane != Width; ++plane)
            stored |= std::uint64_t{planes[plane * rows.size() + row]} << (8 * plane);
        rows[row] = rule.next(stored);
    }
}

constexpr std::array unpackersByWidth{&unpackRows<0>, &unpackRows<1>, &unpackRows<2>, &unpackRows<3>, &unpackRows<4>,
                                      &unpackRows<5>, &unpackRows<6>, &unpackRows<7>, &unpackRows<8>};

struct MagnitudeClass {
    std::uint64_t leading = 0; ///< The number if its other bits are zero. They flip it, since negatives are inverted.
    std::uint64_t mask = 0;
    unsigned bits = 0;
};

constexpr unsigned leadingBits = 2;
constexpr unsigned mostLooseBits = 8 * Magnitudes::widestBytes - leadingBits;

constexpr std::array<MagnitudeClass, 256> magnitudeClasses = [] {
    std::array<MagnitudeClass, 256> classes{};
    for (unsigned code = 0; code < classes.size(); ++code) {
        const unsigned size = code / 2;
        const unsigned bits = std::max(size / 2, 1U) - 1;
        if (bits > mostLooseBits) {
            // More than any blob has, so the column is refused.
            classes.at(code).bits = std::numeric_limits<std::uint32_t>::max();
            continue;
        }
        const std::uint64_t magnitude = std::uint64_t{size - 2 * bits} << bits;
        classes.at(code) = {code % 2 == 0 ? magnitude : ~magnitude, (std::uint64_t{1} << bits) - 1, bits};
    }
    return classes;
}();

} // namespace

ByteRun planeOf(std::span<const std::uint64_t> numbers, unsigned plane)
{
    ByteRun bytes(numbers.size());
    std::ranges::transform(numbers, bytes.begin(),
                           [plane](std::uint64_t number) { return static_cast<std::uint8_t>(number >> (8 * plane)); });
    return bytes;
}

void unpackPlanes(std::span<const std::uint8_t> planes, RowRule rule, std::span<std::int64_t> rows)
{
    if (!rows.empty())
        unpackersByWidth.at(planes.size() / rows.size())(planes.data(), rule, rows);
}

Magnitudes::Magnitudes(std::span<const std::uint64_t> numbers)
    : classes(numbers.size())
    , bits((numbers.size() + 2) * widestBytes)
{
    std::uint8_t* code = classes.data();
    std::uint8_t* out = bits.data();
    std::uint64_t pending = 0;
    unsigned pendingBits = 0;
    for (const std::uint64_t number : numbers) {
        const std::uint64_t isNegative = number >> 63U;
        const std::uint64_t magnitude = number ^ -isNegative;
        const auto loose = static_cast<unsigned>(std::bit_width(magnitude | 2U)) - leadingBits;
        *code++ = static_cast<std::uint8_t>(2 * (std::uint64_t{2} * loose + (magnitude >> loose)) + isNegative);

        pending |= (magnitude & ((std::uint64_t{1} << loose) - 1)) << pendingBits;
        pendingBits += loose;
        qToLittleEndian(pending, out);
        out += pendingBits / 8;
        pending >>= pendingBits / 8 * 8;
        pendingBits %= 8;
    }
    bits.resize(out - bits.data() + (pendingBits > 0 ? 1 : 0));
}

void Magnitudes::unpack(std::span<const std::uint8_t> classes, std::span<const std::uint8_t> bits, RowRule rule,
                        std::span<std::int64_t> rows)
{
    // With room to load a whole word after the last byte. Past that, the same word is loaded until the check below.
    struct Padded {
        ByteRun bits;
    };
    ByteRun& padded = perThread<Padded>().bits;
    padded.reserve(bits.size() + sizeof(std::uint64_t));
    padded.assign(bits.data(), bits.data() + bits.size());
    padded.resize(bits.size() + sizeof(std::uint64_t));
    const std::uint8_t* const words = padded.data();
    std::uint64_t taken = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const MagnitudeClass& known = magnitudeClasses[classes[row]];
        const std::uint8_t* const word = words + std::min<std::uint64_t>(taken / 8, bits.size());
        rows[row] = rule.next(known.leading ^ (qFromLittleEndian<std::uint64_t>(word) >> (taken % 8) & known.mask));
        taken += known.bits;
    }
    if ((taken + 7) / 8 != bits.size())
        throw DamagedData();
}

Listing::Listing(std::span<const std::int64_t> column, std::size_t most)
{
    // Each slot of this hash table is 0, or 1 more than a place in `found`.
    std::array<std::uint16_t, 4 * mostValues> table{};
    std::vector<std::int64_t> found;
    ByteRun firstPlaces(column.size());
    for (std::size_t row = 0; row < column.size(); ++row) {
        std::size_t slot = (static_cast<std::uint64_t>(column[row]) * 0x9E37'79B9'7F4A'7C15U >> 54U) % table.size();
        while (table[slot] != 0 && found[table[slot] - 1] != column[row])
            slot = (slot + 1) % table.size();
        if (table[slot] == 0) {
            if (found.size() == std::min(most, mostValues))
                return;
            found.push_back(column[row]);
            table[slot] = static_cast<std::uint16_t>(found.size());
        }
        firstPlaces[row] = static_cast<std::uint8_t>(table[slot] - 1);
    }

    values = found;
    std::ranges::sort(values);
    std::array<std::uint8_t, mostValues> sortedPlaces{};
    std::ranges::transform(found, sortedPlaces.begin(), [this](std::int64_t value) {
        return static_cast<std::uint8_t>(std::ranges::lower_bound(values, value) - values.begin());
    });
    places = std::move(firstPlaces);
    std::ranges::transform(places, places.begin(), [&](std::uint8_t place) { return sortedPlaces[place]; });
}

} // namespace countertop
