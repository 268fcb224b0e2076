#include "acquisition/core/SlotAllocator.h"

#include "tests/support/TestMain.h"

#include <rapidcheck.h>

#include <numeric>
#include <random>

namespace countertop::test {
namespace {

/// Written from the definition: a resource has one user, or users that all give it the same setting.
bool isValidAssignment(const std::vector<SlotDemand>& demands, const std::vector<std::size_t>& choices)
{
    std::map<std::uint32_t, std::optional<std::uint64_t>> settings;
    for (std::size_t demand = 0; demand < choices.size(); ++demand) {
        for (const SlotClaim& claim : demands[demand].at(choices[demand])) {
            const auto [held, isFirst] = settings.emplace(claim.resource, claim.setting);
            if (!isFirst && !(claim.setting && held->second == claim.setting))
                return false;
        }
    }
    return true;
}

bool fitsByBruteForce(const std::vector<SlotDemand>& demands, std::vector<std::size_t> choices = {})
{
    if (choices.size() == demands.size())
        return isValidAssignment(demands, choices);
    const std::size_t options = demands[choices.size()].size();
    for (choices.push_back(0); choices.back() < options; ++choices.back()) {
        if (fitsByBruteForce(demands, choices))
            return true;
    }
    return false;
}

std::vector<SlotDemand> randomDemands(std::mt19937_64& random)
{
    const auto resources = 3 + random() % 10;
    const auto mostClaims = 1 + random() % 3;
    std::vector<SlotDemand> demands(random() % 7);
    for (SlotDemand& demand : demands) {
        demand.resize(random() % 50 == 0 ? 0 : 1 + random() % 3);
        for (SlotOption& option : demand) {
            option.resize(1 + random() % mostClaims);
            for (SlotClaim& claim : option) {
                claim.resource = static_cast<std::uint32_t>(random() % resources);
                claim.setting = random() % 4 == 0 ? std::optional(random() % 2) : std::nullopt;
            }
        }
    }
    return demands;
}

void checkAgainstBruteForce(const std::vector<SlotDemand>& demands)
{
    const SlotAllocation found = allocateSlots(demands);
    RC_ASSERT(found.fits() == fitsByBruteForce(demands));
    if (found.fits()) {
        RC_ASSERT(found.choices.size() == demands.size());
        RC_ASSERT(isValidAssignment(demands, found.choices));
        return;
    }
    std::vector<SlotDemand> conflict;
    conflict.reserve(found.conflict.size());
    for (const std::size_t demand : found.conflict)
        conflict.push_back(demands.at(demand));
    RC_ASSERT(!fitsByBruteForce(conflict));
    for (std::ptrdiff_t dropped = 0; dropped < std::ssize(conflict); ++dropped) {
        std::vector<SlotDemand> fewer = conflict;
        fewer.erase(fewer.begin() + dropped);
        RC_ASSERT(fitsByBruteForce(fewer));
    }
}

} // namespace

class SlotAllocatorTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            std::mt19937_64 random(seed);
            for (int round = 0; round < 20; ++round)
                checkAgainstBruteForce(randomDemands(random));
        }));
    }

    // Plain backtracking would try 24! arrangements.
    void pigeonholesAreSeenAtOnce()
    {
        SlotDemand anySlot;
        for (std::uint32_t slot = 0; slot < 24; ++slot)
            anySlot.push_back({{slot}});

        std::vector<std::size_t> first25(25);
        std::iota(first25.begin(), first25.end(), 0);
        QCOMPARE(allocateSlots(std::vector(40, anySlot)).conflict, first25);

        const std::vector full(24, anySlot);
        const SlotAllocation found = allocateSlots(full);
        QCOMPARE(found.choices.size(), full.size());
        QVERIFY(isValidAssignment(full, found.choices));
    }

    void aPickyNeedMovesAnEasyOneAside()
    {
        QVERIFY(fitsAtOnce({}));
        QVERIFY(fitsAtOnce(std::vector<SlotNeed>{{3, 0b111}, {3, 0b011}, {3, 0b001}}));
        QVERIFY(!fitsAtOnce(std::vector<SlotNeed>{{3, 0b011}, {3, 0b011}, {3, 0b001}}));
        QVERIFY(!fitsAtOnce(std::vector<SlotNeed>(3, {2, 0b111})));
        QVERIFY(fitsAtOnce(std::vector<SlotNeed>(64, {64, ~std::uint64_t{0}})));
    }
};

const bool hasSlotAllocatorTest = registerTest<SlotAllocatorTest>();

} // namespace countertop::test

#include "SlotAllocatorTest.moc"
