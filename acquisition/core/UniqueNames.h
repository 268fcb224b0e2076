#pragma once

#include <map>
#include <string>

namespace countertop {

/// Tells apart things of one name by their order: "nvme", "nvme-2".
class UniqueNames {
public:
    explicit UniqueNames(std::string separator)
        : m_separator(std::move(separator))
    {
    }

    std::string numbered(const std::string& name)
    {
        const int times = ++m_timesSeen[name];
        return times == 1 ? name : name + m_separator + std::to_string(times);
    }

private:
    std::string m_separator;
    std::map<std::string, int> m_timesSeen;
};

} // namespace countertop
