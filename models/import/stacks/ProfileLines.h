#pragma once

#include <QCoreApplication>

#include <istream>
#include <optional>
#include <string_view>
#include <vector>

namespace countertop {

/// The lines of a file of stacks, and a count of those that could not be read.
class ProfileLines {
    Q_DECLARE_TR_FUNCTIONS(countertop::ProfileLines)

public:
    ProfileLines(std::istream& text, QString path);

    /// Without blanks at its end; valid until the next call. Throws Error.
    std::optional<std::string_view> next();
    /// The latest one.
    void skip();
    /// Throws Error if they are past the limit.
    void checkCount(std::size_t samples) const;
    QStringList notes() const;

private:
    std::istream& m_text;
    QString m_path;
    std::vector<char> m_line;
    qint64 m_number = 0;
    qint64 m_skipped = 0;
    qint64 m_firstSkipped = 0;
};

} // namespace countertop
