#pragma once

#include "acquisition/core/Headlines.h"
#include "acquisition/core/UniqueNames.h"
#include "models/import/LogImport.h"
#include "models/import/parsing/LogBuilder.h"
#include "models/import/parsing/LogFormat.h"

namespace countertop {

/// Makes a session of what a builder has got so far, with headlines and runs. Asked again, it keeps its counters'
/// indices.
class LogSession {
    Q_DECLARE_TR_FUNCTIONS(countertop::LogSession)

public:
    LogSession(LogBuilder& builder, const LogFormat& format);

    /// None before the first sample.
    std::optional<Imported> take(bool isFinished);

private:
    struct Combined {
        std::vector<CounterId> parts;
        std::size_t series = 0;
        Timestamp end;
    };

    CounterId idOf(const LogBuilder::Column& column);
    Counter describe(std::size_t index) const;
    bool hasUsedInterval() const;
    std::optional<Phrase> intervalCaveat() const;
    std::vector<Headline> headlinesOf(const Catalogue& columns, std::span<const std::size_t> indices) const;
    std::size_t combine(const Headline& headline, std::span<const std::size_t> indices);
    void list(Counter counter, std::size_t series);
    std::vector<TimeRange> runs() const;
    std::pair<WallTime, LogDating> wallStart() const;
    void noteAssumptions() const;
    void refuseLoneMoment(const Catalogue& columns) const;
    void markFirstView(Session& session) const;

    LogBuilder* m_builder;
    const LogFormat* m_format;
    UniqueNames m_uniqueNames{"-"};
    std::vector<CounterId> m_ids; ///< By column.
    std::map<CounterId, std::size_t> m_columnOf;
    std::map<CounterId, Combined> m_combined;
    Catalogue m_catalogue;
    std::vector<std::size_t> m_series; ///< By counter.
};

} // namespace countertop
