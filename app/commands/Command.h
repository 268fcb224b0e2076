#pragma once

#include <QStringList>

#include <CLI/App.hpp>

namespace countertop {

enum ExitStatus : std::uint8_t { Success = 0, Failure = 1, WrongCall = 2, OverBudget = 3 };

struct Command {
    enum class Needs : std::uint8_t { Console, Fonts, Display };

    CLI::App* parser = nullptr;
    Needs needs = Needs::Console;

    /// Gets the words after "--", and returns the exit status. It may throw Error.
    std::function<int(const QStringList& rest)> run;
    bool takesRest = false;
    const CLI::Option* needsFontsFor = nullptr; ///< Only with this option does it draw.
};

// Each declares its options on the program's parser.
Command addDashboardCommand(CLI::App& program);
Command addListCommand(CLI::App& program);
Command addCheckCommand(CLI::App& program);
Command addExplainCommand(CLI::App& program);
Command addRecordCommand(CLI::App& program);
Command addMarkCommand(CLI::App& program);
Command addWatchCommand(CLI::App& program);
Command addRunCommand(CLI::App& program);
Command addReportCommand(CLI::App& program);
Command addCompareCommand(CLI::App& program);
Command addPlotCommand(CLI::App& program);
Command addCutCommand(CLI::App& program);
Command addImportCommand(CLI::App& program);
Command addExportCommand(CLI::App& program);
Command addServeCommand(CLI::App& program);

} // namespace countertop
