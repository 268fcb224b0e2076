#include "acquisition/platform/windows/WindowsPdh.h"

#include "acquisition/platform/windows/Win32.h"

#include <pdh.h>
#include <pdhmsg.h>

namespace countertop {
namespace {

class WindowsQuery final : public PdhQuery {
public:
    WindowsQuery() { PdhOpenQueryW(nullptr, 0, &m_query); }

    ~WindowsQuery() override
    {
        if (m_query != nullptr)
            PdhCloseQuery(m_query);
    }

    bool add(const std::string& path)
    {
        PDH_HCOUNTER& handle = m_counters.emplace_back().handle;
        return m_query != nullptr && PdhAddEnglishCounterW(m_query, toWide(path).c_str(), 0, &handle) == ERROR_SUCCESS;
    }

    void collect() override { m_hasData = PdhCollectQueryData(m_query) == ERROR_SUCCESS; }

    std::span<const PdhInstance<double>> fractions(std::size_t counter) override
    {
        Added& added = m_counters.at(counter);
        return convert(fetch(added.handle, PDH_FMT_DOUBLE), added.fractions,
                       [](const PDH_FMT_COUNTERVALUE& value) { return value.doubleValue; });
    }

    std::span<const PdhInstance<std::uint64_t>> counts(std::size_t counter) override
    {
        Added& added = m_counters.at(counter);
        return convert(fetch(added.handle, PDH_FMT_LARGE), added.counts,
                       [](const PDH_FMT_COUNTERVALUE& value) { return static_cast<std::uint64_t>(value.largeValue); });
    }

private:
    using Item = PDH_FMT_COUNTERVALUE_ITEM_W;

    /// Its vectors only grow, so that a read allocates nothing once they are large enough.
    struct Added {
        PDH_HCOUNTER handle = nullptr;
        std::vector<PdhInstance<double>> fractions;
        std::vector<PdhInstance<std::uint64_t>> counts;
    };

    std::span<const Item> fetch(PDH_HCOUNTER counter, DWORD format)
    {
        format |= PDH_FMT_NOSCALE | PDH_FMT_NOCAP100;
        DWORD size = 0;
        DWORD count = 0;
        // The size that it reports is reliable only if it was given none.
        if (!m_hasData || PdhGetFormattedCounterArrayW(counter, format, &size, &count, nullptr) !=
                              static_cast<PDH_STATUS>(PDH_MORE_DATA))
            return {};
        m_items.resize(std::max(m_items.size(), size / sizeof(Item) + 1));
        if (PdhGetFormattedCounterArrayW(counter, format, &size, &count, m_items.data()) != ERROR_SUCCESS)
            return {};
        return std::span(m_items).first(count);
    }

    template <typename Value, typename Pick>
    static std::span<const PdhInstance<Value>> convert(std::span<const Item> items,
                                                       std::vector<PdhInstance<Value>>& instances, Pick pick)
    {
        instances.resize(std::max(instances.size(), items.size()));
        for (std::size_t i = 0; i < items.size(); ++i) {
            // The names that are of use are ASCII.
            instances[i].name.clear();
            for (const wchar_t letter : std::wstring_view(items[i].szName))
                instances[i].name += letter < 0x80 ? static_cast<char>(letter) : '?';
            const PDH_FMT_COUNTERVALUE& value = items[i].FmtValue;
            const bool isValid = value.CStatus == PDH_CSTATUS_VALID_DATA || value.CStatus == PDH_CSTATUS_NEW_DATA;
            instances[i].value = isValid ? std::optional(pick(value)) : std::nullopt;
        }
        return std::span(instances).first(items.size());
    }

    PDH_HQUERY m_query = nullptr;
    std::vector<Added> m_counters;
    std::vector<Item> m_items; ///< The names lie in it too, after the items.
    bool m_hasData = false;
};

} // namespace

std::unique_ptr<PdhQuery> openWindowsQuery(const std::vector<std::string>& paths)
{
    auto query = std::make_unique<WindowsQuery>();
    for (const std::string& path : paths) {
        if (!query->add(path))
            return nullptr;
    }
    return query;
}

} // namespace countertop
