#include "models/import/formats/LineFormats.h"
#include "models/import/formats/SmartPerf.h"
#include "models/import/formats/TableFormats.h"

namespace countertop {

std::span<const LogFormat> logFormats()
{
    static const std::vector<LogFormat> formats{
        {"countertop", "Countertop", recogniseOwnCsv},
        {"smartperf", "SmartPerf", recogniseSmartPerf},
        {"afterburner", "MSI Afterburner", recogniseAfterburner},
        {"lhm", "LibreHardwareMonitor", recogniseLibreHardwareMonitor},
        {"mangohud", "MangoHud", recogniseMangoHud},
        {"power-gadget", "Intel Power Gadget", recognisePowerGadget},
        {"presentmon", "PresentMon", recognisePresentMon},
        {"nvidia-smi", "nvidia-smi", recogniseNvidiaQuery},
        {"hwinfo", "HWiNFO", recogniseHwinfo},
        {"gpu-z", "GPU-Z", recogniseGpuZ},
        {"nvidia-dmon", "nvidia-smi dmon", asPlainText<recogniseNvidiaDmon>},
        {"powermetrics", "powermetrics", asPlainText<recognisePowermetrics>},
        {"tegrastats", "tegrastats", asPlainText<recogniseTegrastats>},
        {"turbostat", "turbostat", asPlainText<recogniseTurbostat>},
        {"perf", "perf stat", asPlainText<recognisePerfStat>},
        // It takes almost anything, and so comes last.
        {"log", "CSV", recognisePlainTable},
    };
    return formats;
}

} // namespace countertop
