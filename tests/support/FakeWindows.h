#pragma once

#include "acquisition/platform/windows/Device.h"
#include "acquisition/platform/windows/PdhQuery.h"
#include "tests/support/WindowsReplies.h"

#include <deque>

namespace countertop::test {

inline Bytes bytesOf(const QByteArray& bytes)
{
    return {reinterpret_cast<const std::uint8_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size())};
}

/// A driver as a test sets and sees it.
struct FakeDriver {
    Replies replies;
    Win32Error error = Win32Error::None;
    Replies lastInputs;
    bool isOpen = false;
};

class FakeDevice final : public Device {
public:
    FakeDevice(FakeDriver& driver, std::size_t number)
        : m_driver(driver)
        , m_number(number)
    {
    }

    std::string path() const override { return "device-" + std::to_string(m_number); }
    void close() override { m_driver.isOpen = false; }

    DeviceReply ask(Ioctl request, Bytes input, std::span<std::uint8_t> buffer) override
    {
        constexpr Win32Error invalidFunction{1};
        constexpr Win32Error insufficientBuffer{122};
        const auto code = static_cast<quint32>(request);
        m_driver.isOpen = true;
        m_driver.lastInputs[code] = QByteArray(reinterpret_cast<const char*>(input.data()), std::ssize(input));
        const QByteArray reply = m_driver.replies.value(code);
        if (m_driver.error != Win32Error::None)
            return {m_driver.error};
        if (!m_driver.replies.contains(code))
            return {invalidFunction};
        if (reply.size() > std::ssize(buffer))
            return {insufficientBuffer};
        std::ranges::copy(reply, buffer.begin());
        return {Win32Error::None, buffer.first(reply.size())};
    }

private:
    FakeDriver& m_driver;
    std::size_t m_number;
};

/// The instances of each counter, by its path.
using PdhTable = std::map<std::string, std::vector<PdhInstance<double>>>;

class FakeQuery final : public PdhQuery {
public:
    FakeQuery(const PdhTable& table, std::vector<std::string> paths)
        : m_table(table)
        , m_paths(std::move(paths))
    {
    }

    void collect() override { m_collected = m_table; }
    std::span<const PdhInstance<double>> fractions(std::size_t counter) override
    {
        return m_collected[m_paths.at(counter)];
    }

    std::span<const PdhInstance<std::uint64_t>> counts(std::size_t counter) override
    {
        auto& whole = m_counts[counter];
        whole.clear();
        for (const auto& [name, value] : fractions(counter))
            whole.push_back({name, value ? std::optional(static_cast<std::uint64_t>(*value)) : std::nullopt});
        return whole;
    }

private:
    const PdhTable& m_table;
    std::vector<std::string> m_paths;
    PdhTable m_collected;
    std::map<std::size_t, std::vector<PdhInstance<std::uint64_t>>> m_counts;
};

/// Stands in for the devices and the performance counters of Windows. It must outlive the collectors.
struct FakeWindows {
    std::deque<FakeDriver> drivers;
    PdhTable counters;

    FakeDriver& add(Replies replies) { return drivers.emplace_back(FakeDriver{std::move(replies)}); }

    Devices devices()
    {
        Devices all;
        for (FakeDriver& driver : drivers)
            all.push_back(std::make_unique<FakeDevice>(driver, all.size()));
        return all;
    }

    PdhOpener opener() const
    {
        return [this](const std::vector<std::string>& paths) -> std::unique_ptr<PdhQuery> {
            if (!std::ranges::all_of(paths, [this](const std::string& path) { return counters.contains(path); }))
                return nullptr;
            return std::make_unique<FakeQuery>(counters, paths);
        };
    }
};

} // namespace countertop::test
