// A pdh.dll for Wine, whose own has no counters with instances. It reads C:\counters.txt, in which each line is a
// counter's path, an instance and its value, with tabs between them. It keeps to what Microsoft documents.

#include <pdh.h>
#include <pdhmsg.h>
#include <windows.h>

#include <algorithm>
#include <fstream>
#include <list>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace {

struct StandInInstance {
    std::wstring name;
    std::wstring value;
};

struct StandInCounter {
    std::wstring path;
    std::vector<StandInInstance> instances;
    int collections = 0;
};

using StandInQuery = std::list<StandInCounter>;

std::map<std::wstring, std::vector<StandInInstance>> readCounterFile()
{
    std::map<std::wstring, std::vector<StandInInstance>> counters;
    std::wifstream file(R"(C:\counters.txt)");
    StandInInstance instance;
    for (std::wstring path; std::getline(file, path, L'\t') && std::getline(file, instance.name, L'\t') &&
                            std::getline(file, instance.value);)
        counters[path].push_back(instance);
    return counters;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
PDH_FUNCTION PdhOpenQueryW(LPCWSTR /*source*/, DWORD_PTR /*userData*/, PDH_HQUERY* query)
{
    *query = new StandInQuery;
    return ERROR_SUCCESS;
}

PDH_FUNCTION PdhCloseQuery(PDH_HQUERY query)
{
    delete static_cast<StandInQuery*>(query);
    return ERROR_SUCCESS;
}

PDH_FUNCTION PdhAddEnglishCounterW(PDH_HQUERY query, LPCWSTR path, DWORD_PTR /*userData*/, PDH_HCOUNTER* counter)
{
    if (!readCounterFile().contains(path))
        return static_cast<PDH_STATUS>(PDH_CSTATUS_NO_COUNTER);
    *counter = &static_cast<StandInQuery*>(query)->emplace_back(StandInCounter{path});
    return ERROR_SUCCESS;
}

PDH_FUNCTION PdhCollectQueryData(PDH_HQUERY query)
{
    auto all = readCounterFile();
    for (StandInCounter& counter : *static_cast<StandInQuery*>(query)) {
        counter.instances = all[counter.path];
        ++counter.collections;
    }
    return ERROR_SUCCESS;
}

PDH_FUNCTION PdhGetFormattedCounterArrayW(PDH_HCOUNTER handle, DWORD format, DWORD* size, DWORD* count,
                                          PDH_FMT_COUNTERVALUE_ITEM_W* items)
{
    const auto& counter = *static_cast<StandInCounter*>(handle);
    if (counter.collections < (counter.path.ends_with(L"Percentage") ? 2 : 1))
        return static_cast<PDH_STATUS>(PDH_INVALID_DATA);

    std::size_t needed = 0;
    for (const StandInInstance& instance : counter.instances)
        needed += sizeof *items + (instance.name.size() + 1) * sizeof(wchar_t);
    *count = static_cast<DWORD>(counter.instances.size());
    if (const DWORD given = std::exchange(*size, static_cast<DWORD>(needed)); given < needed)
        return static_cast<PDH_STATUS>(given == 0 ? PDH_MORE_DATA : PDH_INVALID_ARGUMENT);

    // The names follow the items in the caller's buffer.
    auto* name = reinterpret_cast<wchar_t*>(items + *count);
    for (const StandInInstance& instance : counter.instances) {
        PDH_FMT_COUNTERVALUE_ITEM_W& item = *items++;
        item = {name, {instance.value.starts_with(L'?') ? PDH_CSTATUS_INVALID_DATA : PDH_CSTATUS_VALID_DATA}};
        name = std::copy_n(instance.name.c_str(), instance.name.size() + 1, name);
        // A question mark makes the value after it an invalid one.
        const std::wstring number = instance.value.substr(instance.value.starts_with(L'?') ? 1 : 0);
        if ((format & PDH_FMT_LARGE) != 0)
            item.FmtValue.largeValue = std::stoll(number);
        else
            item.FmtValue.doubleValue = std::stod(number);
    }
    return ERROR_SUCCESS;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
