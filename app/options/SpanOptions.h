#pragma once

#include "models/live/CommandSpans.h"

#include <QCoreApplication>

namespace CLI {
class App;
}

namespace countertop {

/// Where the spans of a measured command are taken from.
class SpanOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::SpanOptions)

public:
    void addTo(CLI::App& parser);
    /// Throws UsageError.
    SpanSources sources(bool hasCommand) const;

private:
    static std::optional<QRegularExpression> checked(const char* option, const std::optional<std::string>& pattern);

    bool m_isOff = false;
    std::optional<std::string> m_mark;
    std::optional<std::string> m_begin;
    std::optional<std::string> m_end;
    std::optional<std::string> m_units;
};

} // namespace countertop
