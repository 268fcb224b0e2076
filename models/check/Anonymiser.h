#pragma once

#include <QStringList>

#include <filesystem>

namespace countertop {

/// Takes out of a machine's files what would tell whose it is.
class Anonymiser {
public:
    std::filesystem::path path(const std::filesystem::path& original)
    {
        return withoutAddresses(original.generic_string());
    }
    /// `path` is from the machine's root.
    std::string text(const std::filesystem::path& path, const std::string& original);

private:
    /// Network and Bluetooth addresses, and the serial numbers of mice, are numbered, so that names which hold them
    /// stay distinct.
    std::string withoutAddresses(const std::string& original);

    QStringList m_addresses;
};

} // namespace countertop
