#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Logging.h"
#include "app/console/Platform.h"
#include "models/base/System.h"
#include "models/derived/Expression.h"
#include "ui/common/Preferences.h"
#include "ui/window/LanguageChoice.h"

#include <QApplication>
#include <QFileInfo>
#include <QLocale>
#include <QScopeGuard>

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include <clocale>
#include <span>

namespace countertop {
namespace {

constexpr auto programFooter = R"(Times (T) are written 250ms, 10s, 1.5min or 2h; a bare number is seconds.
Exit status: 0 for success, 1 for a failure, 2 for a wrong call, 3 for a broken budget.

Examples:
  countertop                                 the live dashboard
  countertop record -o build.ctop -- make    record while a command runs
  countertop build.ctop                      review the recording
  countertop run -c ./old -c ./new           did my change help?
  countertop report --help                   a command's own options)";

std::unique_ptr<QCoreApplication> makeApplication(Command::Needs needs, char** argv)
{
    // Qt keeps a reference to the count. It gets the program's name alone, so that it takes no word for its own.
    static int nameOnly = 1;
    QCoreApplication::setApplicationName("countertop");
    QCoreApplication::setOrganizationName("countertop");
    QCoreApplication::setApplicationVersion(COUNTERTOP_VERSION);
    if (needs == Command::Needs::Console)
        return std::make_unique<QCoreApplication>(nameOnly, argv);

    // Without a display the dashboard still checks its arguments, and then says what is missing.
    if (needs == Command::Needs::Fonts || !hasDisplay())
        doWithoutDisplay();
    QApplication::setApplicationDisplayName("Countertop");
    QApplication::setDesktopFileName("countertop");
    return std::make_unique<QApplication>(nameOnly, argv);
}

/// The command line is English, with decimal points, and the window follows the desktop or the user's choice.
void chooseLanguage(Command::Needs needs)
{
    // Qt has given the C library the user's locale too, whose messages and letter cases would end up in files and ids.
    if (std::setlocale(LC_ALL, "C.UTF-8") == nullptr)
        std::setlocale(LC_ALL, "C");
    if (needs == Command::Needs::Display)
        applyLanguage(Preferences(), sharedPath("countertop/translations"));
    else
        QLocale::setDefault(QLocale::c());
}

/// They are left out of the help, and say why when they are given.
void withholdAbsentOptions(CLI::App& parser)
{
    for (const AbsentOption& absent : absentOptions()) {
        if (CLI::Option* option = parser.get_option_no_throw(absent.name))
            option->group("")->each(
                [absent](const std::string&) { throw UsageError(QString("%1: %2.").arg(absent.name, absent.why)); });
    }
}

int fail(ExitStatus status, const QString& message)
{
    printMessage(message);
    showIfUnseen(message);
    return status;
}

const Command& chosenCommand(const CLI::App& program, std::span<const Command> commands)
{
    const auto named = std::ranges::find_if(
        commands, [&](const Command& command) { return command.parser != &program && command.parser->parsed(); });
    if (named == commands.end())
        return commands.front();
    // What stands before a command's name would go to the dashboard, and be ignored.
    if (!program.parse_order().empty())
        throw CLI::ValidationError("Put options and files after '" + named->parser->get_name() + "'");
    return *named;
}

/// The last first. The parser would take a file's name in square brackets for a list.
std::vector<std::string> wordsForParser(std::span<char*> arguments)
{
    std::vector<std::string> words(arguments.rbegin(), arguments.rend());
    for (std::string& word : words) {
        if (word.starts_with('[') && word.ends_with(']') && QFileInfo::exists(QString::fromStdString(word)))
            word.insert(0, "./");
    }
    return words;
}

int parseAndRun(std::span<char*> arguments)
{
    // Qt would turn such bytes into other characters, and a file or a command's word with them.
    for (const char* word : arguments.subspan(1)) {
        if (QString::fromUtf8(word).toUtf8() != word)
            throw UsageError(QCoreApplication::translate(
                                 "main", "'%1' is not valid UTF-8; rename it, or put the command in a script.")
                                 .arg(QString::fromUtf8(word)));
    }

    CLI::App program("Countertop puts power, GPU load and CPU events on one timeline, live and in saved sessions.",
                     "countertop");
    // Or on Windows a path that begins with a slash would be an option.
    program.allow_windows_style_options(false);
    program.get_formatter()->column_width(26);
    program.set_version_flag("--version", "Countertop " COUNTERTOP_VERSION);
    program.require_subcommand(0, 1);
    const std::array commands{
        addDashboardCommand(program), addListCommand(program),    addCheckCommand(program), addExplainCommand(program),
        addRecordCommand(program),    addWatchCommand(program),   addRunCommand(program),   addMarkCommand(program),
        addReportCommand(program),    addCompareCommand(program), addPlotCommand(program),  addCutCommand(program),
        addImportCommand(program),    addExportCommand(program),  addServeCommand(program),
    };
    program.footer(programFooter);
    for (const Command& command : commands)
        withholdAbsentOptions(*command.parser);

    // A command that is to be run gets its words untouched by the parser.
    const bool takesRest = std::ranges::any_of(commands, [&](const Command& command) {
        return command.takesRest && arguments.size() > 1 && command.parser->get_name() == arguments[1];
    });
    const auto dashes = takesRest ? std::ranges::find(arguments, std::string_view("--")) : arguments.end();
    QStringList rest;
    for (auto word = dashes; word != arguments.end(); ++word)
        rest << QString::fromLocal8Bit(*word);

    try {
        program.parse(wordsForParser({arguments.begin() + 1, dashes}));
        const Command& command = chosenCommand(program, commands);
        startLogging();
        const bool draws = command.needsFontsFor != nullptr && command.needsFontsFor->count() > 0;
        const auto application = makeApplication(draws ? Command::Needs::Fonts : command.needs, arguments.data());
        chooseLanguage(command.needs);
        return command.run(rest.mid(1));
    } catch (const CLI::Success& helpOrVersion) {
        return program.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        const auto named = program.get_subcommands();
        const std::string name = named.empty() ? "" : named.front()->get_name() + ' ';
        return fail(WrongCall, QString::fromStdString(error.what() + ("; see 'countertop " + name + "--help'.")));
    }
}

} // namespace
} // namespace countertop

int main(int argc, char** argv)
{
    using namespace countertop;
    prepareProcess();
    const auto finishLog = qScopeGuard([] { stopLogging(); });
    try {
        return parseAndRun({argv, static_cast<std::size_t>(argc)});
    } catch (const ExpressionError& error) {
        printMessage(error.problem());
        for (const QString& line : error.picture())
            printMessage("  " + line);
        return WrongCall;
    } catch (const UsageError& error) {
        return fail(WrongCall, error.message());
    } catch (const std::bad_alloc&) {
        return fail(Failure, QCoreApplication::translate(
                                 "main", "There is not enough memory; choose fewer counters or a shorter range."));
    } catch (const std::exception& error) {
        spdlog::error("{}", error.what());
        return fail(Failure, QString::fromUtf8(error.what()));
    }
}
