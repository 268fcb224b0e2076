#include "models/import/LogImport.h"

#include "acquisition/text/Spelling.h"
#include "models/import/LogSession.h"
#include "models/import/Ppk2File.h"
#include "models/import/TraceFile.h"
#include "models/import/formats/LineFormats.h"
#include "models/import/parsing/LogText.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionWriter.h"
#include "models/storage/StreamFile.h"

#include <QFileInfo>

namespace countertop {
namespace {

constexpr std::size_t mostHeadLines = 500;
constexpr std::size_t mostHeadBytes = 2U << 20U;
constexpr qint64 logChunkBytes = 256 << 10;

/// Feeds the file until it ends or `goesOn` says no, and tells which it was.
bool feedLogFile(const QString& path, LogImport& import, const std::function<bool(const QFile&)>& goesOn)
{
    QFile file(path);
    std::vector<char> chunk(logChunkBytes);
    qint64 size = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? 1 : -1;
    while (size > 0 && (size = file.read(chunk.data(), logChunkBytes)) > 0) {
        import.feed({chunk.data(), static_cast<std::size_t>(size)});
        if (!goesOn(file))
            return false;
    }
    if (size < 0)
        throw Error(QCoreApplication::translate("LogImport", "Cannot read %1: %2; copy it again.")
                        .arg(path, file.errorString()));
    return true;
}

[[noreturn]] void refuseUnknownColumn(const std::string& heading, std::span<const Imported> files)
{
    std::vector<std::string> headings;
    for (const Imported& file : files) {
        const Catalogue& catalogue = file.saved.session.catalogue();
        for (const CounterIndex counter : catalogue.all()) {
            if (file.blocks && catalogue[counter].parts.empty())
                headings.push_back(catalogue[counter].name.english());
        }
    }
    if (headings.empty())
        throw UsageError(LogImport::tr("--unit and --kind are for other tools' logs; leave them out."));
    throw UsageError(
        LogImport::tr("There is no column “%1” for --unit or --kind to change; the nearest is “%2”.")
            .arg(excerptOf(heading), QString::fromStdString(nearestSpelling(heading, headings, Likeness::OfAPart))));
}

} // namespace

ImportCancelled::ImportCancelled()
    : Error(LogImport::tr("The import was cancelled; nothing has been written."))
{
}

void Imported::save(const QString& path, Overwrite overwrite) const
{
    if (blocks)
        SessionWriter::saveBlocks(saved.session, path, overwrite, std::bind_front(&SpoolView::forEachBlock, blocks));
    else
        SessionWriter::save(saved.session, path, overwrite, saved.session.catalogue().all());
}

struct LogImport::State {
    LogBuilder builder;
    LineReader lines;
    std::deque<std::string> headTexts;
    std::vector<LogLine> head;
    std::size_t headBytes = 0;
    bool hasBytes = false;
    const LogFormat* format = nullptr;
    std::unique_ptr<LogParser> parser;
    std::unique_ptr<LogSession> session;

    State(const QString& path, const ImportOptions& options)
        : builder(path, options)
        , lines(builder.notes(), options.encoding)
    {
    }

    void readLines()
    {
        while (const std::optional<LogLine> line = lines.next()) {
            if (parser) {
                parser->read(*line);
                continue;
            }
            head.push_back({headTexts.emplace_back(line->text), line->number, line->isEnded});
            headBytes += line->text.size();
            if ((head.size() == mostHeadLines || headBytes > mostHeadBytes) && !recognise())
                refuseAsUnknown();
        }
    }

    bool recognise()
    {
        for (const LogFormat& candidate : logFormats()) {
            parser = candidate.recognise(head, builder);
            if (parser) {
                format = &candidate;
                session = std::make_unique<LogSession>(builder, candidate);
                break;
            }
        }
        if (!parser)
            return false;
        for (const LogLine& line : std::exchange(head, {})) {
            builder.notes().setLine(line.number);
            parser->read(line);
        }
        headTexts.clear();
        return true;
    }

