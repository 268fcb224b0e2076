#include "models/check/AnonymousSession.h"

#include "acquisition/core/ProcessSet.h"
#include "models/base/Secrets.h"
#include "models/check/Anonymiser.h"
#include "models/compare/FunctionFigures.h"
#include "models/compare/RunLog.h"
#include "models/dashboard/Dashboard.h"
#include "models/session/Annotations.h"
#include "models/session/Ending.h"
#include "models/session/ProcessHistory.h"
#include "models/spans/SpanTrack.h"
#include "models/stacks/StackTrack.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <QUuid>

namespace countertop {
namespace {

/// Numbers names in the order in which they come.
class Aliases {
public:
    explicit Aliases(QString stem)
        : m_stem(std::move(stem))
    {
    }

    QString of(const QString& name)
    {
        return name.isEmpty() ? name
                              : m_known.try_emplace(name, m_stem + QString::number(m_known.size() + 1)).first->second;
    }
    std::string of(const std::string& name) { return of(QString::fromStdString(name)).toStdString(); }
    const std::map<QString, QString>& known() const { return m_known; }

private:
    QString m_stem;
    std::map<QString, QString> m_known;
};

/// The same in all copies that this process makes, so that those can be compared, and no clue to anyone else.
std::string codeNameFor(const std::string& stem, const std::string& name)
{
    static const QByteArray key = QUuid::createUuid().toRfc4122();
    const QByteArray code =
        QMessageAuthenticationCode::hash(QByteArray::fromStdString(name), key, QCryptographicHash::Sha256);
    return name.empty() ? name : stem + code.left(6).toHex().toStdString();
}

/// However its words are joined, since an id has only their letters.
QRegularExpression wherever(const QString& name)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    constexpr qsizetype mostWords = 100;
    const QStringList words = name.split(between, Qt::SkipEmptyParts).mid(0, mostWords);
    return QRegularExpression(
        words.isEmpty() ? "(?!)" : R"((?<![\p{L}\p{N}]))" + words.join(between.pattern()) + R"((?![\p{L}\p{N}]))",
        QRegularExpression::CaseInsensitiveOption);
}

/// Its first group is the program's name, in the id of a counter that is about one.
QRegularExpressionMatch programIn(const QString& id)
{
    static const QRegularExpression program(
        R"((?|^(?:process|cgroup)/(.+)/|(?:^(?:\d+-)*(?:presentmon|pidstat)|/program)/([^/]+)/))");
    return program.match(id);
}

class AnonymousCopy {
public:
    explicit AnonymousCopy(const Session& session)
        : m_original(session)
        , m_runs(RunLog::of(session))
    {
        for (const std::string& host : session.catalogue().hosts()) {
            m_hosts.of(session.catalogue().machineOf(host).hostName);
            m_hosts.of(host);
        }
        for (const auto& [name, alias] : m_hosts.known())
            m_replacements.emplace_back(wherever(name), alias);
        for (const QString& log : namesOfImportedLogs(session))
            m_replacements.emplace_back(wherever(log), "log");
        if (const QString user = qEnvironmentVariable("USER", QDir::home().dirName()); user != "root")
            m_replacements.emplace_back(wherever(user), "user");
    }

    Session result()
    {
        Session copy = m_original;
        copy.setCatalogue(catalogue());
        copy.setProcesses(processes());
        copy.setSpans(spans());
        copy.setStacks(stacks());
        std::vector<Marker> markers(m_original.markers().begin(), m_original.markers().end());
        for (Marker& marker : markers)
            marker.text = textFor(marker.text);
        copy.setMarkers(markers);
        // Only those stay of which it is known what they hold.
        for (const QString& name : m_original.attachments().keys()) {
            if (name != Ending::attachmentName && (name != Dashboard::attachmentName || m_hasChangedAnId))
                copy.attach(name, QJsonValue());
        }
        if (const QString earlier = m_original.attachments()[functionNamingAttachment].toString(); copy.stacks())
            copy.attach(functionNamingAttachment,
                        QString::fromStdString(codeNameFor("", "after " + earlier.toStdString())));
        if (!m_runs.commands.isEmpty())
            attachRuns(copy);
        return copy;
    }

private:
    QString withoutAddresses(QString text)
    {
        static const QRegularExpression address(
            QString(hardwareAddressPattern) +
                R"(|(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![\d.]))"
                R"(|(?<![\w:])(?:(?:[0-9a-f]{1,4}:){7}|(?:[0-9a-f]{1,4}:){1,6}(?::[0-9a-f]{1,4}){0,5}:)[0-9a-f]{1,4}(?![\w:]))",
            QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& match : address.globalMatch(QString(text)))
            text.replace(match.captured(), m_addresses.of(match.captured()));
        return text;
    }

