#include "models/view/PlotPlan.h"
#include "models/view/Tile.h"
#include "tests/support/Logs.h"

namespace countertop::test {
namespace {

QString idsAtFirstSight(const Session& session, const Selection& counters)
{
    QStringList ids;
    for (const CounterIndex counter : counters)
        ids << QString::fromStdString(session.catalogue()[counter].id.text());
    return ids.join(' ');
}

} // namespace

class LogFirstViewTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachThingOnce()
    {
        const Imported log = importText("fps,frametime,cpu_load,cpu_power,gpu_power,gpu_temp,swap_used,elapsed\n"
                                        "50,20,10,0,100,60,0,20000000\n50,20,10,0,100,60,0,40000000\n");
        const Session& session = log.saved.session;
        const Selection shown = initiallyShown(session);
        QCOMPARE(idsAtFirstSight(session, shown),
                 "power/gpu cpu/load mangohud/frames mangohud/frametime mangohud/gpu-temp");
        QCOMPARE(planPlots(session, shown, MissingPlots::Omit).front().title, "Frame rate");
        QCOMPARE(idsAtFirstSight(session, planTiles(session.catalogue(), session.catalogue().all())),
                 "mangohud/frames power/gpu cpu/load mangohud/gpu-temp");
    }

    void showsTheUsualFiguresOfALongLog()
    {
        QByteArray header = "Date,Time,CPU Package Power [W],CPU Package [°C],CPU Package [°C],IA: PROCHOT "
                            "[Yes/No],IA: VR TDC [Yes/No]";
        QByteArray cells = ",20,60,61,Yes,No";
        for (int rail = 0; rail < 30; ++rail) {
            header += ",Rail " + QByteArray::number(rail) + " [V]";
            cells += ",1.2";
        }
        const Imported log =
            importText(header + "\n1.3.2025,10:0:1.000" + cells + "\n1.3.2025,10:0:2.000" + cells + '\n');
        QCOMPARE(idsAtFirstSight(log.saved.session, initiallyShown(log.saved.session)),
                 "power/cpu hwinfo/cpu-package hwinfo/ia-prochot");
    }

    void showsATableOfZeros()
    {
        QCOMPARE(initiallyShown(importText("time_s,a,b\n1,0,0\n2,0,0\n").saved.session).size(), 2U);
    }
};

const bool hasLogFirstViewTest = registerTest<LogFirstViewTest>();

} // namespace countertop::test

#include "LogFirstViewTest.moc"
