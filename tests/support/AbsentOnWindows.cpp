// What only tests call that begin with NEED_LINUX().

#include "acquisition/Collectors.h"
#include "tests/support/FaultyDisk.h"

#include <stdexcept>

namespace countertop {

Hardware linuxHardware(const std::filesystem::path& /*root*/, const SourceSettings& /*settings*/,
                       const std::shared_ptr<FileLog>& /*log*/)
{
    throw std::logic_error("This test needs Linux.");
}

void test::setFaultyDisk(const char* /*folder*/) {}

int test::diskSyncs()
{
    throw std::logic_error("This test needs Linux.");
}

} // namespace countertop
