#pragma once

#include <QCoreApplication>

#include <memory>

namespace countertop {

class FileClaim;

enum class Overwrite : bool { No, Yes };

/// An output that is written under a temporary name beside its target, and takes the target's name only when it is
/// whole. Whatever goes wrong before that, a file that was there stays as it was. A file that is being
/// recorded is never replaced. What a killed process leaves is removed by the next output to that folder. Failures
/// throw Error.
class PendingFile {
    Q_DECLARE_TR_FUNCTIONS(countertop::PendingFile)

public:
    PendingFile(const QString& target, Overwrite overwrite);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Where to write. It exists, and is empty.
    QString path() const { return m_temporary; }

    /// The absolute path that commit() gives it, with links followed.
    QString target() const { return m_target; }

    /// Its owner's alone, whatever the file that it replaces allowed.
    void makePrivate();
    void write(const std::function<void(QIODevice&)>& writeContent) const;
    /// From `makeRoom` until `takePossession` has returned, no other output takes the name.
    void commit(const std::function<void()>& makeRoom = {}, const std::function<void()>& takePossession = {});

private:
    void checkTarget() const;
    void rename();
    [[noreturn]] void failToWrite(const QString& cause) const;

    QString m_nameAsGiven;
    QString m_target;
    QString m_temporary;
    Overwrite m_overwrite;
    bool m_isPrivate = false;
    std::unique_ptr<FileClaim> m_claim;
};

/// With the files that SQLite keeps beside it. Where a file system has no permissions, it does nothing.
void keepFromOtherUsers(const QString& path);

/// Through a PendingFile.
void writeWholeFile(const QString& path, const QByteArray& contents, Overwrite overwrite);

} // namespace countertop
