#include "models/check/Capture.h"

#include "acquisition/sampling/Sampler.h"
#include "models/base/Error.h"
#include "models/check/Anonymiser.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>

namespace countertop {
namespace {

namespace fs = std::filesystem;

/// Copies single paths of a tree, with the folders and links that lead to them.
class TreeCopier {
public:
    TreeCopier(fs::path from, fs::path to)
        : m_from(std::move(from))
        , m_to(std::move(to))
    {
    }

    void copy(const fs::path& path, const std::string& text)
    {
        // What this user may not read is left out, so that it gives no counter in the copy either.
        const QFileInfo original(m_from / path);
        if (!original.exists() || (original.isFile() ? !original.isReadable() : !original.isDir()))
            return;
        fs::path real;
        for (const fs::path& name : path) {
            const fs::path next = fs::canonical(m_from / real / name).lexically_relative(m_from);
            if (*next.begin() == "..")
                return;
            if (fs::is_symlink(m_from / real / name))
                link(real / name, m_anonymiser.path(next).lexically_relative(m_anonymiser.path(real)));
            real = next == "." ? fs::path() : next;
        }
        const fs::path copy = m_to / m_anonymiser.path(real);
        fs::create_directories(original.isDir() ? copy : copy.parent_path());
        // One file may have been reached by several ways, and read through only one.
        if (original.isFile() && (!text.empty() || !fs::exists(copy))) {
            std::ofstream file;
            file.exceptions(std::ios::failbit | std::ios::badbit);
            file.open(copy, std::ios::binary);
            file << m_anonymiser.text(real, text) << std::flush;
        }
    }

    void link(const fs::path& path, const fs::path& target)
    {
        const fs::path copy = m_to / m_anonymiser.path(path);
        fs::create_directories(copy.parent_path());
        if (!fs::is_symlink(copy))
            fs::create_symlink(target, copy);
    }

private:
    fs::path m_from;
    fs::path m_to;
    Anonymiser m_anonymiser;
};

void readEveryFile(Hardware hardware)
{
    Sampler sampler(std::move(hardware));
    const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
    Selection counters = catalogue->all();
    // These talk to devices, of which nothing can be copied.
    std::erase_if(counters, [&](CounterIndex one) {
        const std::string& source = (*catalogue)[one].source;
        return source == "adreno" || source == "mali-video" || source == "netburst";
    });
    sampler.select(counters);
    sampler.readNow();
}

void copyFiles(const FileLog::Files& files, const fs::path& root, const fs::path& folder)
{
    static const QRegularExpression ofAProcess(R"(^proc/(\d+|self|thread-self)(/|$))");
    static const QRegularExpression ofAClient(R"(^proc/\d+/fdinfo/\d+$)");
    TreeCopier copier(root, folder);
    for (const auto& [whole, text] : files) {
        const fs::path path = whole.lexically_relative(root);
        const QString name = QString::fromStdString(path.generic_string());
        try {
            if (name.contains(ofAClient) && !text.empty()) {
                // Only the GPUs' clients are kept of the processes.
                const fs::path process = path.parent_path().parent_path();
                const fs::path descriptor = process / "fd" / path.filename();
                copier.link(descriptor, fs::read_symlink(root / descriptor));
                copier.copy(path, text);
                copier.copy(process / "comm", "program-" + process.filename().generic_string() + '\n');
            } else if (!name.contains(ofAProcess) && *path.begin() != "dev") {
                copier.copy(path, text);
            }
        } catch (const fs::filesystem_error& failure) {
            // A process or a device may have gone since it was read.
            if (failure.code() != std::errc::no_such_file_or_directory)
                throw;
        }
    }
}

} // namespace

void captureMachine(const fs::path& root, const std::function<Hardware(const std::shared_ptr<FileLog>&)>& makeHardware,
                    const QString& folder)
{
    const QFileInfo target(QDir::cleanPath(folder));
    if (target.exists() &&
        (!target.isDir() || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        throw Error(
            QCoreApplication::translate("Capture", "%1 exists already; name a new or empty folder for the capture.")
                .arg(folder));
    const auto failure = [&](const QString& cause) {
        return Error(QCoreApplication::translate("Capture", "Cannot save the capture as %1: %2. Choose another folder.")
                         .arg(folder, cause));
    };
    const QTemporaryDir pending(target.absoluteFilePath() + ".part-XXXXXX");
    if (!pending.isValid())
        throw failure(pending.errorString());

    const auto log = std::make_shared<FileLog>();
    readEveryFile(makeHardware(log));
    try {
        copyFiles(log->files(), root, pending.path().toStdString());
        // So that whoever ran it with sudo can read it.
        fs::permissions(pending.path().toStdString(), fs::perms(0755));
        fs::rename(pending.path().toStdString(), target.filesystemAbsoluteFilePath());
    } catch (const std::system_error& error) {
        throw failure(QString::fromStdString(error.code().message()));
    }
}

} // namespace countertop
