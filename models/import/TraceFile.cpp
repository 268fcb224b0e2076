#include "models/import/TraceFile.h"

#include "models/import/Ppk2File.h"
#include "models/import/ProfileSession.h"
#include "models/import/TraceSession.h"
#include "models/import/stacks/FoldedStacks.h"
#include "models/import/stacks/PerfScript.h"
#include "models/import/traces/ChromeTrace.h"
#include "models/import/traces/NinjaLog.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <zlib.h>

#include <istream>
#include <utility>

namespace countertop {
namespace {

constexpr int traceChunkBytes = 256 << 10;

/// A file's text as valid UTF-8, with line feeds for breaks.
class TraceText final : public std::streambuf {
public:
    explicit TraceText(const QString& path, std::function<void(double)> progress = {})
        : m_file(::gzopen(QFile::encodeName(path).constData(), "rbe"), &::gzclose)
        , m_bytes(static_cast<double>(std::max<qint64>(QFileInfo(path).size(), 1)))
        , m_progress(std::move(progress))
    {
    }

    QString start()
    {
        sgetc();
        return QString::fromUtf8(m_text);
    }

protected:
    int_type underflow() override
    {
        for (m_text.clear(); m_text.isEmpty();) {
            QByteArray bytes(traceChunkBytes, Qt::Uninitialized);
            bytes.resize(m_file ? std::max(::gzread(m_file.get(), bytes.data(), traceChunkBytes), 0) : 0);
            if (bytes.isEmpty())
                return traits_type::eof();
            if (!m_decoder.isValid())
                m_decoder = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
            // Python and PyTorch's profiler write these, though they are no JSON.
            static const QRegularExpression noNumber(R"(":\s*-?(?:inf|nan|Infinity|NaN)\b)");
            m_text = m_encoder(QString(m_decoder(bytes)).replace(noNumber, "\":null"));
            const bool wasWithinBreak = std::exchange(m_endsWithReturn, m_text.endsWith('\r'));
            m_text.remove(0, wasWithinBreak && m_text.startsWith('\n') ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        }
        if (m_progress)
            m_progress(std::min(static_cast<double>(::gzoffset(m_file.get())) / m_bytes, 1.0));
        setg(m_text.data(), m_text.data(), m_text.data() + m_text.size());
        return traits_type::to_int_type(m_text.front());
    }

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile)> m_file;
    double m_bytes;
    std::function<void(double)> m_progress;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    QByteArray m_text;
    bool m_endsWithReturn = false;
};

} // namespace

QString traceFormatOf(const QString& path)
{
    static const QRegularExpression ninja(R"(\A\s*# ninja log v\d)");
    static const QRegularExpression chrome(
        R"re(\A\s*(?:\{(?!\s*"countertop")(?s:.*?)"traceEvents"|\[\s*\{(?s:.*?)"ph")\s*:)re");
    if (isPpk2File(path))
        return "Power Profiler";
    const QString start = TraceText(path).start();
    if (start.contains(ninja))
        return "Ninja";
    if (start.contains(chrome))
        return "Chrome JSON";
    if (isPerfScript(start))
        return "perf script";
    return isFoldedStacks(start, QFileInfo(path).suffix()) ? "Folded stacks" : QString();
}

Imported readTraceFile(const QString& path, const std::function<void(double)>& progress)
{
    TraceText text(path, progress);
    std::istream stream(&text);
    // Or it would swallow a cancellation.
    stream.exceptions(std::ios::badbit);
    const QString format = traceFormatOf(path);
    if (format == "perf script" || format == "Folded stacks") {
        ProfileLines lines(stream, path);
        return sessionOf(format == "perf script" ? readPerfScript(lines, path) : readFoldedStacks(lines), path, format);
    }
    return sessionOf(format == "Ninja" ? readNinjaLog(stream, path) : readChromeTrace(stream, path), path, format);
}

} // namespace countertop
