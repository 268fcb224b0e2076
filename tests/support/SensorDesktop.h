#pragma once

#include "tests/support/FakeRoot.h"

namespace countertop::test {

/// A Ryzen at 61.5 °C, an NVMe drive at 78.85 of its 84.85 °C, a board with a fan, and a Radeon at 56 °C.
inline void addDesktopSensors(const FakeRoot& root)
{
    root.writeAll("sys/class/hwmon/hwmon0",
                  "name=k10temp temp1_input=61500 temp1_label=Tctl temp3_input=55000 temp3_label=Tccd1");
    root.writeAll("sys/class/hwmon/hwmon1",
                  "name=nvme temp1_input=78850 temp1_label=Composite temp1_crit=84850 device/model=WD_SN850");
    root.writeAll("sys/class/hwmon/hwmon2", "name=nct6798 fan1_input=1200 temp1_input=33000 temp1_label=SYSTIN");
    root.addGpu("card0", "sys/devices/pci0000:00/0000:03:00.0", "DRIVER=amdgpu\nPCI_SLOT_NAME=0000:03:00.0\n");
    root.writeAll("sys/devices/pci0000:00/0000:03:00.0",
                  "gpu_busy_percent=3 power/runtime_status=active hwmon/hwmon3/name=amdgpu "
                  "hwmon/hwmon3/temp1_input=56000 hwmon/hwmon3/temp2_input=59000");
}

} // namespace countertop::test
