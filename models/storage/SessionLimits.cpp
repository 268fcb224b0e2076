#include "models/storage/SessionLimits.h"

#include <zstd.h>

#include <utility>

namespace countertop {
namespace {

constexpr std::int64_t deepestStoredJson = 64;

struct JsonExtent {
    std::int64_t values = 1; ///< An upper bound.
    std::int64_t depth = 0;
};

JsonExtent extentOfJson(const QByteArray& text)
{
    JsonExtent extent;
    std::int64_t depth = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (const char letter : text) {
        if (std::exchange(isEscaped, false))
            continue;
        isEscaped = letter == '\\';
        isInString = isInString != (letter == '"');
        if (isInString)
            continue;
        const bool opens = letter == '[' || letter == '{';
        depth += static_cast<int>(opens) - static_cast<int>(letter == ']' || letter == '}');
        extent.depth = std::max(extent.depth, depth);
        extent.values += static_cast<int>(opens || letter == ',');
    }
    return extent;
}

bool takeFromAllowance(std::int64_t& left, std::int64_t amount)
{
    if (amount > left)
        return false;
    left -= amount;
    return true;
}

} // namespace

bool OpeningAllowance::takeText(qsizetype bytes)
{
    return takeFromAllowance(m_textBytes, bytes);
}

bool OpeningAllowance::takeJson(const QByteArray& text)
{
    if (!takeText(text.size()))
        return false;
    const JsonExtent extent = extentOfJson(text);
    return extent.depth <= deepestStoredJson && takeFromAllowance(m_jsonValues, extent.values);
}

bool OpeningAllowance::takeUnpacked(const QByteArray& blob)
{
    // One with no size, or an absurd one, is never unpacked.
    const unsigned long long size = ZSTD_getFrameContentSize(blob.data(), blob.size());
    return takeFromAllowance(m_unpackedBytes,
                             size > (128U << 20U) ? blob.size() : std::max<std::int64_t>(blob.size(), size));
}

} // namespace countertop
