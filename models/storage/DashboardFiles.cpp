#include "models/storage/DashboardFiles.h"

#include "models/base/Error.h"
#include "models/base/TextDecoder.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace countertop {
namespace {

constexpr qint64 largestDashboardFile = 4 << 20;

struct DashboardReader {
    Q_DECLARE_TR_FUNCTIONS(countertop::DashboardReader)

public:
    static Dashboard read(const QString& path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(tr("Cannot read %1: %2; check the name and its permissions.").arg(path, file.errorString()));
        const QByteArray bytes = file.read(largestDashboardFile + 1);
        if (bytes.size() > largestDashboardFile)
            throw Error(tr("%1 is not a dashboard; one has at most 4 MB.").arg(path));

        const QByteArray text = TextDecoder(encodingOf(bytes + '\n')).toUtf8(bytes);
        QJsonParseError error{};
        const QJsonDocument document = QJsonDocument::fromJson(text, &error);
        if (error.error != QJsonParseError::NoError) {
            throw Error(tr("%1 is not a dashboard: %2 in line %3 of its JSON; correct the file.")
                            .arg(path, error.errorString(), QString::number(text.left(error.offset).count('\n') + 1)));
        }
        Dashboard dashboard = Dashboard::fromJson(document.object(), path);
        if (dashboard.name.isEmpty())
            dashboard.name = QFileInfo(path).completeBaseName();
        return dashboard;
    }
};

} // namespace

QString dashboardsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/countertop/dashboards";
}

std::vector<DashboardFile> knownDashboards()
{
    std::vector<DashboardFile> known;
    for (const QString& folder : {dashboardsFolder(), QString(":/dashboards")}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            if (std::ranges::count(known, file.completeBaseName(), &DashboardFile::key) == 0)
                known.push_back({file.completeBaseName(), file.filePath(), folder.startsWith(':')});
        }
    }
    return known;
}

Dashboard loadDashboard(const QString& keyOrPath)
{
    const std::vector<DashboardFile> known = knownDashboards();
    if (const auto file = std::ranges::find(known, dashboardKeyFor(keyOrPath), &DashboardFile::key);
        file != known.end() && !keyOrPath.contains('/') && !keyOrPath.contains('.'))
        return DashboardReader::read(file->path);
    if (const auto file = std::ranges::find(known, keyOrPath, &DashboardFile::key); file != known.end())
        return DashboardReader::read(file->path);
    if (QFileInfo::exists(keyOrPath))
        return DashboardReader::read(keyOrPath);
    QStringList keys;
    for (const DashboardFile& file : known)
        keys << file.key;
    throw UsageError(
        DashboardReader::tr("There is no dashboard '%1'; give a file, or one of: %2.").arg(keyOrPath, keys.join(", ")));
}

void saveDashboard(const Dashboard& dashboard, const QString& path, Overwrite overwrite)
{
    writeWholeFile(path, QJsonDocument(dashboard.toJson()).toJson(), overwrite);
}

QString dashboardKeyFor(const QString& name)
{
    constexpr int longestKey = 60;
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString key = name.toLower().split(others, Qt::SkipEmptyParts).join('-').left(longestKey);
    return key.isEmpty() ? "dashboard" : key;
}

} // namespace countertop
