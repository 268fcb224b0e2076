#pragma once

#include "models/base/Task.h"

#include <exception>
#include <string>

class QIODevice;

namespace countertop {

/// The fewest digits that read back as the same number, whatever the locale.
std::string exactDigits(double number);

/// Collects an export's small writes, and ends the export when it is cancelled or the device takes no more.
class ExportOutput {
public:
    /// runExport() catches it.
    struct Closed : std::exception {};

    ExportOutput(QIODevice& device, Progress* progress)
        : m_device(device)
        , m_progress(progress)
    {
    }

    ExportOutput& operator<<(std::string_view bytes);
    ExportOutput& operator<<(double number) { return *this << exactDigits(number); }
    ExportOutput& operator<<(char) = delete;
    /// The last thing to call.
    void flush();

private:
    QIODevice& m_device;
    Progress* m_progress;
    std::size_t m_written = 0;
    std::string m_waiting;
};

} // namespace countertop
