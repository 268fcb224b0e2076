#include "app/options/ProcessFlags.h"

#include "acquisition/sources/system/processes/ProcessMonitor.h"
#include "acquisition/sources/system/processes/ProcessSources.h"

#include <QFileInfo>

namespace countertop {

void ProcessFlags::addTo(CLI::App& parser)
{
    m_parser = &parser;
    CLI::Option* off = parser.add_flag("--no-processes", m_isOff, "Do not note which processes use the CPUs and GPUs");
    parser
        .add_flag("--command-lines", m_keepsCommandLines,
                  "Note the processes' command lines beside their names. They may hold secrets")
        ->excludes(off);
}

std::shared_ptr<ProcessMonitor> ProcessFlags::monitor(const SourceOptions& sources, const QString& command,
                                                      bool isOn) const
{
    if (!sources.hasLocalMachine())
        return nullptr;
    if (m_parser->count("--demo") > 0)
        return std::make_shared<ProcessMonitor>(simulatedProcesses(), isOn);
    const CLI::Option* sysRoot = m_parser->get_option("--sysroot");
    const QFileInfo root(sysRoot->count() > 0 ? pathArgument(sysRoot->as<std::string>()) : "/");
    return std::make_shared<ProcessMonitor>(
        linuxProcesses(root.filesystemCanonicalFilePath(), {m_keepsCommandLines, command.toStdString()}), isOn);
}

std::shared_ptr<ProcessMonitor> ProcessFlags::monitor(const SourceOptions& sources, const QString& command) const
{
    return m_isOff ? nullptr : monitor(sources, command, true);
}

} // namespace countertop
