#include "app/console/Console.h"

#include "app/console/Platform.h"
#include "models/base/Error.h"
#include "models/base/JsonText.h"
#include "models/base/TextTable.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

#include <atomic>
#include <iostream>

namespace countertop {
namespace {

std::atomic<bool>& hasProgressLine()
{
    static std::atomic<bool> isShown = false;
    return isShown;
}

} // namespace

void printResult(const std::function<void(QIODevice&)>& write)
{
    QFile out;
    if (out.open(stdout, QIODevice::WriteOnly))
        write(out);
    if (out.error() != QFile::NoError || !out.flush()) {
        throw Error(QCoreApplication::translate("Console", "Cannot write the output: %1; send it somewhere else.")
                        .arg(out.errorString()));
    }
}

void printResult(const QString& text)
{
    printResult([&](QIODevice& out) { out.write(text.toUtf8()); });
}

void printResult(const QJsonObject& json)
{
    printResult([&](QIODevice& out) { out.write(jsonText(json, QJsonDocument::Indented)); });
}

void printMessage(const QString& text)
{
    if (hasProgressLine())
        printProgress({});
    std::cerr << "countertop: " + printable(text).toStdString() + '\n';
}

void printProgress(const QString& text)
{
    if (!standardErrorIsTerminal())
        return;
    std::cerr << "\r\033[K" + printable(text).toStdString();
    hasProgressLine() = !text.isEmpty();
}

} // namespace countertop
