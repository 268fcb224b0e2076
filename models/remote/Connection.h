#pragma once

#include "acquisition/stream/Dialect.h"
#include "acquisition/stream/StreamReceiver.h"
#include "models/remote/Shell.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace countertop {

/// One run of a command that prints a stream, or a series of runs of a tool whose dialect we know. It lives on a link's
/// thread.
class Connection {
    Q_DECLARE_TR_FUNCTIONS(countertop::Connection)

public:
    struct Listener {
        std::function<void(const QString& host)> joined;
        std::function<void(const QString& text)> warned;
    };

    struct Outcome {
        enum class Type : std::uint8_t {
            Ended,    ///< On purpose: ours or the sender's.
            Lost,     ///< Another try may do better.
            Refused,  ///< It would only fail in the same way again.
            Declined, ///< Likewise, and it is the tool that says so.
        };

        Type type = Type::Ended;
        QString cause; ///< With the command's own error text.
        int exitStatus = 0;
        QString lastWords; ///< That text alone.
    };

    Connection(Sampler& sampler, const std::shared_ptr<RemoteMachine>& remote, Listener listener);

    /// Until the command ends or the machine is dismissed. A command that is still running is then ended, with its
    /// descendants.
    Outcome run(const QString& command, std::function<bool()> repeatsTool);

private:
    void startCommand();
    void serve(bool isAtEnd);
    std::string translate(const QByteArray& output, const QByteArray& errors);
    std::optional<Outcome> outcomeOfTool(const Dialect::Ending& ending);
    void passOnWarnings();
    void stopCommand();
    Outcome outcomeOfExit() const;
    QString lastWords() const;

    std::shared_ptr<RemoteMachine> m_remote;
    Listener m_listener;
    StreamReceiver m_receiver;
    QString m_command;
    std::function<bool()> m_repeatsTool;
    std::vector<std::unique_ptr<Dialect>> m_candidates; ///< Until it is known what the command prints.
    std::unique_ptr<Dialect> m_dialect;
    QEventLoop m_loop;
    Subprocess m_process;
    QByteArray m_errorText;
    std::optional<Outcome> m_outcome;
};

} // namespace countertop
