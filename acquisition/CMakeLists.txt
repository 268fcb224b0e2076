add_library(countertop_acquisition STATIC
    CollectorsSimulated.cpp
    adreno/AdrenoLibrary.cpp
    adreno/Countables.cpp
    adreno/GpuTables.cpp
    core/Catalogue.cpp
    core/CounterPatterns.cpp
    core/DefaultSelection.cpp
    core/Headlines.cpp
    core/Log.cpp
    core/Phrase.cpp
    core/RunningTotal.cpp
    core/SampleSink.cpp
    core/SlotAllocator.cpp
    core/Spelling.cpp
    core/Time.cpp
    core/Unit.cpp
    cpuload/TickLoadCollector.cpp
    demo/DemoCollector.cpp
    demo/SimulatedWorkload.cpp
    facts/Table.cpp
    facts/Text.cpp
    linux/KernelText.cpp
    malivideo/Entries.cpp
    malivideo/Protocol.cpp
    netburst/EventParser.cpp
    netburst/EventSetup.cpp
    netburst/Modifiers.cpp
    netburst/NetburstLibrary.cpp
    netburst/Partners.cpp
    netburst/Seating.cpp
    netburst/Tables.cpp
    nvidia/NvidiaFinder.cpp
    nvidia/Nvml.cpp
    nvidia/NvmlConnection.cpp
    nvidia/NvmlPrograms.cpp
    nvidia/NvmlReadings.cpp
    nvidia/NvmlSensor.cpp
    sampling/Channel.cpp
    sampling/ChannelSet.cpp
    sampling/ChannelThread.cpp
    sampling/Distributor.cpp
    sampling/GuardedDiscovery.cpp
    sampling/HardwareWatcher.cpp
    sampling/HeadlineCombiner.cpp
    sampling/Inventory.cpp
    sampling/RemoteMachine.cpp
    sampling/Roster.cpp
    sampling/SampleQueue.cpp
    sampling/Sampler.cpp
    sampling/Taps.cpp
    stream/CatalogueJson.cpp
    stream/ClockMap.cpp
    stream/DeclaredCounter.cpp
    stream/LenientJson.cpp
    stream/LineSplitter.cpp
    stream/Request.cpp
    stream/SampleTranslator.cpp
    stream/StreamDecoder.cpp
    stream/StreamEncoder.cpp
    stream/StreamReceiver.cpp
    sensors/GpuIdentity.cpp
    sensors/IdParts.cpp
    sensors/Sensor.cpp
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
        malivideo/VideoLibrary.cpp
        smartperf/DaemonDialect.cpp
        smartperf/FieldLibrary.cpp
        smartperf/Fields.cpp
        smartperf/Printout.cpp
        smartperf/RoundDecoder.cpp
    )
endif()

