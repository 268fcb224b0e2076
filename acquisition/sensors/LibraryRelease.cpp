#include "acquisition/sensors/LibraryRelease.h"

#include "acquisition/core/Log.h"
#include "acquisition/core/Time.h"

#include <future>
#include <thread>

namespace countertop {

void releaseWithoutHanging(std::shared_ptr<const void> link)
{
    constexpr Duration timeout = 250ms;
    try {
        std::packaged_task<void()> release([held = std::move(link)]() mutable { held.reset(); });
        const std::future<void> released = release.get_future();
        std::thread(std::move(release)).detach();
        released.wait_for(timeout);
    } catch (const std::exception& error) {
        writeLog(LogLevel::Warning,
                 std::string("A library was shut down without a thread of its own: ") + error.what());
    }
}

} // namespace countertop
