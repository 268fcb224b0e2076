#include "acquisition/Collectors.h"
#include "acquisition/sources/demo/DemoCollector.h"

namespace countertop {
namespace {

Collectors simulatedCollectors()
{
    Collectors all;
    all.push_back(std::make_unique<DemoCollector>());
    return all;
}

} // namespace

Hardware simulatedHardware()
{
    return {DemoCollector::machine(), &simulatedCollectors, {}};
}

} // namespace countertop
