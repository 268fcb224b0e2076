#include "app/meter/Ppk2Decoder.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <utility>

namespace countertop {

namespace {

constexpr qsizetype wordBytes = 4;
constexpr int samplesOfASpike = 3;

unsigned rangeOf(std::uint32_t word)
{
    return word >> 14U & 7U;
}

unsigned counterOfWord(std::uint32_t word)
{
    return word >> 18U & 63U;
}

} // namespace

Ppk2Decoder::Ppk2Decoder(const QMap<QByteArray, double>& metadata, double volts, bool filtersSpikes)
    : m_filtersSpikes(filtersSpikes)
{
    constexpr std::array usualOhms{1031.64, 101.65, 10.15, 0.94, 0.043};
    for (unsigned range = 0; range < rangeCount; ++range) {
        const auto figure = [&](const char* key, double usual) {
            const double value = metadata.value(key + QByteArray::number(range));
            return std::isnormal(value) ? value : usual;
        };
        m_ranges.at(range) = {figure("r", usualOhms.at(range)),        figure("o", 0), figure("gs", 1), figure("gi", 1),
                              figure("s", 0) * volts + figure("i", 0), figure("ug", 1)};
    }
}

bool Ppk2Decoder::isInOrder(qsizetype at, int words) const
{
    const unsigned first = counterOfWord(qFromLittleEndian<quint32>(m_bytes.cbegin() + at));
    for (int place = 0; place < words; ++place) {
        const auto word = qFromLittleEndian<quint32>(m_bytes.constData() + at + place * wordBytes);
        if (rangeOf(word) >= rangeCount || counterOfWord(word) != (first + place) % counterRound)
            return false;
    }
    return true;
}

/// There is no framing. A word counts only between two that are in order with it, since lost bytes may have cut it.
void Ppk2Decoder::decode(const QByteArray& bytes, std::vector<Sample>& samples)
{
    constexpr int wordsToAlign = 8;
    m_bytes += bytes;
    qsizetype at = 0;
    while (at + wordsToAlign * wordBytes <= m_bytes.size()) {
        const bool wasAligned = std::exchange(m_isAligned, isInOrder(at, m_isAligned ? 2 : wordsToAlign));
        if (!m_isAligned) {
            ++at;
            continue;
        }
        if (!wasAligned) {
            at += wordBytes;
            m_averages.reset();
        }
        const auto word = qFromLittleEndian<quint32>(m_bytes.cbegin() + at);
        const unsigned counter = counterOfWord(word);
        const unsigned lost = wasAligned || !m_lastCounter ? 0 : (counter - *m_lastCounter - 2) % counterRound + 1;
        samples.push_back({amperesOf(word), static_cast<std::uint8_t>(word >> 24U), static_cast<int>(lost)});
        m_lastCounter = counter;
        at += wordBytes;
    }
    m_bytes.remove(0, at);
}

double Ppk2Decoder::amperesOf(std::uint32_t word)
{
    const Range& range = m_ranges.at(rangeOf(word));
    const double plain = (4 * (word & 0x3FFFU) - range.offset) * 1.8 / (163840 * range.ohms);
    const double amperes = range.userGain * ((range.squareGain * plain + range.gain) * plain + range.addedAmperes);
    return m_filtersSpikes ? withoutSpikes(amperes, rangeOf(word)) : amperes;
}

/// Switching the shunt makes a spike. It is smoothed as Nordic's app does it, so that both give the same charge.
double Ppk2Decoder::withoutSpikes(double amperes, unsigned range)
{
    const bool hasChanged = std::exchange(m_lastRange, range) != range;
    m_sinceRangeChange = hasChanged ? 0 : std::min(m_sinceRangeChange + 1, samplesOfASpike);
    if (!m_averages)
        m_sinceRangeChange = samplesOfASpike;
    Averages& averages = m_averages ? *m_averages : m_averages.emplace(Averages{amperes, amperes});
    const bool isHighest = range == rangeCount - 1;
    if (!isHighest || m_sinceRangeChange >= 2) {
        averages.fast += 0.18 * (amperes - averages.fast);
        averages.slow += 0.06 * (amperes - averages.slow);
    }
    if (m_sinceRangeChange == samplesOfASpike)
        return amperes;
    return isHighest ? averages.slow : averages.fast;
}

} // namespace countertop
