#pragma once

#include "models/session/Session.h"

#include <CLI/App.hpp>

namespace countertop {

/// --anonymous, for what is to be shared.
class AnonymousFlag {
public:
    void addTo(CLI::App& parser);

    void applyTo(Session& session) const;
    /// To a finished recording. Throws Error.
    void applyToFile(const QString& path) const;
    /// What to call the file that is given in this place, counted from 0.
    QString nameFor(const QString& name, std::size_t place = 0) const;

private:
    bool m_isGiven = false;
};

} // namespace countertop
