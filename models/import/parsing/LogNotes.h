#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace countertop {

/// Tells the user what was skipped or assumed in one log, in a few sentences however long it is.
class LogNotes {
    Q_DECLARE_TR_FUNCTIONS(countertop::LogNotes)

public:
    explicit LogNotes(QString path)
        : m_path(std::move(path))
    {
    }

    const QString& path() const { return m_path; }

    /// The line that the calls below are about. Only a parser that holds lines back has to set it.
    void setLine(std::int64_t line) { m_line = line; }

    /// A sentence on the whole log. It is said once.
    void add(const QString& sentence);
    /// A sentence on this line. All lines that get it are listed together, with the first one's `example`.
    void addForLine(const QString& sentence, std::string_view example = {});
    /// The line is no part of the format.
    void skipLine(std::string_view text);
    /// It is the last, and its writer was stopped in the middle of it.
    void skipCutLine();

    /// Throws Error with the file's name and the line's number. `why` has the cause and the remedy.
    [[noreturn]] void refuseLine(const QString& why) const;
    [[noreturn]] void refuse(const QString& why) const;

    QStringList all() const;

    /// "a, b, c and 7 more".
    static QString listOf(const QStringList& items, qsizetype count = 0);

private:
    struct Entry {
        QString sentence;
        QString example;
        QStringList firstLines;
        std::int64_t lastLine = 0;
        qsizetype lineCount = 0;
    };

    Entry* entryFor(const QString& sentence);

    QString m_path;
    std::int64_t m_line = 0;
    std::vector<Entry> m_entries;
};

} // namespace countertop
