#pragma once

#include "tests/support/AdrenoStandIn.h"
#include "tests/support/FakeRoot.h"

#include <QFile>

namespace countertop::test {

/// A tree with an Adreno of the 6xx or 7xx generation. As on the hardware, the kernel has the first slot of CP, and on
/// the 6xx that of SP.
class AdrenoMachine {
public:
    enum class Driver : std::uint8_t { Kgsl, Msm };
    static constexpr std::uint32_t a630 = 0x06030001;
    static constexpr std::uint32_t a650 = 0x06050002;
    static constexpr std::uint32_t a740 = 0x43050a01;
    static constexpr auto kgslFolder = "sys/class/kgsl/kgsl-3d0";

    explicit AdrenoMachine(Driver driver, std::uint64_t chipId = a630)
    {
        const QString node = driver == Driver::Kgsl ? "dev/kgsl-3d0" : "dev/dri/renderD128";
        root.write(node, QByteArray(sizeof(AdrenoModel), '\0'));
        m_node.setFileName(root.folder() + '/' + node);
        m_node.open(QIODevice::ReadWrite);
        // NOLINTNEXTLINE(cppcoreguidelines-prefer-member-initializer): the file must exist first
        m_gpu = new (m_node.map(0, sizeof(AdrenoModel))) AdrenoModel;
        m_gpu->chipId = chipId;
        m_gpu->topClock = 800'000'000;

        constexpr std::array<std::uint32_t, AdrenoModel::groupCount> slotCounts{
            14, 4, 8, 8, 6, 6, 4, 4, 12, 12, 24, 8, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0,  0, 2, 5, 4, 4, 0,
            0,  0, 0, 0, 0, 0, 0, 0, 0,  0,  0,  0, 0, 0, 0, 4, 7, 8, 8, 6, 6, 12, 2, 4, 4, 4, 6};
        for (std::size_t group = 0; group < slotCounts.size(); ++group)
            m_gpu->groups.at(group).slotCount = slotCounts.at(group);
        hold(AdrenoModel::cp, 0, 0);
        if (chipId != a740)
            hold(AdrenoModel::sp, 0, 1);

        if (driver == Driver::Kgsl) {
            root.writeAll(kgslFolder, "perfcounter=1 max_gpuclk=400000000");
            root.write(QString(kgslFolder) + "/gpu_available_frequencies", "800000000 400000000 257000000 \n");
            root.write(QString(kgslFolder) + "/gpu_busy_percentage", "37 %\n");
        } else {
            root.write("sys/class/drm/renderD128/device/uevent", "DRIVER=msm_dpu\n");
        }
    }

    AdrenoModel& gpu() const { return *m_gpu; }

    /// For the kernel or another program.
    void hold(std::uint32_t group, std::size_t slot, std::uint32_t selector) const
    {
        m_gpu->groups.at(group).counters.at(slot) = {selector, selector != AdrenoModel::unused};
    }

    FakeRoot root;

private:
    QFile m_node;
    AdrenoModel* m_gpu = nullptr;
};

} // namespace countertop::test
