#include "models/import/formats/LineFormats.h"
#include "models/import/formats/TableFormats.h"

namespace countertop {

std::span<const LogFormat> logFormats()
{
    static const std::vector<LogFormat> formats{
        {"countertop", "Countertop", recogniseOwnCsv},
        {"afterburner", "MSI Afterburner", recogniseAfterburner},
        {"lhm", "LibreHardwareMonitor", recogniseLibreHardwareMonitor},
        {"mangohud", "MangoHud", recogniseMangoHud},
        {"power-gadget", "Intel Power Gadget", recognisePowerGadget},
        {"presentmon", "PresentMon", recognisePresentMon},
        {"nvidia-smi", "nvidia-smi", recogniseNvidiaQuery},
        {"hwinfo", "HWiNFO", recogniseHwinfo},
        {"gpu-z", "GPU-Z", recogniseGpuZ},
        {"nvidia-dmon", "nvidia-smi dmon", recogniseNvidiaDmon},
        {"powermetrics", "powermetrics", recognisePowermetrics},
        {"tegrastats", "tegrastats", recogniseTegrastats},
        {"turbostat", "turbostat", recogniseTurbostat},
        {"perf", "perf stat", recognisePerfStat},
        // It takes almost anything, and so comes last.
        {"log", "CSV", recognisePlainTable},
    };
    return formats;
}

} // namespace countertop
