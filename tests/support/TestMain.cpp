#include "tests/support/TestMain.h"

#include <QTemporaryDir>

#include <spdlog/spdlog.h>

namespace countertop::test {

std::map<QString, TestFactory>& testClasses()
{
    static std::map<QString, TestFactory> classes;
    return classes;
}

void isolateEnvironment()
{
    static const QTemporaryDir home;
    for (const char* name :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "QT_QPA_PLATFORM",
                             "QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"})
        qunsetenv(name);
    qputenv("LC_ALL", "C.UTF-8");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=60");
    spdlog::set_level(spdlog::level::off);
}

int runTests()
{
    const QStringList arguments = QCoreApplication::arguments();
    int failures = 0;
    bool hasRun = false;
    for (const auto& [name, make] : testClasses()) {
        if (arguments.size() > 1 && arguments[1] != name)
            continue;
        failures += QTest::qExec(make().get(), arguments.mid(0, 1) + arguments.mid(2));
        hasRun = true;
    }
    if (!hasRun)
        qCritical("There is no such test class.");
    return hasRun && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace countertop::test
