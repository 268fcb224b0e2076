#pragma once

#include "acquisition/core/Collector.h"
#include "app/LogOptions.h"
#include "models/dashboard/Dashboard.h"
#include "models/file/PendingFile.h"
#include "models/file/SessionReader.h"
#include "models/link/Links.h"

#include <CLI/App.hpp>

// Options that several commands share. Each group declares itself on a parser, and checks its values when asked for
// them, throwing UsageError or Error.

namespace countertop {

/// Qt would take a name that starts with a colon for one of its resources.
inline QString pathArgument(const std::string& word)
{
    return QString::fromStdString(word.starts_with(':') ? "./" + word : word);
}

void printCaveats(const SavedSession& saved);
/// With the refusal of that id if there is one, and otherwise the nearest ids.
[[noreturn]] void throwNoMatch(const Catalogue& catalogue, const std::string& pattern);
/// Asks the connected machines for what they do not offer unasked, and waits for their answer.
void passOnWishes(Sampler& sampler, const std::vector<std::string>& patterns);

/// An option whose value is a length of time.
class TimeOption {
    Q_DECLARE_TR_FUNCTIONS(countertop::TimeOption)

public:
    void addTo(CLI::App& parser, const std::string& name, const std::string& help);
    std::optional<Duration> value() const;
    std::optional<Duration> positiveValue() const;

    /// "--from 5s", for a message.
    QString asTyped() const;

private:
    const CLI::Option* m_option = nullptr;
    std::string m_text;
};

class SourceOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::SourceOptions)

public:
    void addTo(CLI::App& parser);
    /// None if other machines take this one's place.
    Hardware hardware(const Wishes& wishes) const;
    /// Waits until all other machines have joined. The faults in their streams are printed for as long as `listener`
    /// lives.
    void connect(Links& links, const QObject& listener, bool reconnects) const;
    bool isThisMachine() const { return !m_demo && m_sysRoot == "/" && hasLocalMachine(); }
    bool hasLocalMachine() const
    {
        return m_commands.empty() || m_keepsLocal || m_demo || m_sysRootOption->count() > 0;
    }

private:
    Hardware plainHardware() const;

    std::string m_sysRoot = "/";
    const CLI::Option* m_sysRootOption = nullptr;
    bool m_demo = false;
    std::vector<std::string> m_commands;
    bool m_keepsLocal = false;
    std::map<std::string, std::string> m_settings;
};

/// Hardware to plan for, which need not be present.
class AbsentHardwareOption {
    Q_DECLARE_TR_FUNCTIONS(countertop::AbsentHardwareOption)

public:
    /// After the options of the sources, which it excludes.
    void addTo(CLI::App& parser);
    /// Null if none was named.
    std::unique_ptr<EventLibrary> library() const;

private:
    const CLI::Option* m_option = nullptr;
};

class CounterOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::CounterOptions)

public:
    /// --counters, --derive and --dashboard.
    void addTo(CLI::App& parser, const std::string& defaultHelp);
    /// Whether the options take the place of the default counters.
    bool isGiven() const { return !m_lists.empty() || m_dashboardName; }
    /// These are selected too, whatever the options say. Before anything else is asked.
    void require(const std::vector<std::string>& ids) { m_required = ids; }
    /// What to ask the hardware for.
    std::vector<std::string> wishes() const;
    /// The one that was named, or an empty one, with the counters of --derive.
    const Dashboard& dashboard() const;
    /// Throws unless all that --derive asks for can be computed. A dashboard's may be for other machines.
    void checkDerived(const Catalogue& catalogue) const;
    /// From a catalogue that has the derived counters.
    Selection select(const Catalogue& catalogue, Selection byDefault) const;
    /// Gives a saved session the dashboard and the derived counters, and selects from it: by default, all.
    Selection applyTo(Session& session) const;
    /// Picks from a catalogue that has grown.
    Sampler::Chooser chooser() const;

private:
    std::vector<std::string> patterns() const;
    void checkPatterns(const Catalogue& catalogue) const;
    Selection pick(const Catalogue& catalogue, Selection byDefault) const;

    std::vector<std::string> m_lists;
    std::vector<std::string> m_derivations;
    std::vector<std::string> m_required;
    std::optional<std::string> m_dashboardName;
    mutable std::optional<Dashboard> m_dashboard;
};

/// What to read from live hardware, and how often.
class SamplingOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::SamplingOptions)

public:
    SourceOptions sources;
    CounterOptions counters;

    void addTo(CLI::App& parser);
    Duration interval() const;
    bool namesProcess() const { return m_pid != 0; }
    /// `byDefault` is for when no --pid is given.
    Hardware hardware(EventScope byDefault = {}) const;
    /// Once the other machines have joined: passes on the wishes, declares the derived counters, and sets the sampler's
    /// interval and selection. Throws if that is empty.
    Selection start(Sampler& sampler) const;

private:
    int m_pid = 0;
    TimeOption m_interval;
};

class OutputOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::OutputOptions)

public:
    CLI::Option* addTo(CLI::App& parser, const std::string& help);
    bool isGiven() const { return m_option->count() > 0; }
    QString path() const { return pathArgument(m_path); }
    Overwrite overwrite() const { return m_force ? Overwrite::Yes : Overwrite::No; }

    /// Not even --force lets a result take the place of the session that it came from.
    QString pathOtherThan(const QString& input) const;

private:
    const CLI::Option* m_option = nullptr;
    std::string m_path;
    bool m_force = false;
};

/// A saved session, and the part of it to look at.
class ReviewOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::ReviewOptions)

public:
    using Review = std::function<void(const Session&, const Selection&, TimeRange)>;

    void addTo(CLI::App& parser);
    QString path() const { return pathArgument(m_path); }
    bool namesCounters() const { return m_counters.isGiven(); }

    /// Opens the file for `review`, and afterwards warns of damage or of an unfinished recording.
    void open(const Review& review) const;

private:
    TimeRange rangeIn(const Session& session) const;

    std::string m_path;
    TimeOption m_from;
    TimeOption m_to;
    const CLI::Option* m_namedRange = nullptr;
    LogOptions m_logs;
    CounterOptions m_counters;
};

} // namespace countertop
