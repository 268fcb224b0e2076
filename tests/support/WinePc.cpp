#include "tests/support/WinePc.h"

#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <filesystem>

namespace countertop::test {
namespace {

const QString windowsAgent = sourcePath("build/release/agents/countertop-agent.exe");
const QString windowsStandIns = sourcePath("build/agent-windows/tests/windows/");
constexpr auto controlSet = R"([HKEY_LOCAL_MACHINE\System\CurrentControlSet\)";

bool runForWine(const QString& program, const QStringList& arguments)
{
    // Wine's services inherit the streams of the program that starts them, and would keep a pipe open.
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, arguments);
    return process.waitForFinished(120'000) && process.exitCode() == 0;
}

/// Keeps Wine from asking to download its .NET and its browser, and from adding to the desktop's menu.
void chooseLibraries(const QByteArray& pdh)
{
    qputenv("WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe=d;pdh=" + pdh);
}

QByteArray gpuKey(const QString& vendor, quint64 luid)
{
    return controlSet + QString(R"(Enum\PCI\VEN_%1&DEV_0000\%2)").arg(vendor).arg(luid).toUtf8();
}

QByteArray deviceProperty(const QByteArray& device, const char* key, const char* type, const QByteArray& value)
{
    return device + R"(\Properties\)" + key + "]\n@=hex(ffff" + type + "):" + value.toHex(',') + '\n';
}

} // namespace

QString WinePc::lacks()
{
    if (QStandardPaths::findExecutable("wine").isEmpty() || QStandardPaths::findExecutable("wineserver").isEmpty())
        return "Wine";
    return QFile::exists(windowsAgent) && QFile::exists(windowsStandIns + "standin.sys") ? "" : "the agent";
}

QString WinePc::agentCommand()
{
    return QString("wine '%1'").arg(windowsAgent);
}

WinePc::WinePc()
{
    qputenv("WINEPREFIX", QFile::encodeName(m_prefix.path()));
    qputenv("WINEDEBUG", "-all");
    chooseLibraries("b");
}

WinePc::~WinePc()
{
    stopAnimating();
    runForWine("wineserver", {"-k"});
    runForWine("wineserver", {"-w"});
    qunsetenv("WINEPREFIX");
}

bool WinePc::start() const
{
    QByteArray keys = controlSet + QByteArray(R"(Services\standin]
"Type"=dword:1
"Start"=dword:2
"ErrorControl"=dword:1
"ImagePath"="C:\\windows\\system32\\drivers\\standin.sys"
)");
    for (int device = 0; device < deviceCount; ++device) {
        keys += controlSet + QString(R"(Enum\ROOT\STANDIN\%1]
"Service"="standin"
"ClassGUID"="{4D36E97D-E325-11CE-BFC1-08002BE10318}"
)")
                                 .arg(device, 4, 10, QChar('0'))
                                 .toUtf8();
    }
    // Drivers are loaded at the next start. Should this program crash, that server ends by itself after two minutes.
    return m_prefix.isValid() && runForWine("wine", {"wineboot", "-i"}) && QDir().mkpath(driveC() + "devices") &&
           QFile::copy(windowsStandIns + "standin.sys", driveC() + "windows/system32/drivers/standin.sys") &&
           importRegistry(keys) && runForWine("wineserver", {"-w"}) && runForWine("wineserver", {"-p120"}) &&
           runForWine("wine", {"wineboot"}) && settle();
}

bool WinePc::clear()
{
    stopAnimating();
    chooseLibraries("b");
    for (const QString& file : std::exchange(m_installed, {}))
        QFile::remove(file);
    for (int device = 0; device < deviceCount; ++device)
        QDir(driveC() + QString("devices/%1").arg(device)).removeRecursively();
    QFile::remove(driveC() + "counters.txt");
    return settle();
}

void WinePc::plug(int device, const QString& kind, const Replies& replies) const
{
    for (const auto& [request, reply] : replies.asKeyValueRange())
        write(QString("devices/%1/%2").arg(device).arg(request, 0, 16), reply);
    write(QString("devices/%1/%2").arg(device).arg(kind), {});
}

void WinePc::deny(int device) const
{
    write(QString("devices/%1/denied").arg(device), {});
}

bool WinePc::settle() const
{
    // The first look may have begun before the change.
    QFile seen(driveC() + "devices/seen");
    const auto looks = [&] {
        seen.remove();
        return QTest::qWaitFor([&] { return seen.exists(); }, 30'000);
    };
    return std::ranges::all_of(std::array{looks(), looks()}, std::identity());
}

void WinePc::write(const QString& file, const QByteArray& contents) const
{
    const std::filesystem::path path = (driveC() + file).toStdString();
    std::filesystem::create_directories(path.parent_path());
    writeFile(driveC() + file + ".new", contents);
    std::filesystem::rename(path.string() + ".new", path);
}

void WinePc::setMeasurement(int device, const QByteArray& reply) const
{
    write(QString("devices/%1/%2").arg(device).arg(getEmiMeasurement, 0, 16), reply);
}

void WinePc::animate(std::function<void(double)> update)
{
    using Clock = std::chrono::steady_clock;
    update(0);
    m_isAnimating = true;
    m_animator = std::thread([this, step = std::move(update), start = Clock::now()] {
        while (m_isAnimating) {
            step(std::chrono::duration<double>(Clock::now() - start).count());
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    });
}

bool WinePc::install(const QString& library, const QString& folder)
{
    if (library == "pdh.dll")
        chooseLibraries("n");
    const QString file = driveC() + folder + '/' + library;
    // Wine finds its own pdh.dll only while some file of that name is there.
    if (library != "pdh.dll")
        m_installed << file;
    QFile::remove(file);
    return QDir().mkpath(driveC() + folder) && QFile::copy(windowsStandIns + library, file);
}

bool WinePc::installGpuDrivers() const
{
    const auto installAs = [this](const char* library) {
        const QString file = driveC() + "windows/system32/" + library;
        QFile::remove(file);
        return QFile::copy(windowsStandIns + "gpu_drivers.dll", file);
    };
    return importRegistry(R"([HKEY_CURRENT_USER\Software\Wine\DllOverrides]
"gdi32"="builtin"
[HKEY_CURRENT_USER\Software\Wine\AppDefaults\countertop-agent.exe\DllOverrides]
"gdi32"="native"
)") && std::ranges::all_of(std::array{"atiadlxx.dll", "ControlLib.dll", "gdi32.dll"}, installAs);
}

bool WinePc::setGpuPowerState(const QString& vendor, quint64 luid, quint32 state) const
{
    // A CM_POWER_DATA, in which D0 is 1.
    return importRegistry(deviceProperty(gpuKey(vendor, luid), R"({A45C254E-DF1C-4EFD-8020-67D146A850E0}\0020)", "1003",
                                         littleEndian<quint32>({56, state + 1}) + QByteArray(48, '\0')));
}

bool WinePc::addPciGpu(const QString& vendor, const QString& name, quint32 bus, quint32 address, quint64 luid) const
{
    const QByteArray device = gpuKey(vendor, luid);
    const auto property = std::bind_front(deviceProperty, device);
    return importRegistry(device + "]\n\"ClassGUID\"=\"{4D36E968-E325-11CE-BFC1-08002BE10318}\"\n" +
                          property(R"({A45C254E-DF1C-4EFD-8020-67D146A850E0}\0002)", "0012", emiName(name).mid(2)) +
                          property(R"({A45C254E-DF1C-4EFD-8020-67D146A850E0}\0017)", "0007", littleEndian({bus})) +
                          property(R"({A45C254E-DF1C-4EFD-8020-67D146A850E0}\001E)", "0007", littleEndian({address})) +
                          property(R"({60B193CB-5276-4D0F-96FC-F173ABAD3EC6}\0002)", "0009", littleEndian({luid})));
}

bool WinePc::importRegistry(const QByteArray& keys) const
{
    write("keys.reg", "REGEDIT4\n" + keys);
    return runForWine("wine", {"reg", "import", R"(C:\keys.reg)"});
}

void WinePc::stopAnimating()
{
    if (m_isAnimating.exchange(false))
        m_animator.join();
}

} // namespace countertop::test
