add_library(countertop_acquisition STATIC
    CollectorsSimulated.cpp
    core/Catalogue.cpp
    core/CounterPatterns.cpp
    core/DefaultSelection.cpp
    core/Headlines.cpp
    core/Log.cpp
    core/Phrase.cpp
    core/PowerDivider.cpp
    core/ProcessSet.cpp
    core/RunningTotal.cpp
    core/SampleSink.cpp
    core/SelectionRule.cpp
    core/SlotAllocator.cpp
    core/Span.cpp
    core/Time.cpp
    core/Unit.cpp
    sampling/CatalogueMerger.cpp
    sampling/Channel.cpp
    sampling/ChannelSet.cpp
    sampling/ChannelThread.cpp
    sampling/Distributor.cpp
    sampling/GuardedDiscovery.cpp
    sampling/HardwareWatcher.cpp
    sampling/HeadlineCombiner.cpp
    sampling/Inventory.cpp
    sampling/Meters.cpp
    sampling/ProcessMonitor.cpp
    sampling/ProcessPower.cpp
    sampling/QueueSchedule.cpp
    sampling/RemoteMachine.cpp
    sampling/SampleQueue.cpp
    sampling/Sampler.cpp
    sensors/GpuIdentity.cpp
    sensors/LateShares.cpp
    sensors/LibraryRelease.cpp
    sensors/Sensor.cpp
    sources/cpu/cpuload/TickLoadCollector.cpp
    sources/cpu/netburst/EventParser.cpp
    sources/cpu/netburst/EventSetup.cpp
    sources/cpu/netburst/Modifiers.cpp
    sources/cpu/netburst/NetburstLibrary.cpp
    sources/cpu/netburst/Partners.cpp
    sources/cpu/netburst/Seating.cpp
    sources/cpu/netburst/Tables.cpp
    sources/demo/DemoCollector.cpp
    sources/demo/SimulatedProcesses.cpp
    sources/demo/SimulatedWorkload.cpp
    sources/system/processes/ProcessSetCollector.cpp
    sources/gpu/adreno/AdrenoLibrary.cpp
    sources/gpu/adreno/Countables.cpp
    sources/gpu/adreno/GpuTables.cpp
    sources/gpu/malivideo/Entries.cpp
    sources/gpu/malivideo/Protocol.cpp
    sources/gpu/nvidia/NvidiaFinder.cpp
    sources/gpu/nvidia/Nvml.cpp
    sources/gpu/nvidia/NvmlConnection.cpp
    sources/gpu/nvidia/NvmlGpm.cpp
    sources/gpu/nvidia/NvmlPrograms.cpp
    sources/gpu/nvidia/NvmlReadings.cpp
    sources/gpu/nvidia/NvmlSensor.cpp
    sources/gpu/sleep/GpuSleep.cpp
    stream/CatalogueJson.cpp
    stream/ClockMap.cpp
    stream/DeclaredCounter.cpp
    stream/LenientJson.cpp
    stream/LineSplitter.cpp
    stream/Request.cpp
    stream/SampleTranslator.cpp
    stream/StreamDecoder.cpp
    stream/StreamDecoderContents.cpp
    stream/StreamEncoder.cpp
    stream/StreamFields.cpp
    stream/StreamReceiver.cpp
    stream/ValueSeries.cpp
    text/Bytes.cpp
    text/IdParts.cpp
    text/KernelText.cpp
    text/Spelling.cpp
    text/Table.cpp
    text/Text.cpp
)
countertop_layer(countertop_acquisition)
include(${PROJECT_SOURCE_DIR}/resources/hardware/tables.cmake)
countertop_embed_tables(countertop_acquisition)
countertop_precompile(countertop_acquisition <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <mutex> <span>
                      <thread>)
target_link_libraries(countertop_acquisition PUBLIC Threads::Threads nlohmann_json::nlohmann_json PRIVATE ${CMAKE_DL_LIBS})

# Only the desktop has a use for these.
if(NOT COUNTERTOP_AGENT_ONLY)
    target_sources(countertop_acquisition PRIVATE
        AbsentHardware.cpp
        Dialects.cpp
        core/Stack.cpp
        sources/gpu/malivideo/VideoLibrary.cpp
        sources/gpu/smartperf/DaemonDialect.cpp
        sources/gpu/smartperf/FieldLibrary.cpp
        sources/gpu/smartperf/Fields.cpp
        sources/gpu/smartperf/Printout.cpp
        sources/gpu/smartperf/RoundDecoder.cpp
    )
endif()

# The desktop names the rails in a board's log by it.
if(LINUX OR NOT COUNTERTOP_AGENT_ONLY)
    target_sources(countertop_acquisition PRIVATE sources/power/hwmon/BoardMeters.cpp)
endif()

