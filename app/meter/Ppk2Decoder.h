#pragma once

#include <QByteArray>
#include <QMap>

#include <array>
#include <optional>
#include <vector>

namespace countertop {

/// Turns the bytes of a Power Profiler Kit II into amperes, and finds where some are missing.
class Ppk2Decoder {
public:
    /// Its counter goes round after this many samples.
    static constexpr int counterRound = 64;

    struct Sample {
        double amperes = 0;
        std::uint8_t pins = 0;
        int lostBefore = 0; ///< Or any number of rounds more.
    };

    /// The keys of `metadata` are in lower case.
    Ppk2Decoder(const QMap<QByteArray, double>& metadata, double volts, bool filtersSpikes);

    void decode(const QByteArray& bytes, std::vector<Sample>& samples);

private:
    static constexpr unsigned rangeCount = 5;
    struct Range {
        double ohms = 0;
        double offset = 0;
        double squareGain = 0;
        double gain = 0;
        double addedAmperes = 0;
        double userGain = 0;
    };
    struct Averages {
        double fast = 0;
        double slow = 0;
    };

    /// Whether that many words follow each other there.
    bool isInOrder(qsizetype at, int words) const;
    double amperesOf(std::uint32_t word);
    double withoutSpikes(double amperes, unsigned range);

    std::array<Range, rangeCount> m_ranges;
    bool m_filtersSpikes;
    QByteArray m_bytes;
    bool m_isAligned = false;
    std::optional<unsigned> m_lastCounter;
    std::optional<Averages> m_averages;
    unsigned m_lastRange = 0;
    int m_sinceRangeChange = 0;
};

} // namespace countertop
