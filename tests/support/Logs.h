#pragma once

#include "models/import/LogImport.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

/// In pieces of `pieceBytes`, as a file that grows gives them.
inline Imported importText(const QByteArray& text, const ImportOptions& options = {}, qsizetype pieceBytes = 1 << 16,
                           const QString& name = "test.log")
{
    LogImport import(name, options);
    for (qsizetype at = 0; at < text.size(); at += pieceBytes)
        import.feed({text.constData() + at, static_cast<std::size_t>(std::min(pieceBytes, text.size() - at))});
    return import.finish();
}

/// Empty if it opens.
inline QString refusalOfText(const QByteArray& text, const ImportOptions& options = {})
{
    try {
        importText(text, options);
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

/// Empty if there is no such counter.
inline Tally tallyOfId(const Imported& log, const std::string& id)
{
    const std::optional<CounterIndex> counter = log.saved.session.catalogue().find(CounterId(id));
    return counter ? log.saved.session.tally(*counter, allTime) : Tally();
}

inline Counter counterOfId(const Imported& log, const std::string& id)
{
    const std::optional<CounterIndex> counter = log.saved.session.catalogue().find(CounterId(id));
    return counter ? log.saved.session.catalogue()[*counter] : Counter();
}

inline QString notesOfLog(const Imported& log)
{
    return log.saved.faults.join('\n');
}

/// Each counter's id, unit and statistics, to compare two readings of one log.
inline QString figuresOfLog(const Imported& log)
{
    const Session& session = log.saved.session;
    QStringList lines;
    for (const CounterIndex index : session.catalogue().all()) {
        const Counter& counter = session.catalogue()[index];
        const Tally all = session.tally(index, allTime);
        lines << QString::asprintf("%s %s %d %.9g %.9g %.9g %.9g", counter.id.text().c_str(),
                                   symbol(counter.plotted()).c_str(), static_cast<int>(all.samples),
                                   toSeconds(all.covered), all.integral, all.min, all.max);
    }
    lines.sort();
    return QString::number(toSeconds(session.range().length())) + '\n' + lines.join('\n');
}

} // namespace countertop::test
