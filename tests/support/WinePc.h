#pragma once

#include "tests/support/WindowsReplies.h"

#include <QTemporaryDir>

#include <atomic>
#include <functional>
#include <thread>

namespace countertop::test {

/// A private Wine prefix with the stand-ins of tests/windows. While it lives, "wine" means this prefix.
class WinePc {
public:
    static constexpr int deviceCount = 18;

    /// What is missing for one; empty if nothing is.
    static QString lacks();

    /// For --connect.
    static QString agentCommand();

    WinePc();
    WinePc(const WinePc&) = delete;
    WinePc& operator=(const WinePc&) = delete;
    ~WinePc();

    bool start() const;

    /// Unplugs everything, and takes away the stand-in libraries.
    bool clear();

    /// `kind` is "meter" or "battery". Windows notices it soon, and certainly by the end of settle().
    void plug(int device, const QString& kind, const Replies& replies) const;
    void deny(int device) const;
    bool settle() const;

    /// Replaces a file of drive C: at once, so that Windows never reads half of it.
    void write(const QString& file, const QByteArray& contents) const;
    void setMeasurement(int device, const QByteArray& reply) const;

    /// Calls `update` with the seconds since now, once here and then every few milliseconds on another thread.
    void animate(std::function<void(double)> update);

    /// Puts "nvml.dll" or "pdh.dll" into a folder of drive C:.
    bool install(const QString& library, const QString& folder = "windows/system32");

    /// AMD's and Intel's libraries, and for the agent alone a gdi32.dll that has D3DKMT's queries. They stay.
    bool installGpuDrivers() const;

    bool addPciGpu(const QString& vendor, const QString& name, quint32 bus, quint32 address, quint64 luid) const;
    /// `state` is 0 for D0, up to 3.
    bool setGpuPowerState(const QString& vendor, quint64 luid, quint32 state) const;
    QString driveC() const { return m_prefix.filePath("drive_c/"); }

private:
    bool importRegistry(const QByteArray& keys) const;
    void stopAnimating();

    QTemporaryDir m_prefix;
    QStringList m_installed;
    std::thread m_animator;
    std::atomic<bool> m_isAnimating = false;
};

} // namespace countertop::test
