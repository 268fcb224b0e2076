#pragma once

#include <QTest>

#include <cmath>
#include <map>
#include <memory>

namespace countertop::test {

using TestFactory = std::unique_ptr<QObject> (*)();
std::map<QString, TestFactory>& testClasses();

template <typename Test>
bool registerTest()
{
    const QString name = QString(Test::staticMetaObject.className()).section("::", -1);
    return testClasses().emplace(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); }).second;
}

/// Points HOME and the XDG folders at a temporary one, and seeds the property tests. Before the application object.
void isolateEnvironment();

/// Runs the class that the first argument names, passing the others to Qt Test; with no name, all classes.
int runTests();

inline bool isOnLinux()
{
    return QSysInfo::kernelType() == "linux";
}

inline bool isNear(double actual, double expected, double tolerance)
{
    return std::abs(actual - expected) <= tolerance;
}

} // namespace countertop::test

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(countertop::test::isNear(actual, expected, tolerance),                                                    \
             qPrintable(QString("%1 is not %2")                                                                        \
                            .arg(static_cast<double>(actual), 0, 'g', 12)                                              \
                            .arg(static_cast<double>(expected), 0, 'g', 12)))

#define NEED_LINUX(what)                                                                                               \
    if (!countertop::test::isOnLinux())                                                                                \
    QSKIP("Only Linux has " what ".")

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