    [[noreturn]] void refuseAsUnknown()
    {
        throw Error(tr("%1 is not a Countertop session, a stream or a log: up to line %2 it has no header of a known "
                       "tool, and no table of numbers. Save it as CSV, with a time column, or give its --encoding.")
                        .arg(builder.notes().path(), QString::number(head.empty() ? 1 : head.back().number)));
    }
};

LogImport::LogImport(const QString& path, const ImportOptions& options)
    : m_state(std::make_unique<State>(path, options))
{
}

LogImport::~LogImport() = default;

void LogImport::feed(std::string_view bytes)
{
    // A document on one line may be too long for a line of a log.
    if (!std::exchange(m_state->hasBytes, true) && bytes.starts_with('{'))
        refuseLookalikes(std::array{LogLine{bytes.substr(0, bytes.find('\n')), 1, true}}, m_state->builder);
    m_state->lines.push(bytes);
    m_state->readLines();
}

std::optional<Imported> LogImport::soFar()
{
    // A few lines of a preamble could pass for a plain table.
    constexpr std::size_t fewestLines = 8;
    m_state->lines.catchUp();
    m_state->readLines();
    if (!m_state->parser && (m_state->head.size() < fewestLines || !m_state->recognise()))
        return std::nullopt;
    m_state->parser->catchUp();
    return m_state->session->take(false);
}

Imported LogImport::finish()
{
    m_state->lines.finish();
    m_state->readLines();
    if (!m_state->parser && !m_state->recognise())
        m_state->refuseAsUnknown();
    m_state->parser->finish();
    std::optional<Imported> imported = m_state->session->take(true);
    if (!imported) {
        const LogNotes& notes = m_state->builder.notes();
        notes.refuse((tr("It has no row with a time and a number; log for longer, or check that it is whole.") + ' ' +
                      notes.all().value(0))
                         .trimmed());
    }
    return std::move(*imported);
}

QString LogImport::formatName() const
{
    return m_state->format != nullptr ? QString::fromUtf8(m_state->format->name) : QString();
}

bool LogImport::isPlainTable() const
{
    return m_state->format == &logFormats().back();
}

const TablePreview& LogImport::preview() const
{
    return m_state->builder.preview();
}

bool isLogFile(const QString& path)
{
    const QFileInfo info(path);
    // Opening a session here and closing it again would drop this process's locks on it.
    if (!info.isFile() || info.size() == 0 || info.suffix() == "ctop" || SessionFormat::hasLog(path))
        return false;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && !file.read(6).startsWith("SQLite") &&
           (!isStreamFile(path) || !traceFormatOf(path).isEmpty());
}

Imported importFile(const QString& path, const ImportOptions& options)
{
    const auto tellProgress = [&](double share) {
        if (options.progress && !options.progress(share))
            throw ImportCancelled();
    };
    if (!isLogFile(path))
        return {isStreamFile(path) ? openStreamFile(path, tellProgress) : openSession(path), nullptr};
    if (isPpk2File(path))
        return readPpk2File(path, options.volts, tellProgress);
    if (!traceFormatOf(path).isEmpty())
        return readTraceFile(path, tellProgress);
    LogImport import(path, options);
    feedLogFile(path, import, [&](const QFile& file) {
        tellProgress(static_cast<double>(file.pos()) / static_cast<double>(std::max(file.size(), file.pos())));
        return true;
    });
    return import.finish();
}

std::vector<Imported> importFiles(const QStringList& paths, const ImportOptions& options)
{
    std::vector<Imported> files;
    files.reserve(paths.size());
    ImportOptions forEach = options;
    forEach.isForSeveralFiles = paths.size() > 1;
    for (const QString& path : paths)
        files.push_back(importFile(path, forEach));
    if (options.volts && std::ranges::none_of(paths, &isPpk2File))
        throw UsageError(LogImport::tr("--volts is for a .ppk2 file; for another, use --derive."));
    for (const auto& choice : options.columns) {
        if (std::ranges::none_of(files, [&](const Imported& file) { return file.usedChoices.contains(choice.first); }))
            refuseUnknownColumn(choice.first, files);
    }
    return files;
}

LogPreview previewLog(const QString& path, const ImportOptions& options)
{
    if (const QString format = traceFormatOf(path); !format.isEmpty())
        return {format};
    LogImport import(path, options);
    QString problem;
    try {
        if (feedLogFile(path, import, [&](const QFile&) { return import.formatName().isEmpty(); }))
            import.finish();
        else
            import.soFar();
    } catch (const Error& error) {
        problem = error.message();
    }
    return {import.formatName(), import.isPlainTable(), import.preview(), problem};
}

} // namespace countertop
