#pragma once

#include "models/import/LogImport.h"

#include <CLI/App.hpp>

namespace countertop {

/// What another tool's log may leave open, for every command that reads a file.
class LogOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::LogOptions)

public:
    /// After the command's own options: if it has an --interval, that serves for logs too.
    void addTo(CLI::App& parser);

    /// Throws UsageError.
    ImportOptions value() const;

    /// Sessions, streams or logs. A long import shows its progress on a terminal.
    std::vector<Imported> open(const QStringList& paths) const;

private:
    const CLI::App* m_parser = nullptr;
};

/// For ImportOptions::progress. The line is cleared when the last copy goes.
std::function<bool(double)> importProgressLine();

} // namespace countertop