if(LINUX)
    target_sources(countertop_acquisition PRIVATE
        CollectorsOnLinux.cpp
        adreno/AdrenoFinder.cpp
        adreno/KgslCollector.cpp
        adreno/KgslDevice.cpp
        adreno/MsmCollector.cpp
        adreno/MsmDevice.cpp
        adreno/MsmSamples.cpp
        adreno/Rota.cpp
        cpustate/CpuClockFinder.cpp
        cpustate/CpuIdleFinder.cpp
        cpustate/CpuThrottleFinder.cpp
        gpu/AmdGpu.cpp
        gpu/AmdGpuMetrics.cpp
        gpu/AmdMetricsFields.cpp
        gpu/AmdMetricsFinder.cpp
        gpu/DrmClients.cpp
        gpu/Fdinfo.cpp
        gpu/FdinfoCollector.cpp
        gpu/Gpu.cpp
        gpu/GpuFinder.cpp
        gpu/GpuSleep.cpp
        gpu/IntelGpu.cpp
        gpu/IntelPmuCollector.cpp
        gpu/PciNames.cpp
        gpu/SocGpu.cpp
        gpu/XePmuCollector.cpp
        hwmon/ChipNames.cpp
        hwmon/HwmonChip.cpp
        hwmon/HwmonFinder.cpp
        hwmon/IioRailFinder.cpp
        linux/FileSensors.cpp
        linux/KernelFile.cpp
        linux/LinuxConditions.cpp
        linux/LinuxMachine.cpp
        linux/LinuxPlatform.cpp
        linux/SummedTotals.cpp
        linux/SysRoot.cpp
        malivideo/AmvxCollector.cpp
        malivideo/EngineCollector.cpp
        malivideo/EngineLink.cpp
        malivideo/EventsXml.cpp
        malivideo/RawLog.cpp
        malivideo/Setup.cpp
        malivideo/VideoFinder.cpp
        netburst/Admission.cpp
        netburst/FatalSignals.cpp
        netburst/MachineLibrary.cpp
        netburst/MsrCollector.cpp
        netburst/MsrDevice.cpp
        netburst/NetburstFinder.cpp
        netburst/PerfPath.cpp
        netburst/PerfPathCollector.cpp
        netburst/Processor.cpp
        netburst/RegisterLoan.cpp
        odpm/OdpmFinder.cpp
        perf/CpuCounting.cpp
        perf/EventOffer.cpp
        perf/EventPlanner.cpp
        perf/EventResolver.cpp
        perf/EventSpelling.cpp
        perf/EventWording.cpp
        perf/GenericEvents.cpp
        perf/OpenFailure.cpp
        perf/PerfCollector.cpp
        perf/PerfEventLibrary.cpp
        perf/PerfFinder.cpp
        perf/PerfGroup.cpp
        perf/PerfOpen.cpp
        perf/PmuFolder.cpp
        perf/PmuSlots.cpp
        perf/ProcessCounting.cpp
        perf/ProcessWatch.cpp
        perf/SysfsPmu.cpp
        perf/Tracepoints.cpp
        perf/VendorEvents.cpp
        proc/CpuLoadCollector.cpp
        proc/DiskCollector.cpp
        proc/KernelEventsCollector.cpp
        proc/MemoryCollector.cpp
        proc/NetworkCollector.cpp
        proc/PressureCollector.cpp
        proc/TrafficCollector.cpp
        rapl/RaplCollector.cpp
        rapl/RaplMeters.cpp
        rapl/RaplZones.cpp
        supply/Battery.cpp
        supply/SupplyFinder.cpp
        thermal/ThermalFinder.cpp
    )

    # It is loaded at run time, which a static agent cannot do.
    if(NOT CMAKE_CROSSCOMPILING AND NOT COUNTERTOP_AGENT_ONLY)
        find_path(LIBPFM_HEADERS perfmon/pfmlib_perf_event.h)
    endif()
    if(LIBPFM_HEADERS)
        target_sources(countertop_acquisition PRIVATE perf/Libpfm.cpp)
        # Its headers define the kernel's structures a second time.
        set_source_files_properties(perf/Libpfm.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        target_include_directories(countertop_acquisition SYSTEM PRIVATE ${LIBPFM_HEADERS})
    else()
        target_sources(countertop_acquisition PRIVATE perf/LibpfmAbsent.cpp)
    endif()
endif()

# An agent reads no processes.
if(NOT COUNTERTOP_AGENT_ONLY)
    target_sources(countertop_acquisition PRIVATE
        demo/SimulatedProcesses.cpp
        gpu/GpuUsers.cpp
        processes/LinuxProcesses.cpp
        processes/ProcessLedger.cpp
        processes/ProcessMonitor.cpp
    )
endif()

# The logic of the Windows sources calls no system, so that its tests run anywhere.
if(WIN32 OR BUILD_TESTING)
    target_sources(countertop_acquisition PRIVATE
        emi/DeviceMeter.cpp
        emi/EmiCollector.cpp
        emi/EmiCounters.cpp
        emi/EmiFinder.cpp
        emi/EmiProtocol.cpp
        emi/MeterClock.cpp
        emi/MeterTrack.cpp
        emi/PdhMeter.cpp
        nt/BatteryProtocol.cpp
        nt/Bytes.cpp
        nt/GpuInstance.cpp
        nt/NtBatteryCollector.cpp
        nt/NtCpuLoadCollector.cpp
        nt/NtEventsCollector.cpp
        nt/NtGpuFinder.cpp
        nt/PdhGpuCollector.cpp
    )
endif()

if(WIN32)
    target_sources(countertop_acquisition PRIVATE
        CollectorsOnWindows.cpp
        windows/Win32.cpp
        windows/WindowsDevices.cpp
        windows/WindowsMachine.cpp
        windows/WindowsMemoryCollector.cpp
        windows/WindowsPdh.cpp
        windows/WindowsPlatform.cpp
        windows/WindowsTables.cpp
    )
    target_link_libraries(countertop_acquisition PRIVATE ntdll pdh setupapi)
endif()
