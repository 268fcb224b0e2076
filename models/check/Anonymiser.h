#pragma once

#include <QStringList>

#include <filesystem>

namespace countertop {

/// A network or Bluetooth adapter's, also in the name of an interface. It is meant for any case.
inline constexpr auto hardwareAddressPattern =
    R"((?<=enx|wlx|wwx)[0-9a-f]{12}|(?<![0-9a-f])[0-9a-f]{2}([:_-])(?:[0-9a-f]{2}\1){4}[0-9a-f]{2}(?![0-9a-f]))";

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