    std::string textFor(const std::string& original)
    {
        // The kernel's own files are the same everywhere. A path with spaces reaches to its closing quote, or else to
        // its last slash.
        static const QRegularExpression path(
            R"((?<![^\s'"=(:])(?!/(?:sys|proc|dev)/)(?=(?:~|\.{1,2}|[A-Za-z]:)?[/\\][^\s'")]{2}))"
            R"((?:(?<=['"])[^'"]++(?=['"])|[^\s'")]+(?:(?: [^\s'"/\\]+){1,4}[/\\][^\s'")]*)*))");
        static const QRegularExpression login(R"((?<![\w.-])[\w.-]+@[\w.-]+)");
        // As HWiNFO writes it after a drive's model.
        static const QRegularExpression serial(R"( ?\((?=[A-Z_-]*\d)[A-Z\d_.-]{8,}\))");
        QString text = withoutSecrets(QString::fromStdString(original)).remove(serial);
        // First, since a path may end in the middle of a name.
        for (const auto& [name, alias] : m_replacements)
            text.replace(name, alias);
        return withoutAddresses(text.replace(path, "…").replace(login, "…")).toStdString();
    }

    CounterId idFor(const CounterId& original)
    {
        const QString whole = QString::fromStdString(original.text());
        QString id = whole.section('@', -1);
        if (const QRegularExpressionMatch match = programIn(id); match.hasMatch())
            id.replace(match.capturedStart(1), match.capturedLength(1), m_programs.of(match.captured(1)));
        CounterId anonymous =
            idOnHost(m_hosts.of(whole.contains('@') ? whole.section('@', 0, -2) : QString()).toStdString(),
                     withoutAddresses(id).toStdString());
        m_hasChangedAnId = m_hasChangedAnId || anonymous != original;
        return anonymous;
    }

    void clean(Phrase& phrase, const QString& program = {})
    {
        for (std::string& fact : phrase.facts) {
            if (!program.isEmpty())
                fact = QString::fromStdString(fact).replace(wherever(program), m_programs.of(program)).toStdString();
            fact = textFor(fact);
        }
    }

    void clean(Derivation& derivation)
    {
        static const QRegularExpression braced(R"(\{([^{}]*)\})");
        const QString original = QString::fromStdString(derivation.expression);
        QString expression;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : braced.globalMatch(original)) {
            const CounterId id = idFor(CounterId(match.captured(1).trimmed().toStdString()));
            expression += original.sliced(copied, match.capturedStart(1) - copied) + QString::fromStdString(id.text());
            copied = match.capturedEnd(1);
        }
        derivation.expression = (expression + original.sliced(copied)).toStdString();
        for (CounterId& operand : derivation.operands)
            operand = idFor(operand);
    }

    Counter counterFor(Counter counter)
    {
        const CounterId& named = counter.parts.size() == 1 ? counter.parts.front() : counter.id;
        const QString program = programIn(QString::fromStdString(named.text()).section('@', -1)).captured(1);
        if (ProcessSet::of(counter.bareId())) {
            // Its id spells the name in another way, and its own name has only the end of a path.
            for (Phrase* phrase : {&counter.name, &counter.group}) {
                if (!phrase->facts.empty())
                    phrase->facts.front() = m_programs.of(program).toStdString();
            }
        }
        counter.id = idFor(counter.id);
        for (CounterId& part : counter.parts)
            part = idFor(part);
        for (std::optional<CounterId>* other : {&counter.containedIn, &counter.limitOf}) {
            if (*other)
                *other = idFor(other->value_or(CounterId()));
        }
        for (Phrase* phrase : {&counter.name, &counter.description, &counter.group})
            clean(*phrase, program);
        if (counter.caveat)
            clean(*counter.caveat, program);
        if (counter.device)
            clean(*counter.device);
        if (counter.derivation)
            clean(*counter.derivation);
        counter.source = idFor(CounterId(counter.source)).text();
        counter.host = m_hosts.of(counter.host);
        return counter;
    }

