#include "acquisition/sources/gpu/malivideo/VideoFinder.h"

#include "acquisition/sources/gpu/malivideo/AmvxCollector.h"
#include "acquisition/sources/gpu/malivideo/EngineCollector.h"

namespace countertop::malivideo {
namespace {

constexpr auto engineDevice = "dev/mv500";

} // namespace

VideoFinder::VideoFinder(SysRoot root, std::shared_ptr<const Setup> setup, std::vector<std::string> wishes)
    : LinuxFinder(std::move(root))
    , m_setup(std::move(setup))
    , m_wishes(std::move(wishes))
{
}

std::string VideoFinder::fingerprint(const SysRoot& root)
{
    return std::string(root.exists(engineDevice) ? " mv500" : "") + (AmvxCollector::isPresentOn(root) ? " amvx" : "");
}

Discovery VideoFinder::discover()
{
    Discovery found;
    if (AmvxCollector::isPresentOn(root()))
        found.parts.push_back(std::make_unique<AmvxCollector>(root()));
    if (root().exists(engineDevice))
        found.parts.push_back(std::make_unique<EngineCollector>(m_setup));
    for (const std::string& wish : m_wishes) {
        if (found.parts.empty() && wish.starts_with(idPrefix)) {
            found.refusals.push_back(
                {wish,
                 {Phrase::tr("There is no Mali video engine here: no /dev/mv500, and no amvx driver."),
                  Phrase::tr("Load its driver, or use --connect to reach a device that has one.")}});
        }
    }
    return found;
}

} // namespace countertop::malivideo
