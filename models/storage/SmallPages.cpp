#include "models/storage/SmallPages.h"

#include "models/storage/FileSystem.h"
#include "models/storage/SessionFormat.h"

#include <QFileInfo>

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr int smallPageBytes = 512;

} // namespace

std::unique_ptr<PendingFile> copyInSmallPages(Database& finished, const QString& target, Overwrite overwrite)
{
    try {
        if (finished.mainFileSize() > mostBytesToCopy)
            return nullptr;
        auto copy = std::make_unique<PendingFile>(target, overwrite);
        if (SessionFormat::hasProcessTable(finished))
            copy->makePrivate();
        finished.copyInto(copy->path(), smallPageBytes);
        if (QFileInfo(copy->path()).size() < finished.mainFileSize())
            return copy;
    } catch (const std::exception& error) {
        spdlog::info("{} keeps its large pages: {}", target.toStdString(), error.what());
    }
    return nullptr;
}

std::optional<std::int64_t> shrinkInPlace(Database& finished, const QString& path)
{
    try {
        const std::int64_t editsBefore = finished.integer("PRAGMA data_version");
        const std::unique_ptr<PendingFile> copy = copyInSmallPages(finished, path, Overwrite::Yes);
        if (!copy)
            return std::nullopt;
        const std::int64_t bytes = QFileInfo(copy->path()).size();
        // An edit that waits for this lock then finds its file gone, and says so.
        const auto holdUnchanged = [&] {
            finished.execute("BEGIN IMMEDIATE");
            if (finished.integer("PRAGMA data_version") != editsBefore || finished.hasMoved())
                throw std::runtime_error("it has been changed meanwhile");
            // There, an edit that has it open keeps it from being replaced.
            if (!canWrittenFilesBeReplaced())
                finished.close();
        };
        copy->commit(holdUnchanged);
        return bytes;
    } catch (const std::exception& error) {
        spdlog::info("{} keeps its large pages: {}", path.toStdString(), error.what());
        return std::nullopt;
    }
}

} // namespace countertop
