#include "app/options/ProcessFlags.h"

#include "acquisition/sampling/Sampler.h"
#include "acquisition/sources/system/processes/ProcessSources.h"
#include "app/console/Platform.h"
#include "models/base/Secrets.h"

#include <QFileInfo>

namespace countertop {

void ProcessFlags::addTo(CLI::App& parser)
{
    m_parser = &parser;
    CLI::Option* off = parser.add_flag("--no-processes", m_isOff, "Do not note which processes use the CPUs and GPUs");
    parser
        .add_flag("--command-lines", m_keepsCommandLines,
                  "Note the processes' command lines beside their names. What is named\nlike a secret is masked")
        ->excludes(off);
}

void ProcessFlags::applyTo(Sampler& sampler, const QString& command, bool isOn) const
{
    if (!sampler.hasLocalMachine())
        return;
    const CLI::Option* sysRoot = m_parser->get_option("--sysroot");
    const QFileInfo root(sysRoot->count() > 0 ? pathArgument(sysRoot->as<std::string>()) : "/");
    ProcessOptions options{.command = command.toStdString()};
    if (m_keepsCommandLines)
        options.keptOfCommandLine = [](const std::string& line) {
            return withoutSecrets(QString::fromStdString(line)).toStdString();
        };
    if (const ProcessSourceMaker source = m_parser->count("--demo") > 0
                                              ? simulatedProcesses()
                                              : processesUnder(root.filesystemCanonicalFilePath(), options))
        sampler.readProcesses(source, isOn);
}

void ProcessFlags::applyTo(Sampler& sampler, const QString& command) const
{
    if (!m_isOff)
        applyTo(sampler, command, true);
}

} // namespace countertop