    Catalogue catalogue()
    {
        const Catalogue& original = m_original.catalogue();
        Catalogue copy;
        copy.machine = original.machine;
        copy.machine.hostName = m_hosts.of(copy.machine.hostName);
        for (FurtherMachine further : original.furtherMachines) {
            further.host = m_hosts.of(further.host);
            further.machine.hostName = m_hosts.of(further.machine.hostName);
            copy.furtherMachines.push_back(further);
        }
        for (Source source : original.sources) {
            source.id = idFor(CounterId(source.id)).text();
            source.host = m_hosts.of(source.host);
            clean(source.name);
            if (source.problem) {
                Problem& problem = *source.problem;
                clean(problem.reason);
                clean(problem.remedy);
            }
            copy.sources.push_back(source);
        }
        for (const CounterIndex index : original.all()) {
            Counter counter = counterFor(original[index]);
            // Another counter may have had the alias in its id all along.
            while (copy.find(counter.id))
                counter.id = CounterId(counter.id.text() + '_');
            copy.add(std::move(counter));
        }
        return copy;
    }

    std::shared_ptr<const ProcessHistory> processes()
    {
        if (!m_original.processes())
            return nullptr;
        auto history = std::make_shared<ProcessHistory>();
        m_original.processes()->forEach(allTime, [&](ProcessSlice slice) {
            for (ProcessUse& use : slice.uses) {
                use.name = m_processes.of(use.name);
                use.commandLine.clear();
            }
            history->add(slice);
        });
        return history;
    }

    /// A thread is often called after its program.
    std::shared_ptr<const SpanTrack> spans()
    {
        if (!m_original.spans())
            return nullptr;
        auto track = std::make_shared<SpanTrack>();
        Aliases threads("thread-");
        std::map<std::string, std::string> names;
        track->appendFrom(*m_original.spans(), allTime,
                          [&](const Span& span, const SpanList& list, SpanListBuilder& copy) {
                              const auto [name, isNew] = names.try_emplace(list.names[span.name]);
                              if (isNew)
                                  name->second = textFor(name->first);
                              const SpanThread& thread = list.threads[span.thread];
                              copy.add(span, name->second, {m_hosts.of(thread.host), threads.of(thread.name)});
                          });
        return track;
    }

    /// A function's name tells as much as its program's.
    std::shared_ptr<const StackTrack> stacks() const
    {
        if (!m_original.stacks())
            return nullptr;

        Aliases threads("thread-");
        const auto ofFunction = [&](const StackFunction& one) {
            return StackFunction{one.kind == StackFunction::Kind::Named ? codeNameFor("function-", one.name) : one.name,
                                 codeNameFor("module-", one.module),
                                 codeNameFor("build-", one.buildId),
                                 {},
                                 one.kind};
        };
        auto track = std::make_shared<StackTrack>();
        StackListBuilder names;
        track->appendFrom(*m_original.stacks(), m_original.range(),
                          {{}, ofFunction, [&](const std::string& name) { return threads.of(name); }}, names);
        return track;
    }

    void attachRuns(Session& copy)
    {
        RunLog runs = m_runs;
        Aliases patterns("command ");
        Aliases values("value-");
        std::vector<QStringList> warnings;
        for (RunLog::Command& command : runs.commands) {
            const qsizetype place = std::ssize(warnings);
            command.label = "command " + letterOf(place);
            command.pattern = patterns.of(command.pattern);
            for (auto& [name, value] : command.parameters) {
                bool isNumber = false;
                value.toDouble(&isNumber);
                value = isNumber ? value : values.of(value);
                command.label += ", " + name + " = " + value;
            }
            for (QString& warning : warnings.emplace_back(RunLog::liveWarningsOf(m_original, place)))
                warning = QString::fromStdString(textFor(warning.toStdString()));
        }
        copy.attach(RunLog::attachmentName, runs.toJson());
        RunLog::attachLiveWarnings(copy, warnings);
    }

    const Session& m_original;
    RunLog m_runs;
    Aliases m_hosts{"machine-"};
    Aliases m_programs{"program-"};
    Aliases m_processes{"process-"};
    Aliases m_addresses{"address-"};
    std::vector<std::pair<QRegularExpression, QString>> m_replacements;
    bool m_hasChangedAnId = false;
};

} // namespace

Session anonymised(const Session& session)
{
    return AnonymousCopy(session).result();
}

} // namespace countertop