if(LINUX)
    target_sources(countertop_acquisition PRIVATE
        CollectorsOnLinux.cpp
        platform/linux/FileSensors.cpp
        platform/linux/KernelFile.cpp
        platform/linux/LinuxConditions.cpp
        platform/linux/LinuxMachine.cpp
        platform/linux/LinuxPlatform.cpp
        platform/linux/SummedTotals.cpp
        platform/linux/SysRoot.cpp
        sources/cpu/cpustate/CpuClockFinder.cpp
        sources/cpu/cpustate/CpuIdleFinder.cpp
        sources/cpu/cpustate/CpuThrottleFinder.cpp
        sources/cpu/netburst/Admission.cpp
        sources/cpu/netburst/FatalSignals.cpp
        sources/cpu/netburst/MachineLibrary.cpp
        sources/cpu/netburst/MsrCollector.cpp
        sources/cpu/netburst/MsrDevice.cpp
        sources/cpu/netburst/NetburstFinder.cpp
        sources/cpu/netburst/PerfPath.cpp
        sources/cpu/netburst/PerfPathCollector.cpp
        sources/cpu/netburst/Processor.cpp
        sources/cpu/netburst/RegisterLoan.cpp
        sources/cpu/perf/CpuCounting.cpp
        sources/cpu/perf/EventOffer.cpp
        sources/cpu/perf/EventPlanner.cpp
        sources/cpu/perf/EventResolver.cpp
        sources/cpu/perf/EventSpelling.cpp
        sources/cpu/perf/EventWording.cpp
        sources/cpu/perf/GenericEvents.cpp
        sources/cpu/perf/OpenFailure.cpp
        sources/cpu/perf/PerfCollector.cpp
        sources/cpu/perf/PerfEventLibrary.cpp
        sources/cpu/perf/PerfFinder.cpp
        sources/cpu/perf/PerfGroup.cpp
        sources/cpu/perf/PerfOpen.cpp
        sources/cpu/perf/PmuFolder.cpp
        sources/cpu/perf/PmuSlots.cpp
        sources/cpu/perf/ProcessCounting.cpp
        sources/cpu/perf/ProcessWatch.cpp
        sources/cpu/perf/SysfsPmu.cpp
        sources/cpu/perf/TopDownEvents.cpp
        sources/cpu/perf/Tracepoints.cpp
        sources/cpu/perf/VendorEvents.cpp
        sources/gpu/adreno/AdrenoFinder.cpp
        sources/gpu/adreno/KgslCollector.cpp
        sources/gpu/adreno/KgslDevice.cpp
        sources/gpu/adreno/MsmCollector.cpp
        sources/gpu/adreno/MsmDevice.cpp
        sources/gpu/adreno/MsmSamples.cpp
        sources/gpu/adreno/SlotMultiplexer.cpp
        sources/gpu/drm/AmdApus.cpp
        sources/gpu/drm/AmdGpu.cpp
        sources/gpu/drm/AmdGpuMetrics.cpp
        sources/gpu/drm/AmdMetricsFields.cpp
        sources/gpu/drm/AmdMetricsFinder.cpp
        sources/gpu/drm/DrmClients.cpp
        sources/gpu/drm/Fdinfo.cpp
        sources/gpu/drm/FdinfoCollector.cpp
        sources/gpu/drm/Gpu.cpp
        sources/gpu/drm/GpuFinder.cpp
        sources/gpu/drm/GpuUsers.cpp
        sources/gpu/drm/IntelGpu.cpp
        sources/gpu/drm/IntelPmuCollector.cpp
        sources/gpu/drm/PciNames.cpp
        sources/gpu/drm/RuntimePower.cpp
        sources/gpu/drm/SocGpu.cpp
        sources/gpu/drm/XePmuCollector.cpp
        sources/gpu/malivideo/AmvxCollector.cpp
        sources/gpu/malivideo/EngineCollector.cpp
        sources/gpu/malivideo/EngineLink.cpp
        sources/gpu/malivideo/EventsXml.cpp
        sources/gpu/malivideo/RawLog.cpp
        sources/gpu/malivideo/Setup.cpp
        sources/gpu/malivideo/VideoFinder.cpp
        sources/power/hwmon/ChipNames.cpp
        sources/power/hwmon/ChipSensors.cpp
        sources/power/hwmon/HwmonChip.cpp
        sources/power/hwmon/HwmonFinder.cpp
        sources/power/hwmon/IioRailFinder.cpp
        sources/power/odpm/OdpmFinder.cpp
        sources/power/rapl/RaplCollector.cpp
        sources/power/rapl/RaplMeters.cpp
        sources/power/rapl/RaplZones.cpp
        sources/power/raspberry/FirmwareFinder.cpp
        sources/power/supply/Battery.cpp
        sources/power/supply/SupplyFinder.cpp
        sources/power/thermal/ThermalFinder.cpp
        sources/system/proc/CpuLoadCollector.cpp
        sources/system/proc/DiskCollector.cpp
        sources/system/proc/KernelEventsCollector.cpp
        sources/system/proc/MemoryCollector.cpp
        sources/system/proc/NetworkCollector.cpp
        sources/system/proc/PressureCollector.cpp
        sources/system/proc/TrafficCollector.cpp
        sources/system/processes/Cgroups.cpp
        sources/system/processes/LinuxProcesses.cpp
        sources/system/processes/ProcessLedger.cpp
    )

    # It is loaded at run time, which a static agent cannot do.
    if(NOT CMAKE_CROSSCOMPILING AND NOT COUNTERTOP_AGENT_ONLY)
        find_path(LIBPFM_HEADERS perfmon/pfmlib_perf_event.h)
    endif()
    if(LIBPFM_HEADERS)
        target_sources(countertop_acquisition PRIVATE sources/cpu/perf/Libpfm.cpp)
        # Its headers define the kernel's structures a second time.
        set_source_files_properties(sources/cpu/perf/Libpfm.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        target_include_directories(countertop_acquisition SYSTEM PRIVATE ${LIBPFM_HEADERS})
    else()
        target_sources(countertop_acquisition PRIVATE sources/cpu/perf/LibpfmAbsent.cpp)
    endif()
endif()

# A library apart, so that no agent needs libdw: with it, a static one would be over 3 MB.
if(NOT COUNTERTOP_AGENT_ONLY)
    find_library(LIBIBERTY iberty REQUIRED)
    find_path(LIBIBERTY_HEADERS libiberty/demangle.h REQUIRED)
    add_library(countertop_stacks STATIC sources/cpu/stacks/Demangle.cpp)
    countertop_system_sources(countertop_stacks sources/cpu/stacks/StackSampler)
    # libiberty's headers define macros with everyday names.
    set_source_files_properties(sources/cpu/stacks/Demangle.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(countertop_stacks SYSTEM PRIVATE ${LIBIBERTY_HEADERS})
    target_link_libraries(countertop_stacks PUBLIC countertop_acquisition PRIVATE ${LIBIBERTY})
endif()
if(LINUX AND NOT COUNTERTOP_AGENT_ONLY)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(libdw REQUIRED IMPORTED_TARGET libdw)
    target_sources(countertop_stacks PRIVATE
        sources/cpu/stacks/CodeFile.cpp
        sources/cpu/stacks/DebugInfo.cpp
        sources/cpu/stacks/ElfFile.cpp
        sources/cpu/stacks/PerfMap.cpp
        sources/cpu/stacks/SampleRings.cpp
        sources/cpu/stacks/StackUnwinder.cpp
        sources/cpu/stacks/TaskRecord.cpp
        sources/cpu/stacks/UnwindRule.cpp
    )
    target_link_libraries(countertop_stacks PRIVATE PkgConfig::libdw)
endif()

# The logic of the Windows sources calls no system, so that its tests run anywhere.
if(WIN32 OR BUILD_TESTING)
    target_sources(countertop_acquisition PRIVATE
        sources/cpu/cpuload/NtCpuLoadCollector.cpp
        sources/gpu/wddm/Adl.cpp
        sources/gpu/wddm/CardPowerCollector.cpp
        sources/gpu/wddm/D3dkmt.cpp
        sources/gpu/wddm/GpuInstance.cpp
        sources/gpu/wddm/Igcl.cpp
        sources/gpu/wddm/NtGpuFinder.cpp
        sources/gpu/wddm/NtGpuSensorFinder.cpp
        sources/gpu/wddm/PdhGpuCollector.cpp
        sources/power/acpi/PowerMeterCollector.cpp
        sources/power/emi/DeviceMeter.cpp
        sources/power/emi/EmiCollector.cpp
        sources/power/emi/EmiCounters.cpp
        sources/power/emi/EmiFinder.cpp
        sources/power/emi/EmiProtocol.cpp
        sources/power/emi/MeterChannel.cpp
        sources/power/emi/MeterClock.cpp
        sources/power/emi/PdhMeter.cpp
        sources/power/supply/BatteryProtocol.cpp
        sources/power/supply/NtBatteryCollector.cpp
        sources/system/nt/NtEventsCollector.cpp
    )
endif()

if(WIN32)
    target_sources(countertop_acquisition PRIVATE
        CollectorsOnWindows.cpp
        platform/windows/Win32.cpp
        platform/windows/WindowsDevices.cpp
        platform/windows/WindowsMachine.cpp
        platform/windows/WindowsPdh.cpp
        platform/windows/WindowsPlatform.cpp
        platform/windows/WindowsTables.cpp
        sources/system/nt/WindowsMemoryCollector.cpp
    )
    target_link_libraries(countertop_acquisition PRIVATE ntdll pdh setupapi)
endif()
