#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <span>
#include <vector>

namespace countertop {

/// What a comparison, a ranking or a command's runs have to say, for the terminal, Markdown, HTML and the window alike.
struct ResultSheet {
    Q_DECLARE_TR_FUNCTIONS(countertop::ResultSheet)

public:
    enum class Tone : std::uint8_t { Plain, Noise, Better, Worse, Section };

    struct Row {
        QStringList cells; ///< The first is text, and the others are figures.
        Tone tone = Tone::Plain;
        QString name; ///< For people, where the first cell is an id.
        bool isOfCommand = false;
    };

    QString answer;
    QStringList warnings;
    QStringList heading;
    std::vector<Row> rows;
    QString method; ///< How to read the table.
    qsizetype changeColumn = 3;

    /// Puts the command's rows before the machine's, under a heading each. A duration alone needs none.
    void separateScopes();

    /// The heading and the rows, all equally long.
    std::vector<QStringList> cells() const;

    /// The table and the answer, for a terminal.
    QString text() const;
    QString tableAsText() const;
    QString tableAsMarkdown() const;
};

struct NamedWarnings {
    QString name;
    QStringList lines;
};

/// Each is said once, after the names of those that it concerns unless that is all. Empty lines are left out.
QStringList joinWarnings(std::span<const NamedWarnings> all);

/// The first few of many, and how many more there are.
QStringList firstWarningsOf(const QStringList& warnings);

} // namespace countertop
