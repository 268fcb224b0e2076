#pragma once

#include "acquisition/core/Source.h"
#include "acquisition/platform/linux/FileDescriptor.h"

#include <filesystem>
#include <memory>

namespace countertop {

class FileLog;

/// A file of procfs or sysfs that is opened once and read from its start each time.
class KernelFile {
public:
    enum class Delivery : std::uint8_t {
        AtOnce,     ///< One read gives it all, as with sysfs and most of procfs.
        PageByPage, ///< A table that the kernel hands out a page at a time.
    };

    /// A file in a captured tree may be replaced by another, which the kernel's own never are.
    KernelFile(std::filesystem::path path, bool mayBeReplaced, Delivery delivery, std::shared_ptr<FileLog> log = {});

    /// The text is valid until the next read. After a failure, the next read opens the file anew.
    std::optional<std::string_view> read();
    std::optional<std::uint64_t> readCount();

    bool isForbidden() const;

    /// Why the last read failed or, if it did not, that its text was of no use.
    Problem problem() const;

private:
    bool ensureOpen();
    std::nullopt_t fail(int error);

    std::filesystem::path m_path;
    bool m_mayBeReplaced;
    Delivery m_delivery;
    std::shared_ptr<FileLog> m_log; ///< Null but for a capture.
    FileDescriptor m_file;
    std::string m_buffer;
    int m_error = 0;
};

} // namespace countertop
