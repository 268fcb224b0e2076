#pragma once

#include "acquisition/core/Time.h"
#include "models/storage/PendingFile.h"

#include <CLI/App.hpp>

// Options that several commands share. Each group declares itself on a parser, and checks its values when asked for
// them, throwing UsageError or Error.

namespace countertop {

/// Qt would take a name that starts with a colon for one of its resources.
inline QString pathArgument(const std::string& word)
{
    return QString::fromStdString(word.starts_with(':') ? "./" + word : word);
}

/// In decimal, where the parser would take 010 for 8.
CLI::Validator wholeNumber(int least, int most);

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

} // namespace countertop
