#include "acquisition/sources/demo/DemoCollector.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class DemoTest : public QObject {
    Q_OBJECT

private slots:
    void saysThatItIsSimulated()
    {
        QVERIFY(DemoCollector::machine().simulated);
        const CollectorRig rig(std::make_unique<DemoCollector>());
        for (const QString& id : rig.ids())
            VERIFY_CONTAINS(rig.counter(id).description.english().c_str(), "Simulated");
    }

    void obeysPhysics()
    {
        CollectorRig rig(std::make_unique<DemoCollector>());
        rig.read(0s);
        double busiest = 0;
        for (Duration time = 250ms; time < 1min; time += 250ms) {
            const Values now = rig.read(time);
            QVERIFY(now["demo/wall"] > now["demo/package"] + now["demo/board"] + now["demo/dram"]);
            QVERIFY(now["cpu/load"] > 0 && now["cpu/load"] <= 100);
            QVERIFY(now["demo/gpu-load"] > 0 && now["demo/gpu-load"] <= 100);
            QVERIFY(now["cpu/load"] < 80 || now["demo/package"] > 50);
            busiest = std::max(busiest, now["cpu/load"]);
        }
        QVERIFY(busiest > 90);
    }
};

const bool hasDemoTest = registerTest<DemoTest>();

} // namespace countertop::test

#include "DemoTest.moc"
