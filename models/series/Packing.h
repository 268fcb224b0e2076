#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

// Ways to turn a column's integers into runs of bytes that Zstandard's code tables suit. All arithmetic is modulo 2^64,
// so every value survives. docs/session-format.md gives the bytes.

namespace countertop {

class DamagedData : public std::runtime_error {
public:
    DamagedData()
        : std::runtime_error("damaged data")
    {
    }
};

using ByteRun = std::vector<std::uint8_t>;

/// How stored numbers become rows: `offset + step × stored`, added to the row before if they are deltas.
struct RowRule {
    std::uint64_t offset = 0;
    std::uint64_t step = 0;
    bool areDeltas = false;
    std::uint64_t before = 0;

    std::int64_t next(std::uint64_t stored)
    {
        before = (areDeltas ? before : 0) + offset + stored * step;
        return static_cast<std::int64_t>(before);
    }
};

/// The bytes of one significance, from 0 for the lowest.
ByteRun planeOf(std::span<const std::uint64_t> numbers, unsigned plane);
/// `planes` holds up to eight, each as long as `rows`.
void unpackPlanes(std::span<const std::uint8_t> planes, RowRule rule, std::span<std::int64_t> rows);

/// Signed numbers as a byte for the sign, size and two leading bits, which compresses, and their other bits, which are
/// noise. One outlier then costs its own bits, where it would add a plane.
struct Magnitudes {
    static constexpr unsigned widestBytes = 7;

    explicit Magnitudes(std::span<const std::uint64_t> numbers);

    /// Throws DamagedData unless there are just the bits that the classes call for.
    static void unpack(std::span<const std::uint8_t> classes, std::span<const std::uint8_t> bits, RowRule rule,
                       std::span<std::int64_t> rows);

    ByteRun classes;
    ByteRun bits;
};

/// A column's few distinct values in rising order, and each row's place among them.
struct Listing {
    static constexpr std::size_t mostValues = 256;

    /// Empty if there are more than `most`.
    Listing(std::span<const std::int64_t> column, std::size_t most);

    std::vector<std::int64_t> values;
    ByteRun places;
};

} // namespace countertop
