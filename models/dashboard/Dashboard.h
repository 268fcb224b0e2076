#pragma once

#include "models/dashboard/Threshold.h"
#include "models/derived/DerivedDefinition.h"

#include <QJsonObject>

namespace countertop {

class Session;

/// What to show, and how. It names counters by id or glob, so it suits any machine; what one lacks is left out.
struct Dashboard {
    struct ArrangedPlot {
        QString title;
        std::vector<std::string> patterns;

        bool operator==(const ArrangedPlot&) const = default;
    };

    QString name;
    std::vector<ArrangedPlot> plots;
    std::vector<std::string> patterns; ///< Shown too, below the plots, in those that suit them.
    std::vector<DerivedDefinition> derived;
    std::map<CounterId, QString> names;
    std::map<CounterId, QString> colours; ///< One of colourNames, or "#rrggbb".
    std::vector<Threshold> thresholds;

    /// The themes' colours for curves, in their order.
    static const QStringList& colourNames();

    /// Throws Error, which names `origin`.
    static Dashboard fromJson(const QJsonObject& json, const QString& origin);
    QJsonObject toJson() const;

    /// The one that a session was last shown with; empty if there is none.
    static Dashboard of(const Session& session);
    /// Gives the session its derived counters and names, and makes it the session's. Derived counters of the
    /// session's earlier dashboard go if this one lacks them.
    void applyTo(Session& session) const;

    /// What to put into a catalogue that was made for the `earlier` dashboard; nothing if that is up to date.
    std::vector<Counter> changesTo(const Catalogue& catalogue, const Dashboard& earlier) const;
    Catalogue renamed(Catalogue catalogue) const;

    /// What to ask the hardware for.
    std::vector<std::string> wishes() const;
    /// With the limits of those counters.
    Selection selection(const Catalogue& catalogue) const;

    bool operator==(const Dashboard&) const = default;
};

} // namespace countertop
