#include "models/import/parsing/LogNotes.h"

#include "models/import/parsing/LogText.h"

namespace countertop {
namespace {

constexpr qsizetype mostListedInNote = 5;
constexpr std::size_t mostLogNotes = 200;

} // namespace

LogNotes::Entry* LogNotes::entryFor(const QString& sentence)
{
    if (const auto known = std::ranges::find(m_entries, sentence, &Entry::sentence); known != m_entries.end())
        return &*known;
    return m_entries.size() < mostLogNotes ? &m_entries.emplace_back(Entry{.sentence = sentence}) : nullptr;
}

void LogNotes::add(const QString& sentence)
{
    entryFor(sentence);
}

void LogNotes::addForLine(const QString& sentence, std::string_view example)
{
    Entry* entry = entryFor(sentence);
    if (entry == nullptr || std::exchange(entry->lastLine, m_line) == m_line)
        return;
    if (++entry->lineCount == 1)
        entry->example = excerptOf(example);
    if (entry->lineCount <= mostListedInNote)
        entry->firstLines << QString::number(m_line);
}

void LogNotes::skipLine(std::string_view text)
{
    addForLine(tr("Skipped, as no row of the log."), text);
}

void LogNotes::skipCutLine()
{
    addForLine(tr("Skipped, as it is cut short."));
}

void LogNotes::refuseLine(const QString& why) const
{
    throw Error(tr("Cannot open %1. Line %2: %3").arg(m_path, QString::number(m_line), why));
}

void LogNotes::refuse(const QString& why) const
{
    throw Error(tr("Cannot open %1. %2").arg(m_path, why));
}

QStringList LogNotes::all() const
{
    QStringList notes;
    for (const Entry& entry : m_entries) {
        if (entry.lineCount == 0) {
            notes << entry.sentence;
            continue;
        }
        QString lines = listOf(entry.firstLines, entry.lineCount);
        if (!entry.example.isEmpty())
            lines = (entry.lineCount == 1 ? tr("%1 (“%2”)") : tr("%1 (first “%2”)")).arg(lines, entry.example);
        notes << (entry.lineCount == 1 ? tr("Line %1: %2") : tr("Lines %1: %2")).arg(lines, entry.sentence);
    }
    if (m_entries.size() == mostLogNotes)
        notes << tr("Further notes on this log are left out.");
    return notes;
}

QString LogNotes::listOf(const QStringList& items, qsizetype count)
{
    const QString listed = items.mid(0, mostListedInNote).join(", ");
    const qsizetype more = std::max(count, items.size()) - mostListedInNote;
    return more > 0 ? tr("%1 and %2 more").arg(listed, QString::number(more)) : listed;
}

} // namespace countertop
