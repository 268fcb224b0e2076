#include "models/export/PprofExport.h"

#include "models/base/Language.h"
#include "models/export/ExportOutput.h"

#include <protozero/pbf_writer.hpp>
#include <zlib.h>

#include <map>
#include <set>

namespace countertop {

namespace {

/// The numbers that pprof's profile.proto gives to fields, by message.
namespace pprof {
struct Profile {
    static constexpr int sampleType = 1, sample = 2, mapping = 3, location = 4, function = 5, strings = 6, time = 9,
                         duration = 10, comment = 13, defaultSampleType = 14;
};
struct ValueType {
    static constexpr int type = 1, unit = 2;
};
struct Sample {
    static constexpr int locations = 1, values = 2;
};
struct Mapping {
    static constexpr int id = 1, file = 5, buildId = 6, hasFunctions = 7, hasFiles = 8, hasLines = 9, hasInlined = 10;
};
struct Location {
    static constexpr int id = 1, mapping = 2, line = 4;
};
struct Line {
    static constexpr int function = 1, line = 2;
};
struct Function {
    static constexpr int id = 1, name = 2, file = 4;
};
} // namespace pprof

std::string gzipped(std::string bytes)
{
    constexpr int windowBitsForGzip = 15 + 16;
    z_stream stream{};
    ::deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBitsForGzip, 8, Z_DEFAULT_STRATEGY);
    std::string packed(::deflateBound(&stream, static_cast<uInt>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    ::deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    ::deflateEnd(&stream);
    return packed;
}

class PprofWriter {
public:
    explicit PprofWriter(const StackTrack& track)
        : m_track(track)
    {
        text({});
    }

    void addType(const std::string& type, const std::string& unit, bool isDefault)
    {
        const std::array places{text(type), text(unit)};
        if (isDefault)
            m_profile.add_int64(pprof::Profile::defaultSampleType, places[0]);
        protozero::pbf_writer message(m_profile, pprof::Profile::sampleType);
        message.add_int64(pprof::ValueType::type, places[0]);
        message.add_int64(pprof::ValueType::unit, places[1]);
    }

    void addSample(std::uint32_t stack, std::span<const std::int64_t> values)
    {
        std::vector<std::uint64_t> locations;
        for (const StackFrame& frame : m_track.framesOf(stack))
            locations.push_back(locationOf(frame));
        protozero::pbf_writer message(m_profile, pprof::Profile::sample);
        message.add_packed_uint64(pprof::Sample::locations, locations.begin(), locations.end());
        message.add_packed_int64(pprof::Sample::values, values.begin(), values.end());
    }

    void addComment(const QString& comment)
    {
        m_profile.add_int64(pprof::Profile::comment, text(comment.toStdString()));
    }

    void addTimes(WallTime start, Duration length)
    {
        m_profile.add_int64(pprof::Profile::time, start.time_since_epoch().count());
        m_profile.add_int64(pprof::Profile::duration, length.count());
    }

    const std::string& bytes() const { return m_bytes; }

private:
    std::int64_t text(const std::string& one)
    {
        const auto [known, isNew] = m_texts.try_emplace(one, m_texts.size());
        if (isNew)
            m_profile.add_string(pprof::Profile::strings, QString::fromStdString(one).toStdString());
        return known->second;
    }

    std::uint64_t mappingOf(const StackFunction& function)
    {
        const std::pair places(text(function.module), text(function.buildId));
        const auto [known, isNew] = m_mappings.try_emplace(places, m_mappings.size() + 1);
        if (isNew) {
            protozero::pbf_writer message(m_profile, pprof::Profile::mapping);
            message.add_uint64(pprof::Mapping::id, known->second);
            message.add_int64(pprof::Mapping::file, places.first);
            message.add_int64(pprof::Mapping::buildId, places.second);
            // Or pprof would look for the file, and name the addresses anew.
            for (const int field : {pprof::Mapping::hasFunctions, pprof::Mapping::hasFiles, pprof::Mapping::hasLines,
                                    pprof::Mapping::hasInlined})
                message.add_bool(field, true);
        }
        return known->second;
    }

    std::uint64_t locationOf(const StackFrame& frame)
    {
        const auto [known, isNew] = m_locations.try_emplace({frame.function, frame.line}, m_locations.size() + 1);
        if (!isNew)
            return known->second;
        const StackFunction& function = m_track.names().functions[frame.function];
        const std::uint64_t mapping = mappingOf(function);
        if (m_functions.insert(frame.function).second) {
            const std::array places{text(function.title()), text(function.sourceFile)};
            protozero::pbf_writer message(m_profile, pprof::Profile::function);
            message.add_uint64(pprof::Function::id, frame.function + 1);
            message.add_int64(pprof::Function::name, places[0]);
            message.add_int64(pprof::Function::file, places[1]);
        }
        protozero::pbf_writer message(m_profile, pprof::Profile::location);
        message.add_uint64(pprof::Location::id, known->second);
        message.add_uint64(pprof::Location::mapping, mapping);
        protozero::pbf_writer line(message, pprof::Location::line);
        line.add_uint64(pprof::Line::function, frame.function + 1);
        line.add_int64(pprof::Line::line, frame.line);
        return known->second;
    }

    const StackTrack& m_track;
    std::string m_bytes;
    protozero::pbf_writer m_profile{m_bytes};
    std::unordered_map<std::string, std::int64_t> m_texts;
    std::map<std::pair<std::int64_t, std::int64_t>, std::uint64_t> m_mappings;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> m_locations;
    std::set<std::uint32_t> m_functions;
};

QStringList writePprof(const ExportJob& job, QIODevice& device)
{
    const FunctionShares shares = FunctionShares::of(job.session, job.range);
    const StackWeight weight = shares.checked(job.weight);
    QStringList notes = QStringList{shares.method(weight)} + shares.doubts(weight);

    PprofWriter writer(*job.session.stacks());
    writer.addType(shares.hasTimes() ? "cpu" : "samples", shares.hasTimes() ? "nanoseconds" : "count",
                   weight == StackWeight::Time);
    if (shares.hasEnergy())
        writer.addType(shares.isSimulated() ? "simulated-energy" : "energy", "microjoules",
                       weight == StackWeight::Energy);
    if (shares.hasTimes())
        writer.addTimes(job.session.start().wallTimeAt(job.range.begin), job.range.length());
    {
        const Untranslated forFiles;
        for (const QString& note : QStringList{shares.method(weight)} + shares.doubts(weight))
            writer.addComment(note);
    }

    // The tree of the shares has no lines.
    const StackCosts costs = StackPricer(job.session, job.range).costsIn(job.range);
    const auto whole = [](double number) { return std::llround(std::min(number, 1e18)); };
    for (std::uint32_t stack = 0; stack < costs.seconds.size(); ++stack) {
        const std::array<std::int64_t, 2> values{whole(costs.seconds[stack] * (shares.hasTimes() ? 1e9 : 1)),
                                                 whole(costs.joules[stack] * 1e6)};
        if (costs.seconds[stack] > 0)
            writer.addSample(stack, std::span(values).first(shares.hasEnergy() ? 2 : 1));
    }
    ExportOutput out(device, job.progress);
    out << gzipped(writer.bytes());
    out.flush();
    return notes;
}

} // namespace

Exporter pprofExporter()
{
    return {"pprof",
            "pb.gz",
            Phrase::tr("pprof"),
            Phrase::tr("Stacks with their lines, CPU time and energy, for pprof."),
            &writePprof,
            true};
}

} // namespace countertop
