#include "models/remote/Links.h"

#include "models/base/Error.h"

#include <QEventLoop>
#include <QTimer>

namespace countertop {
namespace {

// Long enough to type a password.
constexpr auto streamTimeout = 60s;

} // namespace

Links::Links(Sampler& sampler)
    : m_sampler(sampler)
{
}

Links::~Links()
{
    // So that they all end side by side.
    for (const auto& link : m_links)
        link->close();
}

Link& Links::add(Link::Plan plan)
{
    Link* link = m_links.emplace_back(std::make_unique<Link>(m_sampler, std::move(plan))).get();
    connect(link, &Link::stateChanged, this, [this, link] { emit stateChanged(*link); });
    connect(link, &Link::warned, this, [this, link](const QString& text) { emit warned(*link, text); });
    return *link;
}

void Links::connectAndWait(std::vector<Link::Plan> plans)
{
    for (Link::Plan& plan : plans) {
        plan.isHeld = true;
        const Link& link = add(plan);
        QEventLoop loop;
        connect(&link, &Link::stateChanged, &loop, &QEventLoop::quit);
        QTimer::singleShot(streamTimeout, &loop, &QEventLoop::quit);
        loop.exec();
        if (link.hasEverConnected())
            continue;
        const bool hasOtherSources = m_sampler.hasLocalMachine() || &plan != &plans.back() ||
                                     std::ranges::any_of(m_links, &Link::hasEverConnected);
        if (link.wasDeclined() && hasOtherSources) {
            emit warned(link, link.cause());
            continue;
        }
        const QString silence = tr("It has printed no stream for a minute; check that it runs, and flushes each line.");
        throw Error(tr("Cannot connect with %1. %2").arg(link.name(), link.isOver() ? link.cause() : silence));
    }
}

void Links::release()
{
    for (const auto& link : m_links)
        link->release();
}

bool Links::areAllOver() const
{
    return !m_links.empty() && std::ranges::all_of(m_links, &Link::isOver);
}

} // namespace countertop
