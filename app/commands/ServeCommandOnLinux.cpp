#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/options/SamplingOptions.h"
#include "models/base/Wording.h"
#include "models/export/HttpServer.h"
#include "models/export/LiveMetrics.h"

#include <QEventLoop>
#include <QTimer>

namespace countertop {
namespace {

constexpr auto serveFooter =
    R"(Amounts are totals since the start, for rate(); levels are gauges. A counter that is not
being read is left out. There is no password and no TLS. Ctrl-C or SIGTERM ends it.

Examples:
  countertop serve --interval 1s
  countertop serve --counters 'power/*' --listen 0.0.0.0:9747)";

constexpr auto serveHomePage = R"(<!DOCTYPE html><title>Countertop</title><a href="metrics">Metrics</a>)";

struct ServeRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::ServeRequest)

public:
    SamplingOptions sampling;
    std::string listen = ListenAddress().text().toStdString();

    int run() const
    {
        const ListenAddress address = ListenAddress::parse(QString::fromStdString(listen));
        Sampler sampler(sampling.hardware());
        Links links(sampler);
        QObject::connect(&links, &Links::stateChanged, &links, &ServeRequest::tellOfLoss);
        sampling.sources.connect(links, links, true);
        const Selection selection = sampling.start(sampler);
        for (const QString& caveat : caveatsOf(*sampler.catalogue(), selection))
            printMessage(caveat);

        const auto queue = std::make_shared<SampleQueue>();
        sampler.attach(queue);
        const Timestamp start = queue->waitUntilOpen();
        LiveMetrics metrics(*sampler.catalogue(), start, sampling.interval());
        Batch batch;
        const auto catchUp = [&] {
            queue->take(batch);
            metrics.add(batch);
        };
        const HttpServer server(address, [&](std::string_view path) -> std::optional<HttpServer::Page> {
            if (path == "/")
                return {{"text/html; charset=utf-8", serveHomePage}};
            if (path != "/metrics")
                return std::nullopt;
            catchUp();
            return {{"text/plain; version=0.0.4; charset=utf-8", metrics.text(BootClock::now(), statesOf(links))}};
        });

        QEventLoop loop;
        QTimer betweenScrapes;
        QObject::connect(&betweenScrapes, &QTimer::timeout, &loop, catchUp);
        betweenScrapes.start(1s);
        onStopSignal(loop, [&] { loop.quit(); });
        links.release();
        printMessage((sampler.catalogue()->isSimulated() ? tr("Serving simulated data on http://%1/metrics")
                                                         : tr("Serving on http://%1/metrics"))
                         .arg(server.address().text()));
        loop.exec();
        return Success;
    }

    static void tellOfLoss(const Link& link)
    {
        if (link.hasEverConnected() && link.state() != Link::State::Connected)
            printMessage(tr("%1 is not connected, and its counters are left out. %2").arg(link.name(), link.cause()));
    }

    /// By number and name. A command may hold a password, and two machines may have one name.
    static std::map<std::string, bool> statesOf(const Links& links)
    {
        std::map<std::string, bool> states;
        for (const auto& link : links.all()) {
            const QString name = link->name() == link->plan().command ? QString() : ' ' + link->name();
            states.emplace(std::to_string(states.size() + 1) + name.toStdString(),
                           link->state() == Link::State::Connected);
        }
        return states;
    }
};

} // namespace

Command addServeCommand(CLI::App& program)
{
    const auto request = std::make_shared<ServeRequest>();
    CLI::App* parser = program.add_subcommand("serve", "Offer counters to Prometheus, at /metrics");
    parser
        ->add_option("--listen", request->listen,
                     "Where to listen. Default: " + request->listen + ", for this machine alone")
        ->type_name("HOST:PORT");
    request->sampling.addTo(*parser);
    parser->footer(serveFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
