#include "acquisition/sources/gpu/adreno/MsmSamples.h"

#include <bit>
#include <cstring>
#include <functional>
#include <utility>

namespace countertop::adreno {
namespace {

// A sample is the time, then a 32-bit number in the sequence and 32 bits of zero, then the totals.
constexpr std::size_t msmHeaderWords = 2;
constexpr std::size_t msmBufferedSamples = 256;
// A correction of the clock changes the length of a sample by this share at most.
constexpr std::int64_t msmCorrectionShare = 2000;

Duration gpuTimeOf(std::span<const std::uint64_t> sample)
{
    // At 19.2 MHz, twelve ticks are 625 ns. The mask keeps the product in range for seven years.
    constexpr std::uint64_t counted = (std::uint64_t{1} << 52U) - 1;
    return Duration((sample[0] & counted) * 625 / 12);
}

/// The driver counts its samples, and starts again from 0 after any break.
bool isInSequence(std::span<const std::uint64_t> earlier, std::span<const std::uint64_t> later)
{
    return later.empty() || later[1] == 0 || (earlier.empty() ? later[1] <= UINT32_MAX : later[1] == earlier[1] + 1);
}

/// Totals that fall have been reset by a collapse too brief for the driver to notice.
bool followsDirectly(std::span<const std::uint64_t> earlier, std::span<const std::uint64_t> later)
{
    return !earlier.empty() && later[1] == earlier[1] + 1 && gpuTimeOf(later) > gpuTimeOf(earlier) &&
           std::ranges::equal(earlier.subspan(msmHeaderWords), later.subspan(msmHeaderWords), std::less_equal());
}

} // namespace

void MsmSamples::restart(std::size_t totalCount, Duration period)
{
    m_sampleWords = msmHeaderWords + totalCount;
    m_period = period;
    m_words.resize(bufferSize() / sizeof(std::uint64_t) + m_sampleWords);
    m_previous.clear();
    m_filled = m_consumed = 0;
    m_isOutOfStep = false;
}

std::size_t MsmSamples::bufferSize() const
{
    return std::bit_ceil(msmBufferedSamples * m_sampleWords * sizeof(std::uint64_t));
}

std::span<std::byte> MsmSamples::room()
{
    const std::span<std::byte> bytes = std::as_writable_bytes(std::span(m_words));
    const std::size_t done = std::exchange(m_consumed, 0) * sizeof(std::uint64_t);
    m_filled -= done;
    std::memmove(bytes.data(), bytes.data() + done, m_filled);
    return bytes.subspan(m_filled);
}

MsmSamples::Words MsmSamples::peek() const
{
    const bool isWhole = (m_consumed + m_sampleWords) * sizeof(std::uint64_t) <= m_filled;
    return isWhole ? Words(m_words).subspan(m_consumed, m_sampleWords) : Words();
}

std::optional<MsmSamples::Run> MsmSamples::next(TimeRange during)
{
    const Words first = peek();
    m_isOutOfStep = m_isOutOfStep || !isInSequence(m_previous, first);
    if (first.empty() || m_isOutOfStep)
        return std::nullopt;
    Words last = first;
    for (m_consumed += m_sampleWords; !peek().empty() && followsDirectly(last, peek()); m_consumed += m_sampleWords)
        last = peek();
    // Bytes that went missing inside a sample show only in the header after it.
    m_isOutOfStep = !isInSequence(last, peek());
    if (m_isOutOfStep)
        return std::nullopt;

    const bool continues = followsDirectly(m_previous, first);
    adjustClock(gpuTimeOf(first), gpuTimeOf(last), continues, during);
    m_previous.assign(last.begin(), last.end());
    const auto readingOf = [this](Words sample) {
        return Reading{Timestamp(gpuTimeOf(sample) + m_offset.value_or(0s)), sample.subspan(msmHeaderWords)};
    };
    m_latest = readingOf(last).time;
    return Run{readingOf(first), readingOf(last), continues};
}

/// Asking the driver for the GPU's time would wake it, so this goes by when samples can have been written.
void MsmSamples::adjustClock(Duration first, Duration last, bool continues, TimeRange during)
{
    // If nothing follows, the GPU is most likely still running, and this sample less than a period old.
    const Duration latest = during.end.time_since_epoch() - last;
    const Duration likeliest = peek().empty() ? latest - m_period : Duration::min();
    const Duration earliest = (during.begin - m_period).time_since_epoch() - first;
    if (continues && m_offset) {
        const Duration reach = (last - gpuTimeOf(m_previous)) / msmCorrectionShare;
        const Duration possible = std::min(std::max(*m_offset, earliest), latest);
        *m_offset += std::clamp(possible - *m_offset, -reach, reach);
        return;
    }
    // The GPU's clock may or may not have run on while it was suspended.
    if (!m_offset || *m_offset < earliest || *m_offset > latest)
        m_offset = std::min(std::max(earliest + m_period, likeliest), latest);
    m_offset = std::max(*m_offset, m_latest.time_since_epoch() - first);
}

} // namespace countertop::adreno
