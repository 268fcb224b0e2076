#include "acquisition/sources/cpu/stacks/PerfMap.h"

#include "acquisition/platform/linux/FileDescriptor.h"
#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/text/Blanks.h"
#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace countertop {

namespace {

constexpr std::int64_t largestPerfMap = 256 << 20;

FileDescriptor openPerfMap(ProcessId process, Timestamp born)
{
    const std::string number = std::to_string(static_cast<int>(process));
    const std::string folder = "/proc/" + number;
    struct stat owner{};
    std::string path = "/tmp/perf-" + number + ".map";
    if (::stat((folder + "/root").c_str(), &owner) == 0 && ::stat(folder.c_str(), &owner) == 0) {
        // In a container, it has another number and another /tmp.
        const std::string status = SysRoot("/").text(folder.substr(1) + "/status");
        const std::string_view numbers = lineAfter(status, "NSpid:").value_or(number);
        path = folder + "/root/tmp/perf-" + std::string(numbers.substr(numbers.rfind('\t') + 1)) + ".map";
    } else {
        owner.st_uid = ::geteuid();
    }

    FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    struct stat status{};
    // Anyone can write to /tmp. A file's time is coarser than the clock's.
    const bool isOwn = ::fstat(file.number(), &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_uid == owner.st_uid &&
                       WallTime(std::chrono::seconds(status.st_mtime)) + 2s > wallTimeAt(born);
    return isOwn ? std::move(file) : FileDescriptor();
}

std::optional<std::uint64_t> takeHexadecimal(std::string_view& line)
{
    const std::string_view word = takeWord(line);
    return parseWhole<std::uint64_t>(word.substr(word.starts_with("0x") ? 2 : 0), 16);
}

} // namespace

void PerfMap::catchUp(ProcessId process, Timestamp born)
{
    const FileDescriptor file = openPerfMap(process, born);
    std::array<char, 16'384> piece{};
    while (file.isOpen() && m_readBytes < largestPerfMap) {
        const ssize_t count = ::pread(file.number(), piece.data(), piece.size(), m_readBytes);
        if (count <= 0)
            return;
        m_readBytes += count;
        for (const char letter : std::span(piece).first(count)) {
            if (letter == '\n')
                addLine(std::exchange(m_unended, {}));
            else if (m_unended.size() < 2 * longestFunctionName)
                m_unended += letter;
        }
    }
}

void PerfMap::addLine(std::string_view line)
{
    const std::optional<std::uint64_t> begin = takeHexadecimal(line);
    const std::optional<std::uint64_t> size = takeHexadecimal(line);
    line = trimmed(line);
    if (!begin || !size || line.empty())
        return;
    StackFunction function{std::string(line), "[jit]"};
    // "py::FUNCTION:FILE". The file's folder would keep two checkouts from being compared.
    constexpr std::string_view python = "py::";
    if (const std::size_t colon = line.find(':', python.size());
        line.starts_with(python) && colon != std::string_view::npos) {
        const std::string file(line.substr(colon + 1));
        function = {std::string(line.substr(0, colon + 1)) + file.substr(file.rfind('/') + 1), pythonModule, {}, file};
    }
    m_functions.add(*begin, *begin + *size, std::move(function));
}

} // namespace countertop
