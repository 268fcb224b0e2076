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
        {"codecarbon", "CodeCarbon", recogniseCodeCarbon},
        {"energibridge", "EnergiBridge", recogniseEnergiBridge},
        {"joulescope", "Joulescope", recogniseJoulescope},
        {"powerjoular", "PowerJoular", recognisePowerJoular},
        {"pyjoules", "pyJoules", recognisePyJoules},
        {"rocm-smi", "rocm-smi", recogniseRocmSmi},
        {"shelly", "Shelly", recogniseShelly},
        {"home-assistant", "Home Assistant", recogniseHomeAssistant},
        {"hwinfo", "HWiNFO", recogniseHwinfo},
        {"gpu-z", "GPU-Z", recogniseGpuZ},
        {"nvidia-dmon", "nvidia-smi dmon", asPlainText<recogniseNvidiaDmon>},
        {"powermetrics", "powermetrics", asPlainText<recognisePowermetrics>},
        {"tegrastats", "tegrastats", asPlainText<recogniseTegrastats>},
        {"turbostat", "turbostat", asPlainText<recogniseTurbostat>},
        {"perf", "perf stat", asPlainText<recognisePerfStat>},
        {"nvidia-smi", "nvidia-smi", asPlainText<recogniseNvidiaBoxes>},
        {"intel-gpu-top", "intel_gpu_top", asPlainText<recogniseIntelGpuTop>},
        {"vmstat", "vmstat", asPlainText<recogniseVmstat>},
        {"powerstat", "powerstat", asPlainText<recognisePowerstat>},
        {"mpstat", "mpstat", asPlainText<recogniseMpstat>},
        {"pidstat", "pidstat", asPlainText<recognisePidstat>},
        {"sar", "sar", asPlainText<recogniseSar>},
        {"sar", "sadf", recogniseSadf},
        {"", "", refuseLookalikes},
        // It takes almost anything, and so comes last.
        {"log", "CSV", recognisePlainTable},
    };
    return formats;
}

} // namespace countertop
