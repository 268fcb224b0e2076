#pragma once

#include "app/options/AnonymousFlag.h"
#include "app/options/CounterOptions.h"
#include "app/options/LogOptions.h"
#include "app/options/OpenCandidates.h"
#include "models/storage/SessionReader.h"

#include <QFileInfo>

namespace countertop {

void printCaveats(const SavedSession& saved);

/// A saved session, and the part of it to look at.
class ReviewOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::ReviewOptions)

public:
    using Review = std::function<void(const Session&, const Selection&, TimeRange)>;

    void addTo(CLI::App& parser);
    QString path() const { return pathArgument(m_path); }
    /// For a page or a picture.
    QString title() const { return m_anonymity.nameFor(QFileInfo(path()).fileName()); }
    bool namesCounters() const { return m_counters.isGiven(); }

    /// Opens the file for `review`, and afterwards warns of damage or of an unfinished recording.
    void open(const Review& review) const;

    /// Of this file and further ones. Throws Error.
    OpenCandidates openCandidates(std::vector<std::string> morePaths) const;

private:
    TimeRange rangeIn(const Session& session) const;

    std::string m_path;
    TimeOption m_from;
    TimeOption m_to;
    const CLI::Option* m_namedRange = nullptr;
    LogOptions m_logs;
    CounterOptions m_counters;
    AnonymousFlag m_anonymity;
};

} // namespace countertop
