#pragma once

#include "acquisition/sources/gpu/adreno/DeviceCall.h"

#include <span>
#include <variant>
#include <vector>

namespace countertop::adreno {

/// The driver's struct kgsl_perfcounter_read_group.
struct KgslReading {
    std::uint32_t group = 0;
    std::uint32_t selector = 0;
    std::uint64_t value = 0;
};

/// What each slot of a group counts for the driver or another program.
class KgslSlots {
public:
    static constexpr std::uint32_t unused = 0xFFFFFFFF;

    explicit KgslSlots(std::vector<std::uint32_t> selectors = {})
        : m_selectors(std::move(selectors))
    {
    }

    bool isEmpty() const { return m_selectors.empty(); }
    bool counts(std::uint32_t selector) const;
    /// A bit for the slot that counts it already, and is then shared, or else for each free one.
    std::uint64_t allowedFor(std::uint32_t selector) const;

private:
    std::vector<std::uint32_t> m_selectors;
};

/// An open /dev/kgsl-3d0. Calls that can fail return 0 or an errno.
class KgslDevice {
public:
    explicit KgslDevice(const std::filesystem::path& node);
    KgslDevice(const KgslDevice&) = delete;
    KgslDevice& operator=(const KgslDevice&) = delete;
    ~KgslDevice();

    int openError() const { return m_openError; }
    int readChipId(std::uint32_t& id) const;

    /// Slots that this process has filled are told as free. Empty if the driver lacks the group.
    KgslSlots slotsOf(std::uint32_t group) const;
    /// `isShared` if the slots counted it already. This wakes the GPU, as read() does.
    int take(std::uint32_t group, std::uint32_t selector, bool isShared);
    void giveBack(std::uint32_t group, std::uint32_t selector);
    /// One that is in no slot reads 0, with success.
    int read(std::span<KgslReading> readings) const;

private:
    FileDescriptor m_file;
    int m_openError;
};

/// Why a read failed, which is KGSL's switch if `error` is EPERM.
Problem kgslReadProblem(const std::filesystem::path& node, int error);

} // namespace countertop::adreno
